import { type Grid, Heap } from "@gridproof/grid-core";
import { Exits, sideSteps } from "./exits.ts";
import { GROUND, WALL } from "./parse.ts";

/** A way to the goal, in indices of cells. */
export interface Plan {
  /** The cells walked before each jump, and then those after the last. */
  walks: number[][];
  jumps: { shootFrom: number; target: number; entrance: number }[];
}

/** Costs more than any number of steps. */
const JUMP = 2 ** 28;

/**
 * Of the plans with fewest jumps, one with fewest steps, by Dijkstra's algorithm. To be at a wall
 * is to have come out of it, having paid for the jump and for the walk from shot to entrance.
 */
export function findPlan(grid: Grid): { plan: Plan | null; reaches(cell: number): boolean } {
  const { cells } = grid;
  const sides = sideSteps(grid);
  const sights = sides.map((side) => wallsInSight(cells, side));
  const exits = new Exits(grid);
  const [start, goal] = [grid.index(1, 1), grid.index(grid.rows, grid.rows)];
  const costs = new Float64Array(cells.length).fill(Infinity);
  const previous = new Int32Array(cells.length);
  const settled = new Uint8Array(cells.length);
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
  return { plan: planAlong(trail.reverse(), cells, exits), reaches };
}

/** For each cell, the wall that a shot in one direction meets. */
function wallsInSight(cells: Uint8Array, side: number): Int32Array {
  const walls = new Int32Array(cells.length);
  for (let done = 0; done < cells.length; done++) {
    const cell = side < 0 ? done : cells.length - 1 - done;
    walls[cell] = cells[cell] === WALL ? cell : walls[cell + side];
  }
  return walls;
}

function planAlong(trail: number[], cells: Uint8Array, exits: Exits): Plan {
  const plan: Plan = { walks: [], jumps: [] };
  let walked: number[] = [];
  for (const cell of trail) {
    if (cells[cell] === GROUND) {
      walked.push(cell);
      continue;
    }
    const shootFrom = walked.pop()!;
    const { entrance, walk } = exits.way(shootFrom, cell);
    plan.walks.push(walked.concat(walk));
    plan.jumps.push({ shootFrom, target: cell, entrance });
    walked = [];
  }
  plan.walks.push(walked);
  return plan;
}
