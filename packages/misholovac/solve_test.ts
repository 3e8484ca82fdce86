import assert from "node:assert/strict";
import type { Cell } from "@gridproof/grid-core";
import { libraryOf, paint, Random, scatter } from "@gridproof/grid-core/kit";
import { assertAgrees, plainAnswers, smallInputs } from "../grid-core/testing.ts";
import { misholovac } from "./problem.ts";

const library = libraryOf(misholovac);

function assertAgreesOnEveryPair(rows: readonly string[]) {
  const cells = (symbols: string) =>
    rows.flatMap((row, above) =>
      [...row].flatMap((symbol, left): Cell[] =>
        symbols.includes(symbol) ? [[above + 1, left + 1]] : []
      )
    );
  const pairs = cells(".*").flatMap((mouse) => cells(".").map((cat) => ({ mouse, cat })));
  const expected = misholovac.reference!({ rows, pairs });
  assert.deepEqual(library.solve({ rows, pairs }), expected, rows.join("\n"));
  assert.deepEqual(plainAnswers(misholovac, { rows, pairs }), expected, rows.join("\n"));
}

Deno.test("agrees with the reference on every pair of cells of small mazes", () => {
  for (const { rows } of smallInputs(misholovac, 2000, 6)) assertAgreesOnEveryPair(rows);
});

Deno.test("agrees with the reference, and replays, when it may stop early", () => {
  for (const { rows, pairs } of smallInputs(misholovac, 1000, 8)) {
    assertAgrees(misholovac, { rows, pairs });
    assertAgrees(misholovac, { rows, pairs: pairs.slice(0, 1) });
  }
});

Deno.test("agrees with the reference across byte, word and vector boundaries", () => {
  const random = new Random(1);
  for (const length of [15, 16, 31, 32, 50, 55, 56, 63, 64, 65, 119, 120, 127, 128, 129, 160]) {
    for (const end of [length, length, Math.min(length, 36), 12]) {
      // Only a window of the maze is open, which keeps the reference quick.
      const grid = scatter(random, 4, length, { X: 1, ".": 4 });
      paint(grid, "X", [1, 1], [4, end - 12]);
      paint(grid, "X", [1, end + 1], [4, length]);
      paint(grid, "*", [random.between(1, 4), end - random.between(0, 11)]);
      const rows = grid.toRows();
      assertAgreesOnEveryPair(rows);
      assertAgreesOnEveryPair(
        [...rows[0]].map((_, column) => rows.map((row) => row[column]).join("")),
      );
    }
  }
});

Deno.test("agrees with the retrograde analysis on mazes too large for the reference", () => {
  const random = new Random(2);
  for (const { make } of misholovac.families!.filter(({ kind }) => kind !== "bulk")) {
    const puzzle = make(random, random.between(33, 40));
    assert.deepEqual(library.solve(puzzle), library.explain(puzzle).map(({ answer }) => answer));
  }
});

Deno.test("solves the largest maze with the most pairs", () => {
  const rows = ["*" + ".".repeat(159), ...Array(159).fill(".".repeat(160))];
  // Beside a cheese in the corner the cat guards all three of its neighbours.
  const pairs = Array(50_000).fill([{ mouse: [160, 160], cat: [2, 2] }, {
    mouse: [159, 159],
    cat: [160, 160],
  }]).flat();
  assert.deepEqual(library.solve({ rows, pairs }), Array(50_000).fill([0, 1]).flat());
});
