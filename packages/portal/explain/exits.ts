import type { Grid } from "@gridproof/grid-core";
import { Deque } from "@gridproof/grid-core/explain";
import { GROUND, WALL } from "../limits.ts";
import { sideSteps } from "../solve.ts";
import { scratch } from "./scratch.ts";

const slots = scratch(Int32Array);

/** The nearest wall to leave by, from each ground cell. It may not be the shot's own target. */
export class Exits {
  readonly #cells: Uint8Array;
  readonly #sides: number[];
  /** Four numbers a cell: its nearest wall and the steps to beside it, then its next nearest. */
  #nearest: Int32Array | undefined;

  constructor(grid: Grid) {
    this.#cells = grid.cells;
    this.#sides = sideSteps(grid);
  }

  /** The steps from a cell to beside a wall other than `target`; Infinity if there is none. */
  steps(cell: number, target: number): number {
    if (this.#beside(cell, target)) return 0;
    const nearest = this.#nearest ??= this.#search();
    const slot = 4 * cell + 2 * +(nearest[4 * cell] === target);
    return nearest[slot] ? nearest[slot + 1] : Infinity;
  }

  /** That wall, and the walk to it, which begins with `cell`. */
  way(cell: number, target: number): { entrance: number; walk: number[] } {
    const walk = [cell];
    for (let left = this.steps(cell, target); left > 0; left--) {
      const isOnward = (side: number): boolean =>
        this.#cells[cell + side] === GROUND && this.steps(cell + side, target) < left;
      walk.push(cell += this.#sides.find(isOnward)!);
    }
    return { entrance: this.#beside(cell, target), walk };
  }

  /** Cell 0, a corner of the frame that touches no ground, stands for no wall. */
  #beside(cell: number, target: number): number {
    for (let way = 0; way < 4; way++) {
      const next = cell + this.#sides[way];
      if (this.#cells[next] === WALL && next !== target) return next;
    }
    return 0;
  }

  /** Breadth first from all walls at once, into the cells that have fewer than two beside them. */
  #search(): Int32Array {
    const [cells, sides] = [this.#cells, this.#sides];
    const nearest = slots(4 * cells.length);
    const waiting = new Deque();
    const offer = (cell: number, wall: number, steps: number): void => {
      const slot = 4 * cell + 2 * +(nearest[4 * cell] !== 0);
      if (wall === 0 || nearest[slot] !== 0 || nearest[4 * cell] === wall) return;
      nearest[slot] = wall;
      nearest[slot + 1] = steps;
      waiting.pushBack(slot);
    };
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== GROUND) continue;
      nearest[4 * cell + 2] = this.#beside(cell, nearest[4 * cell] = this.#beside(cell, 0));
    }
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== GROUND || nearest[4 * cell + 2] !== 0) continue;
      for (let at = 0; at < 8; at++) {
        const slot = 4 * (cell + sides[at >> 1]) + 2 * (at & 1);
        if (nearest[slot + 1] === 0) offer(cell, nearest[slot], 1);
      }
    }
    while (waiting.size > 0) {
      const slot = waiting.popFront();
      for (let way = 0; way < 4; way++) {
        const next = (slot >> 2) + sides[way];
        if (cells[next] === GROUND) offer(next, nearest[slot], nearest[slot + 1] + 1);
      }
    }
    return nearest;
  }
}
