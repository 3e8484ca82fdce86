import { Lookahead } from "../generate/lookahead.ts";
import { evaluate, type Range } from "../language/formula.ts";
import { clamp, type Integer, minus, plus } from "../language/integer.ts";
import type { Interval } from "../language/interval.ts";
import { type Choice, countOf, type Fields, type Input, type Repeat } from "../language/lines.ts";
import { ifRoom } from "../shapes/no_room.ts";
import { type Cut, type Lengthening, placeOf, Resizing, shifted } from "../shapes/resizing.ts";
import type { Allowed, Loop, Refitting } from "../values/scope.ts";
import type { Format, Made, Value } from "../values/value.ts";
import { directSizesOf } from "../walk/sizes.ts";
import { Walk } from "../walk/walk.ts";

/** New values for some fields of one part of an input. */
export interface Change {
  part: Fields;
  values: Fields;
  cut?: Cut;
  /** Without this, no size may be raised. */
  lengthening?: Lengthening;
  /** Replaces integers, lengths and counts in every part. */
  wanted?(name: string, number: Integer): Integer;
}

/**
 * An input after a change, with all that depends on it made to fit: grids and repeats lose or gain lines,
 * cells move with their lines, and numbers keep their ranges and rules. It is valid, or else this
 * throws `NoRoom`.
 */
export function refit(format: Format, input: Input, change: Change): Input {
  // Most changes break no rule, and looking ahead is slow.
  return ifRoom(() => new Refitter(format, input as Fields, change, false).run()) ??
    new Refitter(format, input as Fields, change, true).run();
}

class Refitter extends Walk implements Refitting {
  readonly resizing: Resizing;
  readonly #lookahead: Lookahead | undefined;
  /** Of each integer so far, what it was before the change. */
  readonly #oldNumbers = new Map<string, Integer>();
  readonly #oldCollections = new Map<string, unknown>();
  readonly #iterations = new Map<Loop, Fields[]>();

  constructor(format: Format, public before: Fields, readonly change: Change, looksAhead: boolean) {
    super(format);
    this.resizing = new Resizing(change.cut, change.lengthening);
    this.#lookahead = looksAhead ? new Lookahead(this) : undefined;
  }

  integer(name: string, allowed: Allowed, wanted: Integer): Integer {
    wanted = this.change.wanted?.(name, wanted) ?? wanted;
    return this.#lookahead?.choose(name, allowed, () => wanted) ??
      clamp(wanted, ...allowed.interval);
  }

  movedNumber(name: string, { min, max }: Range, interval: Interval, old: Integer): Integer {
    const { cut, lengthening } = this.change;
    if (cut?.name === max && old > 0) return shifted(Number(old), [cut.at[0], cut.by]);
    if (!lengthening) return old;
    this.#oldNumbers.set(name, this.before[name] as Integer);
    if (directSizesOf(this.format).has(name)) return old;
    const [least, most] = [min, max].map((bound) =>
      evaluate(bound, (other) => this.#oldNumbers.get(other) ?? this.known(other)!) ?? old
    );
    const line = minus(old, least);
    const before = minus(most, least);
    const now = minus(interval[1], interval[0]);
    if (typeof now !== "number" || now <= before || line < 0 || line > before) return old;
    return plus(interval[0], placeOf(Number(line), Number(before) + 1, now + 1, lengthening));
  }

  oldSizeOf(name: string): readonly number[] {
    return this.format.values[name].sizeOf(this.#oldCollections.get(name)) as number[];
  }

  iterationsOf(name: string): unknown[] {
    return this.#iterations.get(this.loop!)!.map((iteration) => this.#old(name, iteration));
  }

  protected value(value: Value): Made<unknown> {
    const old = this.#old(value.name);
    if (value.layout !== "words") this.#oldCollections.set(value.name, old);
    return value.refit(old, this);
  }

  protected unprintedCount(repeat: Repeat, interval: Interval): Integer {
    return this.integer(countOf(repeat), { interval }, (this.#old(repeat.as) as Fields[]).length);
  }

  protected choice({ as }: Choice, makeLine: (index: number) => void): void {
    makeLine(this.#old(as) as number);
  }

  protected repeat(loop: Loop, iterate: () => Fields): unknown {
    const [outer, old] = [this.before, this.#old(loop.repeat.as) as Fields[]];
    const iterations = this.resizing.resized(old, loop.count, 0);
    this.#iterations.set(loop, iterations);
    const made = iterations.map((iteration) => {
      this.before = iteration;
      return iterate();
    });
    this.before = outer;
    return made;
  }

  #old(name: string, before: Fields = this.before): unknown {
    const { part, values } = this.change;
    return before === part && Object.hasOwn(values, name) ? values[name] : before[name];
  }
}
