import type { Whole } from "../input/reader.ts";
import type { Cell } from "../structures/grid.ts";

/** A number, or a sum, difference or product of numbers and earlier integers, as in "2*N+1". */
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
}

/** A row a line. In an input it is an array of strings. */
export interface SymbolsValue extends Sides {
  /** The kind of value. */
  kind: "symbols";
  /** What may stand anywhere: plain floor, then the wall, then the rest. */
  cells: string;
  /** Each of these stands exactly once. */
  once?: string;
  /** These cells hold these symbols, even on the border. */
  fixed?: readonly { row: Bound; column: Bound; symbol: string }[];
  /** What the outer ring holds. */
  border?: string;
  /** Whether spaces stand between the symbols. */
  spaced?: boolean;
  /** What messages call a symbol, as in `{ "#": "a pawn" }`. */
  names?: Readonly<Record<string, string>>;
}

/** A row a line, with spaces. In an input it is an array of arrays. */
export interface NumbersValue extends Sides, Range {
  /** The kind of value. */
  kind: "numbers";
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
  /** The number of the first row and column in the text; 1 by default. */
  from?: 0 | 1;
  /** Whether the text gives the column before the row. */
  columnFirst?: boolean;
  /** What messages call it, as in "the start". */
  label?: string;
}

/** What a name stands for. */
export type Value = IntegerValue | SymbolsValue | NumbersValue | CellValue;

/** Lines that come several times. In an input they are an array of inputs. */
export interface Repeat {
  /** How many times. */
  repeat: Bound;
  /** The name of that array. */
  as: string;
  /** What messages call one time, as in "map". */
  label?: string;
  /** What is repeated. */
  lines: readonly Line[];
}

/** The names on a line. A grid's name stands alone. */
export type Line = readonly string[] | Repeat;

/** A problem's input as its statement describes it. Each name stands once in the lines. */
export interface Format {
  /** In order. */
  lines: readonly Line[];
  /** By name. */
  values: Readonly<Record<string, Value>>;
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
export type Datum = Whole | Cell | readonly string[] | NumberRows | readonly Fields[] | Written;
/** An input, or one time of a repeat, as the code of this folder sees it. */
export interface Fields {
  [name: string]: Datum;
}

export function isGrid(value: Value): value is SymbolsValue | NumbersValue {
  return "rows" in value;
}
