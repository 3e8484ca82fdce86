import type { Bound, Formula, Range } from "../language/formula.ts";
import type { Interval } from "../language/interval.ts";
import type { Position } from "../language/lines.ts";
import type { Item } from "../language/yaml.ts";

/** Where a value stands in its format. The value reads its bounds through this, which checks their names. */
export interface Site {
  readonly name: string;
  readonly position: Position;
  /** Whether it has a line to itself. */
  readonly isAlone: boolean;
  bound(item: Item, text?: string): Bound;
  /** `scaled` gives a bound in the units that are counted. The elements of a list each have an `index`. */
  range(item: Item, scaled?: (bound: Bound) => Bound, isOfList?: boolean): Range;
  usesIndex(...bounds: Bound[]): boolean;
  /** Says what a key demands as one more rule. */
  addRule(item: Item, text: string): void;
  /** What a formula lies within, in any input. */
  extremes(formula: Formula): Interval;
  fail(reason: string): never;
}

/** A value's keys, as its problem file gives them. */
export type Keys = Readonly<Record<string, Item | undefined>>;

/** A piece of validator.py, which is an independent check: its functions, and what they get as JSON. */
export interface Python {
  code: string;
  data?: object;
}
