import type { Cell } from "../../structures/grid.ts";
import type { Random } from "../../structures/random.ts";
import type { Bound, Datum, Value } from "../format.ts";
import type { Making } from "../generate/making.ts";
import type { Refitting } from "../refit.ts";
import type { Turn } from "../turn.ts";
import type { Reading } from "../validate.ts";
import type { Made } from "../walk.ts";

/** Two bounds that must be in order. */
export type Need = readonly [low: Bound, high: Bound];

/** A cell that shrinking may move, and the data with that cell moved. */
export interface Special<Data> {
  cell: Cell;
  to(cell: Cell): Data;
}

/** All that depends on the kind of a value. `Data` is what an input holds for one. */
export interface Kind<Type extends Value, Data extends Datum> {
  /** What must hold for such a value to be possible. */
  needs(value: Type): Need[];
  read(value: Type, name: string, reading: Reading): Made<Data>;
  /** A grid gives whole lines, and any other kind its words. */
  write(value: Type, data: Data): string;
  make(value: Type, name: string, making: Making): Made<Data>;
  /** The data nearest to the old that fits, after something has changed. */
  refit(value: Type, name: string, old: Data, refitting: Refitting): Made<Data>;
  /** One small change. Like `simpler`, it may break rules, which refitting mends. */
  vary(value: Type, data: Data, random: Random): Data;
  /** Boldest first. Each is made when it is called, since most of a large grid's are never tried. */
  simpler(value: Type, data: Data): Iterable<() => Data>;
  specials(value: Type, data: Data): Special<Data>[];
  turn(value: Type, name: string, data: Data, turn: Turn): Data;
  /** For a statement, in Markdown. The first clause follows the value's name and "is". */
  describe(value: Type): (string | false | undefined)[];
}
