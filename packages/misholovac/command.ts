import type { Command } from "@gridproof/grid-core/cli";
import { runKernel } from "@gridproof/grid-core/kernel";
import * as kernel from "./kernel.wasm";
import { MAX_PAIRS, MAX_SIZE, STATEMENT_PAIRS, STATEMENT_SIZE } from "./limits.ts";
import { type Board, read } from "./parse.ts";

const help = `Prints, for each pair, 1 if the mouse gets the cheese whatever the cat does, else 0.
They take turns, mouse first, to step to one of eight neighbours or to stay.
The cat may not stand on the cheese. The mouse loses if they meet or play never ends.

Input:                                           Example (answers 1, 0):
  M N, each at most ${MAX_SIZE} (statement: ${STATEMENT_SIZE})            2 4
  M rows of N cells: . free, X wall, one * cheese  *...
  P, at most ${MAX_PAIRS} (statement: ${STATEMENT_PAIRS})                 .X..
  P lines, counting from 1:                        2
    mouseRow mouseColumn catRow catColumn          1 2 1 4
                                                   2 4 1 2`;

export const command: Command<Board, number> = {
  name: "misholovac",
  help,
  read,
  // What solve.ts gives, from the kernel.
  solve({ grid, mice, cats }) {
    const pairs = Array.from(
      mice,
      (mouse, pair) => [...grid.cell(mouse), ...grid.cell(cats[pair])],
    );
    return runKernel(kernel, [[grid.rows, grid.columns], grid, [pairs.length], ...pairs]);
  },
  explainer: () => import("./explain/explain.ts"),
};
