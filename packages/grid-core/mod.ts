/**
 * Typed grids, a deque, a heap and an input reader for grid problems.
 * @module
 */
export { Deque } from "./structures/deque.ts";
export { InputError } from "./input/errors.ts";
export { type Cell, Grid } from "./structures/grid.ts";
export { Heap } from "./structures/heap.ts";
export { Reader, type Whole } from "./input/reader.ts";
export type { Source } from "./input/scanner.ts";
