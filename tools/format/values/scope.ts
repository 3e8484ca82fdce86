/** What a value is handed when it is read, generated or refitted. */
import type { Reader } from "@gridproof/grid-core";
import type { Random } from "@gridproof/grid-core/kit";
import type { Formula, Range } from "../language/formula.ts";
import type { Integer } from "../language/integer.ts";
import type { Interval } from "../language/interval.ts";
import type { Keeper } from "../language/keep.ts";
import type { Fields, Repeat } from "../language/lines.ts";
import type { Resizing } from "../shapes/resizing.ts";
import type { Style } from "../shapes/style.ts";
import type { Taken } from "../shapes/taken.ts";

/** What messages and pictures call some cells, symbols and repeats, such as "a pawn" for "#". */
export type Labels = ReadonlyMap<string, string>;

/** A repeat that is under way. */
export interface Loop {
  repeat: Repeat;
  count: number;
  /** How many of its iterations are finished. */
  done: number;
}

/** The numbers that an integer may be. */
export interface Allowed {
  interval: Interval;
  taken?: Taken;
  /** Where a new number should lie, so that those after it have room too. */
  preferred?: Interval;
}

/** The values so far. */
export interface Scope {
  /** The innermost one. */
  readonly loop: Loop | undefined;
  evaluate(formula: Formula): Integer;
  /** The same for a size, which must not be negative. */
  count(formula: Formula): number;
  /** A range may be empty only if no number is taken from it. Messages call it `name`. */
  intervalIn(range: Range, name: string, isUsed?: boolean): Interval;
  /** The same for the element of a list that has this `index`. */
  intervalOfElement(range: Range, name: string, index: number): Interval;
  /** The part of the input that holds a name, if that is in scope. */
  holderOf(name: string): Fields | undefined;
  /** Refuses the earlier values, which leave no room for this one. */
  impossible(reason: string): never;
}

export interface ReadOptions {
  /** None of the format's `rules` is held, and no range: of numbers, lengths, counts or sums. */
  ignoresLimits?: boolean;
  /** Cells may stand anywhere on their grid, as a solver may allow. */
  ignoresPlaces?: boolean;
}

export interface Reading extends Scope {
  readonly reader: Reader;
  readonly keep: Keeper;
  readonly options: ReadOptions;
  readonly labels: Labels;
  /** Which iteration of which repeat this is, for messages. */
  readonly iteration: readonly [label: string, number: number];
}

export interface Generating extends Scope {
  readonly random: Random;
  readonly style: Style;
  readonly keep: Keeper;
  /** Many problems start and end in the corners without a word of it in their input. */
  readonly clearsCorners: boolean;
  /** Whether the family wants all parts as large as may be, or one large and the rest tiny. */
  readonly isStretched: boolean;
  /** Chooses one of the value's unknowns, in the style and with room for all that comes later. */
  integer(name: string, allowed: Allowed): Integer;
  /** The style of a value that has one of its own. */
  ownStyle(name: string): Style | undefined;
  /** For such a value, what picks its number in this iteration. */
  pickerOf(name: string): ((ends: Interval) => Integer) | undefined;
  /** The most that a size is to be. */
  ceilingOf(name: string): Integer | undefined;
  /** The least that an unknown must be. The value then says what it has become, by `setCounter`. */
  least(name: string, interval: Interval): Integer;
  setCounter(name: string, number: Integer): void;
  /** Counts work before it is done, and gives up an attempt that gets out of hand. */
  spend(work: number): void;
}

export interface Refitting extends Scope {
  readonly resizing: Resizing;
  /** The part of the input that is being refitted, as it was before the change. */
  readonly before: Fields;
  /** The size of a collection that is in scope, before it was made to fit. */
  oldSizeOf(name: string): readonly number[];
  /** What a name had in each iteration of the innermost repeat, as those are now to come. */
  iterationsOf(name: string): unknown[];
  /** For one of the value's unknowns, the number nearest to `wanted` that fits. */
  integer(name: string, allowed: Allowed, wanted: Integer): Integer;
  /** Where a number goes that may be a row, a column or a length, now that the lines have moved. */
  movedNumber(name: string, range: Range, interval: Interval, old: Integer): Integer;
}
