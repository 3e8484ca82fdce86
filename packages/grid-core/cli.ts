/**
 * The command's shell: `main` runs a solver as this process, with the flags, messages and exit
 * statuses that all solvers share.
 * @module
 */
export type { Command } from "./command/shell.ts";
export { start as main } from "./command/start.ts";
