/** A format as numbers to be chosen, and the constraints between them. */
import { extremes, type Span, spanOf } from "../bounds.ts";
import type { Bound, Format, Range } from "../format.ts";
import { roomOf } from "../kinds/cell.ts";
import { kindOf } from "../kinds/table.ts";
import {
  type Block,
  countOf,
  innermostRepeat,
  perFormat,
  repeatsIn,
  type Spot,
  spotsOf,
} from "../lines.ts";
import { differing, type Need, rulesOf, type Total } from "../rules.ts";
import { type Term, termOf, termsIn, textOf } from "../terms.ts";
import type { Constraint } from "./box.ts";

/** A need holds if its blocks come at all. It binds only what is chosen up to its spot. */
export interface PlacedNeed extends Spot {
  need: Need;
  totals: Total[];
  rule?: string;
  /** The unknown whose range it gives, if it does. */
  rangeOf?: string;
  /** The integer of which it asks enough distinct numbers, if it does. */
  choicesOf?: string;
}

export interface Model {
  /** In order: integers, the lengths of words, unprinted counts, and the room for cells. */
  unknowns: Map<string, Spot>;
  /** What each lies within, in any input. */
  spans: Map<Term, Span>;
  needs: PlacedNeed[];
}

export const modelOf: (format: Format) => Model = perFormat((format) => {
  const spots = spotsOf(format);
  const { unknowns, spans, needs }: Model = { unknowns: new Map(), spans: new Map(), needs: [] };
  const addNeeds = (
    some: Need[],
    { order, within }: Spot,
    more: Partial<PlacedNeed> = {},
  ): void => {
    for (const need of [...some, ...some.flat().flatMap(divisorNeedsOf)]) {
      const [low, high] = need.map((bound) => extremes(format, bound, spans));
      if (more.totals?.length || low[1] > high[0]) {
        needs.push({ need, order, within, totals: [], ...more });
      }
    }
  };
  const addUnknown = (name: string, { min, max }: Range, spot: Spot): void => {
    unknowns.set(name, spot);
    spans.set(name, [extremes(format, min, spans)[0], extremes(format, max, spans)[1]]);
    addNeeds([[min, name], [name, max]], spot, { rangeOf: name });
  };

  for (const repeat of repeatsIn(format.lines)) {
    const [{ until, least = 0, repeat: most }, spot] = [repeat, spots.get(repeat.as)!];
    if (until === undefined) addNeeds([[0, most]], spot);
    else addUnknown(`${countOf(repeat)}`, { min: `max(0,${least})`, max: most }, spot);
  }
  for (const [name, spot] of spots) {
    const value = format.values[name];
    if (!value) continue;
    const repeat = innermostRepeat(spot);
    if (value.kind === "integer" || value.kind === "word") addUnknown(name, value, spot);
    if (value.kind === "integer" && value.distinct) {
      addNeeds([[repeat!.count, `_choices(${name},${name})`]], { ...spot, order: repeat!.start }, {
        choicesOf: name,
      });
    }
    if (value.kind === "cell") {
      const [grid, { room, most, wanted }] = [spots.get(value.grid)!, roomOf(format, name)];
      if (room) addUnknown(room, { min: 0, max: most }, grid);
      addNeeds([[wanted, room ?? most]], { ...spot, order: Math.max(spot.order, grid.order) });
    }
    addNeeds(kindOf(value).needs(value), spot);
  }
  for (const rule of rulesOf(format)) {
    addNeeds(rule.needs, rule, { totals: rule.totals, rule: rule.text });
    for (const { term, after } of rule.totals) addNeeds(divisorNeedsOf(term), spots.get(after)!);
  }
  const inOrder = [...unknowns].sort(([, one], [, other]) => one.order - other.order);
  return { unknowns: new Map(inOrder), spans, needs };
});

/** A need as it is seen from `here`, with `sumOf` in place of each total. */
export function constraintOf(
  { need, within, totals, rule }: PlacedNeed,
  here: Spot,
  sumOf: (total: Total) => string,
): Constraint {
  const [low, high] = need.map((bound) =>
    termOf(
      totals.reduce((text, total) => text.replaceAll(`(${total.name})`, sumOf(total)), `${bound}`),
    )
  );
  const ahead = within.filter((block) => !here.within.includes(block));
  return { low, high, rule, guards: ahead.map(({ count }) => termOf(count)) };
}

/** What some blocks add up to, if `each` is the span of what one time of them adds. */
export function sumOver(
  blocks: readonly Block[],
  term: Bound,
  each = (inner: string): string => `_between(${inner},${inner})`,
): string {
  return blocks.reduceRight((inner, { count }) => `((${count})*${each(inner)})`, `(${term})`);
}

export function namesInConstraint({ low, high, guards }: Constraint): string[] {
  return [low, high, ...guards].flatMap(termsIn).filter((term) => typeof term === "string");
}

/** The most that a bound of the model can be. */
export function mostOf({ spans }: Model, bound: Bound): string {
  return textOf(spanOf(termOf(bound), spans)[1]);
}

function divisorNeedsOf(bound: Bound): Need[] {
  return termsIn(termOf(bound)).flatMap((term) =>
    typeof term === "object" && "/%".includes(term.operator)
      ? [differing(textOf(term.right), 0)]
      : []
  );
}
