import type { Cell, Whole } from "@gridproof/grid-core";

/** A number, or a formula of numbers and earlier integers with + - * / % min max, as in "2*N+1". */
export type Bound = number | string;

/** Both ends are included. */
export interface Range {
  /** The least. */
  min: Bound;
  /** The most. */
  max: Bound;
}

/** The sides of a grid. */
export interface Sides {
  /** How many rows. */
  rows: Bound;
  /** How many columns. */
  columns: Bound;
}

/** One number. In an input it is a `number`, or past 2⁵³ a `bigint`. */
export interface IntegerValue extends Range {
  /** The kind of value. */
  kind: "integer";
  /** Whether it differs in each time of its repeat. */
  distinct?: boolean;
}

/** Letters with no space between them. Its range is that of its length. In an input it is a string. */
export interface WordValue extends Range {
  /** The kind of value. */
  kind: "word";
  /** What it is made of. */
  letters: string;
  /** Only a word that stands alone and has an exact length may be, since nothing else shows where it is. */
  mayBeEmpty?: boolean;
}

/** A word that is always the same. Its name, by custom the word in quotes, may stand many times. */
export interface LiteralValue {
  /** The kind of value. */
  kind: "literal";
  /** Empty for a blank line. */
  text: string;
}

/** A board that is not printed. Its name stands alone, after its sides. In an input it is `[rows, columns]`. */
export interface BoardValue extends Sides {
  /** The kind of value. */
  kind: "board";
}

/** A row a line. In an input it is an array of strings. */
export interface SymbolsValue extends Sides {
  /** The kind of value. */
  kind: "symbols";
  /** What may stand anywhere: plain floor, then the wall, then the rest. */
  cells: string;
  /** Each of these stands exactly once. */
  once?: string;
  /** How often some symbols stand. They need not be among `cells`. */
  count?: Readonly<Record<string, Range>>;
  /** All cells that are not wall, or those with these symbols, are joined by steps to a side. */
  connected?: true | string;
  /** These cells hold these symbols, even on the border. "*" is every row or every column. */
  fixed?: readonly { row: Bound; column: Bound; symbol: string }[];
  /** What the outer ring holds. */
  border?: string;
  /** What (1, 1), (2, 2) and so on hold, even on the border. */
  diagonal?: string;
  /** Whether spaces stand between the symbols. */
  spaced?: boolean;
}

/** A row a line, with spaces. In an input it is an array of arrays. */
export interface NumbersValue extends Sides, Range {
  /** The kind of value. */
  kind: "numbers";
  /** No number stands twice in the grid, or in a row. */
  distinct?: true | "rows";
  /** The range of their total. */
  sum?: Range;
  /** As for symbols. These numbers may be outside the range. */
  fixed?: readonly { row: Bound; column: Bound; number: Bound }[];
  /** What the outer ring holds. */
  border?: Bound;
  /** What (1, 1), (2, 2) and so on hold, even on the border. */
  diagonal?: Bound;
}

/** Two numbers. In an input it is always `[row, column]`, from 1. */
export interface CellValue {
  /** The kind of value. */
  kind: "cell";
  /** The name of its grid, which may come later. */
  grid: string;
  /** The symbols that it may stand on. */
  on?: string;
  /** Earlier cells of that grid, which it differs from. */
  not?: readonly string[];
  /** Places that it differs from, each as its own two numbers would be printed. */
  notAt?: readonly (readonly [Bound, Bound])[];
  /** Whether it differs in each time of its repeat. */
  distinct?: boolean;
  /** The number of the first row and column in the text; 1 by default. */
  from?: 0 | 1;
  /** Whether the text gives the column before the row. */
  columnFirst?: boolean;
}

/** What a name stands for. */
export type Value =
  | IntegerValue
  | WordValue
  | LiteralValue
  | SymbolsValue
  | NumbersValue
  | BoardValue
  | CellValue;

/** Lines that come several times. In an input they are an array of inputs. */
export interface Repeat {
  /** How many times, or with `until` the most. */
  repeat: Bound;
  /** The line that follows the last time, or "" for the end of the input. No count is printed. */
  until?: string;
  /** With `until`, the fewest times; 0 by default. */
  least?: Bound;
  /** The name of that array. */
  as: string;
  /** What is repeated. */
  lines: readonly Line[];
}

/** One of several lines, each of which begins with a literal of its own. */
export interface Choice {
  /** The names on each line. */
  oneOf: readonly (readonly string[])[];
  /** The field of an input that has the line's index. The line's names are fields beside it. */
  as: string;
}

/** The names on a line. A grid's name stands alone. */
export type Line = readonly string[] | Repeat | Choice;

/** What messages and pictures call some cells, symbols and repeats, as in `{ "#": "a pawn" }`. */
export type Labels = Readonly<Record<string, string>>;

/** A problem's input as its statement describes it. Each name stands once in the lines. */
export interface Format {
  /** In order. */
  lines: readonly Line[];
  /** By name. */
  values: Readonly<Record<string, Value>>;
  /** Comparisons such as "H*W <= 2e5" or "sum(N) <= 1e6". */
  rules?: readonly string[];
  labels?: Labels;
  /** The line of a problem file for each name, rule and `as`. @internal */
  origins?: ReadonlyMap<string, number>;
}

/**
 * An input as plain data: an object with a field for each of its format's names. An integer that
 * is just the side of a grid or the count of a repeat may be left out.
 */
export type Input = object;

export type NumberRows = readonly (readonly Whole[])[];
/** The times of a repeat, or the rows of a grid, as their text, which takes a small fraction of the memory. */
export interface Written {
  length: number;
  text: string;
}
export type Datum =
  | Whole
  | string
  | Cell
  | readonly string[]
  | NumberRows
  | readonly Fields[]
  | Written;
/** An input, or one time of a repeat, as the code of this folder sees it. */
export interface Fields {
  [name: string]: Datum;
}

export function isGrid(value: Value): value is SymbolsValue | NumbersValue | BoardValue {
  return "rows" in value;
}

/** A single row of numbers, which stays as it is when an input is turned. */
export function isList(value: Value): boolean {
  return value.kind === "numbers" && `${value.rows}` === "1";
}
