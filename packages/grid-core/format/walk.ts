import type { Whole } from "../input/reader.ts";
import { evaluate } from "./bounds.ts";
import type { Bound, Datum, Fields, Format, Line, Range, Repeat, Sides, Value } from "./format.ts";
import { isGrid } from "./format.ts";
import { isRepeat } from "./lines.ts";

export type Size = readonly [rows: number, columns: number];
export type Ends = readonly [min: Whole, max: Whole];
/** A cell gives a function, which is called once its grid is there. */
export type Made<Data = Datum> = Data | (() => Data);

/** Thrown where the values so far leave no room for the next. */
export class NoRoom extends Error {}

export function noRoom(reason: string): never {
  throw new NoRoom(reason);
}

/** What `work` gives, or nothing if it runs out of room. */
export function ifRoom<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof NoRoom)) throw error;
  }
}

/**
 * The one walk through a format, in the order of its text. It knows which names are in scope.
 * Reading, generating and refitting each say where the values come from.
 */
export abstract class Walk {
  readonly format: Format;
  /** For each name that is in scope, the part of the input that holds it. */
  readonly #holders = new Map<string, Fields | undefined>();
  /** For each grid that is still to come, the cells that wait for it. */
  readonly #waiting = new Map<string, (() => void)[]>();

  constructor(format: Format) {
    this.format = format;
  }

  protected abstract value(value: Value, name: string): Made;
  protected abstract repeat(repeat: Repeat, count: number, makeTime: () => Fields): Datum;
  protected endLine(): void {}

  /** Refuses earlier values that leave no room for this one. */
  impossible(reason: string): never {
    return noRoom(reason);
  }

  run(): Fields {
    return this.#part(this.format.lines);
  }

  holderOf(name: string): Fields | undefined {
    return this.#holders.get(name);
  }

  /** An integer, if it is in scope. */
  readonly known = (name: string): Whole | undefined =>
    this.#holders.get(name)?.[name] as Whole | undefined;

  number(bound: Bound): Whole {
    return evaluate(bound, this.known as (name: string) => Whole);
  }

  sizeOf({ rows, columns }: Sides): Size {
    return [this.#count(rows), this.#count(columns)];
  }

  /** A range may be empty only if no number is taken from it. */
  endsOf({ min, max }: Range, name: string, isUsed = true): Ends {
    const ends: Ends = [this.number(min), this.number(max)];
    if (ends[0] <= ends[1] || !isUsed) return ends;
    return this.impossible(`the range of ${name}, ${ends.join("..")}, is empty`);
  }

  #count(bound: Bound): number {
    const value = Number(this.number(bound));
    return value >= 0 ? value : this.impossible(`the size ${bound} is ${value}`);
  }

  #part(lines: readonly Line[]): Fields {
    const fields: Fields = {};
    try {
      for (const line of lines) {
        if (isRepeat(line)) {
          const makeTime = (): Fields => this.#part(line.lines);
          fields[line.as] = this.repeat(line, this.#count(line.repeat), makeTime);
          continue;
        }
        for (const name of line) this.#field(name, fields);
        if (!isGrid(this.format.values[line[0]])) this.endLine();
      }
      return fields;
    } finally {
      // Also after a fault, since the part may be tried again.
      for (const line of lines) {
        if (isRepeat(line)) continue;
        for (const name of line) this.#holders.set(name, undefined);
      }
    }
  }

  #field(name: string, fields: Fields): void {
    const value = this.format.values[name];
    const made = this.value(value, name);
    if (typeof made !== "function") fields[name] = made;
    else if (value.kind !== "cell" || this.holderOf(value.grid)) fields[name] = made();
    else {
      if (!this.#waiting.has(value.grid)) this.#waiting.set(value.grid, []);
      this.#waiting.get(value.grid)!.push(() => fields[name] = made());
    }
    this.#holders.set(name, fields);
    this.#waiting.get(name)?.splice(0).forEach((finish) => finish());
  }
}
