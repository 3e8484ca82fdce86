import { narrowed } from "@gridproof/grid-core/internal";
import type { Operation, Term } from "../language/formula.ts";
import type { Integer } from "../language/integer.ts";
import { clamp, divided, greater, lesser, minus, plus, times } from "../language/integer.ts";
import { cornersOf, type Interval, intervalOf, overlapOf } from "../language/interval.ts";
import type { Step, Taken } from "../shapes/taken.ts";

/** `low` is at most `high`, provided that each of the `guards` is 1 or more. */
export interface Constraint {
  low: Term;
  high: Term;
  guards: Term[];
  /** The text of the rule that it comes from, if it does. */
  rule?: string;
}

export type Limit = readonly [name: string, Interval];

/** Counts the terms that have been looked at, so that a hard search can be given up. */
export interface Effort {
  spent: number;
}

const MAX_PASSES = 12;
/** Enough to cross any range by doubling steps, and come back by halving them. */
const MAX_STEPS = 300;

/** The interval of such an operation says nothing of its operands. */
function isOpaque({ operator }: Operation): boolean {
  return operator === "between" || operator === "choices";
}

/**
 * An interval for each number that is still to be chosen. Constraints tighten the intervals (interval
 * propagation), which never loses a solution but may keep numbers that are part of none.
 */
export class Box {
  #hasChanged = false;

  constructor(
    readonly constraints: readonly Constraint[],
    readonly intervals: Map<Term, Interval>,
    readonly effort: Effort,
  ) {}

  interval(term: Term): Interval {
    return intervalOf(term, this.intervals);
  }

  /** A tightened copy with some names kept within intervals, unless that cannot be met. */
  within(limits: Iterable<Limit>): Box | undefined {
    const box = new Box(this.constraints, new Map(this.intervals), this.effort);
    for (const [name, interval] of limits) if (!box.#limit(name, interval)) return undefined;
    return box.#tighten() ? box : undefined;
  }

  /** A tightened copy without each constraint that cannot be met along with the ones before it. */
  asFarAsPossible(onUnmet?: (constraint: Constraint) => void): Box {
    const whole = this.within([]);
    if (whole) return whole;
    let box = new Box([], this.intervals, this.effort);
    for (const constraint of this.constraints) {
      const next = box.with([constraint]).within([]);
      if (!next) onUnmet?.(constraint);
      box = next ?? box;
    }
    return box;
  }

  with(added: readonly Constraint[]): Box {
    return new Box([...this.constraints, ...added], this.intervals, this.effort);
  }

  /** The first value of a name from `from` on that may fit. It skips whole intervals in which none can. */
  firstFit(name: string, from: Integer, step: Step, taken?: Taken): Integer | undefined {
    const [min, max] = this.interval(name);
    for (let length: Integer = 1, steps = 0; steps < MAX_STEPS; steps++) {
      from = taken?.firstFree(from, step) ?? from;
      if (from < min || from > max) return undefined;
      const to: Integer = clamp(plus(from, times(step, minus(length, 1))), min, max);
      const span: Interval = [lesser(from, to), greater(from, to)];
      if (this.constraints.length > 0 && !this.within([[name, span]])) {
        [from, length] = [plus(to, step), times(length, 2)];
      } else if (length > 1) length = divided(length, 2);
      else return from;
    }
  }

  /** False if it finds a constraint that cannot be met. */
  #tighten(): boolean {
    const { constraints, constraints: { length } } = this;
    for (let pass = 0; pass < MAX_PASSES && (pass === 0 || this.#hasChanged); pass++) {
      this.#hasChanged = false;
      for (let at = 0; at < length; at++) {
        // To and fro, since a chain such as a < b < c is tightened from both its ends.
        const { low, high, guards } = constraints[pass % 2 === 0 ? at : length - 1 - at];
        if (guards.some((guard) => this.interval(guard)[0] < 1)) continue;
        const shared: Interval = [this.interval(low)[0], this.interval(high)[1]];
        if (!this.#limit(low, shared) || !this.#limit(high, shared)) return false;
      }
    }
    return true;
  }

  #limit(term: Term, limits: Interval): boolean {
    this.effort.spent++;
    const before = this.interval(term);
    const interval = overlapOf(before, limits);
    if (interval[0] > interval[1]) return false;
    if (typeof term === "object" ? isOpaque(term) : typeof term !== "string") return true;
    if (interval[0] > before[0] || interval[1] < before[1]) {
      this.intervals.set(term, interval);
      this.#hasChanged = true;
    }
    // An operation that has never been limited says nothing about its operands.
    return typeof term !== "object" || !this.intervals.has(term) ||
      this.#limitOperands(term, interval);
  }

  #limitOperands({ operator, left, right }: Operation, result: Interval): boolean {
    const [[low, high], [a, b], [c, d]] = [result, this.interval(left), this.interval(right)];
    if (a > b || c > d) return false;
    switch (operator) {
      case "+":
        return this.#limit(left, [minus(low, d), minus(high, c)]) &&
          this.#limit(right, [minus(low, b), minus(high, a)]);
      case "-":
        return this.#limit(left, [plus(low, c), plus(high, d)]) &&
          this.#limit(right, [minus(a, high), minus(b, low)]);
      case "*":
        if (left === right) {
          // A little over the root, lest rounding lose a solution.
          const root = narrowed(BigInt(Math.floor(Math.sqrt(Number(high)) * (1 + 1e-15))));
          return this.#limit(left, [minus(0, root), root]);
        }
        return this.#limitFactor(left, result, [c, d]) && this.#limitFactor(right, result, [a, b]);
      case "/":
        return c < 1 || low < 1 || this.#limit(right, [c, divided(b, low)]);
      case "min":
        return this.#limit(left, [low, b]) && this.#limit(right, [low, d]);
      case "max":
        return this.#limit(left, [a, high]) && this.#limit(right, [c, high]);
      default:
        return true;
    }
  }

  #limitFactor(factor: Term, product: Interval, other: Interval): boolean {
    if (other[0] < 1) return true;
    const roundedUp = (one: Integer, by: Integer): Integer => minus(0, divided(minus(0, one), by));
    return this.#limit(factor, [
      cornersOf(roundedUp, product, other)[0],
      cornersOf(divided, product, other)[1],
    ]);
  }
}
