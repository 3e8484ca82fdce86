/** Works out how large each size may be, where rules or the limit on bytes make them compete. */
import type { Bound, Formula, Term } from "../language/formula.ts";
import { between, maximum, product, sum, termOf } from "../language/formula.ts";
import { divided, greater, type Integer, lesser, minus, plus, times } from "../language/integer.ts";
import { extremes, intervalOf } from "../language/interval.ts";
import { countOf, isChoice, isRepeat, type Line } from "../language/lines.ts";
import { memoized } from "../language/memoized.ts";
import type { Emphasis } from "../shapes/design.ts";
import { atPlace } from "../shapes/numbers.ts";
import type { Style } from "../shapes/style.ts";
import type { Format } from "../values/value.ts";
import type { Total } from "../walk/rules.ts";
import type { SizeUse } from "../walk/sizes.ts";
import { isSide, largestSide, sidesOf, sizesOf, widest } from "../walk/sizes.ts";
import { Box, type Constraint, type Limit } from "./box.ts";
import { constraintOf, modelOf, namesInConstraint, type PlacedNeed, sumOver } from "./model.ts";

/** The most for an integer that sets a side, and for one that only sets a count of repeats. */
export interface Ceilings {
  side: number;
  count: number;
}

export interface Wish extends Pick<Style, "sides" | "repeats"> {
  most: Ceilings;
  bytes: number;
  /** It is served first, or with a `ratio` is that many times as large as the other sides. */
  favourite?: string;
  ratio?: number;
  /** Sizes that are to be just these numbers. */
  pinned?: (readonly [name: string, size: number])[];
  places?: Emphasis["places"];
  /** Each size is only this power of what it would be. */
  exponent?: number;
}

/** Numbers that fit together, if all iterations of each repeat are alike. */
export interface Plan {
  /** For the sizes, and for the other integers that constraints mention. */
  ceilings: Map<string, Integer>;
  shares: Map<string, Integer>;
  /** About how long the input is. */
  bytes: Integer;
}

export const MAX_INPUT_BYTES = 32 << 20;
/** To keep a run short, only `largest` and the families of a longest side get more than this. */
export const USUAL_BYTES = 12 << 20;
/** So many terms are looked at in about a second. */
const MAX_EFFORT = 2e6;
const MAX_BACKTRACKS = 12;

/** The most that a style lets a size be. */
function limitOf(
  use: SizeUse,
  { side, count }: Ceilings,
  { sides, repeats }: Pick<Style, "sides" | "repeats">,
): number {
  if (sides === "smallest") return 1;
  if (use.vertices) return side;
  if (isSide(use)) {
    return sides === "row" && !use.columns || sides === "column" && !use.rows ? 1 : side;
  }
  if (repeats === "once") return 1;
  // Distinct cells are what there is to see on their board, so they grow with it.
  return use.cells ? Math.max(count, Math.ceil(side * side / (repeats === "most" ? 1 : 2))) : count;
}

const plansOf = memoized((_: Format) => new Map<string, Plan>());

export function planOf(format: Format, wish: Wish): Plan {
  const key = JSON.stringify(wish);
  return plansOf(format).getOrInsertComputed(key, () => new Planner(format).plan(wish));
}

export function largestOf(format: Format, repeats: Style["repeats"], bytes: number): Wish {
  return { sides: "largest", repeats, most: { side: largestSide(format), count: Infinity }, bytes };
}

/** The exponent that makes a full-size input about so long. It is over 1 where none is as long. */
export function exponentFor(format: Format, bytes: number): number {
  const full = planOf(format, largestOf(format, "few", USUAL_BYTES)).bytes;
  return Math.log(bytes) / Math.log(Number(full));
}

/** Whether a format's ranges multiply to more than is ever generated. */
export function isCapped(format: Format): boolean {
  return (["few", "most"] as const).some((repeats) =>
    planOf(format, largestOf(format, repeats, Infinity)).bytes > MAX_INPUT_BYTES
  );
}

/** For each planned integer, the most that it seems to be by itself in an input of at most `bytes`. */
export function maximaOf(format: Format, bytes: number): Map<string, Integer> {
  return new Planner(format).limits(bytes);
}

/** Where not even one set of numbers is found, nothing is raised. */
const hasSolution = memoized((format: Format) => new Planner(format).hasSolution);

/** Raises the least of one integer after another, as far as all can still be given a value. */
class Planner {
  readonly #names: string[];
  readonly #bytes: Term;
  #box: Box;

  constructor(private format: Format) {
    const [model, sizes] = [modelOf(format), sizesOf(format)];
    // Iterations that are alike give the least of a sum. It may still be more, to meet an equation.
    const sumOf = ({ blocks, term }: Total): Term =>
      sumOver(blocks, term, (inner) => between(inner, intervalOf(inner, model.intervals)[1]));
    // Nor can they be alike in a size that is distinct.
    const isOfDistinctSize = ({ high }: PlacedNeed): boolean =>
      typeof high === "object" && high.operator === "choices" && sizes.has(high.left as string);
    const constraints = model.needs.filter((need) => !isOfDistinctSize(need)).map((need) =>
      constraintOf(format, need, { order: -1, within: [] }, sumOf)
    );
    const tied = new Set(constraints.flatMap(namesInConstraint));
    this.#names = [...model.unknowns.keys()].filter((name) => {
      const value = format.values[name];
      return sizes.has(name) || tied.has(name) && value?.isInteger && value.properties.length === 0;
    });
    this.#box = new Box(constraints, model.intervals, { spent: 0 }).asFarAsPossible();
    this.#bytes = lengthOf(format, format.lines);
  }

  get hasSolution(): boolean {
    return !!this.#leastPoint(this.#box);
  }

  plan(wish: Wish): Plan {
    const { most, favourite, ratio, places, exponent = 1 } = wish;
    const [{ unknowns }, sizes] = [modelOf(this.format), sizesOf(this.format)];
    const whole = exponent < 1 && planOf(this.format, { ...wish, exponent: 1 }).ceilings;
    const limits = new Map(
      sizes.entries().map(([name, use]) => {
        const place = places?.[name];
        // A program may treat small sizes apart, so one that is meant to be small stays as it is.
        const own = whole && !(Number(place) < 0.5)
          ? Math.round(Math.max(0, Number(whole.get(name))) ** exponent)
          : place
          ? Number(atPlace(place, this.#box.interval(name)))
          : Infinity;
        return [name, Math.min(own, limitOf(use, most, wish))];
      }),
    );
    const raise = (names: string[], cap = Infinity, weightOf = (_: string): number => 1): void =>
      this.#raise(
        names.map((name) => [name, Math.min(cap, limits.get(name) ?? Infinity), weightOf(name)]),
      );
    const { sides = [], counts = [], others = [] } = Object.groupBy(this.#names, (name) => {
      const use = sizes.get(name);
      return !use ? "others" : isSide(use) ? "sides" : "counts";
    });
    const outerFirst = [...Map.groupBy(counts, (name) => unknowns.get(name)!.within.length)]
      .sort(([one], [other]) => one - other).map(([, names]) => names);

    for (const [name, size] of wish.pinned ?? []) this.#try([[name, [size, size]]]);
    const below = Array.from(limits, ([name, limit]): Limit => [name, [-Infinity, limit]]);
    if (!this.#try(below)) below.forEach((one) => this.#try([one]));
    this.#keep(sidesOf(this.format), most.side);
    this.#keepBytes(wish.bytes);
    for (const names of outerFirst) {
      for (const name of names) raise([name], 1);
      // It may be largest where the repeats within it are empty.
      if (names.includes(favourite!)) raise([favourite!]);
    }
    if (ratio) raise(sides, Infinity, (name) => name === favourite ? ratio : 1);
    if (favourite) raise([favourite]);
    if (wish.repeats === "most") raise(sides, 3);
    const groups = [...outerFirst, sides];
    for (const names of wish.repeats === "most" ? groups : groups.toReversed()) {
      raise(names);
      for (const name of names) raise([name]);
    }
    const ceilings = this.#leastOf([...sizes.keys()]);
    this.#try(Array.from(ceilings, ([name, ceiling]): Limit => [name, [ceiling, ceiling]]));
    raise(others);
    return { ceilings, shares: this.#leastOf(others), bytes: this.#box.interval(this.#bytes)[0] };
  }

  limits(bytes: number): Map<string, Integer> {
    this.#keepBytes(bytes);
    const { unknowns } = modelOf(this.format);
    return new Map(this.#names.map((name) => {
      // It is there only if its repeats come.
      const comes = unknowns.get(name)!.within.filter(({ line }) => isRepeat(line))
        .map(({ count }): Constraint => ({ low: 1, high: termOf(count), guards: [] }));
      const box = this.#box.with(comes).asFarAsPossible();
      const [, most] = box.interval(name);
      return [name, box.firstFit(name, most, -1) ?? most];
    }));
  }

  /** Raises each to its weight times the largest scale that works for all, but not past its limit. */
  #raise(members: [name: string, limit: number, weight: number][]): void {
    const tops = members.map(([name, limit]) => lesser(this.#box.interval(name)[1], limit));
    const atScale = (scale: Integer): Limit[] =>
      members
        .map(([name, , weight], at) => [name, [lesser(tops[at], times(scale, weight)), Infinity]]);
    if (members.every(([name], at) => this.#box.interval(name)[0] >= tops[at])) return;
    let low = members.map(([name]) => this.#box.interval(name)[0]).reduce(lesser, 0);
    let high = tops.reduce(greater);
    for (let middle = high; low < high && this.#box.effort.spent < MAX_EFFORT;) {
      if (this.#try(atScale(middle))) low = middle;
      else high = minus(middle, 1);
      middle = divided(plus(plus(low, high), 1), 2);
    }
  }

  #keepBytes(bytes: number): void {
    // Some formats have no input that is so short.
    for (let most = bytes; !this.#keep([this.#bytes], most) && most < MAX_INPUT_BYTES;) {
      most = Math.min(MAX_INPUT_BYTES, 8 * most);
    }
  }

  /** Keeps some bounds at or below `most` from now on, if that is possible. */
  #keep(bounds: Formula[], most: number): boolean {
    const added = bounds.map(termOf).filter((term) => this.#box.interval(term)[1] > most)
      .map((low): Constraint => ({ low, high: most, guards: [] }));
    return added.length === 0 || this.#try([], this.#box.with(added));
  }

  /** Keeps names within intervals from now on, if that is possible. */
  #try(limits: Limit[], from = this.#box): boolean {
    const box = hasSolution(this.format) && from.within(limits);
    if (!box || !this.#leastPoint(box)) return false;
    this.#box = box;
    return true;
  }

  #leastOf(names: string[]): Map<string, Integer> {
    const point = hasSolution(this.format) && this.#leastPoint(this.#box) || this.#box;
    return new Map(names.map((name) => [name, point.interval(name)[0]]));
  }

  /** Gives each integer in turn its least value that leaves room for the others. */
  #leastPoint(box: Box, backtracks = { left: MAX_BACKTRACKS }): Box | undefined {
    const name = this.#names.find((name) => box.interval(name)[0] < box.interval(name)[1]);
    if (!name) return box;
    for (let from = box.interval(name)[0];; backtracks.left--) {
      const least = backtracks.left > 0 ? box.firstFit(name, from, 1) : undefined;
      if (least === undefined) return undefined;
      const next = box.within([[name, [least, least]]]);
      const point = next && this.#leastPoint(next, backtracks);
      if (point) return point;
      from = plus(least, 1);
    }
  }
}

/** At most how long some lines are. */
function lengthOf(format: Format, lines: readonly Line[]): Term {
  const widthOf = (...bounds: Bound[]): number =>
    1 +
    Math.max(...bounds.flatMap((bound) => extremes(format, bound)).map((end) => `${end}`.length));
  const inLast = (name: string, formula: Formula): Formula =>
    widest(format, formula, format.positions.get(name)!.within);
  const lengths = lines.flatMap((line) => {
    if (isRepeat(line)) {
      return product(inLast(line.as, countOf(line)), lengthOf(format, line.lines));
    }
    if (isChoice(line)) return maximum(...line.oneOf.map((one) => lengthOf(format, [one])));
    return line.map((name) => inLast(name, format.values[name].bytes(widthOf)));
  });
  return sum(...lengths);
}
