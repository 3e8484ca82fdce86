import assert from "node:assert/strict";
import type { Cell } from "@gridproof/grid-core";
import { sameCell, symbolAt } from "@gridproof/grid-core/kit";
import { smallInputs } from "../../grid-core/testing.ts";
import { analyse, explain, InputError } from "../mod.ts";
import { misholovac } from "../problem.ts";
import { turnsToWin } from "../reference.ts";

const moves = (rows: readonly string[], [row, column]: Cell, symbols: string) =>
  [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right): Cell => [row + down, column + right]))
    .filter((cell) => symbols.includes(symbolAt(rows, cell) ?? "X"));

function stepsToCheese(rows: readonly string[], from: Cell) {
  const seen = new Map([[`${from}`, [from, 0] as const as [Cell, number]]]);
  for (const [cell, steps] of seen.values()) {
    if (symbolAt(rows, cell) === "*") return steps;
    for (const to of moves(rows, cell, ".*")) {
      if (!seen.has(`${to}`)) seen.set(`${to}`, [to, steps + 1]);
    }
  }
  return Infinity;
}

Deno.test("every round of an explained game is best play, by the reference's counts", () => {
  for (const { rows, pairs } of smallInputs(misholovac, 400, 8)) {
    const turns = turnsToWin(rows);
    const analysis = analyse(rows);
    for (const game of explain({ rows, pairs })) {
      game.play.forEach(({ mouse, cat }, round) => {
        assert.equal(turns(mouse, cat), (game.moves ?? Infinity) - round);
        assert.equal(analysis.movesToWin({ mouse, cat }) ?? Infinity, turns(mouse, cat));
        const next = game.play[round + 1];
        if (!next) return;
        assert.deepEqual(analysis.mouseMove({ mouse, cat }), next.mouse);
        assert.deepEqual(analysis.catMove({ mouse: next.mouse, cat }) ?? cat, next.cat);

        const safe = moves(rows, mouse, ".").filter((to) =>
          !moves(rows, cat, ".").some((reply) => sameCell(reply, to))
        );
        if (game.answer === 1 || safe.length === 0) return;
        assert.ok(safe.some((to) => sameCell(to, next.mouse)));
        assert.equal(
          stepsToCheese(rows, next.mouse),
          Math.min(...safe.map((to) => stepsToCheese(rows, to))),
        );
      });
    }
  }
});

Deno.test("a finished game has no move, and an impossible position is refused", () => {
  const analysis = analyse([".*X."]);
  assert.equal(analysis.mouseMove({ mouse: [1, 2], cat: [1, 1] }), null);
  assert.equal(analysis.catMove({ mouse: [1, 1], cat: [1, 1] }), null);
  assert.throws(() => analysis.movesToWin({ mouse: [1, 3], cat: [1, 1] }), InputError);
  assert.throws(() => analysis.catMove({ mouse: [1, 1], cat: [1, 2] }), InputError);
  assert.throws(() => analysis.mouseMove({ mouse: [9, 9], cat: [1, 1] }), InputError);
  assert.throws(() => analysis.mouseMove({ mouse: [1, 1] } as never), TypeError);
});

Deno.test("a fault of a maze is not blamed on a pair", () => {
  assert.throws(() => analyse(["X*"]), {
    name: "InputError",
    message: "expected a free cell for the cat, found none",
  });
  assert.throws(() => analyse([".."]), /one cheese/);
});
