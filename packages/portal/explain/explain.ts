import { InputError } from "@gridproof/grid-core";
import type { Explained } from "@gridproof/grid-core/kit";
import { MAX_EXPLAINED_SIZE } from "../limits.ts";
import type { Board } from "../parse.ts";
import { findPlan, type Jump } from "./plan.ts";
import { describe } from "./scene.ts";

/** An answer with a plan that achieves it. */
export interface Explanation {
  /** The fewest portals crossed, two for each jump, or -1. */
  answer: number;
  /** Of the plans with that answer, one with the least walking; null for -1. */
  jumps: Jump[] | null;
}

export function* explain(board: Board): Generator<Explained<Explanation>> {
  const { grid, number, answered } = board;
  if (!answered) return;
  if (grid.rows > MAX_EXPLAINED_SIZE) {
    throw new InputError(
      `explaining needs n to be at most ${MAX_EXPLAINED_SIZE}, found ${grid.rows} in map ${number}`,
    );
  }
  const { plan, reaches } = findPlan(grid);
  yield {
    explanation: { answer: plan ? 2 * plan.jumps.length : -1, jumps: plan?.jumps ?? null },
    scene: () => describe(board, plan, reaches),
  };
}
