import { countdown } from "../output.ts";
import { Screen } from "../run/fork/screen.ts";
import { inOrder } from "../run/process/in_order.ts";
import type { Runner } from "../run/process/runner.ts";
import { type Case, MAX_PARENT_ANSWER, type Recipe } from "./case.ts";
import type { Context } from "./context.ts";
import { FIXED_SEED } from "./fixed.ts";
import { caseOf } from "./make.ts";
import { searching } from "./schedule.ts";
import { type Bounds, Search } from "./search.ts";

/**
 * Searches by the oracle's answers alone, from some `parents`. To be the same on every run, it never
 * goes on past a case that the reference is too slow for: it starts again within the next of `bounds`.
 * Gives the search that came to its end, if one did, and the answered cases of the last.
 */
export async function explore(
  context: Context,
  parents: Recipe[],
  count: number,
  bounds: Bounds[],
): Promise<{ search?: Search; within?: Bounds; cases: Case[] }> {
  await using screen = context.forks ? new Screen() : undefined;
  const make = async (recipe: Recipe, ordinary: Runner): Promise<{ case: Case } | undefined> => {
    const runner = recipe.group === "search" && screen?.forking(ordinary) || ordinary;
    const one = await caseOf(context, recipe, runner);
    return one && { case: one };
  };
  let cases: Case[] = [];
  attempts: for (const within of bounds) {
    using progress = countdown("making cases", count);
    cases = [];
    // What the last attempt ran ahead depends on the number of cores.
    context.oracle.forgetSlowInputs();
    const search = new Search(context, FIXED_SEED, within);
    const made = searching(
      search,
      { quick: parents, count, floor: count / 2 },
      (recipes, atOnce) => inOrder(context.pool, recipes, make, atOnce),
    );
    for await (const { case: one } of made) {
      progress.show(search.told);
      if (one.expected === undefined && one.group === "search") continue attempts;
      if ((one.expected?.length ?? Infinity) <= MAX_PARENT_ANSWER) cases.push(one);
    }
    return { search, within, cases };
  }
  return { cases };
}
