/**
 * What a problem package is built from: the description of its input, the interface that the tools
 * know it by, scenes to draw, boards to generate, and the functions behind its `mod.ts`.
 * @module
 */
export { carveMaze, cellsOf, paint, scatter, snake } from "./format/boards.ts";
export type {
  BoardValue,
  Bound,
  CellValue,
  Choice,
  Format,
  Input,
  IntegerValue,
  Line,
  LiteralValue,
  NumbersValue,
  Range,
  Repeat,
  Sides,
  SymbolsValue,
  Value,
  WordValue,
} from "./format/format.ts";
export * from "./problem/explained.ts";
export {
  commandOf,
  type Complete,
  libraryOf,
  type Operations,
  type ParseOptions,
} from "./problem/library.ts";
export type {
  Answer,
  Game,
  GridProblem,
  InputFamily,
  Solver,
  Subtask,
  WrongSolutions,
} from "./problem/problem.ts";
export { isListOf, ReplayError, rule, symbolAt } from "./problem/rules.ts";
export type { TextOptions } from "./render/text.ts";
export { isCell } from "./structures/grid.ts";
export { Random } from "./structures/random.ts";
