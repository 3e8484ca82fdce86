import { type Cell, InputError } from "@gridproof/grid-core";
import type { Explained } from "@gridproof/grid-core/kit";
import type { Board } from "./parse.ts";
import { findPlan } from "./plan.ts";
import { describe } from "./scene.ts";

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

/** An answer with a plan that achieves it. */
export interface Explanation {
  /** The fewest portals crossed, two for each jump, or -1. */
  answer: number;
  /** Of the plans with that answer, one with the least walking; null for -1. */
  jumps: Jump[] | null;
}

const MAX_EXPLAINED_SIZE = 1500;

export function* explain(board: Board): Generator<Explained<Explanation>> {
  const { grid, number, answered } = board;
  if (!answered) return;
  if (grid.rows > MAX_EXPLAINED_SIZE) {
    throw new InputError(
      `explaining needs n to be at most ${MAX_EXPLAINED_SIZE}, found ${grid.rows} in map ${number}`,
    );
  }
  const { plan, reaches } = findPlan(grid);
  const jumps = plan && plan.jumps.map(({ shootFrom, target, entrance }, at): Jump => ({
    shootFrom: grid.cell(shootFrom),
    target: grid.cell(target),
    enterFrom: grid.cell(plan.walks[at].at(-1)!),
    entrance: grid.cell(entrance),
    land: grid.cell(plan.walks[at + 1][0]),
  }));
  yield {
    explanation: { answer: jumps ? 2 * jumps.length : -1, jumps },
    scene: () => describe(board, jumps, plan?.walks ?? [], reaches),
  };
}
