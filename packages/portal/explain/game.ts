import type { Grid } from "@gridproof/grid-core";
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

/** Where the player is, and the walls that hold the portals of the last jump. */
interface Position {
  here: number;
  entrance?: number;
  exit?: number;
}

/**
 * For each jump the player picks a wall to come out of and then a side of it, and at last walks to
 * the goal. It is played against the fewest jumps.
 */
export function game({ grid }: Board): Game {
  const [start, goal] = [grid.index(1, 1), grid.index(grid.rows, grid.rows)];
  const best = jumpsLeft(grid, { here: start });

  return {
    sides: ["the player"],
    turn(_, chosen) {
      const exits = new Exits(grid);
      /** The way back needs no shot: the player walks into the portal that they came out of. */
      const jump = ({ here, entrance, exit }: Position, wall: number, to: number): Position => ({
        here: to,
        entrance: wall === entrance ? exit : exits.way(here, wall).entrance,
        exit: wall,
      });
      let [now, jumps, isOrangeOut]: [Position, number, boolean] = [{ here: start }, 0, true];
      let aim: number | undefined;
      for (const cell of chosen.map((cell) => grid.index(...cell))) {
        if (grid.cells[cell] === WALL) aim = cell;
        else if (aim === undefined) now = { ...now, here: cell };
        else {
          if (aim === now.entrance) isOrangeOut = !isOrangeOut;
          [now, aim, jumps] = [jump(now, aim, cell), undefined, jumps + 1];
        }
      }
      const { here, entrance, exit } = now;
      const shot = aim === entrance ? exit : aim ?? exit;
      const [orange, blue] = isOrangeOut ? [shot, entrance] : [entrance, shot];
      const marks = new Uint8Array(grid.cells.length);
      const region = new Set(flood(grid, marks, [here]));
      const landingsOf = (wall: number): number[] =>
        groundBeside(grid, wall).filter((cell) => !region.has(cell));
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
      const jumping = (): Stage => {
        const seen = new Set(look(grid, marks, [...region]));
        if (entrance) seen.add(entrance);
        const whyNot = (cell: number): string | undefined => {
          if (region.has(cell)) return "is in walking reach, which is free. Choose a marked wall";
          if (grid.cells[cell] !== WALL) return "is not a wall, so it cannot take a portal";
          if (!seen.has(cell)) return "cannot be hit from where you can walk";
          if (landingsOf(cell).length === 0) return "touches no new ground to come out on";
          if (exits.steps(here, cell) === Infinity) {
            return "is the only wall that you can walk up to, so it must be your way in";
          }
        };
        const walls = [...seen].filter((wall) => !whyNot(wall) && wall !== aim);
        const landings = aim ? landingsOf(aim) : [];
        const onward = landings.map((cell) => jump(now, aim!, cell));
        const left = jumpsLeft(grid, now);
        const landing = onward.find((next) => jumpsLeft(grid, next) < left);
        const { plan } = findPlan(grid, here);
        const next = landing?.here ??
          (plan?.jumpCount === left ? grid.index(...plan.jump(0).target) : entrance);
        const hint = left < Infinity
          ? { cell: grid.cell(next!), text: `From here the goal is ${count(left, "jump")} away.` }
          : { text: "No shots from here lead to the goal." };
        const colourOf = (wall?: number): string => wall === blue ? "blue" : "orange";
        const wayBack = entrance ? `, or the ${colourOf(entrance)} portal to step back` : "";
        const outlook = walls.length
          ? "See how far you can get."
          : "No wall in sight leads anywhere.";
        const isDeadEnd = left === Infinity && best < Infinity;
        return {
          title: isDeadEnd ? `A dead end after ${made}` : undefined,
          summary: aim
            ? `Choose the side of the ${colourOf(aim)} portal to come out on, or another wall.`
            : isDeadEnd
            ? `${hint.text} Take the jump back, or start again.`
            : left < Infinity
            ? `Choose a marked wall to shoot${wayBack}. The best plan has ${tally(best)} in all.`
            : `This map has no way through. ${outlook}`,
          choices: [...landings, ...walls],
          hint,
          refusal: (cell) =>
            aim
              ? `Choose marked ground beside the ${colourOf(aim)} portal, or another marked wall.`
              : `${place(cell)} ${whyNot(grid.index(...cell))}.`,
        };
      };

      const stage = here === goal ? arrived : region.has(goal) ? walking : jumping;
      const { title = `${made} so far`, summary, choices, ...rest } = stage();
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
        from: grid.cell(aim ?? here),
      };
    },
  };
}

/**
 * A plan from the start never needs an old portal, but a player who has strayed may. One jump leads
 * back out of the entrance, and a second to any side of the exit, even if no other wall is in reach.
 */
function jumpsLeft(grid: Grid, { here, entrance, exit }: Position): number {
  const from = (cell: number): number => findPlan(grid, cell).plan?.jumpCount ?? Infinity;
  const outOf = (wall?: number): number =>
    Math.min(...(wall ? groundBeside(grid, wall) : []).map(from));
  return Math.min(from(here), 1 + outOf(entrance), 2 + outOf(exit));
}

function groundBeside(grid: Grid, wall: number): number[] {
  return sideSteps(grid).map((side) => wall + side).filter((cell) => grid.cells[cell] === GROUND);
}

function tally(jumps: number): string {
  return `${count(jumps, "jump")} (${count(2 * jumps, "portal")})`;
}
