/**
 * What a problem package is built from: the interface that the tools know it by, scenes to draw,
 * boards to generate, and the functions behind its `mod.ts`.
 * @module
 */
export { carveMaze, cellsOf, paint, scatter, snake } from "./format/boards.ts";
export { Library, type ParseOptions } from "./problem/library.ts";
export type { Answered, Explained, Family, Layout, Problem } from "./problem/problem.ts";
export { Random } from "./structures/random.ts";
export { isCell, ReplayError, rule, sameCell, symbolAt } from "./problem/rules.ts";
export { count, GOAL, place, stepArrows } from "./render/scene.ts";
export type { Arrow, Ink, Pen, Piece, Scene, Terrain, Token } from "./render/scene.ts";
export type { Solver } from "./command/shell.ts";
export type { TextOptions } from "./render/text.ts";
