/**
 * Bishop as the tools know it.
 * @module
 */
import type { GridProblem } from "@gridproof/grid-core/kit";
import { command } from "./command.ts";
import { explain, type Explanation } from "./explain/explain.ts";
import { game } from "./explain/game.ts";
import { replay } from "./explain/replay.ts";
import { type Puzzle, write } from "./puzzle.ts";
import { families } from "./generate.ts";
import { MAX_SIZE } from "./limits.ts";
import type { Board } from "./parse.ts";
import { reference } from "./reference.ts";
import { solve } from "./solve.ts";

export const bishop: GridProblem<Puzzle, Board, Explanation> = {
  ...command,
  labels: { "start": "the start", "goal": "the goal", ".": "an empty square", "#": "a pawn" },
  maxSize: MAX_SIZE,
  toPuzzle(boards) {
    const [{ grid, start, goal }] = [...boards];
    return { rows: grid.toRows(), start: grid.cell(start), goal: grid.cell(goal) };
  },
  write,
  plain: solve,
  reference,
  referenceSize: 33,
  explain,
  game,
  replay,
  families,
};
