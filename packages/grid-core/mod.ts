/**
 * Typed grids, a deque, a heap and an input reader for grid problems.
 * @module
 */
export { Deque } from "./deque.ts";
export { InputError } from "./errors.ts";
export { type Cell, Grid } from "./grid.ts";
export { Heap } from "./heap.ts";
export { Reader } from "./reader.ts";
export type { Source } from "./scanner.ts";
