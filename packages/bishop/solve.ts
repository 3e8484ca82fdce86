/**
 * Breadth-first search from both ends, in O(N²).
 *
 * A run is a diagonal stretch between pawns. One move reaches all of a run, so the search sweeps
 * whole runs, and each at most once. A square lies on two runs: it is reached along one, and then
 * waits in a queue to sweep the other, unless another square of that run sweeps it first.
 */
import { Deque } from "@gridproof/grid-core/deque";
import type { Board } from "./parse.ts";

// The search keeps its state in the board itself, where a square starts as its symbol.
const EMPTY = 0x2e; // .
const PAWN = 0x23; // #
const FROM_START = 1;
const FROM_GOAL = 2;
const BOTH_RUNS_SWEPT = 3;

export function solve({ grid, start, goal }: Board): number[] {
  if (start === goal) return [0];
  const colour = (square: number): number => (grid.cell(square)[0] + grid.cell(square)[1]) % 2;
  if (colour(start) !== colour(goal)) return [-1];

  const forward = new Search(grid.cells, grid.stride, start, FROM_START);
  const backward = new Search(grid.cells, grid.stride, goal, FROM_GOAL);
  // Invariant: the searches have made `moves - 1` moves between them, and have not met.
  for (let moves = 1;; moves++) {
    const smaller = forward.waiting.size <= backward.waiting.size ? forward : backward;
    if (smaller.waiting.size === 0) return [-1];
    if (smaller.advance()) return [moves];
  }
}

class Search {
  /** Entries are 2 × square + axis: 0 to sweep the run down-left, 1 for the run down-right. */
  readonly waiting = new Deque();
  readonly #squares: Uint8Array;
  readonly #stride: number;
  readonly #mark: number;

  constructor(squares: Uint8Array, stride: number, origin: number, mark: number) {
    this.#squares = squares;
    this.#stride = stride;
    this.#mark = squares[origin] = mark;
    this.waiting.pushBack(2 * origin);
    this.waiting.pushBack(2 * origin + 1);
  }

  /** Makes one more move from every waiting square. True if that meets the other search. */
  advance(): boolean {
    for (let left = this.waiting.size; left > 0; left--) {
      const entry = this.waiting.popFront();
      const square = entry >> 1;
      if (this.#squares[square] === BOTH_RUNS_SWEPT) continue;
      const axis = entry & 1;
      const step = this.#stride - 1 + 2 * axis;
      if (this.#slide(square, step, axis) || this.#slide(square, -step, axis)) return true;
    }
    return false;
  }

  #slide(from: number, step: number, axis: number): boolean {
    const squares = this.#squares;
    for (let square = from + step;; square += step) {
      const state = squares[square];
      if (state === EMPTY) {
        squares[square] = this.#mark;
        this.waiting.pushBack(2 * square + 1 - axis);
      } else if (state === this.#mark) {
        squares[square] = BOTH_RUNS_SWEPT;
      } else {
        return state !== PAWN;
      }
    }
  }
}
