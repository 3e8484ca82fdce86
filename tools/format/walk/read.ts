import { InputError, type Reader } from "@gridproof/grid-core";
import { printable, quote, sourceOf, StrictReader } from "@gridproof/grid-core/internal";
import type { Range } from "../language/formula.ts";
import { type Integer, MAX_MAGNITUDE } from "../language/integer.ts";
import { extremes, type Interval } from "../language/interval.ts";
import { keepAll, type Keeper } from "../language/keep.ts";
import type { Choice, Fields, Input, Repeat } from "../language/lines.ts";
import { memoized } from "../language/memoized.ts";
import type { Labels, Loop, Reading, ReadOptions } from "../values/scope.ts";
import type { Format, Made, Value } from "../values/value.ts";
import { isLost, type Rule, rulesOf, type Total } from "./rules.ts";
import { Walk } from "./walk.ts";

/** After this many iterations in a row that read nothing, a repeat is taken to be stuck. */
const MAX_EMPTY_ITERATIONS = 1000;
const ANY_NUMBER: Interval = [-MAX_MAGNITUDE, MAX_MAGNITUDE];
const ANY_TOTAL = 10n ** 60n;

/** Reads an input that keeps to the letter of its format, or else throws an `InputError`. */
export function validate(format: Format, text: Uint8Array, keep: Keeper = keepAll): Input {
  return readInput(format, new StrictReader(sourceOf(text), () => {}), keep);
}

/** Reads an input and holds it to its format. The reader says how tidy it must be. */
export function readInput(
  format: Format,
  reader: Reader,
  keep: Keeper = keepAll,
  options?: ReadOptions,
): Input {
  const input = new Validator(format, reader, keep, options).run();
  reader.endInput();
  return input;
}

/** The rules that may be seen to fail before their sum is complete, as it only grows and all else is known. */
const earlyRulesOf = memoized((format: Format) => {
  const isEarly = ({ totals: [total, another], order }: Rule): boolean =>
    total && !another && order === total.blocks[0].end && extremes(format, total.term)[0] >= 0;
  return new Map(rulesOf(format).filter(isEarly).map((rule) => [rule.totals[0], rule]));
});

export class Validator extends Walk implements Reading {
  readonly labels: Labels = this.format.labels;
  iteration: readonly [label: string, number: number] = ["", 0];
  /** Of the repeat that is about to begin, if its count is not printed. */
  #fewest: Integer = 0;

  constructor(
    format: Format,
    readonly reader: Reader,
    readonly keep: Keeper,
    readonly options: ReadOptions = {},
  ) {
    super(format);
  }

  override impossible(reason: string): never {
    throw new InputError(`with the numbers so far, ${reason}`, this.reader.line || 1);
  }

  override intervalIn(range: Range, name: string, isUsed?: boolean): Interval {
    return this.options.ignoresLimits ? ANY_NUMBER : super.intervalIn(range, name, isUsed);
  }

  protected value(value: Value): Made<unknown> {
    return value.read(this);
  }

  protected unprintedCount(_: Repeat, [least, most]: Interval): Integer {
    this.#fewest = least;
    return most;
  }

  protected repeat({ repeat, count }: Loop, iterate: () => Fields): unknown {
    const { reader, iteration: outer } = this;
    const { until, as } = repeat;
    const least = this.#fewest;
    const label = this.labels.get(as) ?? "repeat";
    const end = until ? `the line ${quote(until)}` : "the end of the input";
    let [line, column, movedAt] = [-1, -1, 0];
    const isOver = (at: number): boolean => {
      if (until === undefined) return at === count;
      const next = reader.nextWords();
      const isEnd = until ? next?.join(" ") === until : !next;
      reader.enter(...outer);
      if (isEnd && at < least) {
        reader.refuseNext(`the repeat at least ${timesInWords(least)} before ${end}`);
      }
      if (!isEnd && (at >= count || !next)) {
        reader.refuseNext(next ? `${end} after at most ${timesInWords(count)}` : end);
      }
      if (line !== reader.line || column !== reader.column) movedAt = at;
      if (!isEnd && at > movedAt + MAX_EMPTY_ITERATIONS) reader.refuseNext(end);
      ({ line, column } = reader);
      return isEnd;
    };
    const made = this.keep.iterations(repeat, (at) => {
      if (isOver(at)) return undefined;
      reader.enter(...this.iteration = [label, at + 1]);
      return iterate();
    });
    reader.enter(...this.iteration = outer);
    if (until) {
      for (const word of until.split(" ")) reader.literal(word);
      reader.endLine();
    }
    return made;
  }

  protected choice({ oneOf }: Choice, makeLine: (index: number) => void): void {
    const words = oneOf.map(([first]) => first.slice(1, -1));
    const index = words.indexOf(this.reader.nextWords(words.join(""))?.[0] ?? "");
    if (index < 0) this.reader.refuseNext(`one of ${words.map(quote).join(" ")}`);
    makeLine(index);
  }

  /** An iteration that has been read was not taken for the end. */
  protected override refuseEarlyEnd(): void {}

  protected override endLine(): void {
    this.reader.endLine();
  }

  protected override added(total: Total): void {
    const rule = earlyRulesOf(this.format).get(total);
    if (!rule) return;
    const within = (name: string): Interval => {
      const known = this.known(name)!;
      return [known, name === total.name ? ANY_TOTAL : known];
    };
    if (isLost(rule, within)) this.broken(rule);
  }

  protected override broken(rule: Rule): void {
    if (!this.options.ignoresLimits) this.reader.fail(printable(rule.text), this.valuesIn(rule));
  }
}

function timesInWords(count: Integer): string {
  return count === 1 ? "once" : `${count} times`;
}
