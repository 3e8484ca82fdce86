/** The shape of an input, with no names or limits yet, and how a sample is read by it. */
import { isInteger, isReal, type Row, type Sample } from "./samples.ts";

/** One word of a line. Fields are told apart by identity. */
export interface Field {
  kind: "integer" | "word";
}

/** The formulas that a size may be, besides x itself. */
export const FORMULAS: Record<string, (x: number) => number> = {
  "x-1": (x) => x - 1,
  "x+1": (x) => x + 1,
  "x+2": (x) => x + 2,
  "2*x": (x) => 2 * x,
  "2*x-1": (x) => 2 * x - 1,
  "2*x+1": (x) => 2 * x + 1,
  "3*x": (x) => 3 * x,
  "4*x": (x) => 4 * x,
  "x*x": (x) => x * x,
};

/** A formula of x, where x is an earlier integer. With no x it is a constant. */
export interface Size {
  formula: string;
  x?: Field;
}

/** With no fields, it is a blank line. */
export interface Line {
  kind: "line";
  fields: Field[];
}

/** With one row, it is a list or a word of a given length. */
export interface Grid {
  kind: "numbers" | "symbols" | "spaced";
  rows: Size;
  columns: Size;
}

/** A line whose first word says which fields follow. */
export interface Choice {
  kind: "choice";
  lines: Map<string, Line>;
}

/** How a repeat ends: after a count, or at a line. The line "" is the end of the input. */
export type Ending = { count: Size } | { until: string };

export interface Repeat {
  kind: "repeat";
  ending: Ending;
  items: Item[];
}

export type Item = Line | Grid | Choice | Repeat;

/** What was read in one pass through a repeat, or outside all repeats. */
export class Scope {
  /** A field's word, a grid's rows, or the scopes of a repeat's passes. */
  readonly #values = new Map<Field | Item, unknown>();

  constructor(readonly outer?: Scope) {}

  set(owner: Field | Item, value: string | Row[] | Scope[]): void {
    this.#values.set(owner, value);
  }

  get(field: Field): string;
  get(grid: Grid): Row[];
  get(repeat: Repeat): Scope[];
  get(owner: Field | Item): unknown {
    return this.#values.get(owner) ?? this.outer?.get(owner as Field);
  }

  sizeOf({ formula, x }: Size): number {
    if (!x) return +formula;
    return formula === "x" ? +this.get(x) : FORMULAS[formula](+this.get(x));
  }
}

/** How far a sample has been read. */
export interface Place {
  sample: Sample;
  at: number;
  scope: Scope;
}

export function startOf(sample: Sample): Place {
  return { sample, at: 0, scope: new Scope() };
}

export function nextRow({ sample, at }: Place): Row | undefined {
  return sample.rows[at];
}

export function cellsOf({ kind }: Pick<Grid, "kind">, { words }: Row): ArrayLike<string> {
  return kind === "symbols" ? words[0] : words;
}

export function canHold({ kind }: Pick<Grid, "kind">, row: Row): boolean {
  if (!row.isPlain || row.words.length === 0) return false;
  if (kind === "numbers") return row.isIntegers;
  return kind === "symbols" ? row.words.length === 1 : row.isSpaced;
}

/** Reads an item and moves the place on. Says whether it fits; if not, the place is where that showed. */
export function read(item: Item, place: Place): boolean {
  switch (item.kind) {
    case "line":
      return readLine(item, place, 0);
    case "choice": {
      const line = item.lines.get(nextRow(place)?.words[0] ?? "");
      return !!line && readLine(line, place, 1);
    }
    case "repeat":
      return readRepeat(item, place);
    default:
      return readGrid(item, place);
  }
}

function readLine({ fields }: Line, place: Place, skipped: number): boolean {
  const row = nextRow(place);
  // Nobody can see whether a sample ends with a blank line.
  if (!row) return fields.length === 0;
  const words = row.words.slice(skipped);
  const fits = row.isPlain && words.length === fields.length &&
    fields.every(({ kind }, at) => kind === "word" || row.isIntegers || isInteger(words[at]));
  if (!fits) return false;
  fields.forEach((field, at) => place.scope.set(field, words[at]));
  place.at++;
  return true;
}

function readGrid(grid: Grid, place: Place): boolean {
  const { sample, scope, at: first } = place;
  const [height, width] = [scope.sizeOf(grid.rows), scope.sizeOf(grid.columns)];
  for (; place.at < first + height; place.at++) {
    const row = nextRow(place);
    if (!row || !canHold(grid, row) || cellsOf(grid, row).length !== width) return false;
  }
  const rows = sample.rows.slice(first, place.at);
  scope.set(grid, rows);
  return rows.some(({ words }) => !isReal(words[0]));
}

/** Whether a repeat ends here, after some passes. */
export function isOver(ending: Ending, place: Place, passes: number): boolean {
  if ("count" in ending) return passes === place.scope.sizeOf(ending.count);
  const row = nextRow(place);
  return ending.until ? row?.words.join(" ") === ending.until : !row;
}

function readRepeat(repeat: Repeat, place: Place): boolean {
  const { scope } = place;
  const passes: Scope[] = [];
  while (!isOver(repeat.ending, place, passes.length)) {
    const { at } = place;
    passes.push(place.scope = new Scope(scope));
    if (!repeat.items.every((item) => read(item, place)) || place.at === at) return false;
    place.scope = scope;
  }
  scope.set(repeat, passes);
  if ("until" in repeat.ending && repeat.ending.until) place.at++;
  return true;
}

export function isGrid(item: Item): item is Grid {
  return "rows" in item;
}

/** Some items, and all that are repeated within them, in order. */
export function allItems(items: Item[]): Item[] {
  return items.flatMap((item) => item.kind === "repeat" ? [item, ...allItems(item.items)] : [item]);
}

/** The integers that set a size in some items. */
export function sizesIn(items: Item[]): Set<Field | undefined> {
  return new Set(
    allItems(items).flatMap((item) => {
      if (isGrid(item)) return [item.rows.x, item.columns.x];
      return item.kind === "repeat" && "count" in item.ending ? [item.ending.count.x] : [];
    }),
  );
}

export function isOneRow({ rows }: Pick<Grid, "rows">): boolean {
  return rows.formula === "1";
}

/** Each line in some items, at any depth, with the scopes in which it was read. */
export function* linesIn(items: Item[], scopes: Scope[]): Generator<[Line, Scope[]]> {
  for (const item of items) {
    if (item.kind === "line") yield [item, scopes];
    if (item.kind === "repeat") yield* linesIn(item.items, passesOf(item, scopes));
    if (item.kind !== "choice") continue;
    for (const line of item.lines.values()) yield [line, scopesOf(line, scopes)];
  }
}

export function passesOf(repeat: Repeat, scopes: Scope[]): Scope[] {
  return scopes.flatMap((scope) => scope.get(repeat));
}

/** Those in which this line of a choice was the one. */
export function scopesOf({ fields: [first] }: Line, scopes: Scope[]): Scope[] {
  return scopes.filter((scope) => scope.get(first) !== undefined);
}
