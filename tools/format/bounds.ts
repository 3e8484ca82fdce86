/** Works out bounds: exactly, or as the span that they lie within. */
import type { Whole } from "@gridproof/grid-core";
import type { Bound, Format } from "./format.ts";
import { mentioned, type Operator, type Term, termOf } from "./terms.ts";
import { divided, greater, lesser, minus, plus, times } from "./whole.ts";

export type Span = readonly [least: Whole, most: Whole];

/** No input has more lines than this to count. */
const ANY_COUNT: Span = [0, 1e9];

const EXACT: { [Name in Operator]?: (left: Whole, right: Whole) => Whole | undefined } = {
  "+": plus,
  "-": minus,
  "*": times,
  "/": (left, right) => right ? divided(left, right) : undefined,
  "%": (left, right) => right ? minus(left, times(right, divided(left, right))) : undefined,
  "min": lesser,
  "max": greater,
};

const SPANS: Record<Operator, (left: Span, right: Span) => Span> = {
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
    const any: Span = [lesser(0, plus(right[0], 1)), greater(0, minus(right[1], 1))];
    const quotient = SPANS["/"](left, right);
    if (quotient[0] !== quotient[1]) return any;
    return overlapOf(any, SPANS["-"](left, SPANS["*"](quotient, right)));
  },
  "min": (left, right) => [lesser(left[0], right[0]), lesser(left[1], right[1])],
  "max": (left, right) => [greater(left[0], right[0]), greater(left[1], right[1])],
  // Anything from the least of the one to the most of the other, and at most how many numbers that is.
  "_between": (left, right) => [left[0], right[1]],
  "_choices": (left, right) => [0, plus(minus(right[1], left[0]), 1)],
};

/** Nothing if it divides by zero. */
export function evaluate(bound: Bound, valueOf: (name: string) => Whole): Whole | undefined {
  return exactly(termOf(bound), valueOf);
}

function exactly(term: Term, valueOf: (name: string) => Whole): Whole | undefined {
  if (typeof term !== "object") return typeof term === "string" ? valueOf(term) : term;
  const left = exactly(term.left, valueOf), right = exactly(term.right, valueOf);
  return left === undefined || right === undefined ? undefined : EXACT[term.operator]!(left, right);
}

/** `known` has a span for each name, and may have one for an operation. */
export function spanOf(term: Term, known: ReadonlyMap<Term, Span>): Span {
  if (typeof term !== "object") return typeof term === "string" ? known.get(term)! : [term, term];
  const plain = SPANS[term.operator](spanOf(term.left, known), spanOf(term.right, known));
  const span: Span = term.isNeverNegative && plain[0] < 0 ? [0, plain[1]] : plain;
  return known.has(term) ? overlapOf(span, known.get(term)!) : span;
}

/** What a bound lies within, in any input of a format. The spans of names are kept in `known`. */
export function extremes(format: Format, bound: Bound, known: Map<Term, Span> = new Map()): Span {
  for (const name of mentioned(bound)) {
    if (known.has(name)) continue;
    const value = format.values[name];
    known.set(
      name,
      value && "min" in value
        ? [extremes(format, value.min, known)[0], extremes(format, value.max, known)[1]]
        : ANY_COUNT,
    );
  }
  return spanOf(termOf(bound), known);
}

export function overlapOf(one: Span, other: Span): Span {
  return [greater(one[0], other[0]), lesser(one[1], other[1])];
}

/** The least and the most that an operation gives on the ends of two spans. */
export function cornersOf(work: typeof times, [a, b]: Span, [c, d]: Span): Span {
  const w = work(a, c), x = work(a, d), y = work(b, c), z = work(b, d);
  return [lesser(lesser(w, x), lesser(y, z)), greater(greater(w, x), greater(y, z))];
}
