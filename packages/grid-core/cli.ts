/**
 * The command line that every solver's `main.ts` shares.
 * @module
 */
import type { Answer } from "./problem/problem.ts";
import type { Command } from "./command/shell.ts";
import { start } from "./command/start.ts";

export type { Command };

/** Runs a solver as this process, and exits. */
export function main<Board>(command: Command<Board, Answer>): Promise<never> {
  return start(command);
}
