import type { Cell } from "@gridproof/grid-core";
import type { Random } from "@gridproof/grid-core/kit";
import type { Bound, Datum, Format, Value } from "../format.ts";
import type { Making } from "../generate/making.ts";
import type { Refitting } from "../refit.ts";
import type { Need } from "../rules.ts";
import type { Turn } from "../turn.ts";
import type { Reading } from "../validate.ts";
import type { Made } from "../walk.ts";

/** A cell that shrinking may move, and the data with that cell moved. */
export interface Special<Data> {
  cell: Cell;
  to(cell: Cell): Data;
}

/** All that depends on the kind of a value. `Data` is what an input holds for one. */
export interface Kind<Type extends Value, Data extends Datum> {
  /** Every bound in it. */
  bounds(value: Type): Bound[];
  /** What must hold for it to be possible, apart from a single number's range and a cell's room. */
  needs(value: Type): Need[];
  /** At most how long its text is. `widthOf` gives that for a number within some bounds. */
  bytes(value: Type, name: string, widthOf: (...bounds: Bound[]) => number, format: Format): Bound;
  read(value: Type, name: string, reading: Reading): Made<Data>;
  /** A grid gives whole lines, and any other kind its words. */
  write(value: Type, data: Data): string;
  make(value: Type, name: string, making: Making): Made<Data>;
  /** The data nearest to the old that fits, after something has changed. */
  refit(value: Type, name: string, old: Data, refitting: Refitting): Made<Data>;
  /** How likely it is to be varied, beside the other values of its part. */
  weight: number;
  /** One small change. Like `simpler`, it may break rules, which refitting mends. */
  vary(value: Type, data: Data, random: Random): Data;
  /** Boldest first. Each is made when it is called, since most of a large grid's are never tried. */
  simpler(value: Type, data: Data): Iterable<() => Data>;
  specials(value: Type, data: Data): Special<Data>[];
  turn(value: Type, name: string, data: Data, turn: Turn): Data;
  /** For a statement, in Markdown. The first clause, if it has any, follows its name and "is". */
  describe(value: Type): (string | false | undefined)[];
}
