import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Grid } from "./grid.ts";

Deno.test("a grid behaves as rows of symbols do, with wall all around", () => {
  const side = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(side, side, fc.array(fc.tuple(fc.nat(), fc.nat())), (rows, columns, writes) => {
      const grid = new Grid(rows, columns, 35);
      const model = Array.from({ length: rows }, () => Array(columns).fill("#"));
      for (const [down, right] of writes) {
        model[down % rows][right % columns] = ".";
        grid.cells[grid.index(down % rows + 1, right % columns + 1)] = 46;
      }
      assert.deepEqual(grid.toRows(), model.map((row) => row.join("")));
      for (let row = 0; row <= rows + 1; row++) {
        for (let column = 0; column <= columns + 1; column++) {
          const symbol = (model[row - 1]?.[column - 1] ?? "#").charCodeAt(0);
          assert.equal(grid.at(row, column), symbol);
          assert.equal(grid.cells[grid.index(row, column)], symbol);
          assert.deepEqual(grid.cell(grid.index(row, column)), [row, column]);
        }
      }
      assert.equal(grid.at(0, grid.stride + 1), 35);
    }),
    { seed: 1 },
  );
});
