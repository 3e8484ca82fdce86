/** Bounds, ranges, places and symbols as a problem file writes them. */
import { InputError } from "@gridproof/grid-core";
import { quote, spell } from "@gridproof/grid-core/internal";
import { type Bound, type Range, termOf } from "./formula.ts";
import type { Item } from "./yaml.ts";

const MAX_LENGTH = 200;

/** Refuses a bound that is malformed. Its names are looked up later. */
export function boundOf(
  item: Pick<Item, "fail" | "text">,
  text: string = item.text("a number or a name"),
): Bound {
  withPlace(item, () => termOf(formulaOf(text)));
  return text.trim();
}

/** Refuses what is too long to be a bound or a rule, or has a name that is kept for our own use. */
export function formulaOf(text: string): string {
  if (text.length > MAX_LENGTH) {
    throw new InputError(`a formula has at most ${MAX_LENGTH} characters`);
  }
  if (/(?<![\p{L}\p{N}_"])_/u.test(text)) throw new InputError("a name begins with a letter");
  return text;
}

/** A single bound is a range of one number. */
export function rangeOf(item: Item): Range {
  const text = item.text("a range such as 1..100");
  const ends = text.split("..");
  // "1-9" and "1-N" are far likelier ranges than differences.
  if (ends.length > 2 || ends.length === 1 && /^[\d.e]+\s*[-,]/i.test(text)) {
    item.fail(`expected a range such as 1..100 for ${item.key}, found ${spell(text.slice(0, 40))}`);
  }
  const [min, max = min] = ends.map((end) => boundOf(item, end));
  return { min, max };
}

/** A row and a column. Spaces within brackets part nothing. */
export function pairOf({ fail }: Item, text: string): string[] {
  const pair = text.replace(/,\s+/g, ",").split(/\s+/);
  return pair.length === 2
    ? pair
    : fail(`expected a row and a column, as in "H W-1", found ${quote(text)}`);
}

export function symbolsOf({ key, fail, warn, text: textOf }: Item): string {
  const text = textOf('symbols in quotes, such as ".#",');
  const odd = /[^!-~]/u.exec(text)?.[0];
  const expected = "visible ASCII symbols with nothing between them";
  if (odd) fail(`expected ${expected} for ${key}, found ${spell(odd)}`);
  const twice = [...text].find((symbol, at) => text.indexOf(symbol) < at);
  if (twice) fail(`${quote(twice)} stands twice in ${key}; symbols are taken literally`);
  const [run] = /[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d/.exec(text) ?? [];
  const advice = "for a range, write each symbol out";
  if (run) warn(`${quote(run)} in ${key} is three symbols, not a range; ${advice}`);
  return text;
}

export function symbolOf(item: Item): string {
  const text = symbolsOf(item);
  return text.length === 1
    ? text
    : item.fail(`expected one symbol for ${item.key}, found ${quote(text)}`);
}

/** Refuses what stands on a line of the file. With no line, `withPlace` gives one. */
export function failAt(line?: number): Item["fail"] {
  return (reason) => {
    throw new InputError(reason, line);
  };
}

/** Gives a place to the fault that `work` may find. */
export function withPlace<Result>({ fail }: Pick<Item, "fail">, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError && !error.line) fail(error.reason);
    throw error;
  }
}
