import type { Cell } from "@gridproof/grid-core";
import { sameCell, symbolAt } from "@gridproof/grid-core/kit";
import type { Puzzle } from "./puzzle.ts";

/** Tries every move from every square, nearest squares first. O(N³). */
export function reference({ rows, start, goal }: Puzzle): number[] {
  const keyOf = ([row, column]: Cell): number => row * rows.length + column;
  const seen = new Set([keyOf(start)]);
  const queue: [Cell, number][] = [[start, 0]];
  for (const [[row, column], moves] of queue) {
    if (sameCell([row, column], goal)) return [moves];
    for (const [down, right] of [[-1, -1], [-1, 1], [1, -1], [1, 1]]) {
      for (let length = 1;; length++) {
        const to: Cell = [row + length * down, column + length * right];
        if (symbolAt(rows, to) !== ".") break;
        if (!seen.has(keyOf(to))) queue.push([to, moves + 1]);
        seen.add(keyOf(to));
      }
    }
  }
  return [-1];
}
