/**
 * Portal as the tools know it.
 * @module
 */
import type { GridProblem } from "@gridproof/grid-core/kit";
import { explain, type Explanation } from "./explain/explain.ts";
import { game } from "./explain/game.ts";
import { replay } from "./explain/replay.ts";
import { solveFast } from "./fast.ts";
import { format, help, type Maps, subtasks } from "./format.ts";
import { families } from "./generate.ts";
import { MAX_SIZE } from "./limits.ts";
import { type Board, read } from "./parse.ts";
import { reference } from "./reference.ts";
import { solve } from "./solve.ts";

export const portal: GridProblem<Maps, Board, Explanation> = {
  name: "portal",
  format,
  help,
  comparison: "lines",
  subtasks,
  maxSize: MAX_SIZE,
  isSymmetric: true,
  read,
  toInput: (boards) => ({ maps: Array.from(boards, ({ grid }) => ({ rows: grid.toRows() })) }),
  solve: solveFast,
  plain: solve,
  reference,
  referenceSize: 8,
  explain,
  game,
  replay,
  families,
};
