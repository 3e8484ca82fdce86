import type { Command } from "@gridproof/grid-core/cli";
import { solveFast } from "./fast.ts";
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

export const command: Command<Board> = {
  name: "portal",
  help,
  read,
  solve: solveFast,
  explainer: () => import("./explain/explain.ts"),
};
