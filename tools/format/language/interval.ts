/** Works out the interval that a formula lies within. */
import type { Formula, Operator, Range, Term } from "./formula.ts";
import { INDEX, mentioned, termOf } from "./formula.ts";
import { divided, greater, type Integer, lesser, minus, plus, times } from "./integer.ts";

export type Interval = readonly [least: Integer, most: Integer];

/** No input has more lines than this to count. */
const ANY_COUNT = { min: 0, max: 1e9 };
const ANY_INDEX = { ...ANY_COUNT, min: 1 };

const INTERVALS: Record<Operator, (left: Interval, right: Interval) => Interval> = {
  "+": (left, right) => [plus(left[0], right[0]), plus(left[1], right[1])],
  "-": (left, right) => [minus(left[0], right[1]), minus(left[1], right[0])],
  "*": (left, right) =>
    left[0] >= 0 && right[0] >= 0
      ? [times(left[0], right[0]), times(left[1], right[1])]
      : cornersOf(times, left, right),
  "/"(left, [low, high]) {
    if (low >= 0 || high <= 0) return cornersOf(divided, left, [low || 1, high || -1]);
    const size = greater(-left[0], left[1]);
    return [minus(0, size), size];
  },
  "%"(left, right) {
    const any: Interval = [lesser(0, plus(right[0], 1)), greater(0, minus(right[1], 1))];
    const quotient = INTERVALS["/"](left, right);
    if (quotient[0] !== quotient[1]) return any;
    return overlapOf(any, INTERVALS["-"](left, INTERVALS["*"](quotient, right)));
  },
  "min": (left, right) => [lesser(left[0], right[0]), lesser(left[1], right[1])],
  "max": (left, right) => [greater(left[0], right[0]), greater(left[1], right[1])],
  // Anything from the least of the one to the most of the other, and at most how many numbers that is.
  "between": (left, right) => [left[0], right[1]],
  "choices": (left, right) => [0, plus(minus(right[1], left[0]), 1)],
};

/** `known` has an interval for each name, and may have one for an operation. */
export function intervalOf(term: Term, known: ReadonlyMap<Term, Interval>): Interval {
  if (typeof term !== "object") return typeof term === "string" ? known.get(term)! : [term, term];
  const left = intervalOf(term.left, known), right = intervalOf(term.right, known);
  const plain = INTERVALS[term.operator](left, right);
  const interval: Interval = term.isNeverNegative && plain[0] < 0 ? [0, plain[1]] : plain;
  return known.has(term) ? overlapOf(interval, known.get(term)!) : interval;
}

/** What a formula lies within, in any input of a format. The intervals of names are kept in `known`. */
export function extremes(
  format: { values: Readonly<Record<string, { range?: Range }>> },
  formula: Formula,
  known: Map<Term, Interval> = new Map(),
): Interval {
  for (const name of mentioned(formula).filter((name) => !known.has(name))) {
    const { min, max } = format.values[name]?.range ?? (name === INDEX ? ANY_INDEX : ANY_COUNT);
    known.set(name, [extremes(format, min, known)[0], extremes(format, max, known)[1]]);
  }
  return intervalOf(termOf(formula), known);
}

export function overlapOf(one: Interval, other: Interval): Interval {
  return [greater(one[0], other[0]), lesser(one[1], other[1])];
}

/** The least and the most that an operation gives on the ends of two intervals. */
export function cornersOf(work: typeof times, [a, b]: Interval, [c, d]: Interval): Interval {
  const w = work(a, c), x = work(a, d), y = work(b, c), z = work(b, d);
  return [lesser(lesser(w, x), lesser(y, z)), greater(greater(w, x), greater(y, z))];
}
