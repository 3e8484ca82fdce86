import { mentioned, sum, type Term, termsIn } from "../language/formula.ts";
import { clamp, type Integer, plus, times } from "../language/integer.ts";
import type { Interval } from "../language/interval.ts";
import type { Block, Position } from "../language/lines.ts";
import { memoized } from "../language/memoized.ts";
import type { Taken } from "../shapes/taken.ts";
import type { Allowed, Loop } from "../values/scope.ts";
import type { Format } from "../values/value.ts";
import type { Total } from "../walk/rules.ts";
import { directSizesOf, fillersOf } from "../walk/sizes.ts";
import type { Walk } from "../walk/walk.ts";
import { Box, type Constraint, type Effort, type Limit } from "./box.ts";
import { constraintOf, modelOf, namesInConstraint, type PlacedNeed, sumOver } from "./model.ts";

/** The constraints that bear on some numbers, at one position of a format. */
interface Question {
  here: Position;
  constraints: Constraint[];
  /** Their names: those that are still to be chosen, the totals, and the rest. */
  open: string[];
  totals: Total[];
  given: string[];
  /** Whether open names are only added and subtracted, each once, so that the numbers that fit have no gaps. */
  isPlain: boolean;
}

type Filter = (need: PlacedNeed) => boolean;

/**
 * After so many iterations, a repeat first tries a number against just one choice of the later ones. That
 * is quick, but makes the numbers that go with that choice more likely.
 */
const MANY_ITERATIONS = 100;

const questionsOf = memoized((_: Format) => new Map<string, Question>());

/** Chooses the numbers of a walk so that they leave room for all that comes later. */
export class Lookahead {
  readonly effort: Effort = { spent: 0 };
  readonly #walk: Walk;
  readonly #ceilings: ReadonlyMap<string, Integer>;
  /** The sizes that other integers leave room to reach their ceilings. */
  readonly #fullSizes: string[];
  /** For each total, what one iteration may add to it. */
  readonly #sharesIn = memoized((_: Loop) => new Map<Total, Interval>());

  /** In a long repeat, the question about a name is mostly the one before. */
  readonly #lastEnds = new Map<string, { known: unknown[]; ends: Interval }>();

  /** Numbers stay within their `ceilings` wherever that is possible. */
  constructor(walk: Walk, ceilings: ReadonlyMap<string, Integer> = new Map(), isFullSize = false) {
    this.#walk = walk;
    this.#ceilings = ceilings;
    // A board that had to hold all the cells that it may would have no walls.
    this.#fullSizes = [...directSizesOf(walk.format).keys()]
      .filter((size) => isFullSize && !fillersOf(walk.format).has(size));
  }

  /** The fitting number nearest to what `pick` takes from the part of a range that leaves room. */
  choose(
    name: string,
    { interval: ends, taken }: Allowed,
    pick: (ends: Interval) => Integer,
  ): Integer {
    const here = modelOf(this.#walk.format).unknowns.get(name)!;
    const question = this.#question(name, here, [name], ({ rangeOf }) => rangeOf !== name);
    if (question.constraints.length === 0 && !taken) return clamp(pick(ends), ...ends);
    const known = question.isPlain && !taken && [...ends, ...question.given.map(this.#walk.known)];
    const last = this.#lastEnds.get(name);
    if (known && last?.known.every((number, at) => number === known[at])) {
      return clamp(pick(last.ends), ...last.ends);
    }

    const full = this.#fullSizesAfter(name, question);
    if (!known && this.#walk.loops.some(({ done }) => done >= MANY_ITERATIONS)) {
      const number = clamp(pick(ends), ...ends);
      const limits: Limit[] = [...full, [name, [number, number]]];
      if (!taken?.has(number) && this.#holdsAt(question, limits)) return number;
    }

    const whole = this.#boxOf(question);
    whole.intervals.set(name, ends);
    for (const box of this.#loosened(whole, question.open, full)) {
      const exact = known &&
        (question.open.length > 1 ? exactEndsIn(box, name) : box.interval(name));
      if (exact) this.#lastEnds.set(name, { known, ends: exact });
      const number = exact ? clamp(pick(exact), ...exact) : nearestIn(box, name, pick, taken);
      if (number !== undefined) return number;
    }
    return this.#walk.impossible(`${name} has no number left that differs from its earlier ones`);
  }

  /** The later sizes at their ceilings, unless `name` is a size itself, which has its own ceiling. */
  #fullSizesAfter(name: string, { open }: Question): Limit[] {
    const { format } = this.#walk;
    if (!format.values[name]?.isInteger || directSizesOf(format).has(name)) return [];
    return this.#fullSizes.filter((size) => open.includes(size))
      .map((size) => [size, [this.#ceilings.get(size)!, this.#ceilings.get(size)!]]);
  }

  /** Whether the constraints hold with some numbers, and with the least of the others that are open. */
  #holdsAt(question: Question, numbers: Limit[]): boolean {
    const box = this.#boxOf(question);
    for (const name of question.open) {
      box.intervals.set(name, [box.interval(name)[0], box.interval(name)[0]]);
    }
    for (const [name, interval] of numbers) box.intervals.set(name, interval);
    return question.constraints.every(({ low, high }) =>
      box.interval(low)[0] <= box.interval(high)[1]
    );
  }

  /**
   * A box with the `full` sizes, then one within the ceilings, and then with ever less. With none of
   * its constraints, the walk will say which is broken.
   */
  *#loosened(whole: Box, open: string[], full: Limit[]): Generator<Box> {
    const ceilings = open.filter((name) => this.#ceilings.has(name))
      .map((name): Limit => [name, [-Infinity, this.#ceilings.get(name)!]]);
    const capped = whole.within(ceilings);
    const atCeilings = full.length > 0 && capped?.within(full);
    if (atCeilings) yield atCeilings;
    if (capped) yield capped;
    // Other needs may ask for a little too much, but a rule is exact.
    const possible = whole.asFarAsPossible(({ rule }) => {
      if (rule) this.#walk.impossible(`no numbers keep the rule ${this.#walk.current = rule}`);
    });
    const partlyCapped = !capped && possible.within(ceilings);
    if (partlyCapped) yield partlyCapped;
    yield possible;
    yield new Box([], whole.intervals, this.effort);
  }

  #question(key: string, here: Position, names: readonly string[], counts: Filter): Question {
    const { format } = this.#walk;
    return questionsOf(format)
      .getOrInsertComputed(key, () => questionAt(format, here, names, counts));
  }

  #boxOf({ here, constraints, open, totals, given }: Question): Box {
    const any = modelOf(this.#walk.format).intervals;
    const intervals = new Map<Term, Interval>();
    for (const name of open) intervals.set(name, any.get(name)!);
    for (const name of given) {
      const number = this.#walk.known(name);
      intervals.set(name, number === undefined ? any.get(name)! : [number, number]);
    }
    for (const total of totals) {
      intervals.set(total.name, this.#apartFromThisIteration(total, here));
    }
    return new Box(constraints, intervals, this.effort);
  }

  /** What a total has so far, and what the later iterations of the repeats that are under way may add. */
  #apartFromThisIteration(total: Total, here: Position): Interval {
    if (here.order <= total.blocks[0].start) return [0, 0];
    const soFar = this.#walk.known(total.name)!;
    let interval: Interval = [soFar, soFar];
    for (const loop of this.#walk.loops) {
      const block = total.blocks.find(({ line }) => line === loop.repeat);
      if (!block) continue;
      const left = loop.count - loop.done - 1;
      const [least, most] = this.#shareOf(total, block, loop);
      interval = [plus(interval[0], times(left, least)), plus(interval[1], times(left, most))];
    }
    return interval;
  }

  #shareOf(total: Total, block: Block, loop: Loop): Interval {
    return this.#sharesIn(loop).getOrInsertComputed(total, () => {
      const { within } = this.#walk.format.positions.get(block.line.as)!;
      const here: Position = { order: block.start + 1, within: [...within, block] };
      const share = sumOver(total.blocks.slice(total.blocks.indexOf(block) + 1), total.term);
      const key = `${total.name} ${block.start}`;
      const hasNoTotal: Filter = ({ totals }) => totals.length === 0;
      const question = this.#question(key, here, mentioned(share), hasNoTotal);
      return this.#boxOf(question).asFarAsPossible().interval(share);
    });
  }
}

function exactEndsIn(box: Box, name: string): Interval | undefined {
  const [min, max] = box.interval(name);
  const [least, most] = [box.firstFit(name, min, 1), box.firstFit(name, max, -1)];
  return least === undefined || most === undefined ? undefined : [least, most];
}

function nearestIn(
  box: Box,
  name: string,
  pick: (ends: Interval) => Integer,
  taken?: Taken,
): Integer | undefined {
  const ends = box.interval(name);
  let wanted = clamp(pick(ends), ...ends);
  // Without these tries, distinct numbers would come in runs.
  for (let tries = 0; taken?.has(wanted) && tries < 3; tries++) wanted = clamp(pick(ends), ...ends);
  return box.firstFit(name, wanted, -1, taken) ?? box.firstFit(name, wanted, 1, taken) ??
    box.firstFit(name, ends[0], 1, taken);
}

/** Gathers the constraints on some names, and then those on the open names that they bring in. */
function questionAt(
  format: Format,
  here: Position,
  names: readonly string[],
  counts: Filter,
): Question {
  const { unknowns, needs } = modelOf(format);
  const isOpen = (name: string): boolean => (unknowns.get(name)?.order ?? -1) >= here.order;
  const sumOf = ({ name, term, after, blocks }: Total): Term =>
    format.positions.get(after)!.order < here.order
      ? name
      : sum(name, sumOver(blocks.filter((block) => !here.within.includes(block)), term));
  const unused = new Set(
    needs.filter((need) => need.order >= here.order && counts(need))
      .map((need) => constraintOf(format, need, here, sumOf))
      .map((constraint) => ({ constraint, names: namesInConstraint(constraint) })),
  );
  const [all, candidates] = [new Set(names), [...unused]];
  for (const name of all.values().filter(isOpen)) {
    for (const one of unused.values().filter(({ names }) => names.includes(name))) {
      unused.delete(one);
      one.names.forEach((other) => all.add(other));
    }
  }
  const constraints = candidates.filter((one) => !unused.has(one)).map((one) => one.constraint);
  const totals = needs.flatMap(({ totals }) => totals).filter(({ name }) => all.delete(name));
  const { open = [], given = [] } = Object.groupBy(all, (name) => isOpen(name) ? "open" : "given");
  const openIn = (term: Term): Term[] =>
    termsIn(term).filter((inner) => open.includes(inner as string));
  const isLinear = (term: Term): boolean =>
    typeof term !== "object" || "+-".includes(term.operator) || openIn(term).length === 0;
  const isPlain = totals.length === 0 && constraints.every(({ low, high, guards }) => {
    const names = [low, high].flatMap(openIn);
    return guards.length === 0 && new Set(names).size === names.length &&
      [low, high].flatMap(termsIn).every(isLinear);
  });
  return { here, constraints, open, totals, given, isPlain };
}
