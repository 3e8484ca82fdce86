import type { Command } from "@gridproof/grid-core/cli";
import { runKernel } from "@gridproof/grid-core/kernel";
import * as kernel from "./kernel.wasm";
import { MAX_MAPS, MAX_SIZE, MIN_SIZE, STATEMENT_MAPS, STATEMENT_SIZE } from "./limits.ts";
import { type Board, read } from "./parse.ts";

const help = `Prints, for each map, the fewest portals crossed from (1, 1) to (n, n), or -1.
Walking is free, and a jump crosses two portals. Shots fly over ground and void.
A map whose start or goal is not ground ends the run without an answer.

Input:                                          Example (answer 2):
  T, at most ${MAX_MAPS} (statement: ${STATEMENT_MAPS})               1
  then for each map:                              3
    n, at most ${MAX_SIZE} (statement: ${MIN_SIZE} to ${STATEMENT_SIZE})         .*#
    n rows of n cells: . ground, # wall, * void   **.
                                                  ##.`;

export const command: Command<Board, number> = {
  name: "portal",
  help,
  read,
  // What solve.ts gives, from the kernel.
  solve: ({ grid, answered }) => answered ? runKernel(kernel, [[1], [grid.rows], grid]) : [],
  explainer: () => import("./explain/explain.ts"),
};
