/** Keeps a generated input within a size and a number of bytes. */
import type { Whole } from "../../input/reader.ts";
import { clamp } from "../bounds.ts";
import type { Datum, Fields, Format, Repeat, Value } from "../format.ts";
import { surroundingsOf } from "../kinds/cell.ts";
import { planOf as numbersPlanOf } from "../kinds/numbers.ts";
import { planOf as symbolsPlanOf } from "../kinds/symbols.ts";
import { sizesOf, type SizeUse } from "../sizes.ts";
import { type Ends, ifRoom, type Made, type Size, Walk } from "../walk.ts";
import type { Lookahead } from "./lookahead.ts";
import type { Style } from "./style.ts";

/** The most for an integer that sets a side, and for one that only sets a count of repeats. */
export interface Ceilings {
  side: number;
  count: number;
}

/** The most that a size may be. It is never below its range, whatever the ceilings. */
export function ceilingOf(
  use: SizeUse,
  [min, max]: Ends,
  { side, count }: Ceilings,
  { sides, repeats }: Style,
): number {
  const isSide = use.rows || use.columns;
  const isLeast = isSide
    ? sides === "smallest" || sides === "row" && !use.columns || sides === "column" && !use.rows
    : repeats === "once" || sides === "smallest";
  return Number(clamp<Whole>(isLeast ? 1 : isSide ? side : count, min, max));
}

/** About how many bytes an input has at most, and its longest side. */
export class Measure extends Walk {
  bytes = 0;
  side = 0;
  #times = 1;
  readonly #sizes = sizesOf(this.format);

  constructor(
    format: Format,
    readonly ceilings: Ceilings,
    readonly style: Style,
    readonly narrow?: Lookahead,
  ) {
    super(format);
    // What follows an empty range cannot be there at these ceilings, and so takes no room.
    ifRoom(() => this.run());
  }

  protected value(value: Value, name: string): Made {
    if (value.kind === "symbols") {
      return this.#addGrid(symbolsPlanOf(value, name, this).size, value.spaced ? 2 : 1);
    }
    if (value.kind === "numbers") {
      const { size, ends } = numbersPlanOf(value, name, this);
      return this.#addGrid(size, widthOf(ends));
    }
    if (value.kind === "cell") {
      const [times, [, surroundings]] = [this.#times, surroundingsOf(value, this)];
      return () => this.bytes += times * 2 * widthOf(surroundings().size);
    }
    const [own, use] = [this.endsOf(value, name), this.#sizes.get(name)];
    const ends = this.narrow?.(name, own, this.known) ?? own;
    this.bytes += this.#times * widthOf(ends);
    return use ? ceilingOf(use, ends, this.ceilings, this.style) : ends[1];
  }

  protected repeat(_: Repeat, count: number, makeTime: () => Fields): Datum {
    const outer = this.#times;
    this.#times *= count;
    makeTime();
    this.#times = outer;
    return [];
  }

  #addGrid([rows, columns]: Size, width: number): Datum {
    this.bytes += this.#times * rows * (columns * width + 1);
    this.side = Math.max(this.side, rows, columns);
    return [];
  }
}

function widthOf(ends: Ends): number {
  return 1 + Math.max(...ends.map((end) => String(end).length));
}

/** The largest ceilings within `most` for an input of at most `bytes`. Counts go first if they are to be the most. */
export function ceilingsWithin(
  format: Format,
  most: Ceilings,
  bytes: number,
  style: Style,
  narrow?: Lookahead,
): Ceilings {
  const ceilings = { side: Math.min(most.side, 3), count: 1 };
  for (
    const key of style.repeats === "most" ? ["count", "side"] as const : ["side", "count"] as const
  ) {
    let [low, high] = [1, Math.min(most[key], bytes)];
    for (let middle = high; low < high; middle = Math.ceil((low + high) / 2)) {
      const size = new Measure(format, { ...ceilings, [key]: middle }, style, narrow);
      if (size.bytes <= bytes && (key === "count" || size.side <= most.side)) low = middle;
      else high = middle - 1;
    }
    ceilings[key] = low;
  }
  return ceilings;
}
