/** What a value may hold, going by what it holds in the samples. */
import { UNKNOWN } from "../problem/file/unfinished.ts";
import { type Keys, mapOf, quoted, type Value } from "./yaml.ts";

/** The sides of a grid, as a problem file writes them. */
export type Sides = { rows: string; columns: string };
/** A grid as one sample has it, or one test of a sample. */
export type Seen = string[][];

/** Likeliest first. */
export const FLOORS = ".0_-O";
const WALLS = "#1Xx*@";
/** If so many of an alphabet's symbols are seen, the rest are likely allowed too. */
const ALPHABETS: [symbols: string, enough: number][] = [
  ["123456789", 5],
  ["abcdefghijklmnopqrstuvwxyz", 5],
  ["ABCDEFGHIJKLMNOPQRSTUVWXYZ", 7],
  ["UDLR", 3],
  ["<>^v", 3],
];
/** A pattern goes in as a rule if the chance that random cells would show it is less than this. */
const LUCK = 0.02;

/** Cells that often hold one symbol, by the statement's word. */
const PATTERNS = [
  {
    key: "border",
    text: "the border is",
    has: (row: number, column: number, { length, 0: first }: Seen): boolean =>
      row === 0 || column === 0 || row === length - 1 || column === first.length - 1,
  },
  {
    key: "diagonal",
    text: "the diagonal is",
    has: (row: number, column: number): boolean => row === column,
  },
  {
    key: "fixed",
    text: "the first and the last cell are",
    has: (row: number, column: number, { length, 0: first }: Seen): boolean =>
      row + column === 0 || row === length - 1 && column === first.length - 1,
  },
] as const;

/** The upper limit is left open. The lower is the usual one that allows all that was seen. */
export function rangeOf(numbers: (string | number)[], what = ""): Value {
  const all = [...new Set(numbers)].map(BigInt);
  const least = all.reduce((one, other) => other < one ? other : one);
  const most = all.reduce((one, other) => other > one ? other : one);
  const min = least < -1 ? `-${UNKNOWN}` : `${least < 1 ? least : 1}`;
  const seen = least === most ? `${least}` : `${least} to ${most}`;
  return { text: `${min}..${UNKNOWN}`, beside: `${what}in the samples: ${seen}` };
}

export function wordOf(words: string[], length?: string): Value {
  const [letters, above] = widened(words.join(""));
  const exact = length ?? (words.every((word) => word.length === 1) ? "1" : undefined);
  const range = exact ? { text: exact } : rangeOf(words.map(({ length }) => length), "lengths ");
  return { ...range, text: mapOf({ letters: quoted(letters), length: range.text }), above };
}

export function numbersOf(grids: Seen[], sides: Sides): Value {
  const counts = countsIn(grids.flat());
  const numbers = [...counts.keys()];
  const isList = sides.rows === "1";
  const once = onceIn(grids).filter((number) => /^[2-9]$/.test(number));
  // Walls of 1, and another small number that stands once in each grid, make a map of symbols.
  const isMap = !isList && numbers.every((number) => /^[0-4]$/.test(number)) && grids.length > 1 &&
    once.length > 0 && counts.get("1")! > grids.length;
  if (isMap) return symbolsOf(grids, sides, true);
  const range = rangeOf(numbers);
  const [keys, above] = isList
    ? [{}, [] as string[]]
    : patternIn(grids, sides, "number", numbers.length === 2 ? "0" : undefined);
  if (!isList && once.length > 0 && once.length <= 2 && numbers.includes("0")) {
    const keys = `cells: "01", spaced: true, once: "${once.join("")}"`;
    above.push(
      `If ${listed(once)} must appear once, use keys such as ${keys} in place of numbers.`,
    );
  }
  // Statements allow 0 about as often as not, and samples far from it do not tell.
  if (range.text === `1..${UNKNOWN}` && !numbers.includes("1")) {
    range.text = `0..${UNKNOWN}`;
    above.push("A guess: the numbers begin at 0. The statement may say 1.");
  }
  return { ...range, text: mapOf({ ...sides, numbers: range.text, ...keys }), above };
}

export function symbolsOf(grids: Seen[], sides: Sides, spaced: boolean): Value {
  const counts = countsIn(grids.flat());
  const [allowed, above] = widened([...counts.keys()].join(""));
  // In a grid of all letters or all digits, none is special.
  const fullAlphabets = ALPHABETS.map(([symbols]) => symbols).filter((symbols) =>
    [...symbols].every((symbol) => allowed.includes(symbol))
  ).join("");
  const special = [...counts.keys()].filter((symbol) => !fullAlphabets.includes(symbol))
    .sort((one, other) => counts.get(other)! - counts.get(one)!);
  const floor = [...FLOORS].find((symbol) => special.includes(symbol)) ??
    (fullAlphabets ? "" : special[0]);
  // Small samples often have just one wall.
  const once = onceIn(grids).filter((symbol) =>
    special.includes(symbol) && ![floor, "#", floor === "0" && "1"].includes(symbol)
  );
  const rest = special.filter((symbol) => symbol !== floor && !once.includes(symbol));
  const wall = floor && ([...WALLS].find((symbol) => rest.includes(symbol)) ?? rest[0] ?? "");
  const cells = [...new Set(floor + wall + allowed)].filter((symbol) => !once.includes(symbol));
  // With a start of its own, a way does not begin in a corner.
  const [keys, guesses] = patternIn(grids, sides, "symbol", once.length === 0 ? floor : undefined);
  const roles = `${listed([floor])} is floor and ${listed([wall])} is the wall`;
  if (wall) above.push(`A guess: ${roles}, so they come first.`);
  if (once.length > 0) {
    above.push(`A guess: ${listed(once)} must ${once[1] ? "each " : ""}appear exactly once.`);
  }
  const symbols = { cells: quoted(cells.join("")), spaced, once: once[0] && quoted(once.join("")) };
  return { text: mapOf({ ...sides, ...symbols, ...keys }), above: [...above, ...guesses] };
}

function listed(symbols: string[]): string {
  return new Intl.ListFormat("en-GB").format(symbols.map(quoted));
}

function countsIn(rows: string[][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const row of rows) for (const cell of row) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  return counts;
}

/** The symbols that appear once in each grid. */
function onceIn(grids: Seen[]): string[] {
  const counts = grids.map(countsIn);
  return [...counts[0].keys()].filter((symbol) => counts.every((count) => count.get(symbol) === 1));
}

/** The symbols that were seen and the rest of their alphabets, in order. */
function widened(text: string): [symbols: string, guesses: string[]] {
  const seen = new Set(text);
  const likely = ALPHABETS.filter(([symbols, enough]) =>
    seen.intersection(new Set(symbols)).size >= enough
  );
  const added = [...new Set(likely.flatMap(([symbols]) => [...symbols])).difference(seen)].join("");
  const guess = `A guess: "${added}" may appear too, though no sample has them.`;
  return [[...seen, ...added].sort().join(""), added ? [guess] : []];
}

/**
 * The first pattern that all grids show. If that may well be luck, it is only mentioned.
 * Clear corners are looked for only if a `floor` is given.
 */
function patternIn(
  grids: Seen[],
  { rows, columns }: Sides,
  kind: "symbol" | "number",
  floor?: string,
): [keys: Keys, remarks: string[]] {
  const held = grids[0][0][0];
  const all = grids.flat(2);
  const share = all.filter((cell) => cell === held).length / all.length;
  for (const { key, text, has } of PATTERNS) {
    if (key === "diagonal" && rows !== columns || key === "fixed" && held !== floor) continue;
    const cells = grids.flatMap((grid) =>
      grid.flatMap((cells, row) => cells.filter((_, column) => has(row, column, grid)))
    );
    if (share === 1 || cells.some((cell) => cell !== held)) continue;
    const shown = kind === "number" ? held : quoted(held);
    const rule = key === "fixed" ? `{ 1 1: ${shown}, ${rows} ${columns}: ${shown} }` : shown;
    // An author often draws one figure in the middle of an empty board.
    const isMostlyEmpty = key === "border" && share > 0.7 && grids.length === 1;
    if (share ** cells.length < LUCK && !isMostlyEmpty) {
      return [{ [key]: rule }, [`A guess: ${text} always ${shown}.`]];
    }
    return [{}, [`In the samples ${text} ${shown}. If that is a rule, add ${key}: ${rule}`]];
  }
  return [{}, []];
}
