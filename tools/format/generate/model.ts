/** A format as numbers to be chosen, and the constraints between them. */
import type { Formula, Need, Term } from "../language/formula.ts";
import {
  between,
  differing,
  maximum,
  mentioned,
  product,
  substituted,
  termOf,
  termsIn,
} from "../language/formula.ts";
import { extremes, type Interval } from "../language/interval.ts";
import { type Block, countOf, type Position, repeatsIn } from "../language/lines.ts";
import { memoized } from "../language/memoized.ts";
import type { Format, Unknown } from "../values/value.ts";
import { rulesOf, type Total } from "../walk/rules.ts";
import { widest } from "../walk/sizes.ts";
import type { Constraint } from "./box.ts";

/** A need holds if its blocks come at all. It binds only what is chosen up to its position. */
export interface PlacedNeed extends Position {
  low: Term;
  high: Term;
  totals: Total[];
  rule?: string;
  /** The unknown whose range it gives, if it does. */
  rangeOf?: string;
}

export interface Model {
  /** In order: integers, the lengths of words, unprinted counts, and the room for cells. */
  unknowns: Map<string, Position>;
  /** What each lies within, in any input. */
  intervals: Map<Term, Interval>;
  needs: PlacedNeed[];
}

export const modelOf: (format: Format) => Model = memoized((format) => {
  const { lines, values, positions } = format;
  const model: Model = { unknowns: new Map(), intervals: new Map(), needs: [] };
  const { unknowns, intervals, needs } = model;
  const addNeeds = (some: Need[], position: Position, more: Partial<PlacedNeed> = {}): void => {
    const divisors = some.flatMap(([low, high]) => [low, high].flatMap(divisorNeedsOf));
    for (const [least, most, order = position.order] of [...some, ...divisors]) {
      const [low, high] = [termOf(least), termOf(most)];
      const mayFail = extremes(format, low, intervals)[1] > extremes(format, high, intervals)[0];
      if (mayFail || more.totals?.length) {
        needs.push({ ...position, order, low, high, totals: [], ...more });
      }
    }
  };
  const addUnknown = ([name, min, max]: Unknown, position: Position): void => {
    unknowns.set(name, position);
    intervals.set(name, [extremes(format, min, intervals)[0], extremes(format, max, intervals)[1]]);
    addNeeds([[min, name], [name, max]], position, { rangeOf: name });
  };

  const repeats = new Map(repeatsIn(lines).map((repeat) => [repeat.as, repeat]));
  for (const [name, position] of positions) {
    const repeat = repeats.get(name);
    if (repeat?.least) {
      addUnknown([countOf(repeat), maximum(0, repeat.least), repeat.repeat], position);
    } else if (repeat) addNeeds([[0, repeat.repeat]], position);
    for (const unknown of values[name]?.unknowns ?? []) addUnknown(unknown, position);
  }
  for (const value of Object.values(values)) {
    addNeeds([value, ...value.properties].flatMap(({ needs = [] }) => needs), value.position);
  }
  for (const { order, within, needs, totals, text } of rulesOf(format)) {
    addNeeds(needs, { order, within }, { totals, rule: text });
    for (const { term, after } of totals) addNeeds(divisorNeedsOf(term), positions.get(after)!);
  }
  return model;
});

/** A need as it is seen from `here`, with `sumOf` in place of each total. */
export function constraintOf(
  format: Format,
  need: PlacedNeed,
  here: Position,
  sumOf: (total: Total) => Term,
): Constraint {
  const ahead = need.within.filter((block) => !here.within.includes(block));
  const [low, high] = [need.low, need.high].map((term) =>
    substituted(widest(format, term, ahead), (name) => {
      const total = need.totals.find((total) => total.name === name);
      return total ? sumOf(total) : name;
    })
  );
  const guards = ahead.map(({ count }, depth) =>
    termOf(widest(format, count, ahead.slice(0, depth)))
  );
  return { low, high, rule: need.rule, guards };
}

/** What some blocks add up to, if `each` is the interval of what one iteration of them adds. */
export function sumOver(
  blocks: readonly Block[],
  term: Term,
  each = (inner: Term): Term => between(inner, inner),
): Term {
  return blocks.reduceRight((inner, { count }) => product(count, each(inner)), term);
}

export function namesInConstraint({ low, high, guards }: Constraint): string[] {
  return [low, high, ...guards].flatMap(mentioned);
}

function divisorNeedsOf(formula: Formula): Need[] {
  return termsIn(termOf(formula)).flatMap((term) =>
    typeof term === "object" && "/%".includes(term.operator) ? [differing(term.right, 0)] : []
  );
}
