/** What a constraint says of values. Each step throws an `InputError` if a file cannot say it. */
import { InputError } from "@gridproof/grid-core";
import { VISIBLE } from "../../format/language/bound.ts";
import { UNKNOWN } from "../../problem/file/unfinished.ts";
import { rolesIn, symbolsText } from "../contents.ts";
import type { Sheet, Value } from "../sheet.ts";
import type { Variable } from "./variables.ts";

/** One constraint, as it is taken into a draft. A mention is a variable in its text: ‹A[i]›. */
export interface Reading {
  sheet: Sheet;
  text: string;
  /** The statement up to its output section. */
  story: string;
  /** The mentions that are in no phrase. A phrase such as "are distinct" is about them. */
  subjects(): string[];
  /** What a mention stands for. In one kind of query that may be nothing. */
  valuesOf(mention: string): Value[];
  variableOf(value: Value): Variable;
}

export const MENTION = /‹[^›]*›/g;

export function need(condition: unknown): asserts condition {
  if (!condition) throw new InputError("not understood");
}

export function subscriptsOf(mention: string): string[] {
  const text = /\[(.*)\]/.exec(mention)?.[1];
  return text ? text.split(/^i[a-z]$/.test(text) ? "" : ";") : [];
}

export function addOnce(list: string[], text: string): void {
  if (!list.includes(text)) list.push(text);
}

/** `list` has symbols, and ranges such as ⟨az⟩, with commas or words between them. */
export function symbolsIn(list: string): string {
  const spelt = (_: string, first: string, last: string): string =>
    VISIBLE.slice(VISIBLE.indexOf(first), VISIBLE.indexOf(last) + 1);
  return list.replace(/[‹›«»]/g, "").replace(/(⟨..⟩|.)(,?(and|or)|\p{Lo}+|[,、]|$)/gu, "$1")
    .replace(/⟨(.)(.)⟩/g, spelt);
}

/** Digits pass for a number until the statement calls them a string. */
export function asText(value: Value): void {
  if (value.kind === "word" || value.kind === "symbols") return;
  need(value.kind === "number" && value.low.length + value.high.length === 0);
  const seen = { low: "1", high: "30", letters: "[0..9]" };
  Object.assign(value, { kind: "word", keys: { letters: UNKNOWN }, seen });
}

function allow(value: Value, symbols: string): void {
  asText(value);
  const key = value.kind === "word" ? "letters" : "cells";
  need(value.keys[key] === UNKNOWN);
  const [floor = "", wall = ""] = key === "cells" ? rolesIn(symbols.replace(/\w{9,}/g, "")) : [];
  value.keys[key] = symbolsText(symbols, floor && floor + wall);
}

export function consistsOf({ subjects, valuesOf }: Reading, list: string): void {
  for (const value of subjects().flatMap(valuesOf)) allow(value, symbolsIn(list));
}

/** The subject is one of some digits or symbols. If it has a subscript to spare, each of its letters is. */
export function oneOf({ subjects, text, valuesOf, variableOf }: Reading, list: string): void {
  const symbols = symbolsIn(list);
  for (const mention of subjects()) {
    for (const value of valuesOf(mention)) {
      const isEach = value.kind === "word" && value.low.length > 0 ||
        /character|各文字|それぞれの文字/.test(text) ||
        subscriptsOf(mention).length > variableOf(value).subscripts.length;
      if (value.kind.startsWith("number") && !isEach) {
        need("0123456789".includes(symbols));
        addOnce(value.low, symbols[0]);
        addOnce(value.high, symbols.at(-1)!);
      } else allow(value, symbols);
      if (value.kind === "word" && !isEach) [value.low, value.high] = [["1"], ["1"]];
    }
  }
}
