import type { Whole } from "../../input/reader.ts";
import type { Random } from "../../structures/random.ts";
import type { Datum, Fields, Format, Repeat, Value } from "../format.ts";
import type { Keeper } from "../keep.ts";
import { kindOf } from "../kinds/table.ts";
import { sizesOf } from "../sizes.ts";
import { type Ends, type Made, NoRoom, Walk } from "../walk.ts";
import { keepText } from "../write.ts";
import { ceilingOf, type Ceilings } from "./ceilings.ts";
import type { Lookahead } from "./lookahead.ts";
import { anyNumber } from "./numbers.ts";
import type { Board } from "./places.ts";
import { type Style, styleOf } from "./style.ts";

const MAX_TRIES_OF_A_PART = 16;

/** One try at a random input. */
export class Making extends Walk {
  readonly keep: Keeper = keepText(this.format);
  readonly boards: Map<string, Board> = new Map();
  /** Many problems start and end in the corners without a word of it in their input. */
  readonly clearsCorners: boolean;
  /** Of the part that is being made. */
  style: Style;
  readonly #sizes = sizesOf(this.format);

  /** `given` holds for every part. `whole` is that with the rest left to chance. */
  constructor(
    format: Format,
    readonly given: Partial<Style>,
    readonly whole: Style,
    readonly ceilings: Ceilings,
    readonly random: Random,
    readonly narrow?: Lookahead,
  ) {
    super(format);
    this.style = whole;
    this.clearsCorners = given.sides === "largest" || random.between(1, 10) <= 8;
  }

  integer(name: string, own: Ends): Whole {
    const { given, style, random, ceilings } = this;
    const [ends, use] = [this.narrow?.(name, own, this.known) ?? own, this.#sizes.get(name)];
    if (!use) {
      const how = given.numbers ?? (random.pick([false, true]) ? style.numbers : "small");
      return anyNumber(ends, how, ceilings.side, random);
    }
    const [least, most] = [Number(ends[0]), ceilingOf(use, ends, ceilings, this.whole)];
    const how = use.rows || use.columns || given.sides === "largest" ? style.sides : style.repeats;
    if (how === "smallest") return least;
    if (how === "any" || how === "few") {
      return random.between(Math.max(least, Math.min(most, random.between(0, 3))), most);
    }
    return how === "large" ? random.between(Math.max(least, Math.ceil(most / 2)), most) : most;
  }

  protected value(value: Value, name: string): Made {
    return kindOf(value).make(value, name, this);
  }

  protected repeat(repeat: Repeat, count: number, makeTime: () => Fields): Datum {
    const { given, random, style: outer } = this;
    const times = this.keep.times(repeat, count, (at): Fields => {
      // Parts differ, so that what is left over from one spoils the next. Of many, only the first do.
      const own = at > 0 && at < 100 ? styleOf(given, random) : outer;
      let sides = at % 2 === 1 && outer.sides !== "smallest" && given.repeats !== "most"
        ? "any"
        : outer.sides;
      for (let tries = 1;; tries++, sides = "any") {
        try {
          this.style = sides === own.sides ? own : { ...own, sides };
          return makeTime();
        } catch (error) {
          const mayRetry = error instanceof NoRoom && this.narrow && tries < MAX_TRIES_OF_A_PART;
          if (!mayRetry) throw error;
        }
      }
    });
    this.style = outer;
    return times;
  }
}
