import { codePointIn, decode, isFence, isHeading, printable } from "@gridproof/grid-core/internal";
import type { Answer } from "@gridproof/grid-core/kit";
import { isClose, isReal } from "./tolerance.ts";

export interface Comparison {
  by?: "words" | "lines";
  /** The absolute or relative error that a real number may have. */
  tolerance?: number;
  /** Of ASCII letters only, as for ICPC's own comparison. */
  ignoresCase?: boolean;
}

const FENCE = /^(```+|~~~+) ?\w*$/;
const MAX_SHOWN_WORD = 40;
/** Few problems allow a greater one. */
const USUAL_ERROR = 0.01;

/** Answers as a solver prints them. */
export function lines(answers: readonly Answer[]): string {
  return answers.map((answer) => `${answer}\n`).join("");
}

/** What a program printed. As for any judge, a byte-order mark is part of it. */
export function printed(output: Uint8Array): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(output);
}

/** Only ASCII blanks part words. */
export function wordsOf(text: string): IteratorObject<string, undefined> {
  return text.matchAll(/[^\t-\r ]+/g).map(([word]) => word);
}

/**
 * A file of answers, however it was saved or pasted. `like` is another right answer, if one is known.
 * A heading is known only above numbers, and a row of tildes or backticks may be part of the answer.
 */
export function savedAnswers(file: Uint8Array, like = "", input = ""): string {
  const rows = decode(file).split("\x1a")[0].split(/\r\n?|\n/)
    .map((row) => row.split(/[\s\u200b]+/).filter(Boolean).join(" ")).filter(Boolean);
  const first = /^-?\d/.test(like)
    ? rows.findIndex((row) => !isHeading(row))
    : +isMarkdown(rows[0], rows, like, input);
  if (first < 0) return "";
  const last = rows.at(-1) ?? "";
  const isClosed = isMarkdown(last, rows, like, input) ||
    isFence(last) && rows.slice(0, first).some(isFence);
  return lines(rows.slice(first, isClosed ? -1 : undefined));
}

/** Whether the first or the last of some rows is a code fence, and no part of the answer. */
function isMarkdown(row: string, rows: string[], like: string, input: string): boolean {
  if (!FENCE.test(row)) return false;
  const inner = rows.slice(1, -1).join();
  if ((like || input).includes(row[0]) || inner.includes(row[0])) return false;
  if (row[0] === "`") return true;
  // With nothing to go by, tildes are water, unless they stand round words of another width.
  const isGrid = !/\w/.test(inner) || rows.every(({ length }) => length === row.length);
  return (like !== "" || !isGrid) && FENCE.test(rows[0]) && FENCE.test(rows.at(-1)!);
}

/** The number of the first word that is wrong, from 0, with both words. */
export function firstWrongWord(
  expected: string,
  actual: string,
  { tolerance, ignoresCase }: Comparison = {},
): [at: number, expected?: string, actual?: string] | undefined {
  const [wanted, given] = [wordsOf(expected), wordsOf(actual)];
  for (let at = 0;; at++) {
    const [right, word] = [wanted.next().value, given.next().value];
    if (right === undefined && word === undefined) return undefined;
    if (right === undefined || word === undefined) return [at, right, word];
    const isRight = right === word || ignoresCase && lowered(right) === lowered(word) ||
      tolerance !== undefined && isClose(right, word, tolerance);
    if (!isRight) return [at, right, word];
  }
}

/** The line, from 0, that has the word with some number. A text with too few words gives its last line. */
export function lineOfWord(text: string, number: number): number {
  const rows = text.trimEnd().split("\n");
  const line = rows.findIndex((row) => (number -= [...wordsOf(row)].length) < 0);
  return line < 0 ? rows.length - 1 : line;
}

/** The same for lines that one output could pass for, and for few others. */
export function canonical(line: string, { tolerance, ignoresCase }: Comparison): string {
  const text = ignoresCase ? lowered(line) : line;
  if (tolerance === undefined) return text;
  // asinh makes absolute errors near 0, and relative errors elsewhere, into steps of one size.
  const stepOf = (number: number): number =>
    tolerance > 0 ? Math.round(Math.asinh(number) / (4 * tolerance)) : number;
  return Array.from(wordsOf(text), (word) => isReal(word) ? stepOf(+word) : word).join(" ");
}

function lowered(word: string): string {
  return word.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

export function shownWord(word?: string): string {
  const shown = word?.slice(0, MAX_SHOWN_WORD);
  return shown === undefined ? "nothing" : printable(shown) + codePointIn(shown);
}

/** Says where `actual` first differs from `expected`, if that is known and it does. */
export function difference(
  expected: string | undefined,
  actual: string,
  { by, tolerance, ignoresCase }: Comparison = {},
): string | undefined {
  if (actual === expected || expected === undefined) return undefined;
  const wrong = firstWrongWord(expected, actual, { tolerance, ignoresCase });
  if (wrong) {
    const [at, right, word] = wrong;
    const remark = remarkOn(right, word, tolerance);
    const fault = `word ${at + 1}: expected ${shownWord(right)}, got ${shownWord(word)}`;
    return remark ? `${fault} (${remark})` : fault;
  }
  if (by !== "lines") return undefined;
  const [wanted, given] = [expected, actual].map((text) => text.split("\n").map(withoutLineEnd));
  const at = given.findIndex((line, at) => line !== (wanted[at] ?? ""));
  if (at < 0) return undefined;
  return "only the layout differs, but this problem's judge compares line by line; " +
    `line ${at + 1}: expected "${wanted[at] ?? ""}", got "${shownWord(given[at])}"`;
}

/** Names the key of a problem file that bears on two words which differ. */
function remarkOn(right = "", word = "", tolerance?: number): string {
  if (tolerance !== undefined && isReal(right)) {
    const isTiny = tolerance > 0 && tolerance < 0.001;
    return `the tolerance is ${isTiny ? tolerance.toExponential() : tolerance}`;
  }
  if (/[.e]/i.test(right + word) && isClose(right, word, USUAL_ERROR)) {
    return "numbers are compared as text unless the problem has a tolerance";
  }
  return lowered(right) === lowered(word) ? "case counts unless the problem has ignore-case" : "";
}

function withoutLineEnd(line: string): string {
  // Matched only from the first of a run, or a long run would take quadratic time.
  return line.replace(/(?<![ \r])[ \r]+$/, "");
}
