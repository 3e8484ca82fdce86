/**
 * What a problem's package is built from: the interface that the tools know it by, the functions
 * behind its `mod.ts`, and helpers to generate boards, write puzzles and check replays. It has all
 * of `/explain` too.
 * @module
 */
export * from "./structures/boards.ts";
export * from "./problem/explained.ts";
export * from "./problem/library.ts";
export type * from "./problem/problem.ts";
export { isListOf, ReplayError, rule, symbolAt } from "./problem/rules.ts";
export { cellText, listText, rowsText } from "./problem/text.ts";
export type { TextOptions } from "./render/text.ts";
export { isCell, isWithin } from "./structures/grid.ts";
export { Random } from "./structures/random.ts";
