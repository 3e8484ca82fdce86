import assert from "node:assert/strict";
import { libraryOf, paint, Random, scatter } from "@gridproof/grid-core/kit";
import { assertAgrees, smallInputs } from "../grid-core/testing.ts";
import { solve } from "./mod.ts";
import { portal } from "./problem.ts";

function randomMap(random: Random, size: number) {
  const weights = {
    "#": random.between(1, 4),
    ".": random.between(2, 5),
    "*": random.between(0, 4),
  };
  const grid = scatter(random, size, size, weights);
  paint(grid, ".", [1, 1]);
  paint(grid, ".", [size, size]);
  return grid.toRows();
}

Deno.test("agrees with the reference, and replays, on small maps", () => {
  for (const input of smallInputs(portal, 90, 5)) assertAgrees(portal, input);
  const random = new Random(1);
  for (let left = 3000; left > 0; left--) {
    assertAgrees(portal, { maps: [randomMap(random, random.between(1, 6))] });
  }
});

Deno.test("agrees with the reference at widths around word boundaries", () => {
  const random = new Random(2);
  for (const size of [29, 30, 31, 32, 33, 50, 62, 63, 64, 65]) {
    for (let left = 20; left > 0; left--) {
      // A small map is pulled apart by a cross of void, which shots pass.
      const [cut, gap] = [random.between(1, 4), size - 5];
      const rows = randomMap(random, 5).map((row) =>
        row.slice(0, cut) + "*".repeat(gap) + row.slice(cut)
      );
      assertAgrees(portal, {
        maps: [rows.toSpliced(cut, 0, ...Array(gap).fill("*".repeat(size)))],
      });
    }
  }
});

Deno.test("agrees with the planner on larger maps, whatever map came before", () => {
  const random = new Random(3);
  const maps = Array.from(
    { length: 1500 },
    () => randomMap(random, random.between(5, 70)),
  );
  const library = libraryOf(portal);
  const explanations = library.explain({ maps });
  assert.deepEqual(library.solve({ maps }), explanations.map(({ answer }) => answer));
  library.replay({ maps }, explanations);
});

Deno.test("solves the largest map", () => {
  const rows = Array(5000).fill(".".repeat(5000)).with(2500, "#".repeat(5000));
  assert.deepEqual(solve({ maps: [rows] }), [2]);
});
