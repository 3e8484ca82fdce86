/** A property is what some keys of a value demand of its data, such as `distinct` or `connected`. */
import type { Cell } from "@gridproof/grid-core";
import type { Random } from "@gridproof/grid-core/kit";
import type { Bound, Need, Range, Term } from "../language/formula.ts";
import type { Integer } from "../language/integer.ts";
import type { Interval } from "../language/interval.ts";
import type { Size } from "../shapes/shapes.ts";
import type { Notation } from "./notation.ts";
import type { Allowed, Labels, Loop, Scope } from "./scope.ts";

/** A piece of validator.py, which is an independent check: its functions, and what they get as JSON. */
export interface Python {
  code: string;
  data?: object;
}

export interface Property {
  kind: string;
  /** What must hold for it to be possible. */
  needs?: Need[];
  /** For a statement, in Markdown. */
  clauses: string[];
  /** It defines `check_KIND(name, property, data)`. */
  python: Python;
}

/** It holds between the iterations of a repeat. In each, one number is the key to the scalar's data. */
export interface ScalarProperty extends Property {
  /** Notes a key. Says what was expected, if it may not follow the earlier ones. */
  check(key: Integer, loop: Loop): string | undefined;
  /** Narrows the choice of the next key. */
  repair(allowed: Allowed, loop: Loop): Allowed;
}

export type NumberRow = readonly Integer[];
export type AnyRow = string | NumberRow;

export interface GridProperty<Row extends AnyRow> extends Property {
  check(rows: readonly Row[], sized: Sized<Row>, labels: Labels): Fault | undefined;
  /** Whether its repair may fail, or break another property, in which case the grid is impossible. */
  mayClash?: boolean;
  /** Changes little, and keeps the earlier properties of its grid. Else it finds the grid impossible. */
  repair(rows: Row[], sized: Sized<Row>, hints: Hints): Row[];
}

/** The grid that has a property. */
export interface Host<Row extends AnyRow> {
  name: string;
  rows: Bound;
  columns: Bound;
  area: Term;
  rowOf(items: Row[number][]): Row;
}
export type SymbolsHost = Host<string> & { cells: string };
export type NumbersHost = Host<NumberRow> & { numbers: Range; notation: Notation };

/** One grid of an input, with its bounds worked out. */
export interface Sized<Row extends AnyRow> {
  scope: Scope;
  size: Size;
  pins: Pins<Row[number]>;
  mayHold(symbol: string, row: number, column: number): boolean;
}

/** The cells that must hold one thing, and that no repair may change. */
export interface Pins<Item> {
  at(row: number, column: number): Item | undefined;
  /** No other column of a row has a pin. */
  columnsIn(row: number): number[];
}

export interface Fault {
  expected: string;
  found: string;
  /** Without one, it is a fault of the whole grid. */
  cell?: Cell;
}

/** How many cells may hold one of some symbols. */
export interface Quota {
  symbols: string;
  min: number;
  max: number;
  /** As many as this are put on the floor, as far as it goes. */
  wish?: number;
}

/** How a grid is to be repaired, where there is a choice. */
export interface Hints {
  /** Orders the free cells, by which gives way first. */
  arrange?(indices: number[] | Int32Array): void;
  /** With this all numbers give way a little, at random, in place of the first ones all they can. */
  sharing?: Random;
  /** Where a symbol that stands once should go. */
  placeOf?(symbol: string): Cell;
  quotas?: Quota[];
}

/** What a scalar's earlier iterations leave of an interval. */
export function allowedBy(
  properties: ScalarProperty[],
  interval: Interval,
  scope: Scope,
): Allowed {
  let allowed: Allowed = { interval };
  for (const property of properties) allowed = property.repair(allowed, scope.loop!);
  const [min, max] = allowed.interval;
  return min <= max ? allowed : scope.impossible("a sorted integer has no number left");
}

/** Notes the key of a scalar's iteration. Says what was expected, if it may not come. */
export function faultBy(
  properties: ScalarProperty[],
  key: Integer,
  loop?: Loop,
): string | undefined {
  for (const property of properties) {
    const expected = property.check(key, loop!);
    if (expected) return expected;
  }
}
