import type { Grid } from "@gridproof/grid-core";
import { FREE } from "../limits.ts";
import { neighbourSteps } from "../solve.ts";

/** The distance of a cell with no way to the cheese. */
export const UNREACHABLE = 0x3fffffff;

interface Distances {
  /** For each cell, the fewest steps to the cheese with no cat about. */
  steps: Int32Array;
  /** The free cells with a way to the cheese, nearest first. */
  nearestFirst: Int32Array;
}

export function distancesTo(cheese: number, grid: Grid): Distances {
  const { cells } = grid;
  const steps = new Int32Array(cells.length).fill(UNREACHABLE);
  const queue = new Int32Array(cells.length);
  const around = neighbourSteps(grid);
  steps[cheese] = 0;
  queue[0] = cheese;
  let tail = 1;
  for (let head = 0; head < tail; head++) {
    for (const step of around) {
      const next = queue[head] + step;
      if (steps[next] !== UNREACHABLE || cells[next] !== FREE) continue;
      steps[next] = steps[queue[head]] + 1;
      queue[tail++] = next;
    }
  }
  return { steps, nearestFirst: queue.subarray(1, tail) };
}
