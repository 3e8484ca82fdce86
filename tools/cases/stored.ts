/** A package or a folder of tests has no room for the suite's thousands of searched cases, so it gets the best of them. */
import { inOrder } from "../run/process/in_order.ts";
import type { Runner } from "../run/process/runner.ts";
import { type Case, isSearched } from "./case.ts";
import type { Context } from "./context.ts";
import { packsOf } from "./packs.ts";
import type { Answered } from "./suite.ts";
import { mostVaried, traitsOf } from "./variety.ts";

const MAX_SEARCHED = 200;

/** The samples come first, and then the most varied. The `needed` cases are among them. */
export async function casesToStore(
  context: Context,
  suite: Answered[],
  needed: Case[] = [],
): Promise<Answered[]> {
  const traits = new Map(suite.map((one) => [one, traitsOf(one)]));
  const searched = mostVaried(traits).filter(isSearched);
  for (const [pack, members] of await packsOf(context, searched)) {
    traits.set(pack, [...new Set(members.flatMap((member) => traits.get(member)!))]);
  }
  // Confirming a failure copies its case.
  const best = new Set([...searched.slice(0, MAX_SEARCHED), ...needed].map(({ input }) => input));
  const kept = new Map([...traits].filter(([one]) => !isSearched(one) || best.has(one.input)));
  const samples = suite.filter(({ group }) => group === "sample");
  const ordered = new Set([...samples, ...mostVaried(kept)]);

  // Their answers may be from forked runs, and nothing will check them again.
  const confirmed = async (one: Answered, runner: Runner): Promise<Answered> =>
    isSearched(one)
      ? { ...one, ...await context.oracle.answers(one.input, runner, "confirming"), group: "small" }
      : one;
  return await Array.fromAsync(inOrder(context.pool, ordered, confirmed));
}
