import { evaluate, type Formula, INDEX, type Range } from "../language/formula.ts";
import { type Integer, plus } from "../language/integer.ts";
import type { Interval } from "../language/interval.ts";
import type { Choice, Fields, Line, Repeat } from "../language/lines.ts";
import { innermostRepeat, isNames, isRepeat } from "../language/lines.ts";
import { memoized } from "../language/memoized.ts";
import { noRoom } from "../shapes/no_room.ts";
import type { Loop, Scope } from "../values/scope.ts";
import type { Format, Made, Value } from "../values/value.ts";
import { type Rule, rulesOf, type Total, totalsOf } from "./rules.ts";
import { isOfWords, looksLikeItsEnd } from "./write.ts";

/** What happens before and after each name, repeat and choice. */
const eventsOf = memoized((format: Format) => ({
  isAny: totalsOf(format).length + rulesOf(format).length > 0,
  starts: Map.groupBy(totalsOf(format), ({ blocks }) => blocks[0].line.as),
  additions: Map.groupBy(totalsOf(format), ({ after }) => after),
  checks: Map.groupBy(rulesOf(format), ({ after }) => after),
  ends: Map.groupBy(
    Object.values(format.values).filter(({ afterRepeat }) => afterRepeat),
    ({ position }) => innermostRepeat(position)!.line.as,
  ),
}));

/**
 * The one walk through a format, in the order of its text. It knows which names are in scope, and
 * checks the rules. Reading, generating and refitting each say where the values come from.
 */
export abstract class Walk implements Scope {
  /** Outermost first. */
  readonly loops: Loop[] = [];
  /** The numbers that the input does not print: totals so far, and the room on grids. */
  counters: ReadonlyMap<string, Integer> = new Map();
  /** The name, the repeat's `as` or the rule that is being worked on. */
  current = "";
  readonly #events: ReturnType<typeof eventsOf>;
  /** For each name that is in scope, the part of the input that holds it. */
  readonly #holders = new Map<string, Fields | undefined>();
  /** For each collection that is still to come, the values that wait for it. */
  readonly #waiting = new Map<string, (() => void)[]>();
  /** The index of a list's element, while its range is worked out. */
  #element: number | undefined;

  constructor(readonly format: Format) {
    this.#events = eventsOf(format);
  }

  protected abstract value(value: Value): Made<unknown>;
  /** How many times a repeat comes whose count is not printed. */
  protected abstract unprintedCount(repeat: Repeat, interval: Interval): Integer;
  protected abstract repeat(loop: Loop, iterate: () => Fields): unknown;
  /** Makes one of the lines, by its index. */
  protected abstract choice(choice: Choice, makeLine: (index: number) => void): void;
  protected endLine(): void {}
  protected added(_total: Total): void {}

  /** Refuses an iteration that would be read as the end of its repeat. */
  protected refuseEarlyEnd(repeat: Repeat, iteration: Fields): void {
    if (looksLikeItsEnd(this.format, repeat, iteration)) {
      this.impossible("a repeat would end early");
    }
  }

  impossible(reason: string): never {
    return noRoom(reason);
  }

  protected broken(rule: Rule): void {
    this.impossible(`the rule ${rule.text} does not hold for ${this.valuesIn(rule)}`);
  }

  run(): Fields {
    return this.#part(this.format.lines);
  }

  get loop(): Loop | undefined {
    return this.loops[this.loops.length - 1];
  }

  holderOf(name: string): Fields | undefined {
    return this.#holders.get(name);
  }

  /** An integer or the length of a word, if it is in scope; or a counter, or the index. */
  readonly known = (name: string): Integer | undefined => {
    const data = this.#holders.get(name)?.[name] as Integer | string | undefined;
    if (data !== undefined) return typeof data === "string" ? data.length : data;
    return name === INDEX
      ? this.#element ?? (this.loop && this.loop.done + 1)
      : this.counters.get(name);
  };

  /** The old counters stay as they were, for whoever may go back to them. */
  setCounter(name: string, number: Integer): void {
    this.counters = new Map(this.counters).set(name, number);
  }

  evaluate(formula: Formula): Integer {
    return evaluate(formula, this.known as (name: string) => Integer) ??
      this.impossible(`${this.current} divides by zero`);
  }

  count(formula: Formula): number {
    const size = Number(this.evaluate(formula));
    return size >= 0 ? size : this.impossible(`the size ${formula} is ${size}`);
  }

  intervalIn({ min, max }: Range, name: string, isUsed = true): Interval {
    const interval: Interval = [this.evaluate(min), this.evaluate(max)];
    if (interval[0] <= interval[1] || !isUsed) return interval;
    return this.impossible(`the range of ${name}, ${interval.join("..")}, is empty`);
  }

  intervalOfElement(range: Range, name: string, index: number): Interval {
    this.#element = index;
    try {
      return this.intervalIn(range, name);
    } finally {
      this.#element = undefined;
    }
  }

  /** As in "H = 3, W = 4". */
  protected valuesIn({ names, totals }: Rule): string {
    return names.map((name) =>
      `${totals.find((total) => total.name === name)?.label ?? name} = ${this.known(name)}`
    ).join(", ");
  }

  #part(lines: readonly Line[], fields: Fields = {}): Fields {
    try {
      for (const line of lines) {
        if (!isNames(line)) {
          this.#block(line, fields);
          continue;
        }
        for (const name of line) this.#field(name, fields);
        if (isOfWords(this.format, line)) this.endLine();
      }
      return fields;
    } finally {
      // Also after a fault, since the part may be tried again.
      for (const line of lines) {
        if (!isNames(line)) continue;
        for (const name of line) this.#holders.set(name, undefined);
      }
    }
  }

  #block(line: Repeat | Choice, fields: Fields): void {
    for (const { name } of this.#events.starts.get(line.as) ?? []) this.setCounter(name, 0);
    this.current = line.as;
    if (isRepeat(line)) fields[line.as] = this.#repeat(line);
    else {
      this.choice(line, (index) => {
        fields[line.as] = index;
        this.#part([line.oneOf[index]], fields);
      });
    }
    this.#after(line.as);
  }

  #repeat(repeat: Repeat): unknown {
    const { until, least } = repeat;
    const range = { min: least!, max: repeat.repeat };
    const count = until === undefined
      ? this.count(repeat.repeat)
      : Number(this.unprintedCount(repeat, this.intervalIn(range, "the repeat")));
    const loop: Loop = { repeat, count, done: 0 };
    this.loops.push(loop);
    try {
      const made = this.repeat(loop, () => {
        const fields = this.#part(repeat.lines);
        this.current = repeat.as;
        if (until !== undefined) this.refuseEarlyEnd(repeat, fields);
        loop.done++;
        return fields;
      });
      for (const value of this.#events.ends.get(repeat.as) ?? []) value.afterRepeat!(this);
      return made;
    } finally {
      this.loops.pop();
    }
  }

  #field(name: string, fields: Fields): void {
    const value = this.format.values[this.current = name];
    const made = this.value(value);
    if (typeof made !== "function") fields[name] = made;
    else this.#whenThere(value.host!, name, fields, made as () => unknown);
    this.#holders.set(name, fields);
    if (this.#waiting.size > 0) this.#waiting.get(name)?.splice(0).forEach((finish) => finish());
    if (this.#events.isAny) this.#after(name);
  }

  #whenThere(host: string, name: string, fields: Fields, make: () => unknown): void {
    if (this.holderOf(host)) return void (fields[name] = make());
    if (!this.#waiting.has(host)) this.#waiting.set(host, []);
    this.#waiting.get(host)!.push(() => fields[this.current = name] = make());
  }

  #after(name: string): void {
    for (const total of this.#events.additions.get(name) ?? []) {
      this.setCounter(total.name, plus(this.counters.get(total.name)!, this.evaluate(total.term)));
      this.added(total);
    }
    for (const rule of this.#events.checks.get(name) ?? []) {
      this.current = rule.text;
      if (rule.needs.some(([low, high]) => this.evaluate(low) > this.evaluate(high))) {
        this.broken(rule);
      }
    }
  }
}
