import { type Explained, limitExplaining } from "@gridproof/grid-core/explain";
import { MAX_EXPLAINED_SIZE } from "../limits.ts";
import type { Board } from "../parse.ts";
import { findPlan, type Jump, jumpsOf } from "./plan.ts";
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
  // Only the maps that are asked for are planned.
  let found: ReturnType<typeof findPlan> | undefined;
  const search = (): ReturnType<typeof findPlan> => {
    limitExplaining(grid.rows, MAX_EXPLAINED_SIZE, { name: "n", where: `map ${number}` });
    return found ??= findPlan(grid);
  };
  yield {
    get explanation() {
      const { plan } = search();
      return { answer: plan ? 2 * plan.jumpCount : -1, jumps: plan && jumpsOf(plan) };
    },
    *json() {
      const { plan } = search();
      if (!plan) return yield JSON.stringify({ answer: -1, jumps: null });
      yield `{"answer":${2 * plan.jumpCount},"jumps":[`;
      for (let at = 0; at < plan.jumpCount; at++) {
        yield (at > 0 ? "," : "") + JSON.stringify(plan.jump(at));
      }
      yield "]}";
    },
    scene: () => describe(board, search().plan, search().reaches),
  };
}
