/**
 * Misholovac as the tools know it.
 * @module
 */
import type { GridProblem } from "@gridproof/grid-core/kit";
import { explain, type Explanation } from "./explain/explain.ts";
import { game } from "./explain/game.ts";
import { replay } from "./explain/replay.ts";
import { solveFast } from "./fast.ts";
import { format, help, type Puzzle } from "./format.ts";
import { families } from "./generate.ts";
import { MAX_SIZE } from "./limits.ts";
import { type Board, read } from "./parse.ts";
import { reference } from "./reference.ts";
import { solve } from "./solve.ts";

export const misholovac: GridProblem<Puzzle, Board, Explanation> = {
  name: "misholovac",
  format,
  help,
  maxSize: MAX_SIZE,
  isSymmetric: true,
  read,
  toInput(boards) {
    const [{ grid, mice, cats }] = [...boards];
    const pairs = Array.from(
      mice,
      (mouse, pair) => ({ mouse: grid.cell(mouse), cat: grid.cell(cats[pair]) }),
    );
    return { rows: grid.toRows(), pairs };
  },
  solve: solveFast,
  plain: solve,
  reference,
  referenceSize: 11,
  explain,
  game,
  replay,
  families,
};
