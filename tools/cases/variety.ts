/** Orders cases so that the first few differ from each other in as many ways as they can. */
import { printed, wordsOf } from "../problem/compare.ts";
import type { Answered } from "./suite.ts";

/** An input's first words are most often its sizes and parameters. */
const HEAD = { bytes: 200, words: 5 };
/** What a trait is still worth after a case has had it. */
const DECAY = 0.25;

/** What tells a case from others in each of its subtasks. On real wrong programs, finer traits did no better. */
export function traitsOf(one: Answered): string[] {
  const { input, expected, parent, group, family, about, subtasks } = one;
  const size = Math.floor(Math.log2(input.length));
  const answer = scaleOf(wordsOf(expected).next().value ?? "", 2);
  const head = [...wordsOf(printed(input.subarray(0, HEAD.bytes))).take(HEAD.words)]
    .map((word, at) => `${at} ${scaleOf(word, 1000)}`);
  const traits = [
    `${size} ${answer}`,
    `${group} ${family ?? about}`,
    // A case says most if it only just has its answer.
    ...parent && parent.answer !== expected ? [`${size} ${answer} by a few changes`] : [],
    ...head.flatMap((word, at) => head.slice(0, at).map((earlier) => `${earlier}, ${word}`)),
  ];
  return subtasks.flatMap((subtask) => traits.map((trait) => `${subtask}: ${trait}`));
}

/** A word's start, or a number's sign and its length in some base. The least numbers stand for themselves. */
function scaleOf(word: string, base: number): string {
  const magnitude = Math.abs(+word);
  if (!(magnitude > 2 && magnitude < 1e40)) return word.slice(0, 3);
  return `${Math.sign(+word)}e${Math.floor(Math.log(magnitude) / Math.log(base))}`;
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
