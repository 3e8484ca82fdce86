/** What some cases have really tested. */
import { Buffer } from "node:buffer";
import { limitsOfReach } from "../format/mod.ts";
import { canonical } from "../problem/compare.ts";
import type { Test } from "../problem/problem.ts";
import { keyOf } from "./case.ts";
import type { Context } from "./context.ts";
import type { LeftOut } from "./deadlines.ts";

/** As the JSON has it. */
export interface Evidence {
  /** The distinct inputs, those with answers to compare, and those held only to a turned twin. */
  inputs: number;
  compared: number;
  turned: number;
  /** Those with no answers, on which the checker found the output valid. */
  valid: number;
  sizes: SizeEvidence[];
  answers: { small: Spread; large: Spread };
  /** Of the inputs that were generated. */
  validator: { offered: number; refused: number };
  /** Only a search by the clock has this. */
  leftOut?: LeftOut;
}

/** A size or a count: what the problem allows, and the most among each kind of input. */
export interface SizeEvidence {
  name: string;
  limit: number;
  reached: number;
  compared: number;
  turned: number;
}

/** The answers of some compared cases. Each line that `linesOf` takes counts as an answer. */
export interface Spread {
  cases: number;
  answers: number;
  distinct: number;
  /** Those that differ from the commonest on their line of the output, which a label or a heading never does. */
  unusual: number;
  commonest: { answer: string; count: number }[];
  /** Of those that are numbers. */
  least: string | null;
  greatest: string | null;
}

/** What has vouched for an output where no reference could. */
export type OtherCheck = "symmetry" | "checker";

/** A large case has some size at half its limit, and is at least this share of the longest. */
export const LARGE_SHARE = 0.05;
const MAX_LINE_LENGTH = 200;
const COMMONEST = 3;

/** Gathers the evidence a case at a time, and keeps no input. */
export class Tally {
  readonly #seen = new Set<string>();
  readonly #sizes: SizeEvidence[];
  readonly #compared: { bytes: number; isNearLimit: boolean; lines: string[] }[] = [];
  /** By its canonical form, the first line of an answer that was seen. */
  readonly #lines = new Map<string, string>();
  #turned = 0;
  #valid = 0;
  #longest = 0;

  constructor(private context: Context, tests: Test[] = []) {
    this.#sizes = [...limitsOfReach(context.problem.format)]
      .map(([name, limit]) => ({ name, limit, reached: 0, compared: 0, turned: 0 }));
    for (const test of tests) this.add(test);
  }

  add({ input, expected, reach }: Test, checkedBy?: OtherCheck): void {
    const key = keyOf(input);
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    this.#longest = Math.max(this.#longest, input.length);
    const unanswered = checkedBy === "symmetry" ? "turned" : "reached";
    const checked = expected === undefined ? unanswered : "compared";
    for (const size of this.#sizes) {
      for (const column of ["reached", checked] as const) {
        size[column] = Math.max(size[column], reach?.get(size.name) ?? 0);
      }
    }
    if (checked === "turned") this.#turned++;
    if (checkedBy === "checker") this.#valid++;
    if (expected === undefined) return;
    const isNearLimit = this.#sizes.some(({ name, limit }) => 2 * (reach?.get(name) ?? 0) >= limit);
    const { comparison } = this.context.problem;
    const lines = linesOf(expected).map((line) =>
      this.#lines.getOrInsert(shortened(canonical(line, comparison)), shortened(line))
    );
    this.#compared.push({ bytes: input.length, isNearLimit, lines });
  }

  get evidence(): Evidence {
    const least = LARGE_SHARE * this.#longest;
    const large = this.#compared.filter(({ bytes, isNearLimit }) => isNearLimit && bytes >= least);
    const small = this.#compared.filter(({ bytes, isNearLimit }) => !isNearLimit || bytes < least);
    const { offered, refused } = this.context.validation;
    return {
      inputs: this.#seen.size,
      compared: this.#compared.length,
      turned: this.#turned,
      valid: this.#valid,
      // A limit is what the rules seem to allow, and a case may show that they allow more.
      sizes: this.#sizes.map((size) => ({ ...size, limit: Math.max(size.limit, size.reached) })),
      answers: { small: spreadOf(small), large: spreadOf(large) },
      validator: { offered, refused },
    };
  }
}

/** The first lines of an output, and ever fewer of the later ones: the same ones for every case. */
function linesOf(output: string): string[] {
  const [all, lines] = [output.trim().split("\n"), [] as string[]];
  for (let at = 0; at < all.length; at += 1 + (at >> 3)) lines.push(all[at].trim());
  return lines;
}

/** A copy, since a slice would keep the whole output in memory. */
function shortened(line: string): string {
  const end = line.length > MAX_LINE_LENGTH ? keyOf(line) : "";
  return Buffer.from(line.slice(0, MAX_LINE_LENGTH) + end).toString();
}

/** The commonest first. */
function countsOf(answers: string[]): Spread["commonest"] {
  return [...Map.groupBy(answers, (answer) => answer)]
    .map(([answer, { length }]) => ({ answer, count: length }))
    .sort((one, other) => other.count - one.count);
}

function spreadOf(cases: { lines: string[] }[]): Spread {
  const byLine: string[][] = [];
  for (const { lines } of cases) lines.forEach((line, at) => (byLine[at] ??= []).push(line));
  const lines = byLine.flat();
  const counts = countsOf(lines);
  const numbers = counts.map(({ answer }) => answer)
    .filter((answer) => /^-?(0|[1-9]\d{0,19})(\.\d+)?(e[-+]?\d+)?$/i.test(answer))
    .sort((one, other) => +one - +other);
  return {
    cases: cases.length,
    answers: lines.length,
    distinct: counts.length,
    unusual: byLine.reduce((sum, same) => sum + same.length - countsOf(same)[0].count, 0),
    commonest: counts.slice(0, COMMONEST),
    least: numbers[0] ?? null,
    greatest: numbers.at(-1) ?? null,
  };
}
