import type { Grid } from "@gridproof/grid-core";
import { FREE } from "../parse.ts";

/** The distance of a cell with no way to the cheese. */
export const UNREACHABLE = 0x3fffffff;

/** The index steps to a cell's eight neighbours, straight ones first. */
export function neighbourSteps({ stride }: Grid): number[] {
  return [-stride, -1, 1, stride, -stride - 1, -stride + 1, stride - 1, stride + 1];
}

export interface Distances {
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
  // A small function is optimised sooner, and far more cheaply, than a loop that is running.
  const spread = (cell: number): void => {
    for (let side = 0; side < 8; side++) {
      const next = cell + around[side];
      if (steps[next] !== UNREACHABLE || cells[next] !== FREE) continue;
      steps[next] = steps[cell] + 1;
      queue[tail++] = next;
    }
  };
  for (let head = 0; head < tail; head++) spread(queue[head]);
  return { steps, nearestFirst: queue.subarray(1, tail) };
}
