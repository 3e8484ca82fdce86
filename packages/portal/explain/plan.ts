import { type Cell, type Grid, Heap } from "@gridproof/grid-core";
import { sideSteps } from "../solve.ts";
import { Exits } from "./exits.ts";
import { GROUND, WALL } from "../limits.ts";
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

/** A way to the goal. */
export interface Plan {
  jumps: Jump[];
  /** How many steps it walks. */
  steps: number;
  /** The cells walked before a jump, or after the last. */
  walk(jump: number): Cell[];
  /** The indices of its cells and targets, without the walks from a shot to its entrance. */
  trail: number[];
}

/** Costs more than any number of steps. */
const JUMP = 2 ** 28;
const tables = {
  costs: scratch(Float64Array),
  previous: scratch(Int32Array),
  settled: scratch(Uint8Array),
  sights: Array.from({ length: 4 }, () => scratch(Int32Array)),
};

/**
 * Of the plans with fewest jumps, one with fewest steps, by Dijkstra's algorithm. To be at a wall
 * is to have come out of it, having paid for the jump and for the walk from shot to entrance.
 */
export function findPlan(grid: Grid): { plan: Plan | null; reaches(cell: number): boolean } {
  const { cells } = grid;
  const sides = sideSteps(grid);
  const sights = sides.map((side, way) =>
    wallsInSight(cells, side, tables.sights[way](cells.length))
  );
  const exits = new Exits(grid);
  const [start, goal] = [grid.index(1, 1), grid.index(grid.rows, grid.rows)];
  const costs = tables.costs(cells.length).fill(Infinity);
  const previous = tables.previous(cells.length);
  const settled = tables.settled(cells.length);
  const waiting = new Heap();
  const relax = (from: number, to: number, price: number): void => {
    if (costs[from] + price >= costs[to]) return;
    waiting.push(to, costs[to] = costs[from] + price);
    previous[to] = from;
  };

  for (waiting.push(start, costs[start] = 0); waiting.size > 0 && !settled[goal];) {
    const here = waiting.pop();
    if (settled[here]) continue;
    settled[here] = 1;
    const onGround = cells[here] === GROUND;
    for (let way = 0; way < sides.length; way++) {
      if (cells[here + sides[way]] === GROUND) relax(here, here + sides[way], +onGround);
      if (onGround) relax(here, sights[way][here], JUMP + exits.steps(here, sights[way][here]));
    }
  }

  const reaches = (cell: number): boolean => settled[cell] === 1 && cells[cell] === GROUND;
  if (!settled[goal]) return { plan: null, reaches };
  const trail = [goal];
  for (let cell = goal; cell !== start;) trail.push(cell = previous[cell]);
  return { plan: planAlong(trail.reverse(), costs[goal] % JUMP, grid, exits), reaches };
}

/** Fills `walls` with, for each cell, the wall that a shot in one direction meets. */
function wallsInSight(cells: Uint8Array, side: number, walls: Int32Array): Int32Array {
  for (let done = 0; done < cells.length; done++) {
    const cell = side < 0 ? done : cells.length - 1 - done;
    walls[cell] = cells[cell] === WALL ? cell : walls[cell + side];
  }
  return walls;
}

function planAlong(trail: number[], steps: number, grid: Grid, exits: Exits): Plan {
  const targets = [...trail.keys()].filter((at) => grid.cells[trail[at]] === WALL);
  // Where jumps are many, each begins where the last ended. Sharing that cell saves memory.
  const cellOf = (index: number, likely?: Cell): Cell =>
    likely && grid.index(likely[0], likely[1]) === index ? likely : grid.cell(index);
  const jumps: Jump[] = [];
  for (const at of targets) {
    const { entrance, walk } = exits.way(trail[at - 1], trail[at]);
    const last = jumps.at(-1);
    jumps.push({
      shootFrom: cellOf(trail[at - 1], last?.land),
      target: grid.cell(trail[at]),
      enterFrom: cellOf(walk.at(-1)!, last?.land),
      entrance: grid.cell(entrance),
      land: grid.cell(trail[at + 1]),
    });
  }
  const walk = (jump: number): Cell[] => {
    const [first, end] = [(targets[jump - 1] ?? -1) + 1, targets[jump]];
    const toEntrance = end === undefined ? [] : exits.way(trail[end - 1], trail[end]).walk.slice(1);
    return trail.slice(first, end).concat(toEntrance).map((index) => grid.cell(index));
  };
  return { jumps, steps, walk, trail };
}
