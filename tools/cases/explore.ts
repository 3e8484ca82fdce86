/** Makes cases with their answers where there is no program to judge. */
import { nextOf } from "../batches.ts";
import { showProgress } from "../output.ts";
import type { Problem } from "../problem/problem.ts";
import { Screen } from "../run/fork/screen.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Runner } from "../run/process/runner.ts";
import { type Case, caseOf, MAX_AT_ONCE, MAX_PARENT_ANSWER, type Recipe } from "./case.ts";
import { FIXED_SEED } from "./fixed.ts";
import { type Bounds, Search } from "./search.ts";

export interface Workers {
  pool: Pool;
  signal?: AbortSignal;
  /** Whether small cases may have forked runs. */
  forks?: boolean;
}

/** Works on several items at once, and gives the results in order. A fault stops the rest. */
export async function inParallel<Item, Result>(
  items: Item[],
  { pool, signal }: Workers,
  work: (item: Item, runner: Runner) => Promise<Result | undefined>,
): Promise<Result[]> {
  const left = new AbortController();
  const either = signal ? AbortSignal.any([signal, left.signal]) : left.signal;
  const working = items.map((item) => pool.use((runner) => work(item, runner), { signal: either }));
  // A fault is thrown in its turn, so that it is the same on every run.
  const settled = Promise.allSettled(working);
  try {
    const results: Result[] = [];
    for (const one of working) {
      const result = await one;
      if (result !== undefined) results.push(result);
    }
    return results;
  } finally {
    left.abort();
    await settled;
    showProgress("");
  }
}

/**
 * Searches by the oracle's answers alone, from some `parents`. To be the same on every run, it never
 * goes on past a case that the reference is too slow for: it starts again within the next of `bounds`.
 * Gives the search that came to its end, if one did, and the answered cases of all.
 */
export async function explore(
  problem: Problem,
  parents: Recipe[],
  count: number,
  bounds: Bounds[],
  workers: Workers,
): Promise<{ search?: Search; cases: Case[] }> {
  await using screen = workers.forks === false ? undefined : new Screen();
  const cases: Case[] = [];
  attempts: for (const within of bounds) {
    const search = new Search(problem, FIXED_SEED, within);
    const recipes = [search.adopting(parents), search.cases(() => search.made < count)]
      .values().flatMap((some) => some);
    for (let batch; (batch = nextOf(recipes, MAX_AT_ONCE)).length > 0;) {
      showProgress(`searching: ${cases.length} cases`);
      const made = await inParallel(batch, workers, async (recipe, runner) => {
        const one = await caseOf(problem, recipe, screen?.forking(runner) ?? runner);
        return (one?.expected?.length ?? 0) > MAX_PARENT_ANSWER ? undefined : one;
      });
      const { answered = [], slow = [] } = Object.groupBy(
        made,
        ({ expected }) => expected === undefined ? "slow" : "answered",
      );
      cases.push(...answered);
      if (slow.some(({ group }) => group === "search")) continue attempts;
      for (const { input, expected, onAnswer } of answered) onAnswer!(input, expected!);
    }
    return { search, cases };
  }
  return { cases };
}
