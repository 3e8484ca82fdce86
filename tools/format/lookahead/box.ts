import type { Whole } from "@gridproof/grid-core";
import { narrowed } from "@gridproof/grid-core/internal";
import { cornersOf, overlapOf, type Span, spanOf } from "../bounds.ts";
import type { Step, Taken } from "../taken.ts";
import type { Operation, Term } from "../terms.ts";
import { clamp, divided, greater, lesser, minus, plus, times } from "../whole.ts";

/** `low` is at most `high`, provided that each of the `guards` is 1 or more. */
export interface Constraint {
  low: Term;
  high: Term;
  guards: Term[];
  /** The text of the rule that it comes from, if it does. */
  rule?: string;
}

/** Counts the terms that have been looked at, so that a hard search can be given up. */
export interface Effort {
  spent: number;
}

const MAX_PASSES = 12;
/** Enough to cross any range by doubling steps, and come back by halving them. */
const MAX_STEPS = 300;

/**
 * A span for each number that is still to be chosen. Constraints tighten the spans (interval
 * propagation), which never loses a solution but may keep numbers that are part of none.
 */
export class Box {
  #hasChanged = false;

  constructor(
    readonly constraints: readonly Constraint[],
    readonly spans: Map<Term, Span>,
    readonly effort: Effort,
  ) {}

  span(term: Term): Span {
    return spanOf(term, this.spans);
  }

  /** A tightened copy with some names kept within spans, unless that cannot be met. */
  within(limits: Iterable<readonly [string, Span]>): Box | undefined {
    const box = new Box(this.constraints, new Map(this.spans), this.effort);
    for (const [name, span] of limits) if (!box.#limit(name, span)) return undefined;
    return box.#tighten() ? box : undefined;
  }

  /** A tightened copy without each constraint that cannot be met along with the ones before it. */
  asFarAsPossible(onUnmet?: (constraint: Constraint) => void): Box {
    const whole = this.within([]);
    if (whole) return whole;
    let box = new Box([], this.spans, this.effort);
    for (const constraint of this.constraints) {
      const next = box.with([constraint]).within([]);
      if (!next) onUnmet?.(constraint);
      box = next ?? box;
    }
    return box;
  }

  with(added: readonly Constraint[]): Box {
    return new Box([...this.constraints, ...added], this.spans, this.effort);
  }

  /** The first value of a name from `from` on that may fit. It skips whole spans in which none can. */
  firstFit(name: string, from: Whole, step: Step, taken?: Taken): Whole | undefined {
    const [min, max] = this.span(name);
    for (let length: Whole = 1, steps = 0; steps < MAX_STEPS; steps++) {
      from = taken?.firstFree(from, step) ?? from;
      if (from < min || from > max) return undefined;
      const to: Whole = clamp(plus(from, times(step, minus(length, 1))), min, max);
      if (
        this.constraints.length > 0 && !this.within([[name, [lesser(from, to), greater(from, to)]]])
      ) {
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
        if (guards.some((guard) => this.span(guard)[0] < 1)) continue;
        const shared: Span = [this.span(low)[0], this.span(high)[1]];
        if (!this.#limit(low, shared) || !this.#limit(high, shared)) return false;
      }
    }
    return true;
  }

  #limit(term: Term, limits: Span): boolean {
    this.effort.spent++;
    const before = this.span(term);
    const span = overlapOf(before, limits);
    if (span[0] > span[1]) return false;
    if (typeof term === "object" ? term.operator[0] === "_" : typeof term !== "string") return true;
    if (span[0] > before[0] || span[1] < before[1]) {
      this.spans.set(term, span);
      this.#hasChanged = true;
    }
    // An operation that has never been limited says nothing about its operands.
    return typeof term !== "object" || !this.spans.has(term) || this.#limitOperands(term, span);
  }

  #limitOperands({ operator, left, right }: Operation, result: Span): boolean {
    const [[low, high], [a, b], [c, d]] = [result, this.span(left), this.span(right)];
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

  #limitFactor(factor: Term, product: Span, other: Span): boolean {
    if (other[0] < 1) return true;
    const roundedUp = (one: Whole, by: Whole): Whole => minus(0, divided(minus(0, one), by));
    return this.#limit(factor, [
      cornersOf(roundedUp, product, other)[0],
      cornersOf(divided, product, other)[1],
    ]);
  }
}
