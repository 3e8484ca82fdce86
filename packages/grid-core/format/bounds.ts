/** Works out bounds exactly. They are parsed, never run as code. */
import { InputError, quote } from "../input/errors.ts";
import { narrowed, type Whole } from "../input/reader.ts";
import type { Bound, Format } from "./format.ts";

type Term = bigint | string | { operator: string; left: Term; right: Term };
export type Span = readonly [least: bigint, most: bigint];

const MAX_LENGTH = 200;
const MAX_EXPONENT = 40;
const TOKEN = /\d+(?:\.\d+)?(?:[eE]\+?\d+)?|[\p{L}_][\p{L}\p{N}_]*|\S/gu;
const parsed = new Map<Bound, Term>();
const constants = new Map<Bound, Whole>();

export function evaluate(bound: Bound, valueOf: (name: string) => Whole): Whole {
  if (typeof bound === "number") return bound;
  const constant = constants.get(bound);
  if (constant !== undefined) return constant;
  const term = termOf(bound);
  if (typeof term === "string") return valueOf(term);
  let isConstant = true;
  const [exact] = spanOf(term, (name) => {
    isConstant = false;
    const value = BigInt(valueOf(name));
    return [value, value];
  });
  if (isConstant) constants.set(bound, narrowed(exact));
  return narrowed(exact);
}

/** What a bound lies within, in any input of a format. The spans of integers are kept in `known`. */
export function extremes(format: Format, bound: Bound, known: Map<string, Span> = new Map()): Span {
  const spanOfName = (name: string): Span => {
    const value = format.values[name];
    if (!known.has(name) && value.kind === "integer") {
      const [min, max] = [value.min, value.max].map((end) => spanOf(termOf(end), spanOfName));
      known.set(name, [min[0], max[1]]);
    }
    return known.get(name)!;
  };
  return spanOf(termOf(bound), spanOfName);
}

/** The most rows or columns that a grid of a format can have. */
export function largestSide(format: Format): number {
  const sides = Object.values(format.values).flatMap((value) =>
    "rows" in value ? [value.rows, value.columns] : []
  );
  return Math.max(2, ...sides.map((side) => Number(extremes(format, side)[1])));
}

/** The integers that a bound depends on. Throws an `InputError` if it is malformed. */
export function mentioned(bound: Bound): string[] {
  const namesOf = (term: Term): string[] =>
    typeof term === "object"
      ? [...namesOf(term.left), ...namesOf(term.right)]
      : typeof term === "string"
      ? [term]
      : [];
  return namesOf(termOf(bound));
}

export function clamp<Kind extends Whole>(value: Kind, min: Kind, max: Kind): Kind {
  return value < min ? min : value > max ? max : value;
}

function spanOf(term: Term, spanOfName: (name: string) => Span): Span {
  if (typeof term === "bigint") return [term, term];
  if (typeof term === "string") return spanOfName(term);
  const [a, b] = spanOf(term.left, spanOfName), [c, d] = spanOf(term.right, spanOfName);
  if (term.operator === "+") return [a + c, b + d];
  if (term.operator === "-") return [a - d, b - c];
  const products = [a * c, a * d, b * c, b * d].sort((x, y) => x < y ? -1 : 1);
  return [products[0], products[3]];
}

export function termOf(bound: Bound): Term {
  if (!parsed.has(bound)) {
    parsed.set(bound, typeof bound === "number" ? BigInt(bound) : parse(bound));
  }
  return parsed.get(bound)!;
}

function parse(text: string): Term {
  const refuse = (hint = ""): never => {
    throw new InputError(
      "expected a whole number, an earlier name, or a sum, difference or product of those " +
        `(2e5, N-1, 2*N+1), found ${quote(text.slice(0, 40))}${hint}`,
    );
  };
  if (text.length > MAX_LENGTH) refuse("...");
  if (/\d(\^|\*\*)\d/.test(text)) refuse("; write a power of ten as 1e9");
  const tokens: string[] = text.match(TOKEN) ?? [];
  const chain = (operators: string[], operand: () => Term) => (): Term => {
    let left = operand();
    while (operators.includes(tokens[0])) {
      left = { operator: tokens.shift()!, left, right: operand() };
    }
    return left;
  };
  const factor = (): Term => {
    const token = tokens.shift() ?? "";
    if (token === "-") return { operator: "-", left: 0n, right: factor() };
    if (/^[\p{L}_]/u.test(token)) return token;
    if (token !== "(") return literal(token) ?? refuse();
    const inner = sum();
    return tokens.shift() === ")" ? inner : refuse();
  };
  const sum: () => Term = chain(["+", "-"], chain(["*"], factor));
  const term = sum();
  return tokens.length === 0 ? term : refuse();
}

function literal(token: string): bigint | undefined {
  const [, units, fraction = "", exponent = 0] = /^(\d+)(?:\.(\d+))?(?:e(.+))?$/i.exec(token) ?? [];
  if (!units || fraction.length > +exponent || +exponent > MAX_EXPONENT) return undefined;
  return BigInt(units + fraction) * 10n ** BigInt(+exponent - fraction.length);
}
