import { count, type Game, sameCell } from "@gridproof/grid-core/kit";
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
            ? "No route exists. See how near you can get."
            : `Slide to the goal. It can be done in ${count(best, "move")}.`,
        },
        choices: choices.map((square) => grid.cell(square)),
        hint: onward === undefined
          ? { text: "The goal is out of reach from every square that you can get to." }
          : {
            cell: grid.cell(onward),
            text: `From here the goal is ${count(toGoal[here], "move")} away.`,
          },
      };
    },
  };
}
