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

const MAX_SHOWN_WORD = 40;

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

/** A file of answers, however it was saved or pasted. A heading is known only above `numbers`. */
export function savedAnswers(file: Uint8Array, numbers: boolean): string {
  const rows = decode(file).split("\x1a")[0].split(/\r\n?|\n/)
    .map((row) => row.split(/[\s\u200b]+/).filter(Boolean).join(" "))
    .filter((row) => row !== "" && !isFence(row));
  const first = numbers ? rows.findIndex((row) => !isHeading(row)) : 0;
  return lines(first < 0 ? [] : rows.slice(first));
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

function lowered(word: string): string {
  return word.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

export function shownWord(word?: string): string {
  const shown = word?.slice(0, MAX_SHOWN_WORD);
  return shown === undefined ? "nothing" : printable(shown) + codePointIn(shown);
}

/** Says where `actual` first differs from `expected`, if it does. */
export function difference(
  expected: string,
  actual: string,
  { by, tolerance, ignoresCase }: Comparison = {},
): string | undefined {
  if (actual === expected) return undefined;
  const wrong = firstWrongWord(expected, actual, { tolerance, ignoresCase });
  if (wrong) {
    const [at, right, word] = wrong;
    const allowed = tolerance !== undefined && isReal(right)
      ? ` (the tolerance is ${
        tolerance > 0 && tolerance < 0.001 ? tolerance.toExponential() : tolerance
      })`
      : "";
    return `answer ${at + 1}: expected ${shownWord(right)}, got ${shownWord(word)}${allowed}`;
  }
  if (by !== "lines") return undefined;
  const [wanted, given] = [expected, actual].map((text) => text.split("\n").map(withoutLineEnd));
  const at = given.findIndex((line, at) => line !== (wanted[at] ?? ""));
  if (at < 0) return undefined;
  return `only the layout differs, but this problem's judge compares line by line; line ${
    at + 1
  }: ` +
    `expected "${wanted[at] ?? ""}", got "${shownWord(given[at])}"`;
}

function withoutLineEnd(line: string): string {
  let end = line.length;
  while (line[end - 1] === " " || line[end - 1] === "\r") end--;
  return line.slice(0, end);
}
