/**
 * Misholovac as the tools know it.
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

export const misholovac: GridProblem<Puzzle, Board, Explanation> = {
  ...command,
  labels: {
    "repeat 1": "pair",
    "mouse": "the mouse",
    "cat": "the cat",
    ".": "a free cell",
    "X": "a wall",
    "*": "the cheese",
  },
  maxSize: MAX_SIZE,
  toPuzzle(boards) {
    const [{ grid, mice, cats }] = [...boards];
    const pairs = Array.from(
      mice,
      (mouse, pair) => ({ mouse: grid.cell(mouse), cat: grid.cell(cats[pair]) }),
    );
    return { rows: grid.toRows(), pairs };
  },
  write,
  plain: solve,
  reference,
  referenceSize: 11,
  explain,
  game,
  replay,
  families,
};
