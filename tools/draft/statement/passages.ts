/** Picks out the passages of a statement that restrict its input. */
import { plainOf, sentencesOf } from "./plain.ts";
import type { Statement } from "./sections.ts";

/** One text may give several, such as the limits in its brackets and the rest. */
export interface Passage {
  /** Word for word. */
  text: string;
  plain: string;
  /** Why the user should look at it, even if it is understood. */
  doubt?: string;
}

const GUARANTEE = /guarantee|may assume|保証|保证/i;
/** Luogu's limits, which stand among its notes, and what a story says of the input in passing. */
const PROMISE = /对于.*(数据|测试点)|given.*(permutation|tree|connected|distinct|sorted)/;
const SUBTASK = /对于.*(?<!\d)\d\d? *\\?%/;
/** A sentence of the input section is passed over if it has one of these, and nothing restrictive. */
const LAYOUT = /line|follow|test|format|denote|represent|行|形[式で]|クエリ|表[すし示]|意味|数据/i;
const RESTRICTIVE = new RegExp(
  "[<≤>≥≠]|\\b(at (least|most)|between|up to|exceed|than|range|exactly|sum|total|equal|same|must|" +
    "no\\b|not|never|always|only(?! line)|either|distinct|differ|unique|permutation|tree|connected|" +
    "simple|sorted|order|letter|character|digit|binary|even\\b|odd|prime|divisible|multiple of|" +
    "positive|negative)|n't|creasing|\\d *以[上下]|異なる|不|互|排列|树|字母|正整数|非负",
  "i",
);
const IN_BRACKETS = /\(((?:[^()]|\([^()]*\)){0,200}[<≤>≥](?:[^()]|\([^()]*\)){0,200})\)/g;
/** Where a copy has lost its raised digits, 105 was 10^5 and 230 was 2^30. */
const FLAT_POWER = /\b(?:(10)([2-9]|1[0-8])|(2)(20|3[012]|6[0-4]))\b/g;

export function passagesOf({ story, constraints, input, notes }: Statement): Passage[] {
  const whole = [...story, ...constraints, ...input, ...notes].join("\n");
  const isFlat = !/[$^⁰¹²³⁴-⁹]/.test(whole);
  const isCopy = /[\u200b𝐴-𝑧]|[×⋅·] ?10\d/u.test(whole);
  const passageOf = (text: string, flat: string): Passage => {
    const plain = isFlat ? flat.replace(FLAT_POWER, "$1$3^$2$4") : flat;
    return {
      text,
      plain,
      doubt: plain !== flat && !isCopy ? `it was read as ${plain}` : undefined,
    };
  };
  const prose = sentencesOf(input).filter((text) =>
    /\p{Lo}|[a-z]{2} [a-z]{2}|[<≤]|\\le(?!ft)/u.test(text)
  )
    .flatMap((text) => restrictionsIn(plainOf(text)).map((plain) => passageOf(text, plain)));
  // A list of constraints repeats what the story says.
  const elsewhere = sentencesOf(constraints.length > 0 ? [] : [...story, ...notes])
    .filter((text) => GUARANTEE.test(text) || PROMISE.test(text));
  const [listed, others] = [constraints, elsewhere].map((texts) =>
    texts.filter((text) => !SUBTASK.test(text)).map((text) => passageOf(text, plainOf(text)))
  );
  return [...listed, ...prose, ...others];
}

function restrictionsIn(sentence: string): string[] {
  const limits = [...sentence.matchAll(IN_BRACKETS)].flatMap(([, inner]) =>
    inner.split(/;(?![^[]*\])/)
  );
  // What follows a dash mostly says what a variable means.
  const [rest, remark] = sentence.replace(IN_BRACKETS, "").split(/ [-—] (?=\D)(.*)/);
  const said = RESTRICTIVE.test(remark ?? "") ? `${rest} ${remark}` : rest;
  const isHarmless = (LAYOUT.test(said) || limits.length > 0) && !RESTRICTIVE.test(said);
  return isHarmless && !GUARANTEE.test(sentence) ? limits : [...limits, said];
}
