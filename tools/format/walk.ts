import type { Whole } from "@gridproof/grid-core";
import { evaluate, type Span } from "./bounds.ts";
import {
  type Bound,
  type CellValue,
  type Choice,
  type Datum,
  type Fields,
  type Format,
  isGrid,
  type Line,
  type Range,
  type Repeat,
  type Sides,
  type Value,
} from "./format.ts";
import { isNames, isRepeat, perFormat } from "./lines.ts";
import { noRoom } from "./no_room.ts";
import { type Rule, rulesOf, type Total, totalsOf } from "./rules.ts";
import { Taken } from "./taken.ts";
import { plus } from "./whole.ts";

export type Size = readonly [rows: number, columns: number];
/** A cell gives a function, which is called once its grid is there. */
export type Made<Data = Datum> = Data | (() => Data);

/** A repeat that is under way. */
export interface Round {
  repeat: Repeat;
  count: number;
  /** How many of its times are finished. */
  done: number;
  taken?: Map<string, Taken>;
}

/** What happens before and after each name, repeat and choice. */
const eventsOf = perFormat((format) => ({
  isAny: totalsOf(format).length + rulesOf(format).length > 0,
  starts: Map.groupBy(totalsOf(format), ({ blocks }) => blocks[0].line.as),
  additions: Map.groupBy(totalsOf(format), ({ after }) => after),
  checks: Map.groupBy(rulesOf(format), ({ after }) => after),
}));

/**
 * The one walk through a format, in the order of its text. It knows which names are in scope, and
 * checks the rules. Reading, generating and refitting each say where the values come from.
 */
export abstract class Walk {
  readonly format: Format;
  /** Outermost first. */
  readonly rounds: Round[] = [];
  /** The numbers that the input does not print: totals so far, and the room on grids. */
  counters: ReadonlyMap<string, Whole> = new Map();
  /** The name, the repeat's `as` or the rule that is being worked on. */
  current = "";
  readonly #events: ReturnType<typeof eventsOf>;
  /** For each name that is in scope, the part of the input that holds it. */
  readonly #holders = new Map<string, Fields | undefined>();
  /** For each grid that is still to come, the cells that wait for it. */
  readonly #waiting = new Map<string, (() => void)[]>();

  constructor(format: Format) {
    this.format = format;
    this.#events = eventsOf(format);
  }

  protected abstract value(value: Value, name: string): Made;
  /** How many times a repeat comes whose count is not printed. */
  protected abstract unprintedCount(repeat: Repeat, ends: Span): Whole;
  protected abstract repeat(round: Round, makeTime: () => Fields): Datum;
  /** Makes one of the lines, by its index. */
  protected abstract choice(choice: Choice, makeLine: (index: number) => void): void;
  /** Refuses a time of a repeat that would be read as its end. */
  protected refuseEarlyEnd(_repeat: Repeat, _time: Fields): void {}
  protected endLine(): void {}
  protected added(_total: Total): void {}

  /** Refuses earlier values that leave no room for this one. */
  impossible(reason: string): never {
    return noRoom(reason);
  }

  protected broken(rule: Rule): void {
    this.impossible(`the rule ${rule.text} does not hold for ${this.valuesIn(rule)}`);
  }

  run(): Fields {
    return this.#part(this.format.lines);
  }

  holderOf(name: string): Fields | undefined {
    return this.#holders.get(name);
  }

  /** An integer if it is in scope, or a counter. */
  readonly known = (name: string): Whole | undefined =>
    this.#holders.get(name)?.[name] as Whole | undefined ?? this.counters.get(name);

  /** The old counters stay as they were, for whoever may go back to them. */
  setCounter(name: string, number: Whole): void {
    this.counters = new Map(this.counters).set(name, number);
  }

  /** What a name has been in the earlier times of its repeat. */
  takenBy(name: string): Taken {
    const taken = this.rounds.at(-1)!.taken ??= new Map();
    if (!taken.has(name)) taken.set(name, new Taken());
    return taken.get(name)!;
  }

  number(bound: Bound): Whole {
    return evaluate(bound, this.known as (name: string) => Whole) ??
      this.impossible(`${this.current} divides by zero`);
  }

  sizeOf({ rows, columns }: Sides): Size {
    return [this.#count(rows), this.#count(columns)];
  }

  /** A range may be empty only if no number is taken from it. */
  endsOf({ min, max }: Range, name: string, isUsed = true): Span {
    const ends: Span = [this.number(min), this.number(max)];
    if (ends[0] <= ends[1] || !isUsed) return ends;
    return this.impossible(`the range of ${name}, ${ends.join("..")}, is empty`);
  }

  /** As in "H = 3, W = 4". */
  protected valuesIn({ names, totals }: Rule): string {
    return names.map((name) =>
      `${totals.find((total) => total.name === name)?.label ?? name} = ${this.known(name)}`
    ).join(", ");
  }

  #count(bound: Bound): number {
    const value = Number(this.number(bound));
    return value >= 0 ? value : this.impossible(`the size ${bound} is ${value}`);
  }

  #part(lines: readonly Line[], fields: Fields = {}): Fields {
    try {
      for (const line of lines) {
        if (!isNames(line)) {
          this.#block(line, fields);
          continue;
        }
        for (const name of line) this.#field(name, fields);
        if (!isGrid(this.format.values[line[0]])) this.endLine();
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

  #repeat(repeat: Repeat): Datum {
    const { until, least = 0 } = repeat;
    const count = until === undefined ? this.#count(repeat.repeat) : Number(
      this.unprintedCount(repeat, this.endsOf({ min: least, max: repeat.repeat }, "the repeat")),
    );
    const round: Round = { repeat, count, done: 0 };
    this.rounds.push(round);
    try {
      return this.repeat(round, () => {
        const fields = this.#part(repeat.lines);
        this.current = repeat.as;
        if (until !== undefined) this.refuseEarlyEnd(repeat, fields);
        round.done++;
        return fields;
      });
    } finally {
      this.rounds.pop();
    }
  }

  #field(name: string, fields: Fields): void {
    const value = this.format.values[this.current = name];
    const made = this.value(value, name);
    if (typeof made !== "function") fields[name] = made;
    else this.#whenGridIsThere((value as CellValue).grid, name, fields, made);
    this.#holders.set(name, fields);
    if (this.#waiting.size > 0) this.#waiting.get(name)?.splice(0).forEach((finish) => finish());
    if (this.#events.isAny) this.#after(name);
  }

  #whenGridIsThere(grid: string, name: string, fields: Fields, make: () => Datum): void {
    if (this.holderOf(grid)) return void (fields[name] = make());
    if (!this.#waiting.has(grid)) this.#waiting.set(grid, []);
    this.#waiting.get(grid)!.push(() => fields[this.current = name] = make());
  }

  #after(name: string): void {
    for (const total of this.#events.additions.get(name) ?? []) {
      this.setCounter(total.name, plus(this.counters.get(total.name)!, this.number(total.term)));
      this.added(total);
    }
    for (const rule of this.#events.checks.get(name) ?? []) {
      this.current = rule.text;
      if (rule.needs.some(([low, high]) => this.number(low) > this.number(high))) this.broken(rule);
    }
  }
}
