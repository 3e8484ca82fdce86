import type { Random } from "@gridproof/grid-core/kit";
import type { GraphStyle } from "./graphs.ts";
import { checkers, corridor, maze, noise, open, rooms, spiral, stripes } from "./shapes.ts";
import type { Trend } from "./trends.ts";
import type { WordStyle } from "./words.ts";

/** Each choice, as many times as its weight. */
function weighted<Choice extends string>(weights: Record<Choice, number>): Choice[] {
  return Object.entries<number>(weights).flatMap(([choice, weight]) => Array(weight).fill(choice));
}

/** Each way to make a part of an input. One that stands twice is twice as likely. They are drawn in this order. */
const CHOICES = {
  shape: [
    noise(10, 45),
    noise(10, 45),
    noise(0, 15),
    noise(40, 70),
    open,
    maze,
    corridor(),
    spiral,
    rooms,
    checkers,
    stripes,
  ],
  /** How the sides of the grids are chosen. */
  sides: weighted({ any: 3, large: 2, largest: 1, row: 1, column: 1 }),
  /** How the symbols beyond floor and wall come. */
  extras: weighted({ rare: 2, common: 3, pairs: 2, mixed: 1, filling: 1, none: 1 }),
  /** Where cells, and symbols that stand once, are put. */
  specials: weighted({ anywhere: 3, far: 2, corners: 1, beside: 1, "in line": 1, "walled in": 1 }),
  numbers: weighted(
    { small: 4, any: 1, ends: 1, least: 1, most: 1, zero: 1, equal: 1, rising: 1, shaped: 1 },
  ),
  repeats: weighted({ once: 1, few: 2, most: 1 }),
};

/** These come only where a family asks for them. */
interface Unchosen {
  sides: "smallest";
  /** In the corners, the first at the bottom right. */
  specials: "backwards";
  /** Each comes once, as far as may be from the special cells. */
  extras: "far";
  /** A way of nearly the greatest numbers through the least, with the greatest at its end; or one of the least through the greatest. */
  numbers: "prize" | "valley";
}

export type Style =
  & {
    [Aspect in keyof typeof CHOICES]:
      | typeof CHOICES[Aspect][number]
      | (Aspect extends keyof Unchosen ? Unchosen[Aspect] : never);
  }
  & Asked;

/** A kind of value that is not given one of these makes its own choice. */
interface Asked {
  /** With this, a board holds nothing but the symbol that has this index among its `cells`. */
  plain?: number;
  /** For lists and for the integers of a repeat. A grid has it both down and across. */
  trend?: Trend;
  /** Numbers keep to the part of their range that is nearest zero, and whose length is this power of the whole. */
  magnitude?: number;
  graph?: Partial<GraphStyle>;
  words?: Partial<WordStyle>;
}

/** A style with what is not `given` left to chance. */
export function styleOf(given: Partial<Style>, random: Random): Style {
  const drawn = Object.entries<unknown[]>(CHOICES)
    .map(([aspect, choices]) => [aspect, random.pick(choices)]);
  return { ...Object.fromEntries(drawn), ...given };
}
