/**
 * Breadth-first search over squares, in O(N²).
 *
 * A slide goes through squares that this same move has reached, since they may have been reached
 * along their other diagonal. It stops at one that is no further than its own start: that square
 * slides on from there itself. So a square is passed a few times at most.
 */
import type { Grid } from "@gridproof/grid-core";
import { EMPTY } from "./limits.ts";
import type { Board } from "./parse.ts";

export const UNREACHED = 0x3fffffff;

export function solve({ grid, start, goal }: Board): number[] {
  const moves = movesFrom(start, grid)[goal];
  return [moves === UNREACHED ? -1 : moves];
}

/** The fewest moves to each square. Pawns frame the grid, so no slide can leave it. */
export function movesFrom(start: number, grid: Grid): Int32Array {
  const { cells } = grid;
  const steps = diagonalSteps(grid);
  const moves = new Int32Array(cells.length).fill(UNREACHED);
  const queue = new Int32Array(cells.length);
  moves[start] = 0;
  queue[0] = start;
  for (let head = 0, tail = 1; head < tail; head++) {
    const from = queue[head];
    const next = moves[from] + 1;
    for (const step of steps) {
      for (let to = from + step; cells[to] === EMPTY && moves[to] >= next; to += step) {
        if (moves[to] === UNREACHED) queue[tail++] = to;
        moves[to] = next;
      }
    }
  }
  return moves;
}

export function diagonalSteps({ stride }: Grid): number[] {
  return [-stride - 1, -stride + 1, stride - 1, stride + 1];
}
