/**
 * What all samples have in common, for a draft with no statement. What is hardly luck goes in as a
 * rule, with a comment. The rest is only pointed out.
 */
import { extremesOf, rolesIn, symbolsOf, symbolsText } from "./contents.ts";
import { quoted, type Value } from "./sheet.ts";

/** A grid as one sample has it, or one test of a sample. */
export type Seen = string[][];

const DIGITS = "123456789";
/** If so many of an alphabet's symbols are seen, the rest are likely allowed too. */
const ALPHABETS: [symbols: string, enough: number][] = [
  [DIGITS, 5],
  ["abcdefghijklmnopqrstuvwxyz", 5],
  ["ABCDEFGHIJKLMNOPQRSTUVWXYZ", 7],
  ["UDLR", 3],
  ["<>^v", 3],
];
/** A pattern goes in as a rule if the chance that random cells would show it is less than this. */
const LUCK = 0.02;
/** Fewer numbers than this are in order, or distinct, too often by chance. */
const ENOUGH = 3;

/** Cells that often hold one symbol, by the statement's word. */
const PATTERNS: Record<string, [string, (row: number, column: number, grid: Seen) => boolean]> = {
  border: [
    "the border is",
    (row, column, { length, 0: first }) =>
      row === 0 || column === 0 || row === length - 1 || column === first.length - 1,
  ],
  diagonal: ["the diagonal is", (row, column) => row === column],
  fixed: [
    "the first and the last cell are",
    (row, column, { length, 0: first }) =>
      row + column === 0 || row === length - 1 && column === first.length - 1,
  ],
};

export function pointOut({ remarks }: Value, fact: string, edit: string): void {
  remarks.push(`In the samples ${fact}. If that is a rule, ${edit}`);
}

export function guessWord(value: Value, words: string[]): void {
  value.keys.letters = symbolsText(widened(value, words.join("")));
  const { low, high } = value.seen;
  if (value.low.length > 0 || low !== high) return;
  if (high === "1") value.low = value.high = ["1"];
  else if (words.length > 1) pointOut(value, `its length is ${high}`, `write length: ${high}`);
}

/** For two integers of a line, as each sample has them. */
export function guessOrder(first: Value, second: Value, pairs: number[][]): void {
  const differences = pairs.map(([one, other]) => other - one);
  if (pairs.length < ENOUGH || !differences.every((difference) => difference >= 0)) return;
  const [sign, step] = differences.includes(0) ? ["<=", ""] : ["<", "+1"];
  pointOut(second, `${first.name} ${sign} ${second.name}`, `begin at ${first.name}${step}`);
}

/** A map that is drawn with digits comes back as a grid of symbols. */
export function guessNumbers(value: Value, grids: Seen[]): Value {
  const { rows, columns } = value.keys;
  const counts = countsIn(grids.flat());
  const numbers = [...counts.keys()];
  if (rows === "1") return guessList(value, grids.map(([list]) => list.map(Number))), value;
  const once = alwaysIn(grids, 1).filter((number) => /^[2-9]$/.test(number));
  // Walls of 1, and another small number that stands once in each grid, make a map.
  const isMap = numbers.every((number) => /^[0-4]$/.test(number)) && grids.length > 1 &&
    once.length > 0 && counts.get("1")! > grids.length;
  if (isMap) return guessSymbols(symbolsOf(numbers, { rows, columns }, true), grids);
  const apart = guessPattern(value, grids, numbers.length === 2 ? "0" : undefined);
  Object.assign(value.seen, extremesOf(numbers.filter((number) => number !== apart)));
  if (once.length > 0 && once.length <= 2 && numbers.includes("0")) {
    const keys = `cells: "01", spaced: true, once: "${once.join("")}"`;
    pointOut(value, `there is one ${listed(once)}`, `use keys such as ${keys} in place of numbers`);
  }
  return value;
}

function guessList(value: Value, lists: number[][]): void {
  if (lists.every(({ length }) => length < ENOUGH)) return;
  const areDistinct = lists.every((list) => new Set(list).size === list.length);
  const from = +value.seen.low!;
  if (lists.every((list) => list.every((number, at) => at === 0 || list[at - 1] <= number))) {
    pointOut(value, "it is sorted", `add sorted: ${areDistinct ? "rising" : "not-falling"}`);
  } else if (areDistinct && lists.every((list) => list.every((one) => one < from + list.length))) {
    const last = `${value.keys.columns}${from === 1 ? "" : from < 1 ? from - 1 : `+${from - 1}`}`;
    pointOut(value, "it is a permutation", `write numbers: ${from}..${last}, distinct: true`);
  } else if (areDistinct) pointOut(value, "its numbers differ", "add distinct: true");
}

export function guessSymbols(value: Value, grids: Seen[]): Value {
  const counts = countsIn(grids.flat());
  const allowed = widened(value, [...counts.keys()].join(""));
  // In a grid of all letters or all digits, none is special.
  const fullAlphabets = ALPHABETS.map(([symbols]) => symbols).filter((symbols) =>
    [...symbols].every((symbol) => allowed.includes(symbol))
  ).join("");
  const special = [...counts.keys()].filter((symbol) => !fullAlphabets.includes(symbol))
    .sort((one, other) => counts.get(other)! - counts.get(one)!);
  const floor = rolesIn(special.join(""))[0] ?? (fullAlphabets ? "" : special[0]);
  // Small samples often have just one wall.
  const isRare = (symbol: string): boolean =>
    special.includes(symbol) && ![floor, "#", floor === "0" && "1"].includes(symbol);
  const once = alwaysIn(grids, 1).filter(isRare);
  if (once.length > 0) {
    value.keys.once = quoted(once.join(""));
    value.remarks.push(
      `A guess: ${listed(once)} must ${once[1] ? "each " : ""}appear exactly once.`,
    );
  }
  // With a start of its own, a way does not begin in a corner.
  const apart = guessPattern(value, grids, once.length === 0 ? floor : undefined);
  const isFree = (symbol: string): boolean => symbol !== apart && !once.includes(symbol);
  const rest = special.filter((symbol) => symbol !== floor && isFree(symbol));
  const wall = floor && (rolesIn(rest.join(""))[1] ?? rest[0] ?? "");
  const roles = isFree(floor) ? floor + wall : "";
  value.keys.cells = symbolsText([...allowed].filter(isFree).join(""), roles);
  if (roles.length === 2) {
    const text = `${quoted(floor)} is floor and ${quoted(wall)} is the wall`;
    value.remarks.unshift(`A guess: ${text}, so they come first.`);
  }
  for (const symbol of rest.filter(isRare)) {
    const times = counts.get(symbol)! / grids.length;
    if (!alwaysIn(grids, times).includes(symbol) || grids.length === 1 && times > 2) continue;
    const count = `{ ${quoted(symbol)}: ${times} }`;
    pointOut(value, `each grid has ${times} of ${quoted(symbol)}`, `add count: ${count}`);
  }
  return value;
}

function listed(symbols: string[]): string {
  return new Intl.ListFormat("en-GB").format(symbols.map(quoted));
}

function countsIn(rows: string[][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const row of rows) for (const cell of row) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  return counts;
}

/** The symbols that appear so many times in each grid. */
function alwaysIn(grids: Seen[], times: number): string[] {
  const counts = grids.map(countsIn);
  return [...counts[0].keys()].filter((one) => counts.every((count) => count.get(one) === times));
}

/** The symbols that were seen, and the rest of their alphabets. */
function widened({ remarks }: Value, text: string): string {
  const seen = new Set(text);
  const likely = ALPHABETS.filter(([symbols, enough]) =>
    seen.intersection(new Set(symbols)).size >= enough
  );
  const added = [...new Set(likely.flatMap(([symbols]) => [...symbols])).difference(seen)].join("");
  if (added) remarks.push(`A guess: "${added}" may appear too, though no sample has them.`);
  const all = [...seen, ...added].join("");
  const missing = [...`0${DIGITS}`].filter((digit) => !all.includes(digit)).join("");
  if (/[2-9]/.test(all) && missing) {
    remarks.push(`No sample has "${missing}". Add any that may appear.`);
  }
  return all;
}

/**
 * Takes up the first pattern that all grids show. Clear corners are looked for only if a `floor` is
 * given. Returns the symbol or number that stands on the diagonal and nowhere else, if there is one.
 */
function guessPattern(value: Value, grids: Seen[], floor?: string): string | undefined {
  const { rows, columns } = value.keys;
  const all = grids.flat(2);
  const held = all[0];
  const times = all.filter((cell) => cell === held).length;
  const share = times / all.length;
  const isSymmetric = rows === columns && grids.some(({ length }) => length >= ENOUGH) &&
    grids.every((grid) =>
      grid.every((cells, row) => cells.every((one, at) => one === grid[at][row]))
    );
  if (isSymmetric) pointOut(value, "it is symmetric", "add symmetric: true");
  for (const [key, [text, has]] of Object.entries(PATTERNS)) {
    if (key === "diagonal" && rows !== columns || key === "fixed" && held !== floor) continue;
    const cells = grids.flatMap((grid) =>
      grid.flatMap((cells, row) => cells.filter((_, column) => has(row, column, grid)))
    );
    if (share === 1 || cells.some((cell) => cell !== held)) continue;
    const shown = value.kind === "numbers" ? held : quoted(held);
    const rule = key === "fixed" ? `{ 1 1: ${shown}, ${rows} ${columns}: ${shown} }` : shown;
    const isApart = key === "diagonal" && cells.length === times && times >= ENOUGH;
    // An author often draws one figure in the middle of an empty board.
    const isMostlyEmpty = key === "border" && share > 0.7 && grids.length === 1;
    if (isApart || share ** cells.length < LUCK && !isMostlyEmpty) {
      value.keys[key] = rule;
      value.remarks.push(
        `A guess: ${text} always ${shown}${isApart ? ", and no other cell" : ""}.`,
      );
    } else pointOut(value, `${text} ${shown}`, `add ${key}: ${rule}`);
    return isApart ? held : undefined;
  }
}
