import { exponentFor } from "../format/mod.ts";
import { countdown } from "../output.ts";
import { Screen } from "../run/fork/screen.ts";
import { inOrder } from "../run/process/in_order.ts";
import type { Runner } from "../run/process/runner.ts";
import { type Case, MAX_PARENT_ANSWER, type Recipe } from "./case.ts";
import type { Context } from "./context.ts";
import { FIXED_SEED } from "./fixed.ts";
import { Hunt, type Probe } from "./hunt.ts";
import { caseOf } from "./make.ts";
import { searching } from "./schedule.ts";
import { type Bounds, Search } from "./search.ts";

/** They stay well under full size, where a reference might be near its time limit. */
const PROBES = { count: 80, ahead: 4, bytes: 20_000, mostExponent: 0.8 };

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
  isLate = (): boolean => false,
): Promise<{ search?: Search; within?: Bounds; cases: Case[] }> {
  await using screen = context.forks ? new Screen() : undefined;
  const make = async (recipe: Recipe, ordinary: Runner): Promise<{ case: Case } | undefined> => {
    if (isLate()) return undefined;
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

/** The probes with the most unusual answers, by the oracle alone. There are none if it is too slow for any. */
export async function huntByAnswers(context: Context, count: number): Promise<Probe[]> {
  const exponent = exponentFor(context.problem.format, PROBES.bytes);
  const hunt = new Hunt(context, FIXED_SEED, Math.min(PROBES.mostExponent, exponent));
  await using screen = context.forks ? new Screen() : undefined;
  const make = (recipe: Recipe, runner: Runner): Promise<Case | undefined> =>
    caseOf(context, recipe, screen?.forking(runner) ?? runner, "suite");
  using progress = countdown("hunting for large answers", PROBES.count);
  let done = 0;
  for await (const one of inOrder(context.pool, hunt.probes(PROBES.count), make, PROBES.ahead)) {
    if (one.expected === undefined) {
      context.note(
        "warning: the reference is too slow for the hunt, so the suite has none of its cases",
      );
      context.oracle.forgetSlowInputs();
      return [];
    }
    hunt.tell(one, one.expected);
    progress.show(++done);
  }
  return hunt.unusual(count);
}
