import type { Random } from "@gridproof/grid-core/kit";
import type { Shape } from "./shapes.ts";
import { checkers, corridor, maze, noise, open, rooms, spiral, stripes } from "./shapes.ts";

/** Each way to make a part of an input. One that stands twice is twice as likely. */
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
  ] as Shape[],
  /** How the sides of the grids are chosen. */
  sides: ["any", "any", "any", "large", "large", "largest", "row", "column"],
  /** How the symbols beyond floor and wall come. */
  extras: [
    "rare",
    "rare",
    "common",
    "common",
    "common",
    "pairs",
    "pairs",
    "mixed",
    "filling",
    "none",
  ],
  /** Where cells, and symbols that stand once, are put. */
  specials: [
    "anywhere",
    "anywhere",
    "anywhere",
    "far",
    "far",
    "corners",
    "beside",
    "in line",
    "walled in",
  ],
  numbers: [
    "small",
    "small",
    "small",
    "small",
    "any",
    "ends",
    "least",
    "most",
    "zero",
    "equal",
    "rising",
    "shaped",
  ],
  repeats: ["once", "few", "few", "most"],
} as const;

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
  /** With this, a board holds nothing but the symbol that has this index among its `cells`. */
  & { plain?: number };

/** A style with what is not `given` left to chance. */
export function styleOf(given: Partial<Style>, random: Random): Style {
  return {
    shape: random.pick(CHOICES.shape),
    sides: random.pick(CHOICES.sides),
    extras: random.pick(CHOICES.extras),
    specials: random.pick(CHOICES.specials),
    numbers: random.pick(CHOICES.numbers),
    repeats: random.pick(CHOICES.repeats),
    ...given,
  };
}
