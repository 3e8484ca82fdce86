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
import { portal } from "./problem.ts";

Deno.test("the kernel agrees with the plain solver on every family, at sizes near word boundaries", () => {
  assertKernelMatchesPlain(portal, EDGE_SIZES);
});

Deno.test("starting on the kernel changes nothing, for clean input or spoilt", async () => {
  await assertExpressMatchesCareful(portal, kernel, 19);
});

Deno.test("the kernel agrees with the plain solver in corridors of jumps, whole or holed", () => {
  const random = new Random(5);
  const straight: [number, number][] = [[0, 2], [2, 0], [0, -2], [-2, 0]];
  const slanting: [number, number][] = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
  let longest = 0;
  for (let left = 900; left > 0; left--) {
    const size = random.between(9, 40);
    const grid = scatter(random, size, size, { "#": 1 });
    carveCorridors(grid, random, [...straight, ...slanting]);
    for (let holes = random.pick([0, 2, 10, 40]); holes > 0; holes--) {
      paint(grid, random.pick([".", "*"]), [random.between(2, size), random.between(1, size)]);
    }
    paint(grid, ".", [size, size]);
    const maps = [grid.toRows()];
    const expected = plainAnswers(portal, { maps });
    assert.deepEqual(libraryOf(portal).solve({ maps }), expected, JSON.stringify(maps));
    longest = Math.max(longest, ...expected);
  }
  assert.ok(longest > 200, `${longest}`);
});
