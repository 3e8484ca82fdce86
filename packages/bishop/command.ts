import type { Command } from "@gridproof/grid-core/cli";
import { runKernel } from "@gridproof/grid-core/kernel";
import * as kernel from "./kernel.wasm";
import { MAX_SIZE, MIN_SIZE, STATEMENT_SIZE } from "./limits.ts";
import { type Board, read } from "./parse.ts";

const help = `Prints the fewest moves that take a bishop from the start to the goal, or -1.
A move slides any distance along a diagonal, but neither onto a pawn nor past one.

Input:                                      Example (answer 2):
  N, at most ${MAX_SIZE} (statement: ${MIN_SIZE} to ${STATEMENT_SIZE})     3
  the start's row and column, from 1          1 1
  the goal's row and column                   1 3
  N rows of N cells: . empty, # pawn          .#.
                                              ...
                                              #..`;

export const command: Command<Board, number> = {
  name: "bishop",
  help,
  read,
  // What solve.ts gives, from the kernel.
  solve: ({ grid, start, goal }) =>
    runKernel(kernel, [[grid.rows], grid.cell(start), grid.cell(goal), grid]),
  explainer: () => import("./explain/explain.ts"),
};
