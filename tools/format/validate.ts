import { InputError, type Reader, type Whole } from "@gridproof/grid-core";
import { printable, quote, sourceOf, StrictReader } from "@gridproof/grid-core/internal";
import { extremes, type Span, spanOf } from "./bounds.ts";
import type {
  Choice,
  Datum,
  Fields,
  Format,
  Input,
  LiteralValue,
  Range,
  Repeat,
  Value,
} from "./format.ts";
import { keepAll, type Keeper, keepFirst } from "./keep.ts";
import { kindOf } from "./kinds/table.ts";
import { perFormat } from "./lines.ts";
import { type Rule, rulesOf, type Total } from "./rules.ts";
import { type Term, termOf } from "./terms.ts";
import { type Made, type Round, Walk } from "./walk.ts";

const ANY_NUMBER: Span = [-(10n ** 40n), 10n ** 40n];
const ANY_TOTAL = 10n ** 60n;

/** Reads an input that keeps to the letter of its format, or else throws an `InputError`. */
export function validate(format: Format, text: Uint8Array, keep: Keeper = keepAll): Input {
  return readInput(format, new StrictReader(sourceOf(text), () => {}), keep);
}

/** Whether an input keeps to the letter of its format. */
export function fits(format: Format, text: Uint8Array): boolean {
  try {
    validate(format, text, keepFirst(0));
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export interface ReadOptions {
  /** None of the format's `rules` is held, and no range: of numbers, lengths, counts or sums. */
  ignoresLimits?: boolean;
  /** Cells may stand anywhere on their grid, as a solver may allow. */
  ignoresPlaces?: boolean;
}

/** Reads an input and holds it to its format. The reader says how tidy it must be. */
export function readInput(
  format: Format,
  reader: Reader,
  keep: Keeper = keepAll,
  options?: ReadOptions,
): Input {
  const input = new Reading(format, reader, keep, options).run();
  reader.endInput();
  return input;
}

/** The rules that may be seen to fail before their sum is complete, as it only grows and all else is known. */
const earlyRulesOf = perFormat((format) =>
  new Map(
    rulesOf(format).flatMap((rule): [Total, Rule][] => {
      const [total, another] = rule.totals;
      const isEarly = total && !another && rule.order === total.blocks[0].end &&
        extremes(format, total.term)[0] >= 0;
      return isEarly ? [[total, rule]] : [];
    }),
  )
);

export class Reading extends Walk {
  /** Which time of which repeat this is, for messages. */
  time: readonly [label: string, number: number] = ["", 0];
  /** Of the repeat that is about to begin, if its count is not printed. */
  #fewestTimes: Whole = 0;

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

  override endsOf(range: Range, name: string, isUsed?: boolean): Span {
    return this.options.ignoresLimits ? ANY_NUMBER : super.endsOf(range, name, isUsed);
  }

  protected value(value: Value, name: string): Made {
    return kindOf(value).read(value, name, this);
  }

  protected unprintedCount(_: Repeat, [least, most]: Span): Whole {
    this.#fewestTimes = least;
    return most;
  }

  protected repeat({ repeat, count }: Round, makeTime: () => Fields): Datum {
    const [{ reader, time: outer }, { until, as }, least] = [
      this,
      repeat,
      this.#fewestTimes,
    ];
    const label = this.format.labels?.[as] ?? "repeat";
    const end = until ? `the line ${quote(until)}` : "the end of the input";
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
      return isEnd;
    };
    const made = this.keep.times(repeat, (at) => {
      if (isOver(at)) return undefined;
      reader.enter(...this.time = [label, at + 1]);
      return makeTime();
    });
    reader.enter(...this.time = outer);
    if (until) {
      for (const word of until.split(" ")) reader.literal(word);
      reader.endLine();
    }
    return made;
  }

  protected choice({ oneOf }: Choice, makeLine: (index: number) => void): void {
    const words = oneOf.map(([first]) => (this.format.values[first] as LiteralValue).text);
    const index = words.indexOf(this.reader.nextWords(words.join(""))?.[0] ?? "");
    if (index < 0) this.reader.refuseNext(`one of ${words.map(quote).join(" ")}`);
    makeLine(index);
  }

  protected override endLine(): void {
    this.reader.endLine();
  }

  protected override added(total: Total): void {
    const rule = earlyRulesOf(this.format).get(total);
    if (!rule) return;
    const spans = new Map<Term, Span>();
    for (const name of rule.names) spans.set(name, [this.known(name)!, this.known(name)!]);
    spans.set(total.name, [this.known(total.name)!, ANY_TOTAL]);
    const isLost = rule.needs.some(([low, high]) =>
      spanOf(termOf(low), spans)[0] > spanOf(termOf(high), spans)[1]
    );
    if (isLost) this.broken(rule);
  }

  protected override broken(rule: Rule): void {
    if (!this.options.ignoresLimits) this.reader.fail(printable(rule.text), this.valuesIn(rule));
  }
}

function timesInWords(count: Whole): string {
  return count === 1 ? "once" : `${count} times`;
}
