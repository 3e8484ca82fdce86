import type { Random } from "@gridproof/grid-core/kit";
import { greater, type Integer, MAX_MAGNITUDE, plus } from "../language/integer.ts";
import type { Interval } from "../language/interval.ts";
import type { Keeper } from "../language/keep.ts";
import type { Choice, Fields, Repeat } from "../language/lines.ts";
import { countOf, repeatedChoicesIn } from "../language/lines.ts";
import { NoRoom, orNoRoom } from "../shapes/no_room.ts";
import { nthNumber } from "../shapes/numbers.ts";
import { shuffle } from "../shapes/rows.ts";
import { type Style, styleOf } from "../shapes/style.ts";
import type { Allowed, Generating, Loop } from "../values/scope.ts";
import type { Format, Made, Value } from "../values/value.ts";
import { isLost, rulesOf } from "../walk/rules.ts";
import { Walk } from "../walk/walk.ts";
import { keepText } from "../walk/write.ts";
import { pickInteger, type Settings } from "./integers.ts";
import { Lookahead } from "./lookahead.ts";
import { MAX_INPUT_BYTES } from "./plan.ts";

const MAX_TRIES_OF_A_PART = 16;
/** What may be lost on failed parts, and spent on looking ahead: a start, and more for each value. */
const MAX_WASTE = { start: 2000, each: 8 };
const MAX_EFFORT = { start: 3e5, each: 1000 };

/** One attempt at a random input. */
export class Attempt extends Walk implements Generating {
  readonly keep: Keeper = keepText(this.format);
  readonly #lookahead: Lookahead;
  readonly clearsCorners: boolean;
  readonly isStretched: boolean;
  /** The most that each integer has been. */
  readonly reached: Map<string, Integer> = new Map();
  /** Of the part that is being made. */
  style: Style;
  /** The values and cells that have been made, and those that were thrown away. */
  work = 0;
  waste = 0;
  isRetrying = false;
  #values = 0;
  /** For each choice, the line that most iterations have, if the style asks for that. */
  readonly #usualLines = new Map<Choice, number>();

  constructor(format: Format, readonly settings: Settings, readonly random: Random) {
    super(format);
    this.style = settings.style;
    this.isStretched = !!settings.parts;
    this.#lookahead = new Lookahead(this, settings.ceilings, settings.isFullSize);
    this.clearsCorners = settings.given.sides === "largest" || random.between(1, 10) <= 8;
    // Drawn first, so that a seed gives the same lines at every size.
    for (const choice of repeatedChoicesIn(format.lines)) {
      this.#usualLines.set(choice, random.between(0, choice.oneOf.length - 1));
    }
  }

  /** What looking ahead has cost beyond the usual. */
  get excessEffort(): number {
    return Math.max(0, this.#lookahead.effort.spent - MAX_EFFORT.each * this.#values);
  }

  integer(name: string, allowed: Allowed): Integer {
    const number = this.#lookahead.choose(
      name,
      allowed,
      (ends) => pickInteger(this, name, ends, allowed.preferred),
    );
    this.reached.set(name, greater(number, this.reached.get(name) ?? number));
    return number;
  }

  ownStyle(name: string): Style | undefined {
    const own = !this.isRetrying && this.settings.own?.[name];
    return own ? { ...this.style, ...own } : undefined;
  }

  pickerOf(name: string): ((ends: Interval) => Integer) | undefined {
    const [style, { done = 0, count = 1 } = {}] = [this.ownStyle(name), this.loop];
    return style && ((ends) => nthNumber(style, ends, [done, count], this.random));
  }

  ceilingOf(name: string): Integer | undefined {
    return this.settings.ceilings.get(name);
  }

  least(name: string, interval: Interval): Integer {
    return this.#lookahead.choose(name, { interval }, ([least]) => least);
  }

  spend(work: number): void {
    this.work += work;
    if (this.work > 2 * MAX_INPUT_BYTES) this.impossible(`it is over ${MAX_INPUT_BYTES >> 20} MiB`);
    if (this.excessEffort > MAX_EFFORT.start) {
      this.impossible(`numbers that fit ${this.current} are too hard to find`);
    }
  }

  protected value(value: Value): Made<unknown> {
    this.#values++;
    this.spend(1);
    return value.generate(this);
  }

  protected unprintedCount(repeat: Repeat, interval: Interval): Integer {
    return this.integer(countOf(repeat), { interval });
  }

  protected repeat({ repeat, count }: Loop, iterate: () => Fields): unknown {
    const { settings: { given, parts }, random, style: outer } = this;
    const areUnequal = outer.sides !== "smallest" && given.repeats !== "most" && !parts;
    const iterations = this.keep.iterations(repeat, (at) => {
      if (at === count) return undefined;
      // Parts differ, so that what is left over from one spoils the next. Of many, only the first do.
      const own = at > 0 && at < 100 ? styleOf(given, random) : outer;
      const sides = at % 2 === 1 && areUnequal ? "any" : outer.sides;
      this.style = sides === own.sides ? own : { ...own, sides };
      return this.#persist(iterate);
    });
    this.style = outer;
    return iterations;
  }

  protected choice(choice: Choice, makeLine: (index: number) => void): void {
    const { random, style: { extras } } = this;
    const indices = shuffle([...choice.oneOf.keys()], random);
    const favoured = choice.oneOf.findIndex((names) => names.includes(this.settings.favourite!));
    const usual = favoured < 0 ? this.#usualLines.get(choice) ?? indices[0] : favoured;
    const isUsual = favoured >= 0 && !this.reached.has(this.settings.favourite!) ||
      extras === "filling" || extras === "none" && random.fraction() < 0.9;
    const picked = this.pickerOf(choice.as)?.([0, indices.length - 1]) ??
      this.settings.kinds?.[choice.as];
    if (picked !== undefined || isUsual) indices.unshift(Number(picked ?? usual));
    const make = (index: number): void => {
      makeLine(index);
      this.#keepCounts(choice);
    };
    // The last one's fault is the choice's.
    const last = indices.pop()!;
    if (indices.every((index) => this.#try(() => make(index)) instanceof NoRoom)) make(last);
  }

  /** Refuses the line that was just made, if the iterations that are left cannot keep a rule on counts. */
  #keepCounts(choice: Choice): void {
    for (const rule of rulesOf(this.format)) {
      const counts = rule.totals.filter(({ term, blocks }) =>
        term === 1 && blocks[1].line === choice
      );
      const within = (name: string): Interval => {
        const [known, { count, done }] = [this.known(name), this.loop!];
        if (counts.some((one) => one.name === name)) {
          return [known!, plus(known!, count - done - 1)];
        }
        return this.holderOf(name) ? [known!, known!] : [-MAX_MAGNITUDE, MAX_MAGNITUDE];
      };
      if (counts.length > 0 && isLost(rule, within)) this.broken(rule);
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
