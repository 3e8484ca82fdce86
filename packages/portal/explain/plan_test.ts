import assert from "node:assert/strict";
import { libraryOf } from "@gridproof/grid-core/kit";
import { smallInputs } from "../../grid-core/testing.ts";
import { findPlan } from "./plan.ts";
import { portal } from "../problem.ts";

/** Tries every shot with every entrance, a jump at a time, keeping the fewest steps to each cell. */
function leastWalking(map: string, width: number, jumps: number, goal: number) {
  const sides = [-width, -1, 1, width];
  const walksFrom = (start: number) => {
    const steps = new Map([[start, 0]]);
    for (const [cell, so] of steps) {
      for (const side of sides) {
        if (map[cell + side] === "." && !steps.has(cell + side)) steps.set(cell + side, so + 1);
      }
    }
    return steps;
  };
  let best = walksFrom(width + 1);
  for (; jumps > 0; jumps--) {
    const next = new Map<number, number>();
    for (const [from, before] of best) {
      for (const side of sides) {
        let target = from;
        while (map[target] !== "#") target += side;
        const toEntrance = Math.min(
          ...[...walksFrom(from)].filter(([cell]) =>
            sides.some((way) => map[cell + way] === "#" && cell + way !== target)
          )
            .map(([, steps]) => steps),
        );
        for (const land of sides.map((face) => target + face).filter((cell) => map[cell] === ".")) {
          for (const [cell, after] of walksFrom(land)) {
            next.set(cell, Math.min(next.get(cell) ?? Infinity, before + toEntrance + after));
          }
        }
      }
    }
    best = next;
  }
  return best.get(goal);
}

Deno.test("a plan walks no more than any other with as few jumps", () => {
  let jumped = 0;
  for (const input of smallInputs(portal, 180, 9)) {
    libraryOf(portal).use(input, ({ grid, answered }) => {
      const plan = answered && findPlan(grid).plan;
      if (!plan) return;
      const [map, goal] = [String.fromCharCode(...grid.cells), grid.index(grid.rows, grid.rows)];
      const walks = Array.from({ length: plan.jumpCount + 1 }, (_, at) => [...plan.walk(at)]);
      const steps = walks.flat().length - walks.length;
      assert.equal(plan.steps, steps);
      assert.equal(
        steps,
        leastWalking(map, grid.stride, plan.jumpCount, goal),
        grid.toRows().join("\n"),
      );
      jumped += Math.sign(plan.jumpCount);
    });
  }
  assert.ok(jumped > 500);
});
