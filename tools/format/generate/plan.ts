/** Works out how large each size may be, where rules or the limit on bytes make them compete. */
import type { Whole } from "@gridproof/grid-core";
import { extremes, type Span } from "../bounds.ts";
import { type Bound, type Format, isGrid, type Line } from "../format.ts";
import { kindOf } from "../kinds/table.ts";
import { countOf, isChoice, isRepeat, perFormat } from "../lines.ts";
import { Box, type Constraint } from "../lookahead/box.ts";
import { constraintOf, modelOf, mostOf, namesInConstraint, sumOver } from "../lookahead/model.ts";
import type { Total } from "../rules.ts";
import { isSide, largestSide, sizesOf, type SizeUse } from "../sizes.ts";
import { termOf } from "../terms.ts";
import { divided, greater, lesser, minus, plus, times } from "../whole.ts";
import { MAX_INPUT_BYTES } from "./making.ts";
import type { Style } from "./style.ts";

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
}

/** Numbers that fit together, if all times of each repeat are alike. */
export interface Plan {
  /** For the sizes, and for the other integers that constraints mention. */
  ceilings: Map<string, Whole>;
  shares: Map<string, Whole>;
  /** About how long the input is. */
  bytes: Whole;
}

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
  if (isSide(use)) {
    return sides === "row" && !use.columns || sides === "column" && !use.rows ? 1 : side;
  }
  if (repeats === "once") return 1;
  // Distinct cells are what there is to see on their board, so they grow with it.
  return use.cells ? Math.max(count, Math.ceil(side * side / (repeats === "most" ? 1 : 2))) : count;
}

const plansOf = perFormat(() => new Map<string, Plan>());

export function planOf(format: Format, wish: Wish): Plan {
  const [plans, key] = [plansOf(format), JSON.stringify(wish)];
  if (!plans.has(key)) plans.set(key, new Planner(format).plan(wish));
  return plans.get(key)!;
}

export function largestOf(format: Format, repeats: Style["repeats"], bytes: number): Wish {
  return { sides: "largest", repeats, most: { side: largestSide(format), count: Infinity }, bytes };
}

/** Whether a format's ranges multiply to more than is ever generated. */
export function isCapped(format: Format): boolean {
  return (["few", "most"] as const).some((repeats) =>
    planOf(format, largestOf(format, repeats, Infinity)).bytes > MAX_INPUT_BYTES
  );
}

/** For each planned integer, the most that it seems to be by itself in an input of at most `bytes`. */
export function limitsOf(format: Format, bytes: number): Map<string, Whole> {
  return new Planner(format).limits(bytes);
}

/** Where not even one set of numbers is found, nothing is raised. */
const hasSolution = perFormat((format) => new Planner(format).hasSolution);

/** Raises the least of one integer after another, as far as all can still be given a value. */
class Planner {
  readonly #format: Format;
  readonly #names: string[];
  readonly #bytes: Bound;
  #box: Box;

  constructor(format: Format) {
    const [model, sizes] = [modelOf(format), sizesOf(format)];
    // Times that are alike give the least of a sum. It may still be more, to meet an equation.
    const sumOf = ({ blocks, term }: Total): string =>
      sumOver(blocks, term, (inner) => `_between(${inner},${mostOf(model, inner)})`);
    // Nor can they be alike in a size that is distinct.
    const constraints = model.needs.filter(({ choicesOf }) => !sizes.has(choicesOf!)).map((need) =>
      constraintOf(need, { order: -1, within: [] }, sumOf)
    );
    const tied = new Set(constraints.flatMap(namesInConstraint));
    this.#format = format;
    this.#names = [...model.unknowns.keys()].filter((name) => {
      const value = format.values[name];
      return sizes.has(name) || tied.has(name) && value?.kind === "integer" && !value.distinct;
    });
    this.#box = new Box(constraints, model.spans, { spent: 0 }).asFarAsPossible();
    this.#bytes = lengthOf(format, format.lines);
  }

  get hasSolution(): boolean {
    return !!this.#leastPoint(this.#box);
  }

  plan(wish: Wish): Plan {
    const { most, favourite, ratio } = wish;
    const [{ unknowns }, sizes] = [modelOf(this.#format), sizesOf(this.#format)];
    const limits = new Map(sizes.entries().map(([name, use]) => [name, limitOf(use, most, wish)]));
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

    const below = Array.from(limits, ([name, limit]): [string, Span] => [name, [-Infinity, limit]]);
    if (!this.#try(below)) below.forEach((one) => this.#try([one]));
    const grids = Object.values(this.#format.values).filter(isGrid);
    this.#keep(grids.flatMap(({ rows, columns }) => [rows, columns]), most.side);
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
    this.#try(
      ceilings.entries().map(([name, ceiling]): [string, Span] => [name, [ceiling, ceiling]]),
    );
    raise(others);
    return {
      ceilings,
      shares: this.#leastOf(others),
      bytes: this.#box.span(termOf(this.#bytes))[0],
    };
  }

  limits(bytes: number): Map<string, Whole> {
    this.#keepBytes(bytes);
    const { unknowns } = modelOf(this.#format);
    return new Map(this.#names.map((name) => {
      // It is there only if its repeats come.
      const comes = unknowns.get(name)!.within.filter(({ line }) => isRepeat(line))
        .map(({ count }): Constraint => ({ low: 1, high: termOf(count), guards: [] }));
      const box = this.#box.with(comes).asFarAsPossible();
      const [, most] = box.span(name);
      return [name, box.firstFit(name, most, -1) ?? most];
    }));
  }

  /** Raises each to its weight times the largest scale that works for all, but not past its limit. */
  #raise(members: [name: string, limit: number, weight: number][]): void {
    const tops = members.map(([name, limit]) => lesser(this.#box.span(name)[1], limit));
    const atScale = (scale: Whole): [string, Span][] =>
      members.map((
        [name, , weight],
        at,
      ) => [name, [lesser(tops[at], times(scale, weight)), Infinity]]);
    if (members.every(([name], at) => this.#box.span(name)[0] >= tops[at])) return;
    let low = members.map(([name]) => this.#box.span(name)[0]).reduce(lesser, 0);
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
  #keep(bounds: Bound[], most: number): boolean {
    const added = bounds.map(termOf).filter((term) => this.#box.span(term)[1] > most)
      .map((low): Constraint => ({ low, high: most, guards: [] }));
    return added.length === 0 || this.#try([], this.#box.with(added));
  }

  /** Keeps names within spans from now on, if that is possible. */
  #try(limits: Iterable<[string, Span]>, from = this.#box): boolean {
    const box = hasSolution(this.#format) && from.within(limits);
    if (!box || !this.#leastPoint(box)) return false;
    this.#box = box;
    return true;
  }

  #leastOf(names: string[]): Map<string, Whole> {
    const point = hasSolution(this.#format) && this.#leastPoint(this.#box) || this.#box;
    return new Map(names.map((name) => [name, point.span(name)[0]]));
  }

  /** Gives each integer in turn its least value that leaves room for the others. */
  #leastPoint(box: Box, backtracks = { left: MAX_BACKTRACKS }): Box | undefined {
    const name = this.#names.find((name) => box.span(name)[0] < box.span(name)[1]);
    if (!name) return box;
    for (let from = box.span(name)[0];; backtracks.left--) {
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
function lengthOf(format: Format, lines: readonly Line[]): string {
  const widthOf = (...bounds: Bound[]): number =>
    1 +
    Math.max(...bounds.flatMap((bound) => extremes(format, bound)).map((end) => `${end}`.length));
  const lengths = lines.flatMap((line) => {
    if (isRepeat(line)) return `(${countOf(line)})*${lengthOf(format, line.lines)}`;
    if (isChoice(line)) return `max(0,${line.oneOf.map((one) => lengthOf(format, [one]))})`;
    return line.map((name) => {
      const value = format.values[name];
      return `(${kindOf(value).bytes(value, name, widthOf, format)})`;
    });
  });
  return `(${lengths.join("+")})`;
}
