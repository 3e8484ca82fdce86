/**
 * What a problem package is built from: the interface that the tools know it by, scenes to draw,
 * boards to generate, and the functions behind its `mod.ts`.
 * @module
 */
export { carveMaze, cellsOf, paint, scatter, snake } from "./boards.ts";
export { Library, type ParseOptions } from "./library.ts";
export type { Answered, Explained, Family, Layout, Problem } from "./problem.ts";
export { Random } from "./random.ts";
export { isCell, ReplayError, rule, sameCell, symbolAt } from "./rules.ts";
export { count, GOAL, place, stepArrows } from "./scene.ts";
export type { Arrow, Ink, Pen, Piece, Scene, Terrain, Token } from "./scene.ts";
export type { Solver } from "./shell.ts";
export type { TextOptions } from "./text.ts";
