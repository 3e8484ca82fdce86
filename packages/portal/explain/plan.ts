import type { Cell, Grid } from "@gridproof/grid-core";
import { GROUND, WALL } from "../limits.ts";
import { sideSteps } from "../solve.ts";
import { Exits } from "./exits.ts";
import { scratch } from "./scratch.ts";

/** One trip through both portals. */
export interface Jump {
  /** The player walks here first. */
  shootFrom: Cell;
  /** The wall that gets the orange portal. Outer walls have a row or column of 0 or n + 1. */
  target: Cell;
  /** The player then walks here. */
  enterFrom: Cell;
  /** The wall beside `enterFrom` that gets the blue portal. It is never `target`. */
  entrance: Cell;
  /** The ground beside `target` where the player comes out. */
  land: Cell;
}

/** A way to the goal. It may have a million jumps, so they are made on demand. */
export interface Plan {
  jumpCount: number;
  jump(at: number): Jump;
  /** How many steps it walks. */
  steps: number;
  /** The indices of the cells walked before a jump, or after the last. */
  walk(jump: number): Int32Array;
  /** The indices of its cells and targets, without the walks from a shot to its entrance. */
  trail: Int32Array;
}

const tables = {
  steps: scratch(Int32Array),
  previous: scratch(Int32Array),
  queue: scratch(Int32Array),
  settled: scratch(Uint8Array),
  ranges: Array.from({ length: 4 }, () => scratch(Uint16Array)),
};

/**
 * Of the plans with fewest jumps, one with fewest steps. It takes the rounds of solve.ts, and
 * floods nearest first. To be at a wall is to have come out of it, having walked to the entrance.
 */
export function findPlan(
  grid: Grid,
  start = grid.index(1, 1),
): { plan: Plan | null; reaches(cell: number): boolean } {
  const { cells } = grid;
  const { length } = cells;
  const sides = sideSteps(grid);
  const goal = grid.index(grid.rows, grid.rows);
  const [steps, previous, queue] = [
    tables.steps(length),
    tables.previous(length),
    tables.queue(length),
  ];
  const settled = tables.settled(length);
  let ranges: Uint16Array[] | undefined, exits: Exits | undefined;
  let tail = 0;

  const spread = (from: number, walked: number): void => {
    for (let way = 0; way < 4; way++) {
      const next = from + sides[way];
      if (cells[next] !== GROUND || settled[next]) continue;
      settled[next] = 1;
      steps[next] = walked;
      previous[next] = from;
      queue[tail++] = next;
    }
  };

  /** A wall joins in when the flood has walked as far as it took to come out of that wall. */
  const flood = (walls: number[]): void => {
    for (let head = 0, next = 0; head < tail || next < walls.length;) {
      const walked = steps[head < tail ? queue[head] : walls[next]];
      for (; next < walls.length && steps[walls[next]] === walked; next++) {
        spread(walls[next], walked);
      }
      for (const end = tail; head < end; head++) spread(queue[head], walked + 1);
    }
  };

  /** The walls that the last flood is the first to see, by the least walking. */
  const look = (): number[] => {
    ranges ??= sides.map((side, way) => shotRanges(cells, side, tables.ranges[way](length)));
    exits ??= new Exits(grid);
    const walls: number[] = [];
    for (let at = 0; at < tail; at++) {
      const from = queue[at];
      for (let way = 0; way < 4; way++) {
        const wall = from + ranges[way][from] * sides[way];
        if (settled[wall]) continue;
        const walked = steps[from] + exits.steps(from, wall);
        if (walked >= (previous[wall] ? steps[wall] : Infinity)) continue;
        if (!previous[wall]) walls.push(wall);
        steps[wall] = walked;
        previous[wall] = from;
      }
    }
    tail = 0;
    for (const wall of walls) settled[wall] = 1;
    return walls.sort((one, other) => steps[one] - steps[other]);
  };

  const reaches = (cell: number): boolean => settled[cell] === 1 && cells[cell] === GROUND;
  settled[queue[tail++] = start] = 1;
  for (let walls: number[] = []; tail + walls.length > 0; walls = look()) {
    flood(walls);
    if (!settled[goal]) continue;
    let first = length;
    for (let cell = goal; cell !== 0; cell = previous[cell]) queue[--first] = cell;
    return { plan: planAlong(queue.subarray(first), steps[goal], grid, exits!), reaches };
  }
  return { plan: null, reaches };
}

/** Fills `ranges` with, for each cell, how far a shot in one direction flies. */
function shotRanges(cells: Uint8Array, side: number, ranges: Uint16Array): Uint16Array {
  for (let done = 0; done < cells.length; done++) {
    const cell = side < 0 ? done : cells.length - 1 - done;
    if (cells[cell] !== WALL) ranges[cell] = ranges[cell + side] + 1;
  }
  return ranges;
}

function planAlong(trail: Int32Array, steps: number, grid: Grid, exits: Exits): Plan {
  const targets: number[] = [];
  trail.forEach((cell, at) => grid.cells[cell] === WALL && targets.push(at));
  const wayIn = (jump: number): ReturnType<Exits["way"]> =>
    exits.way(trail[targets[jump] - 1], trail[targets[jump]]);
  return {
    jumpCount: targets.length,
    steps,
    trail,
    jump(at) {
      const { entrance, walk } = wayIn(at);
      return {
        shootFrom: grid.cell(walk[0]),
        target: grid.cell(trail[targets[at]]),
        enterFrom: grid.cell(walk.at(-1)!),
        entrance: grid.cell(entrance),
        land: grid.cell(trail[targets[at] + 1]),
      };
    },
    walk(jump) {
      const toShot = trail.subarray((targets[jump - 1] ?? -1) + 1, targets[jump]);
      if (jump === targets.length) return toShot;
      const onward = wayIn(jump).walk;
      const whole = new Int32Array(toShot.length - 1 + onward.length);
      whole.set(toShot);
      whole.set(onward, toShot.length - 1);
      return whole;
    },
  };
}

export function jumpsOf(plan: Plan): Jump[] {
  return Array.from({ length: plan.jumpCount }, (_, at) => plan.jump(at));
}
