import type { Cell, Grid } from "@gridproof/grid-core";
import { count, type Game, place, sameCell } from "@gridproof/grid-core/kit";
import { EMPTY } from "../limits.ts";
import type { Board } from "../parse.ts";
import { movesFrom, UNREACHED } from "../solve.ts";
import { describe } from "./scene.ts";

/** The player moves the bishop, against the fewest moves. */
export function game(board: Board): Game {
  const { grid, start, goal } = board;
  const toGoal = movesFrom(goal, grid);
  const best = toGoal[start];
  return {
    sides: ["the bishop"],
    turn(_, chosen) {
      const route = [grid.cell(start), ...chosen];
      const here = grid.index(...route.at(-1)!);
      const isOver = sameCell(route.at(-1)!, grid.cell(goal));
      const moves = movesFrom(here, grid);
      const choices = isOver ? [] : [...moves.keys()].filter((square) => moves[square] === 1);
      const onward = choices.find((square) => toGoal[square] < toGoal[here]);
      const scene = describe(board, route, () => false);
      const made = count(chosen.length, "move");
      const outlook = choices.length ? "See how near you can get." : "The bishop cannot move.";
      return {
        scene: {
          ...scene,
          ...scene.after!(chosen.length),
          title: !isOver
            ? `${made} so far`
            : chosen.length === best
            ? `Perfect: ${made}`
            : `There in ${made}`,
          summary: isOver
            ? `The fewest possible is ${best}.`
            : best === UNREACHED
            ? `No route exists. ${outlook}`
            : `Slide to the goal. The best route from the start has ${count(best, "move")}.`,
        },
        choices: choices.map((square) => grid.cell(square)),
        hint: onward === undefined
          ? { text: isOver ? "You are at the goal." : "No moves from here lead to the goal." }
          : {
            cell: grid.cell(onward),
            text: `From here the goal is ${count(toGoal[here], "move")} away.`,
          },
        from: grid.cell(here),
        refusal: (cell) => whyNot(grid, grid.cell(here), cell),
      };
    },
  };
}

function whyNot(grid: Grid, from: Cell, to: Cell): string {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  if (sameCell(from, to)) return "The bishop is there already. Choose a marked square.";
  if (Math.abs(down) !== Math.abs(right)) {
    return `${place(to)} is not on a diagonal with the bishop, at ${place(from)}.`;
  }
  let pawn = from;
  while (grid.at(...pawn) === EMPTY) pawn = [pawn[0] + Math.sign(down), pawn[1] + Math.sign(right)];
  return `The pawn at ${place(pawn)} is in the way.`;
}
