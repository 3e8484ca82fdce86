import assert from "node:assert/strict";
import { libraryOf, paint, Random, scatter } from "@gridproof/grid-core/kit";
import {
  assertExpressMatchesCareful,
  assertKernelMatchesPlain,
  carveCorridors,
  EDGE_SIZES,
  plainAnswers,
} from "../grid-core/testing.ts";
import * as kernel from "./kernel.wasm";
import { bishop } from "./problem.ts";

Deno.test("the kernel agrees with the plain solver on every family, at sizes near word boundaries", () => {
  assertKernelMatchesPlain(bishop, EDGE_SIZES);
});

Deno.test("starting on the kernel changes nothing, for clean input or spoilt", async () => {
  await assertExpressMatchesCareful(bishop, kernel, 40);
});

Deno.test("the kernel agrees with the plain solver in winding corridors, whole or holed", () => {
  const random = new Random(5);
  const diagonals: [number, number][] = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
  let longest = 0;
  for (let left = 150; left > 0; left--) {
    const size = random.between(20, 100);
    const grid = scatter(random, size, size, { "#": 1 });
    const straightness = random.pick([0.02, 0.1, 0.4]);
    const cells = carveCorridors(
      grid,
      random,
      diagonals,
      (step, last) =>
        !last || step[0] * step[1] !== last[0] * last[1] || random.fraction() < straightness,
    );
    for (let holes = random.pick([0, 0, 3, 20]); holes > 0; holes--) {
      paint(grid, ".", [random.between(1, size), random.between(1, size)]);
    }
    for (let asked = 0; asked < 8; asked++) {
      const puzzle = { rows: grid.toRows(), start: random.pick(cells), goal: random.pick(cells) };
      const expected = plainAnswers(bishop, puzzle);
      assert.deepEqual(libraryOf(bishop).solve(puzzle), expected, JSON.stringify(puzzle));
      longest = Math.max(longest, ...expected);
    }
  }
  assert.ok(longest > 100, `${longest}`);
});
