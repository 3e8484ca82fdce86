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

// A search's front crosses every row, so each further table costs a cache miss a cell. These marks
// share a byte with the cell's symbol, and its steps and previous cell share a table.
const SETTLED = 0x80;
const SEEN = 0x40;
const SYMBOL = 0x3f;
/** A shot is followed this far before its range is looked up. */
const SHORT_SHOT = 12;

const tables = {
  states: scratch(Uint8Array),
  spent: scratch(Uint8Array),
  records: scratch(Int32Array),
  queue: scratch(Int32Array),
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
  const states = tables.states(length);
  const records = tables.records(2 * length);
  const queue = tables.queue(length);
  /** For each cell, a bit for each way in which a shot leads to no new ground. */
  const spent = tables.spent(length);
  // One read past the frame would make V8 compile every read slowly.
  const isNewGround = (cell: number): boolean =>
    cell > 0 && cell < length && states[cell] === GROUND;
  const stepsTo = (cell: number): number => records[2 * cell];
  const record = (cell: number, steps: number, previous: number): void => {
    records[2 * cell] = steps;
    records[2 * cell + 1] = previous;
  };
  const ranges: Uint16Array[] = [];
  const exits = new Exits(grid);
  let tail = 0;

  const spread = (from: number, walked: number): void => {
    for (let way = 0; way < 4; way++) {
      const next = from + sides[way];
      if (!isNewGround(next)) continue;
      states[next] |= SETTLED;
      record(queue[tail++] = next, walked, from);
    }
  };

  /** A wall joins in when the flood has walked as far as it took to come out of that wall. */
  const flood = (walls: number[]): void => {
    for (let head = 0, next = 0; head < tail || next < walls.length;) {
      const walked = stepsTo(head < tail ? queue[head] : walls[next]);
      for (; next < walls.length && stepsTo(walls[next]) === walked; next++) {
        spread(walls[next], walked);
      }
      for (const end = tail; head < end; head++) spread(queue[head], walked + 1);
    }
  };

  const targetOf = (from: number, way: number): number => {
    for (let range = 1; range <= SHORT_SHOT; range++) {
      if ((states[from + range * sides[way]] & SYMBOL) === WALL) return from + range * sides[way];
    }
    ranges[way] ??= shotRanges(cells, sides[way], tables.ranges[way](length));
    return from + ranges[way][from] * sides[way];
  };

  const leadsOn = (wall: number): boolean => {
    for (let way = 0; way < 4; way++) if (isNewGround(wall + sides[way])) return true;
    return false;
  };

  /** The walls beside new ground that the last flood sees, by the least walking. */
  const look = (): number[] => {
    const walls: number[] = [];
    for (let at = 0; at < tail; at++) {
      const from = queue[at];
      for (let way = 0; way < 4; way++) {
        if (spent[from] & 1 << way) continue;
        const wall = targetOf(from, way);
        if (!(states[wall] & SEEN) && !leadsOn(wall)) {
          for (let cell = from; cell !== wall && !(spent[cell] & 1 << way); cell += sides[way]) {
            spent[cell] |= 1 << way;
          }
          continue;
        }
        const toBeat = states[wall] & SEEN ? stepsTo(wall) : Infinity;
        const walked = stepsTo(from) < toBeat ? stepsTo(from) + exits.steps(from, wall) : Infinity;
        if (walked >= toBeat) continue;
        if (toBeat === Infinity) walls.push(wall);
        states[wall] |= SEEN;
        record(wall, walked, from);
      }
    }
    tail = 0;
    for (const wall of walls) states[wall] ^= SEEN;
    return walls.sort((one, other) => stepsTo(one) - stepsTo(other));
  };

  const reaches = (cell: number): boolean => states[cell] === (GROUND | SETTLED);
  states.set(cells);
  states[queue[tail++] = start] |= SETTLED;
  for (let walls: number[] = []; tail + walls.length > 0; walls = look()) {
    flood(walls);
    if (!reaches(goal)) continue;
    let first = length;
    for (let cell = goal; cell !== 0; cell = records[2 * cell + 1]) queue[--first] = cell;
    return { plan: planAlong(queue.subarray(first), stepsTo(goal), grid, exits), reaches };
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
