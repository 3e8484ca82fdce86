/** Orders cases so that the first few differ from each other in as many ways as they can. */
import { wordsOf } from "../problem/compare.ts";
import { varietyOf } from "./search.ts";
import type { Answered } from "./suite.ts";

/** What a trait is still worth after a case has had it. */
const DECAY = 0.25;

/**
 * What tells a case from others in each of its subtasks: its origin, and the scales of its input and
 * its answer. On real wrong programs, traits of the input's own numbers did worse.
 */
export function traitsOf(one: Answered): string[] {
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
export function mostVaried<Item>(traits: Map<Item, string[]>): Item[] {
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
