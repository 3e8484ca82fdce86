/** Parses bounds. They are never run as code. */
import { InputError, type Whole } from "@gridproof/grid-core";
import { narrowed, quote } from "@gridproof/grid-core/internal";
import type { Bound } from "./format.ts";

/** Those that begin with "_", like such names, are only for the bounds that we write ourselves. */
const FUNCTIONS = ["min", "max", "_between", "_choices"] as const;
export type Operator = "+" | "-" | "*" | "/" | "%" | typeof FUNCTIONS[number];

/** There is one object for each operation, however it is spelt. */
export interface Operation {
  operator: Operator;
  left: Term;
  right: Term;
  key: string;
  /** Whether it is a square, or a distance such as max(a-b, b-a). */
  isNeverNegative: boolean;
}

/** A string is a name. */
export type Term = Whole | string | Operation;

const MAX_EXPONENT = 40;
const TOKEN = /count\("[^"]+"\)|\d+(?:\.\d+)?(?:[eE]\+?\d+)?|[\p{L}_][\p{L}\p{N}_]*|\S/gu;
const parsed = new Map<Bound, Term>();
const names = new Map<Bound, string[]>();
const operations = new Map<string, Operation>();

/** Throws an `InputError` if the bound is malformed. */
export function termOf(bound: Bound): Term {
  if (typeof bound === "number") return bound;
  return parsed.get(bound) ?? parsed.set(bound, parse(bound)).get(bound)!;
}

/** A term and all that it is made of. */
export function termsIn(term: Term): Term[] {
  return typeof term === "object" ? [term, ...termsIn(term.left), ...termsIn(term.right)] : [term];
}

/** The names that a bound depends on. */
export function mentioned(bound: Bound): readonly string[] {
  if (!names.has(bound)) {
    names.set(
      bound,
      termsIn(termOf(bound)).filter((term) => typeof term === "string"),
    );
  }
  return names.get(bound)!;
}

/** The quoted word whose lines a name such as `count("SAVE")` counts. */
export function countedBy(name: string): string | undefined {
  return /^count\((".+")\)$/.exec(name)?.[1];
}

/** As a bound. */
export function textOf(term: Term): string {
  return typeof term === "object" ? term.key : `(${term})`;
}

function operationOf(operator: Operator, left: Term, right: Term): Operation {
  const keys = [left, right].map(textOf);
  if (operator === "+" || operator === "*") keys.sort();
  const key = operator.length > 1 ? `${operator}(${keys})` : `(${keys.join(operator)})`;
  const areOpposite = typeof left === "object" && typeof right === "object" &&
    left.operator === "-" &&
    right.operator === "-" && left.left === right.right && left.right === right.left;
  const isNeverNegative = operator === "*" && left === right || operator === "max" && areOpposite;
  if (!operations.has(key)) operations.set(key, { operator, left, right, key, isNeverNegative });
  return operations.get(key)!;
}

function parse(text: string): Term {
  const refuse = (hint = ""): never => {
    throw new InputError(
      "expected a whole number, an earlier name, or a formula of those " +
        `(2e5, 2*N+1, N/2, N%2, min(H, W)), found ${quote(text.slice(0, 40))}${hint}`,
    );
  };
  if (/\d(\^|\*\*)\d/.test(text)) refuse("; write a power of ten as 1e9");
  if (/\bsum\s*\(/.test(text)) refuse("; sum(...) stands only in rules, and not within another");
  const tokens: string[] = text.match(TOKEN) ?? [];
  const skips = (token: string): boolean => tokens[0] === token && !!tokens.shift();
  const chain = (operators: string[], operand: () => Term) => (): Term => {
    let left = operand();
    while (operators.includes(tokens[0])) {
      left = operationOf(tokens.shift() as Operator, left, operand());
    }
    return left;
  };
  const factor = (): Term => {
    const token = tokens.shift() ?? "";
    if (token === "-") return operationOf("-", 0, factor());
    const call = FUNCTIONS.find((name) => name === token && skips("("));
    if (!call && token !== "(") {
      return /^[\p{L}_]/u.test(token) ? token : literal(token) ?? refuse();
    }
    let inner = sum();
    if (call && tokens[0] !== ",") refuse();
    while (call && skips(",")) inner = operationOf(call, inner, sum());
    return skips(")") ? inner : refuse();
  };
  const sum: () => Term = chain(["+", "-"], chain(["*", "/", "%"], factor));
  const term = sum();
  return tokens.length === 0 ? term : refuse();
}

function literal(token: string): Whole | undefined {
  const [, units, fraction = "", exponent = 0] = /^(\d+)(?:\.(\d+))?(?:e(.+))?$/i.exec(token) ?? [];
  if (!units || fraction.length > +exponent || +exponent > MAX_EXPONENT) return undefined;
  return narrowed(BigInt(units + fraction) * 10n ** BigInt(+exponent - fraction.length));
}
