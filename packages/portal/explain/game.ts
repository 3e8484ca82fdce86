import type { Cell } from "@gridproof/grid-core";
import { count, type Game, place } from "@gridproof/grid-core/kit";
import { GROUND, WALL } from "../limits.ts";
import type { Board } from "../parse.ts";
import { flood, look, sideSteps } from "../solve.ts";
import { Exits } from "./exits.ts";
import { findPlan } from "./plan.ts";
import { describeMoment } from "./scene.ts";

type Turn = ReturnType<Game["turn"]>;
/** What differs between the kinds of turn. Choices are indices of cells. */
type Stage = Pick<Turn, "hint" | "refusal"> & {
  title?: string;
  summary: string;
  choices: number[];
};

/**
 * For each jump the player picks a wall to shoot and then a side to come out on, and at last walks
 * to the goal. It is played against the fewest jumps.
 */
export function game({ grid }: Board): Game {
  const [start, goal] = [grid.index(1, 1), grid.index(grid.rows, grid.rows)];
  const jumpsFrom = (cell: number): number => findPlan(grid, cell).plan?.jumpCount ?? Infinity;
  const best = jumpsFrom(start);
  const hintOf = (cell: Cell | undefined, jumps: number): Turn["hint"] =>
    jumps < Infinity
      ? { cell, text: `From here the goal is ${count(jumps, "jump")} away.` }
      : { text: "No shots from here lead to the goal." };

  return {
    sides: ["the player"],
    turn(_, chosen) {
      const exits = new Exits(grid);
      let [here, jumps] = [start, 0];
      let orange: number | undefined, blue: number | undefined, isAiming = false;
      for (const cell of chosen.map((cell) => grid.index(...cell))) {
        if (grid.cells[cell] === WALL) [orange, blue] = [cell, undefined];
        else if (isAiming) {
          [blue, here, jumps] = [exits.way(here, orange!).entrance, cell, jumps + 1];
        } else here = cell;
        isAiming = grid.cells[cell] === WALL;
      }
      const marks = new Uint8Array(grid.cells.length);
      const region = new Set(flood(grid, marks, [here]));
      const landingsOf = (wall: number): number[] =>
        sideSteps(grid).map((side) => wall + side)
          .filter((cell) => grid.cells[cell] === GROUND && !region.has(cell));
      const made = tally(jumps);

      const arrived = (): Stage => ({
        title: `${jumps === best ? "Perfect:" : "There in"} ${made}`,
        summary: `The fewest possible is ${tally(best)}, so the answer is ${2 * best}.`,
        choices: [],
        hint: { text: "You are at the goal." },
      });
      const walking = (): Stage => ({
        summary: "Ground leads from here to the goal. Choose the goal to walk there.",
        choices: [goal],
        hint: { cell: grid.cell(goal), text: "Walking is free." },
        refusal: () => `No more jumps are needed. Choose the goal, ${place(grid.cell(goal))}.`,
      });
      const landing = (wall: number): Stage => {
        const choices = landingsOf(wall);
        const onward = choices.map(jumpsFrom);
        const fewest = Math.min(...onward);
        return {
          summary: "Choose the side of the orange portal to come out on.",
          choices,
          hint: hintOf(grid.cell(choices[onward.indexOf(fewest)]), 1 + fewest),
          refusal: () => "Choose marked ground beside the orange portal, or take the shot back.",
        };
      };
      const shooting = (): Stage => {
        const seen = new Set(look(grid, marks, [...region]));
        const { plan } = findPlan(grid, here);
        const isDeadEnd = !plan && best < Infinity;
        const whyNot = (cell: number): string | undefined => {
          if (region.has(cell)) return "is in walking reach, which is free. Choose a marked wall";
          if (grid.cells[cell] !== WALL) return "is not a wall, so it cannot take a portal";
          if (!seen.has(cell)) return "cannot be hit from where you can walk";
          if (landingsOf(cell).length === 0) return "touches no new ground to come out on";
          if (exits.steps(here, cell) === Infinity) {
            return "is the only wall that you can walk up to, so the blue portal must go there";
          }
        };
        const choices = [...seen].filter((wall) => !whyNot(wall));
        const outlook = choices.length
          ? "See how far you can get."
          : "No wall in sight leads anywhere.";
        return {
          title: isDeadEnd ? `A dead end after ${made}` : undefined,
          summary: isDeadEnd
            ? "No shots from here lead to the goal. Take the jump back, or start again."
            : plan
            ? `Choose a marked wall for the orange portal. The best plan has ${tally(best)} in all.`
            : `This map has no way through. ${outlook}`,
          choices,
          hint: hintOf(plan?.jump(0).target, plan?.jumpCount ?? Infinity),
          refusal: (cell) => `${place(cell)} ${whyNot(grid.index(...cell))}.`,
        };
      };

      const { title = `${made} so far`, summary, choices, ...rest } = here === goal
        ? arrived()
        : region.has(goal)
        ? walking()
        : isAiming
        ? landing(orange!)
        : shooting();
      const portals = [orange, blue].map((wall) => wall ? grid.cell(wall) : undefined);
      return {
        ...rest,
        scene: {
          ...describeMoment(grid, grid.cell(here), ...portals),
          title,
          summary,
          region: { label: "where you can walk", has: (cell) => region.has(cell) },
        },
        choices: choices.map((cell) => grid.cell(cell)),
        from: grid.cell(isAiming ? orange! : here),
      };
    },
  };
}

function tally(jumps: number): string {
  return `${count(jumps, "jump")} (${count(2 * jumps, "portal")})`;
}
