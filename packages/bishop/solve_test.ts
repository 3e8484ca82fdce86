import assert from "node:assert/strict";
import { Random } from "@gridproof/grid-core/kit";
import { assertAgrees, smallInputs } from "../grid-core/testing.ts";
import { solve } from "./mod.ts";
import { bishop } from "./problem.ts";

Deno.test("agrees with the reference, and replays, on small boards", () => {
  for (const puzzle of smallInputs(bishop, 4000, 14)) assertAgrees(bishop, puzzle);
});

Deno.test("agrees with the reference at widths around word boundaries", () => {
  const random = new Random(1);
  for (const size of [23, 24, 25, 31, 32, 33, 50, 63, 64, 65]) {
    for (const { make } of bishop.families!) assertAgrees(bishop, make(random, size));
  }
});

Deno.test("solves the largest board", () => {
  const rows = Array(10_000).fill(".".repeat(10_000));
  // The two lie on no one diagonal, and their diagonals cross at (5000, 5000).
  assert.equal(solve({ rows, start: [1, 1], goal: [1, 9999] }), 2);
});
