import type { Grid } from "@gridproof/grid-core";
import { Deque } from "@gridproof/grid-core/deque";
import { GROUND, WALL } from "../limits.ts";
import { sideSteps } from "../solve.ts";
import { scratch } from "./scratch.ts";

const NONE = -1;
const tables = {
  wall: scratch(Int32Array),
  steps: scratch(Uint16Array),
  onward: scratch(Int32Array),
};

/**
 * The nearest wall to leave by, from each ground cell. The entrance may not be the target, so each
 * cell keeps its two nearest walls, in slots 2 × cell and 2 × cell + 1.
 */
export class Exits {
  readonly #wall: Int32Array;
  readonly #steps: Uint16Array;
  /** The slot that is one step nearer the same wall. */
  readonly #onward: Int32Array;

  constructor(grid: Grid) {
    const { cells } = grid;
    const sides = sideSteps(grid);
    const wall = this.#wall = tables.wall(2 * cells.length).fill(NONE);
    const steps = this.#steps = tables.steps(wall.length);
    const onward = this.#onward = tables.onward(wall.length);
    const waiting = new Deque();
    const offer = (cell: number, exit: number, from: number): void => {
      const slot = 2 * cell + +(wall[2 * cell] !== NONE);
      if (cells[cell] !== GROUND || wall[slot] !== NONE || wall[2 * cell] === exit) return;
      wall[slot] = exit;
      steps[slot] = from === NONE ? 0 : steps[from] + 1;
      onward[slot] = from;
      waiting.pushBack(slot);
    };
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== GROUND) continue;
      for (const side of sides) if (cells[cell + side] === WALL) offer(cell, cell + side, NONE);
    }
    while (waiting.size > 0) {
      const slot = waiting.popFront();
      for (const side of sides) offer((slot >> 1) + side, wall[slot], slot);
    }
  }

  /** The steps from a cell to beside a wall other than `target`; Infinity if there is none. */
  steps(cell: number, target: number): number {
    const slot = this.#slot(cell, target);
    return this.#wall[slot] === NONE ? Infinity : this.#steps[slot];
  }

  /** That wall, and the walk to it, which begins with `cell`. */
  way(cell: number, target: number): { entrance: number; walk: number[] } {
    const first = this.#slot(cell, target);
    const walk: number[] = [];
    for (let slot = first; slot !== NONE; slot = this.#onward[slot]) walk.push(slot >> 1);
    return { entrance: this.#wall[first], walk };
  }

  #slot(cell: number, target: number): number {
    return 2 * cell + +(this.#wall[2 * cell] === target);
  }
}
