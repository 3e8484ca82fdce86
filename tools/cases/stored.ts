/** A package or a folder of tests has no room for the suite's thousands of searched cases, so it gets the best of them. */
import { wordsOf } from "../problem/compare.ts";
import { inOrder } from "../run/process/in_order.ts";
import type { Runner } from "../run/process/runner.ts";
import { type Case, isSearched } from "./case.ts";
import type { Context } from "./context.ts";
import { packsOf } from "./packs.ts";
import { varietyOf } from "./search.ts";
import type { Answered } from "./suite.ts";

const MAX_SEARCHED = 200;
/** What a trait is still worth after a case has had it. */
const DECAY = 0.25;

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

/**
 * What tells a case from others in each of its subtasks: its origin, and the scales of its input and
 * its answer. On real wrong programs, traits of the input's own numbers did worse.
 */
function traitsOf(one: Answered): string[] {
  const { input, expected, parent, group, family, about, subtasks } = one;
  const size = Math.floor(Math.log2(input.length));
  const [word = ""] = wordsOf(expected);
  const scale = Math.sign(+word) * Math.ceil(Math.log2(1 + Math.abs(+word)));
  const traits = [
    `${size} ${Number.isNaN(scale) ? word.slice(0, 3) : scale}`,
    `${group} ${family ?? about}`,
  ];
  // A Yes or a No says most if a few changes would turn it round.
  if (Number.isNaN(scale) && parent && parent.answer !== expected) {
    traits.push(`${traits[0]} ${Math.floor(Math.log2(varietyOf(input)))}`);
  }
  return subtasks.flatMap((subtask) => traits.map((trait) => `${subtask}: ${trait}`));
}

/** Each item adds the most to those before it. Of equal ones, the earlier comes first. */
function mostVaried<Item>(traits: Map<Item, string[]>): Item[] {
  const worth = new Map<string, number>();
  const waiting = Array.from(traits, ([item, own]) => ({ item, own, gain: Infinity }));
  return Array.from(traits, () => {
    let best = 0;
    waiting.forEach((one, at) => {
      // A gain never rises, so most need not be worked out again.
      if (at > 0 && one.gain <= waiting[best].gain) return;
      one.gain = one.own.reduce((sum, trait) => sum + (worth.get(trait) ?? 1), 0);
      if (one.gain > waiting[best].gain) best = at;
    });
    const [{ item, own }] = waiting.splice(best, 1);
    for (const trait of own) worth.set(trait, DECAY * (worth.get(trait) ?? 1));
    return item;
  });
}
