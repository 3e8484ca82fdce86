/** What a value holds in the samples. It sets no limit, since samples cannot show one. */
import { UNKNOWN } from "../problem/file/unfinished.ts";
import { type Keys, quoted, type Value, valueOf } from "./sheet.ts";

/** Likeliest first. */
export const FLOORS = ".0_-O";
const WALLS = "#1Xx*@";

/** With `sides` it is a grid or a list. */
export function numbersOf(numbers: string[], sides?: Keys): Value {
  const digits = extremesOf(numbers.map((number) => `${number.split(".")[1]?.length ?? 0}`));
  const decimals = digits.high !== "0" && UNKNOWN;
  const value = valueOf(
    sides ? "numbers" : "number",
    sides ? { ...sides, numbers: UNKNOWN, decimals } : { range: UNKNOWN, decimals },
  );
  const span = digits.low === digits.high ? digits.low : `${digits.low}..${digits.high}`;
  return { ...value, seen: { ...extremesOf(numbers), decimals: span } };
}

export function wordOf(words: string[]): Value {
  const lengths = extremesOf(words.map(({ length }) => `${length}`));
  const value = valueOf("word", { letters: UNKNOWN, length: UNKNOWN });
  return { ...value, seen: { ...lengths, letters: symbolsText(words.join("")) } };
}

export function symbolsOf(symbols: string[], sides: Keys, spaced: boolean): Value {
  const value = valueOf("symbols", { ...sides, cells: UNKNOWN, spaced });
  return { ...value, seen: { cells: symbolsText(symbols.join("")) } };
}

export function extremesOf(numbers: string[]): Keys {
  // Floating point cannot tell long integers apart.
  const sorted = [...new Set(numbers)].sort((one, other) =>
    +one - +other || (one + other).includes(".")
      ? +one - +other
      : Number(BigInt(one) - BigInt(other))
  );
  return { low: sorted[0], high: sorted.at(-1) };
}

/** The likeliest floor and wall among some symbols. */
export function rolesIn(symbols: string): [floor?: string, wall?: string] {
  return [FLOORS, WALLS].map((likely) => [...likely].find((one) => symbols.includes(one))) as [];
}

/** The YAML for some symbols: `first`, and then the others in order, with ranges for alphabets. */
export function symbolsText(symbols: string, first = ""): string {
  const rest = [...new Set(symbols)].filter((symbol) => !first.includes(symbol)).sort().join("");
  const pieces = (first + rest).split(/(0?123456789|abcdefghijklmnopqrstuvwxyz)/i)
    .map((piece, at) => at % 2 ? `${piece[0]}..${piece.at(-1)}` : piece && quoted(piece));
  return pieces.length === 1 ? pieces[0] : `[${pieces.filter(Boolean).join(", ")}]`;
}
