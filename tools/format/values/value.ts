/** A format, and all that the rest of the code may ask of the values in it. */
import type { Cell } from "@gridproof/grid-core";
import type { Random } from "@gridproof/grid-core/kit";
import type { Bound, Formula, Need, Range } from "../language/formula.ts";
import type { Integer } from "../language/integer.ts";
import type { Line, Position } from "../language/lines.ts";
import type { Design } from "../shapes/design.ts";
import type { Property, Python } from "./property.ts";
import type { Generating, Labels, Reading, Refitting, Scope } from "./scope.ts";

/** A problem's input as its statement describes it. */
export interface Format {
  /** Each name stands once in these. */
  lines: readonly Line[];
  values: Readonly<Record<string, Value>>;
  /** Comparisons such as "H*W <= 2e5" or "sum(N) <= 1e6". */
  rules: readonly string[];
  /** Every bound in its values. */
  bounds: readonly Bound[];
  positions: ReadonlyMap<string, Position>;
  /** The line of the problem file for each name, rule and `as`. */
  origins: ReadonlyMap<string, number>;
  labels: Labels;
}

/** A formula that says how large a value is. "cells" is how many cells of a board, or pairs of vertices, it fills. */
export type Dimension = readonly [axis: "rows" | "columns" | "vertices" | "cells", size: Formula];

/** A number that is chosen by looking ahead. */
export type Unknown = readonly [name: string, min: Formula, max: Formula];

/** A cell that shrinking may move, and the data with that cell moved. */
export interface Special<Data> {
  cell: Cell;
  /** What stands there, if it is written in a grid. */
  symbol?: string;
  to(cell: Cell): Data;
}

/** A value with a `host` gives a function, which is called once the host is there. */
export type Made<Data> = Data | (() => Data);

/** What each kind must say. `Data` is what an input holds for a value. */
interface Essentials<Data> {
  kind: string;
  /** A scalar is some words of a line. A collection has lines of its own, or is not printed. */
  layout: "words" | "lines" | "none";
  /** How likely it is to be varied, beside the other values of its part. */
  weight: number;
  /** At most how long its text is. `widthOf` gives that for a number within some bounds. */
  bytes(widthOf: (...bounds: Bound[]) => number): Formula;
  read(reading: Reading): Made<Data>;
  generate(generating: Generating): Made<Data>;
  /** The data nearest to the old that fits, after something has changed. */
  refit(old: Data, refitting: Refitting): Made<Data>;
  /** For a statement, in Markdown. The first, if it has any, follows its name and "is". */
  clauses: string[];
  /** It defines `read_KIND(name, value)`. */
  python: Python;
}

/** What a name stands for. */
export interface Value<Data = unknown> extends Essentials<Data> {
  name: string;
  position: Position;
  properties: Property[];
  /** The range of the number that its name stands for, if there is one: itself, or its length. */
  range?: Range;
  /** The range of the numbers that it prints. */
  numbers?: Range;
  /** What a word is made of. */
  letters?: string;
  /** Whether formulas may use it. */
  isInteger?: boolean;
  /** The collection that it is a part of, which may come later. */
  host?: string;
  /** What an integer should be, for the sake of some shape. The first that says anything counts. */
  suggestions: ((generating: Generating) => Integer | undefined)[];
  /** Checks what the iterations of its innermost repeat make together, also if there were none. */
  afterRepeat?(scope: Scope): void;
  dimensions: Dimension[];
  /** The size of a collection's data in each dimension, as far as the data shows it. */
  sizeOf(data: Data): readonly (number | undefined)[];
  unknowns: Unknown[];
  /** What must hold for it to be possible, apart from its properties and the ranges of its unknowns. */
  needs: Need[];
  /** The families that a format gains by having it. */
  designs: Design[];
  /** Its words, or its lines with their line breaks. */
  write(data: Data): string;
  /** One small change. Like `simpler`, it may break rules, which refitting mends. */
  vary(data: Data, random: Random): Data;
  /** Boldest first. Each is made when it is called, since most of a large grid's are never tried. */
  simpler(data: Data): Iterable<() => Data>;
  specials(data: Data): Special<Data>[];
  /** A rectangle of some `width`, or a cell on one, mirrored across or else in the main diagonal. */
  mirrored?(data: Data, isAcross: boolean, width: number): Data;
}

/** A value with the defaults for what its kind leaves out. */
export function valueAt<Data>(
  { name, position }: Pick<Value, "name" | "position">,
  own: Essentials<Data> & Partial<Value<Data>>,
): Value<Data> {
  return {
    name,
    position,
    properties: [],
    suggestions: [],
    dimensions: [],
    sizeOf: () => [],
    unknowns: own.range ? [[name, own.range.min, own.range.max]] : [],
    needs: [],
    designs: [],
    write: String,
    vary: (data) => data,
    simpler: () => [],
    specials: () => [],
    ...own,
  };
}
