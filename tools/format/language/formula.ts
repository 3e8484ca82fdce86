/** Formulas are parsed once and then combined by functions. They are never run as code. */
import { InputError } from "@gridproof/grid-core";
import { narrowed, quote } from "@gridproof/grid-core/internal";
import { divided, greater, type Integer, lesser, minus, plus, power, times } from "./integer.ts";

/** A formula as a problem file has it, such as "2*N+1". */
export type Bound = string;

/** Both ends are included. */
export interface Range {
  min: Bound;
  max: Bound;
}

/** Only looking ahead uses "between" and "choices". */
export type Operator = "+" | "-" | "*" | "/" | "%" | "min" | "max" | "between" | "choices";

/** There is one object for each operation, however it is spelt. */
export interface Operation {
  operator: Operator;
  left: Term;
  right: Term;
  key: string;
  /** Whether it is a square, or a distance such as max(a-b, b-a). */
  isNeverNegative: boolean;
}

/** A parsed formula, in which a string is a name. */
export type Term = Integer | string | Operation;
export type Formula = Bound | Term;

/** `low` is at most `high`. It binds what is chosen up to its own place, or else up to `order`. */
export type Need = readonly [low: Formula, high: Formula, order?: number];

/** The number of an iteration or of a list's element, from 1, unless a value has this name. */
export const INDEX = "index";

const POWERS = "; a power is of two numbers, as in 2^31";
const MAX_EXPONENT = 40;
const TOKEN = /count\("[^"]+"\)|\d+(?:\.\d+)?(?:[eE]\+?\d+)?|[\p{L}_][\p{L}\p{N}_]*|\S/gu;
const LENGTH = /\blength\s*\(\s*(\p{L}[\p{L}\p{N}_]*)\s*\)/gu;
const EXACT: { [Name in Operator]?: (left: Integer, right: Integer) => Integer | undefined } = {
  "+": plus,
  "-": minus,
  "*": times,
  "/": (left, right) => right ? divided(left, right) : undefined,
  "%": (left, right) => right ? minus(left, times(right, divided(left, right))) : undefined,
  "min": lesser,
  "max": greater,
};

const parsed = new Map<Bound, Term>();
const names = new Map<Formula, string[]>();
const operations = new Map<string, Operation>();

/** Throws an `InputError` if a bound is malformed. */
export function termOf(formula: Formula): Term {
  if (typeof formula !== "string") return formula;
  return parsed.get(formula) ?? parsed.set(formula, parse(formula)).get(formula)!;
}

/** It takes one operand or more, and works from the left. */
type Combinator = (...operands: Formula[]) => Term;

export const sum: Combinator = combinatorOf("+");
export const difference: Combinator = combinatorOf("-");
export const product: Combinator = combinatorOf("*");
export const quotient: Combinator = combinatorOf("/");
export const minimum: Combinator = combinatorOf("min");
export const maximum: Combinator = combinatorOf("max");
export const between: Combinator = combinatorOf("between");
export const choices: Combinator = combinatorOf("choices");

function combinatorOf(operator: Operator): Combinator {
  return (...operands) =>
    operands.map(termOf).reduce((left, right) => operationOf(operator, left, right));
}

export function differing(one: Formula, other: Formula): Need {
  return [1, maximum(difference(one, other), difference(other, one))];
}

/** A formula with a term in place of each name. */
export function substituted(formula: Formula, termFor: (name: string) => Term): Term {
  const term = termOf(formula);
  if (typeof term !== "object") return typeof term === "string" ? termFor(term) : term;
  const { operator, left, right } = term;
  return operationOf(operator, substituted(left, termFor), substituted(right, termFor));
}

export function withIndex(formula: Formula, index: Formula): Term {
  return substituted(formula, (name) => name === INDEX ? termOf(index) : name);
}

/** Nothing if it divides by zero. */
export function evaluate(
  formula: Formula,
  valueOf: (name: string) => Integer,
): Integer | undefined {
  return exactly(termOf(formula), valueOf);
}

function exactly(term: Term, valueOf: (name: string) => Integer): Integer | undefined {
  if (typeof term !== "object") return typeof term === "string" ? valueOf(term) : term;
  const left = exactly(term.left, valueOf), right = exactly(term.right, valueOf);
  return left === undefined || right === undefined ? undefined : EXACT[term.operator]!(left, right);
}

/** A term and all that it is made of. */
export function termsIn(term: Term): Term[] {
  return typeof term === "object" ? [term, ...termsIn(term.left), ...termsIn(term.right)] : [term];
}

/** The names that a formula depends on. */
export function mentioned(formula: Formula): readonly string[] {
  if (!names.has(formula)) {
    names.set(formula, termsIn(termOf(formula)).filter((term) => typeof term === "string"));
  }
  return names.get(formula)!;
}

/** The quoted word whose lines a name such as `count("SAVE")` counts. */
export function countedBy(name: string): string | undefined {
  return /^count\((".+")\)$/.exec(name)?.[1];
}

/** The words whose `length` a formula takes. In its term, the name of a word stands for that. */
export function measuredIn(text: string): string[] {
  return Array.from(text.matchAll(LENGTH), ([, name]) => name);
}

function operationOf(operator: Operator, left: Term, right: Term): Operation {
  const keys = [left, right].map((term) => typeof term === "object" ? term.key : `${term}`);
  // With one order of operands, nothing depends on which spelling came first.
  if ((operator === "+" || operator === "*") && keys[0] > keys[1]) {
    return operationOf(operator, right, left);
  }
  const key = `${operator}(${keys})`;
  const areOpposite = typeof left === "object" && typeof right === "object" &&
    left.operator === "-" &&
    right.operator === "-" && left.left === right.right && left.right === right.left;
  const isNeverNegative = operator === "*" && left === right || operator === "max" && areOpposite;
  if (!operations.has(key)) operations.set(key, { operator, left, right, key, isNeverNegative });
  return operations.get(key)!;
}

/** Only a rule may have sum(...). `nameOfSum` gives the name that stands for one, and for a count. */
export function parse(text: string, nameOfSum?: (term: Term, text: string) => string): Term {
  const refuse = (hint = ""): never => {
    throw new InputError(
      "expected a whole number, an earlier name, or a formula of those " +
        `(2e5, 2*N+1, N/2, N%2, min(H, W)), found ${quote(text.slice(0, 40))}${hint}`,
    );
  };
  const tokens: string[] = text.match(TOKEN) ?? [];
  const skips = (token: string): boolean => tokens[0] === token && !!tokens.shift();
  const closed = (term: Term): Term => skips(")") ? term : refuse();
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
    if (token === "(") return closed(expression());
    if (token === "sum" && skips("(")) return total();
    if (token === "length" && skips("(")) {
      return /^\p{L}/u.test(tokens[0] ?? "") ? closed(tokens.shift()!) : refuse();
    }
    if (nameOfSum && !isInSum && countedBy(token)) return nameOfSum(token, token);
    if (token !== "min" && token !== "max" || !skips("(")) {
      if (/^[\p{L}_]/u.test(token)) return token;
      const number = literal(token) ?? refuse(/\d\.\d/.test(token) ? "; see the key decimals" : "");
      if (!skips("^")) return number;
      const exponent = /^\d\d?$/.test(tokens[0] ?? "") ? +tokens.shift()! : refuse(POWERS);
      return power(number, exponent);
    }
    let inner = expression();
    if (tokens[0] !== ",") refuse();
    while (skips(",")) inner = operationOf(token, inner, expression());
    return closed(inner);
  };
  let isInSum = false;
  const total = (): Term => {
    if (!nameOfSum || isInSum) refuse("; sum(...) stands only in rules, and not within another");
    const rest = [...tokens];
    isInSum = true;
    const term = expression();
    isInSum = false;
    return closed(nameOfSum!(term, `sum(${rest.slice(0, rest.length - tokens.length).join("")})`));
  };
  const expression: () => Term = chain(["+", "-"], chain(["*", "/", "%"], factor));
  const term = expression();
  if (tokens[0] === "^") refuse(POWERS);
  return tokens.length === 0 ? term : refuse();
}

function literal(token: string): Integer | undefined {
  const [, units, fraction = "", exponent = 0] = /^(\d+)(?:\.(\d+))?(?:e(.+))?$/i.exec(token) ?? [];
  if (!units || fraction.length > +exponent || +exponent > MAX_EXPONENT) return undefined;
  return narrowed(BigInt(units + fraction) * 10n ** BigInt(+exponent - fraction.length));
}
