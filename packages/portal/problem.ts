/**
 * Portal as the tools know it.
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

export const portal: GridProblem<Puzzle, Board, Explanation> = {
  ...command,
  comparison: "lines",
  labels: { "repeat 1": "map", ".": "ground", "#": "a wall", "*": "void" },
  maxSize: MAX_SIZE,
  toPuzzle: (boards) => ({ maps: Array.from(boards, ({ grid }) => grid.toRows()) }),
  write,
  plain: solve,
  reference,
  referenceSize: 8,
  explain,
  game,
  replay,
  families,
};
