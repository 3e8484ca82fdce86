import type { Grid, Whole } from "@gridproof/grid-core";
import type { Random } from "@gridproof/grid-core/kit";
import type { Span } from "../bounds.ts";
import type { Choice, Datum, Fields, Format, Repeat, Value } from "../format.ts";
import type { Keeper } from "../keep.ts";
import { kindOf } from "../kinds/table.ts";
import { countOf } from "../lines.ts";
import { Lookahead } from "../lookahead/lookahead.ts";
import { NoRoom, orNoRoom } from "../no_room.ts";
import { type Made, type Round, Walk } from "../walk.ts";
import { greater } from "../whole.ts";
import { keepText, looksLikeItsEnd } from "../write.ts";
import { pickInteger } from "./integers.ts";
import { type Placer, shuffle } from "./places.ts";
import { type Style, styleOf } from "./style.ts";

export type Place = "least" | "half" | "most";

/** What a full-size family asks for beyond its style. */
export interface Emphasis {
  /** An integer that is to be at its most. */
  favourite?: string;
  /** Where in their ranges some integers are to be. */
  parameters?: { names: string[]; at: Place };
  /** Whether all times of a repeat are as large as may be, or only the first. */
  parts?: "all large" | "first large";
}

/** What one try at an input is to be like. */
export interface Settings extends Emphasis {
  /** What holds for every part, and that with the rest left to chance. */
  given: Partial<Style>;
  style: Style;
  /** About the longest side, which says what numbers are small. */
  side: number;
  /** The most for each size. */
  ceilings: ReadonlyMap<string, Whole>;
  /** For the other integers that rules tie together, what each may have if all are to be large. */
  shares: ReadonlyMap<string, Whole>;
  isFullSize: boolean;
}

export const MAX_INPUT_BYTES = 32 << 20;
const MAX_TRIES_OF_A_PART = 16;
/** What may be lost on failed parts, and spent on looking ahead: a start, and more for each value. */
const MAX_WASTE = { start: 2000, each: 8 };
const MAX_EFFORT = { start: 3e5, each: 1000 };

/** One try at a random input. */
export class Making extends Walk {
  readonly keep: Keeper = keepText(this.format);
  readonly boards: Map<string, Placer> = new Map();
  /** The shapes of grids to come, where an earlier integer has had to know them. */
  readonly shapes: Map<string, Grid> = new Map();
  readonly lookahead: Lookahead;
  /** Many problems start and end in the corners without a word of it in their input. */
  readonly clearsCorners: boolean;
  /** The most that each integer has been. */
  readonly reached: Map<string, Whole> = new Map();
  /** Of the part that is being made. */
  style: Style;
  /** The values and cells that have been made, and those that were thrown away. */
  work = 0;
  waste = 0;
  /** Whether this part has failed before. */
  isRetrying = false;
  #values = 0;
  /** For each choice, the line that most of its times have, if the style asks for that. */
  readonly #usualLines = new Map<Choice, number>();

  constructor(format: Format, readonly settings: Settings, readonly random: Random) {
    super(format);
    this.style = settings.style;
    this.lookahead = new Lookahead(this, settings.ceilings, settings.isFullSize);
    this.clearsCorners = settings.given.sides === "largest" || random.between(1, 10) <= 8;
  }

  /** What looking ahead has cost beyond the usual. */
  get struggle(): number {
    return Math.max(0, this.lookahead.effort.spent - MAX_EFFORT.each * this.#values);
  }

  /** A size, or any other single number. */
  integer(name: string, own: Span, isDistinct = false): Whole {
    const pick = (ends: Span): Whole => pickInteger(this, name, ends);
    const number = this.lookahead.choose(
      name,
      own,
      pick,
      isDistinct ? this.takenBy(name) : undefined,
    );
    this.reached.set(name, greater(number, this.reached.get(name) ?? number));
    return number;
  }

  /** Counts work before it is done, and gives up a try that gets out of hand. */
  spend(work: number): void {
    this.work += work;
    if (this.work > 2 * MAX_INPUT_BYTES) this.impossible(`it is over ${MAX_INPUT_BYTES >> 20} MiB`);
    if (this.struggle > MAX_EFFORT.start) {
      this.impossible(`numbers that fit ${this.current} are too hard to find`);
    }
  }

  protected value(value: Value, name: string): Made {
    this.#values++;
    this.spend(1);
    return kindOf(value).make(value, name, this);
  }

  protected unprintedCount(repeat: Repeat, ends: Span): Whole {
    return this.integer(`${countOf(repeat)}`, ends);
  }

  protected repeat({ repeat, count }: Round, makeTime: () => Fields): Datum {
    const { settings: { given, parts }, random, style: outer } = this;
    const areUnequal = outer.sides !== "smallest" && given.repeats !== "most" && !parts;
    const times = this.keep.times(repeat, (at) => {
      if (at === count) return undefined;
      // Parts differ, so that what is left over from one spoils the next. Of many, only the first do.
      const own = at > 0 && at < 100 ? styleOf(given, random) : outer;
      const sides = at % 2 === 1 && areUnequal ? "any" : outer.sides;
      this.style = sides === own.sides ? own : { ...own, sides };
      return this.#persist(makeTime);
    });
    this.style = outer;
    return times;
  }

  protected override refuseEarlyEnd(repeat: Repeat, time: Fields): void {
    if (looksLikeItsEnd(this.format, repeat, time)) this.impossible("a repeat would end early");
  }

  protected choice(choice: Choice, makeLine: (index: number) => void): void {
    const { random, style: { extras } } = this;
    const indices = shuffle([...choice.oneOf.keys()], random);
    const favoured = choice.oneOf.findIndex((names) => names.includes(this.settings.favourite!));
    if (!this.#usualLines.has(choice)) {
      this.#usualLines.set(choice, favoured < 0 ? indices[0] : favoured);
    }
    const isUsual = favoured >= 0 && !this.reached.has(this.settings.favourite!) ||
      extras === "filling" || extras === "none" && random.fraction() < 0.9;
    if (isUsual) indices.unshift(this.#usualLines.get(choice)!);
    // The last one's fault is the choice's.
    const last = indices.pop()!;
    if (indices.every((index) => this.#try(() => makeLine(index)) instanceof NoRoom)) {
      makeLine(last);
    }
  }

  /** A failed try leaves the totals as they were. */
  #try<Result>(work: () => Result): Result | NoRoom {
    const before = this.counters;
    const result = orNoRoom(work);
    if (result instanceof NoRoom) this.counters = before;
    return result;
  }

  /** Makes a part, and if it has no room tries it in other styles. */
  #persist(make: () => Fields): Fields {
    const [before, wasRetrying] = [this.work, this.isRetrying];
    for (let tries = 1;; tries++) {
      const made = this.#try(make);
      this.isRetrying = wasRetrying;
      if (!(made instanceof NoRoom)) return made;
      [this.waste, this.work] = [this.waste + this.work - before, before];
      const isHopeless = this.waste > MAX_WASTE.start + MAX_WASTE.each * before;
      if (isHopeless || tries === MAX_TRIES_OF_A_PART) throw made;
      this.isRetrying = true;
      this.style = styleOf({ sides: "any" }, this.random);
    }
  }
}
