/**
 * How inputs are made for a format of version 1. Stored seeds stand for these bytes, so nothing
 * here may change them. A blind try starts over wherever the values so far leave no room.
 */
import type { Whole } from "../../input/reader.ts";
import type { Random } from "../../structures/random.ts";
import type { Span } from "../bounds.ts";
import type { Bound, Datum, Fields, Format, IntegerValue, Line, Value } from "../format.ts";
import { surroundingsOf } from "../kinds/cell.ts";
import { numbersPlanOf } from "../kinds/numbers.ts";
import { boardPlanOf } from "../kinds/symbols.ts";
import { kindOf } from "../kinds/table.ts";
import { isNames, isRepeat, perFormat } from "../lines.ts";
import { ifRoom } from "../no_room.ts";
import { sizesOf } from "../sizes.ts";
import { type Made, type Round, type Size, Walk } from "../walk.ts";
import { clamp } from "../whole.ts";
import { write } from "../write.ts";
import type { Order } from "./generate.ts";
import { Making, MAX_INPUT_BYTES } from "./making.ts";
import { type Ceilings, limitOf } from "./plan.ts";
import { type Style, styleOf } from "./style.ts";

const MAX_TRIES = 200;
const MAX_STRING_LENGTH = 2 ** 29;
/** The kinds of version 1, with the keys that they lacked. */
const LATER_KEYS: { [Kind in Value["kind"]]?: string[] } = {
  integer: ["distinct"],
  cell: ["distinct", "notAt"],
  symbols: ["count", "connected", "diagonal"],
  numbers: ["distinct", "sum", "border", "diagonal", "fixed"],
};

/** Whether a format has nothing but what version 1 could say. */
export const isVersion1: (format: Format) => boolean = perFormat(
  ({ lines, values, rules = [] }) => {
    const isEarlyBound = (bound: Bound): boolean => !/[/%,"]/.test(`${bound}`);
    const isEarlyValue = (value: Value): boolean =>
      value.kind in LATER_KEYS && kindOf(value).bounds(value).every(isEarlyBound) &&
      Object.entries(value).every(([key, held]) =>
        held === undefined || !LATER_KEYS[value.kind]!.includes(key)
      ) &&
      !(value.kind === "symbols" &&
        value.fixed?.some(({ row, column }) => row === "*" || column === "*"));
    const isEarlyLine = (line: Line): boolean =>
      isNames(line) ||
      isRepeat(line) && line.until === undefined && isEarlyBound(line.repeat) &&
        line.lines.every(isEarlyLine);
    return rules.length === 0 && Object.values(values).every(isEarlyValue) &&
      lines.every(isEarlyLine);
  },
);

/** Nothing if no try succeeds before `maxWaste` bytes have been thrown away. */
export function blindly(format: Format, order: Order, random: Random): string | undefined {
  const { style: given, most, bytes, maxWaste } = order;
  for (let tries = 1, waste = 0; tries <= MAX_TRIES && waste <= maxWaste; tries++) {
    // Some formats have no input that is so small or so thin.
    const style = styleOf(tries <= 10 ? given : { ...given, sides: "any", repeats: "few" }, random);
    const side = Math.max(most.side, Math.ceil(1.05 ** (tries - 10)));
    const { within, ceilings, seen, length } = fitOf(format, { ...most, side }, bytes, style);
    if (
      seen <= MAX_INPUT_BYTES && length <= Math.min(MAX_INPUT_BYTES + maxWaste, MAX_STRING_LENGTH)
    ) {
      const input = ifRoom(() =>
        new Making(format, { given, style, side: within.side, ceilings }, random).run()
      );
      if (input) return write(format, input);
    }
    waste += length;
  }
}

type Sizing = Pick<Style, "sides" | "repeats">;

interface Fit {
  within: Ceilings;
  ceilings: ReadonlyMap<string, Whole>;
  /** The input's bytes up to its first empty range, where a blind measure stops. */
  seen: number;
  /** All of its bytes, which may be far more. */
  length: number;
}

const fitsOf = perFormat(() => new Map<string, Fit>());

/** The result is cached, since finding it takes longer than making a small input. */
function fitOf(format: Format, most: Ceilings, bytes: number, { sides, repeats }: Style): Fit {
  const [fits, key] = [fitsOf(format), [most.side, most.count, bytes, sides, repeats].join()];
  if (!fits.has(key)) {
    const style = { sides, repeats };
    const within = ceilingsWithin(format, most, bytes, style);
    const { bytes: seen, ceilings } = new Measure(format, within, style);
    fits.set(key, {
      within,
      ceilings,
      seen,
      length: new Measure(format, within, style, true).bytes,
    });
  }
  return fits.get(key)!;
}

/** The largest ceilings within `most` for an input of at most `bytes`. Counts go first if they are to be the most. */
function ceilingsWithin(format: Format, most: Ceilings, bytes: number, style: Sizing): Ceilings {
  const ceilings = { side: Math.min(most.side, 3), count: 1 };
  const keys = ["side", "count"] as const;
  for (const key of style.repeats === "most" ? keys.toReversed() : keys) {
    let [low, high] = [1, Math.min(most[key], bytes)];
    for (let middle = high; low < high; middle = Math.ceil((low + high) / 2)) {
      const size = new Measure(format, { ...ceilings, [key]: middle }, style);
      if (size.bytes <= bytes && (key === "count" || size.side <= most.side)) low = middle;
      else high = middle - 1;
    }
    ceilings[key] = low;
  }
  return ceilings;
}

/** About how many bytes an input has at most, and its longest side. */
class Measure extends Walk {
  readonly ceilings: Map<string, Whole>;
  bytes = 0;
  side = 0;
  #times = 1;

  constructor(format: Format, most: Ceilings, style: Sizing, readonly passesEmptyRanges = false) {
    super(format);
    this.ceilings = new Map(
      sizesOf(format).entries().map(([name, use]) => [name, limitOf(use, most, style)]),
    );
    // What follows an empty range cannot be there at these ceilings, and so takes no room.
    ifRoom(() => this.run());
  }

  protected value(value: Value, name: string): Made {
    if (value.kind === "symbols") {
      return this.#addGrid(boardPlanOf(value, name, this).size, value.spaced ? 2 : 1);
    }
    if (value.kind === "numbers") {
      const { size, ends } = numbersPlanOf(value, name, this);
      return this.#addGrid(size, widthOf(ends));
    }
    if (value.kind === "cell") {
      const [times, [, surroundings]] = [this.#times, surroundingsOf(value, name, this)];
      return () => this.bytes += times * 2 * widthOf(surroundings().size);
    }
    const ends = this.endsOf(value as IntegerValue, name, !this.passesEmptyRanges);
    this.bytes += this.#times * widthOf(ends);
    return clamp(this.ceilings.get(name) ?? ends[1], ...ends);
  }

  protected repeat({ count }: Round, makeTime: () => Fields): Datum {
    const outer = this.#times;
    this.#times *= count;
    makeTime();
    this.#times = outer;
    return [];
  }

  // Version 1 has neither of these.
  protected unprintedCount = (): Whole => 0;
  protected choice(): void {}

  #addGrid([rows, columns]: Size, width: number): Datum {
    this.bytes += this.#times * rows * (columns * width + 1);
    this.side = Math.max(this.side, rows, columns);
    return [];
  }
}

function widthOf(ends: Span): number {
  return 1 + Math.max(...ends.map((end) => String(end).length));
}
