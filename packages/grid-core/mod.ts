/**
 * Parsing, typed grids, a deque and a heap for grid problems. What the three solvers share beyond
 * these has entry points of its own: `/kernel` hosts a kernel, `/cli` is the command's shell,
 * `/explain` has the scenes to draw, and `/kit` the rest of a problem's package.
 * @module
 */
export { Deque } from "./structures/deque.ts";
export { InputError } from "./input/errors.ts";
export { type Cell, Grid } from "./structures/grid.ts";
export { Heap } from "./structures/heap.ts";
export { Reader, type Whole } from "./input/reader.ts";
export type { Source } from "./input/scanner.ts";
