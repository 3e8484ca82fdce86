import type { Cell } from "@gridproof/grid-core";
import { count, type Game } from "@gridproof/grid-core/kit";
import { GROUND } from "../limits.ts";
import type { Board } from "../parse.ts";
import { flood, look, sideSteps } from "../solve.ts";
import { Exits } from "./exits.ts";
import { findPlan } from "./plan.ts";
import { describeJumps } from "./scene.ts";

/** The player picks a wall to shoot and then a side to come out on, against the fewest jumps. */
export function game({ grid }: Board): Game {
  const goal = grid.index(grid.rows, grid.rows);
  const best = findPlan(grid).plan?.jumpCount;
  return {
    sides: ["the player"],
    turn(_, chosen) {
      const targets = chosen.filter((_, at) => at % 2 === 0);
      const landings: Cell[] = [[1, 1], ...chosen.filter((_, at) => at % 2 === 1)];
      const [here, aim] = [grid.index(...landings.at(-1)!), targets[landings.length - 1]];
      const marks = new Uint8Array(grid.cells.length);
      const region = new Set(flood(grid, marks, [here]));
      const exits = new Exits(grid);
      const sidesOf = (wall: number): number[] =>
        sideSteps(grid).map((side) => wall + side).filter((cell) => grid.cells[cell] === GROUND);
      // A wall is worth a shot if it leads somewhere else, and another wall is there to leave by.
      const walls = [...new Set(look(grid, marks, [...region]))]
        .filter((wall) =>
          sidesOf(wall).some((cell) => !region.has(cell)) && exits.steps(here, wall) < Infinity
        );
      const isOver = region.has(goal);
      const choices = isOver
        ? []
        : aim
        ? sidesOf(grid.index(...aim)).filter((cell) => !region.has(cell))
        : walls;

      const jumpsFrom = (cell: number): number => findPlan(grid, cell).plan?.jumpCount ?? Infinity;
      const wanted = aim
        ? grid.cell(choices.toSorted((one, other) => jumpsFrom(one) - jumpsFrom(other))[0])
        : isOver
        ? undefined
        : findPlan(grid, here).plan?.jump(0).target;
      const left = aim ? 1 + jumpsFrom(grid.index(...wanted!)) : jumpsFrom(here);
      const made = count(landings.length - 1, "jump");
      return {
        scene: {
          ...describeJumps(grid, targets, landings),
          title: !isOver
            ? `${made} so far`
            : landings.length - 1 === best
            ? `Perfect: ${made}`
            : `There in ${made}`,
          summary: isOver
            ? `You can walk to the goal. The fewest jumps possible is ${best}, for the answer ${
              2 * best!
            }.`
            : aim
            ? "Choose the side of that wall to come out on."
            : `${
              walls.length > 0
                ? "Choose a marked wall for the orange portal."
                : "No wall in sight leads anywhere."
            } ` +
              (best === undefined
                ? "This map has no way through."
                : `It can be done in ${count(best, "jump")}.`),
          region: { label: "where you can walk", has: (cell) => region.has(cell) },
        },
        choices: choices.map((cell) => grid.cell(cell)),
        hint: left < Infinity
          ? { cell: wanted, text: `From here the goal is ${count(left, "jump")} away.` }
          : { text: "From here the goal is out of reach." },
      };
    },
  };
}
