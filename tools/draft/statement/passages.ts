/** Picks out the passages of a statement that restrict its input. */
import { plainOf, sentencesOf } from "./plain.ts";
import type { Statement } from "./sections.ts";

/** One text may give several, such as the limits in its brackets and the rest. */
export interface Passage {
  /** Word for word. */
  text: string;
  plain: string;
}

const GUARANTEE = /guarantee|may assume|保証|保证/i;
/** Luogu's limits, which stand among its notes, and what is said of the input in passing. */
const PROMISE =
  /对于.{0,20}(数据|测试点)|given.{0,99}(permutation|tree|connected|distinct|sorted)|(is|are) (all |pairwise )?(distinct|different|unique|always|exactly one)|no two/i;
const SUBTASK = /^(?!.*100 *\\?%).*对于\W*\d\d? *\\?%/;
/** An English sentence says no more than the layout if it has only these words. */
const LAYOUT = new Set(
  `a an and are array as at be begins below by case cases comes consists contain containing
  contains data describe described describes description descriptions each elements event file
  first follow followed following follows for format formats four from given has here i in
  input integer integers is it its last line lines multiple next number numbers of on one only
  operation per queries query refers second separated several single space spaces standard
  starts string test testcase testcases tests th that the then there these third this three to
  two type types with you`.split(/\s+/),
);
/** A range, or a number that counts no lines or words. */
const VALUE =
  /from \S+ to |(?<![-+\w])\d+(?![\d\w]|-?(th|st|nd|rd)| (integer|line|number|string)s)/;
/** Where a sentence goes on to say what a variable means. */
const MEANING =
  / [-—] ?(?=\D)|[,:] (?=the)|,? (?=where)| (?=(?:denot|represent|describ|indicat)(?:es|s|ing)? )/;
/** These restrict the input even there, and in other languages. */
const RESTRICTIVE = new RegExp(
  "[<≤>≥≠=]|\\b(at (least|most)|between|up to|exceed|than|range|exactly|sum|total|equal|same|must|" +
    "no\\b|not|never|always|only(?! line)|either|distinct|differ|unique|permutation|tree|connected|" +
    "simple|sorted|order|letter|character|digit|binary|even\\b|odd|prime|divisible|multiple of|" +
    "positive|negative|non-|powers? of|is \\d)|n't|creasing|\\d *以[上下]|異なる|不|互|排列|树|字母|正整数|非负",
  "i",
);
const IN_BRACKETS = /\(((?:[^()]|\([^()]*\)){0,200}[<≤>≥](?:[^()]|\([^()]*\)){0,200})\)/g;
/** Where a copy has lost its raised digits, 105 was 10^5 and 230 was 2^30. */
const FLAT_POWER = /\b(?:(10)([2-9]|1[0-8])|(2)(20|3[012]|6[0-4]))\b/g;

/** Some browsers copy a formula flat, with no raised digits or fractions, or else twice over. */
export function flatLineIn({ story, constraints, input, notes }: Statement): string | undefined {
  if ([...story, ...constraints, ...input, ...notes].some((line) => /[$^⁰¹²³⁴-⁹]/.test(line))) {
    return;
  }
  return [...constraints, ...input, ...constraints.length > 0 ? [] : notes]
    .find((line) => line.match(FLAT_POWER) || /[\u200b𝐴-𝑧]|^([A-Za-z])\1\b/u.test(line));
}

export function passagesOf(statement: Statement): Passage[] {
  const { story, constraints, input, output, notes } = statement, isFlat = flatLineIn(statement);
  const passageOf = (text: string, plain: string): Passage => {
    return { text, plain: isFlat ? plain.replace(FLAT_POWER, "$1$3^$2$4") : plain };
  };
  const prose = sentencesOf(input).filter((text) =>
    /\p{Lo}|[a-z]{2} [a-z]{2}|[<≤]|\\le(?!ft)/u.test(text)
  )
    .flatMap((text) => restrictionsIn(plainOf(text)).map((plain) => passageOf(text, plain)));
  // A list of constraints repeats what the story says.
  const elsewhere = sentencesOf(constraints.length > 0 ? [] : [...story, ...output, ...notes])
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
  const rest = sentence.replace(IN_BRACKETS, ""), [head] = rest.split(MEANING);
  if (GUARANTEE.test(rest) || RESTRICTIVE.test(rest.slice(head.length))) return [...limits, rest];
  const words = head.toLowerCase().match(/[a-z]{2,}(?![a-z[])/g) ?? [];
  const isLayout = /\p{Lo}/u.test(head)
    ? /行|形[式で]|クエリ|表[すし示]|意味|数据/.test(head)
    : words.every((word) => LAYOUT.has(word)) && !VALUE.test(head.replace(/(?<=\w)\[.*?\]/g, ""));
  return isLayout && !RESTRICTIVE.test(head) ? limits : [...limits, head];
}
