/** Bounds, ranges, places and symbols as a problem file writes them. */
import { InputError } from "@gridproof/grid-core";
import { quote, spell } from "@gridproof/grid-core/internal";
import { type Bound, type Range, termOf } from "./formula.ts";
import type { Item } from "./yaml.ts";

export const VISIBLE: string = String.fromCharCode(...Array(0x7f).keys()).slice(0x21);

const MAX_LENGTH = 200;
const SIGNS: Record<string, string> = {
  ...{ "×": "*", "·": "*", "⋅": "*", "**": "^", "−": "-", "–": "-" },
  ...{ "≤": "<=", "≦": "<=", "≥": ">=", "≧": ">=", "≠": "!=" },
  ...{ "\\times": "*", "\\cdot": "*", "\\le": "<=", "\\leq": "<=", "$": "" },
};
/** As in "1 <= N <= 100", or with "|S|" or "A_i, B_i" in the middle. */
const BETWEEN = /^([^<]+)<(=?)\s*(\|?)\p{L}[\p{L}\p{N}_{},| ]*<(=?)([^<]+)$/u;
/** One at the start is a minus sign. */
const DASH = /(?<!^\$?)–/;
const THOUSANDS = /(?<![\p{L}\p{N}_])\d{1,3}(,\d{3})+\b/gu;

/** Refuses a bound that is malformed. Its names are looked up later. */
export function boundOf(
  item: Pick<Item, "fail" | "text">,
  text: string = item.text("a number or a name"),
): Bound {
  return withPlace(item, () => {
    const bound = formulaOf(text);
    termOf(bound);
    return bound;
  });
}

/** A bound or a rule in plain signs. Refuses one that is too long, or has a name that is kept for our own use. */
export function formulaOf(text: string): string {
  if (text.length > MAX_LENGTH) {
    throw new InputError(`a formula has at most ${MAX_LENGTH} characters`);
  }
  if (/(?<![\p{L}\p{N}_"])_/u.test(text)) throw new InputError("a name begins with a letter");
  return plain(text);
}

function plain(text: string): string {
  return text.replace(/"[^"]*"|\*\*|\\[a-z]+|./g, (sign) => SIGNS[sign] ?? sign)
    .replace(/\^\{(-?\d+)\}/g, "^$1")
    .replace(/(?<=\b\d+)[⁰¹²³⁴-⁹]+/g, (raised) => `^${raised.normalize("NFKC")}`)
    .replace(/(\d\.\d+) *\* *10\^/g, "$1e").replace(/\b10\^-/g, "1e-")
    .replace(THOUSANDS, joined).trim();
}

/**
 * Takes the commas out of a number, unless they part operands, as in min(5,100) and min(N-1,100).
 * No operand begins with 0, and nobody means two constants in min(N, 32,767).
 */
function joined(number: string, _last: string, at: number, text: string): string {
  const around = `${text.slice(0, at)}#${text.slice(at + number.length)}`;
  const isOne = !/\b(min|max)\b/.test(text) || number.includes(",0") ||
    /, *-?# *[,)]|\( *-?# *,/.test(around);
  return isOne ? number.replaceAll(",", "") : number;
}

/** A single bound is a range of one number. `scaled` gives a bound in the units that are counted. */
export function rangeOf(item: Item, scaled = (bound: Bound): Bound => bound): Range {
  const typed = item.text("a range such as 1..100");
  const isDashed = DASH.test(typed) && !/\.\.|[<≤≦]|\\le/.test(typed);
  const text = plain(isDashed ? typed.replace(DASH, "..") : typed);
  const [, low, isLowIn = "=", bar, isHighIn = "=", high] = BETWEEN.exec(text) ?? [];
  const ends = low ? [low, high] : text.split("..");
  // "1-9", "1-N" and "1,100" are far likelier ranges than single numbers, |x| is no range of x, and "N–1" may be either.
  const isMalformed = ends.length > 2 || /[<>]/.test(`${ends}`) || bar && item.key !== "length" ||
    ends.length === 1 && /^[\d.]+(e\d+)?\s*[-−,]/i.test(typed) ||
    isDashed && /(?<!\d)\p{L}/u.test(ends[0]);
  const found = spell(typed.slice(0, 40));
  if (isMalformed) item.fail(`expected a range such as 1..100 for ${item.key}, found ${found}`);
  const [min, max = min] = ends.map((end) => boundOf(item, scaled(end.trim())));
  const beside = (bound: Bound, step: string): Bound =>
    /^-?\d+$/.test(bound) ? `${BigInt(bound) + BigInt(step)}` : bound + step;
  return { min: isLowIn ? min : beside(min, "+1"), max: isHighIn ? max : beside(max, "-1") };
}

/** A row and a column. Spaces within brackets part nothing. */
export function pairOf({ fail }: Item, text: string): string[] {
  const pair = text.replace(/,\s+/g, ",").split(/\s+/);
  return pair.length === 2
    ? pair
    : fail(`expected a row and a column, as in "H W-1", found ${quote(text)}`);
}

/** A string has each symbol as it is. A list has such strings, and ranges such as a..z. */
export function symbolsOf(item: Item): string {
  const { key, fail, warn, isList } = item;
  const text = item.list().map((one) => {
    const piece = one.text('symbols in quotes, such as ".#",');
    const [, first, last] = isList && /^([!-~])\.\.([!-~])$/.exec(piece) || [];
    if (first) {
      return VISIBLE.slice(VISIBLE.indexOf(first), VISIBLE.indexOf(last) + 1) ||
        one.fail(`the range ${quote(piece)} is empty`);
    }
    const [run] = /[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d/.exec(piece) ?? [];
    const advice = `for a range, write [${run?.replace("-", "..")}]`;
    if (run) warn(`${quote(run)} in ${key} is three symbols, not a range; ${advice}`);
    return piece;
  }).join("") || fail(`expected some symbols for ${key}`);
  const odd = /[^!-~]/u.exec(text)?.[0];
  const expected = "visible ASCII symbols with nothing between them";
  if (odd) fail(`expected ${expected} for ${key}, found ${spell(odd)}`);
  const twice = [...text].find((symbol, at) => text.indexOf(symbol) < at);
  const advice = text.includes("..")
    ? "a range goes in a list: [a..z]"
    : "symbols are taken literally";
  return twice ? fail(`${quote(twice)} stands twice in ${key}; ${advice}`) : text;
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
