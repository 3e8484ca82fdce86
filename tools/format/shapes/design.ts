import type { Integer } from "../language/integer.ts";
import type { Style, Trend } from "./style.ts";

export type Place = "least" | "half" | "most";

/** What a full-size family asks for beyond its style. */
export interface Emphasis {
  /** An integer that is to be at its most. */
  favourite?: string;
  /** With this, the favourite is only so many times as large as the other sides. */
  ratio?: number;
  /** Where in their ranges some integers are to be. */
  parameters?: { names: string[]; at: Place };
  /** Whether all iterations of a repeat are as large as may be, or only the first. */
  parts?: "all large" | "first large";
}

/** What the inputs of one family are like. */
export interface Design extends Emphasis {
  name: string;
  about: string;
  /** What it does not give is left to chance. */
  style: Partial<Style>;
  /** Whether the judge runs it only at full size. */
  isFullSize?: boolean;
  /** The most that an input may have, if that is more than usual. */
  bytes?: number;
  /** The limits that its sizes should reach at full size. */
  reaches?: [name: string, limit: Integer][];
}

export const ALL_LARGE: Emphasis = { parts: "all large" };

export function anySize(name: string, about: string, style: Partial<Style>): Design {
  return { name, about, style };
}

export function fullSize(
  name: string,
  about: string,
  own: Partial<Style>,
  emphasis: Partial<Design> = {},
): Design {
  const style: Partial<Style> = {
    sides: "largest",
    specials: "far",
    extras: "rare",
    numbers: "most",
    repeats: "few",
    ...own,
  };
  return { name, about, style, isFullSize: true, ...emphasis };
}

const trends: [name: string, about: string, Trend][] = [
  ["rising", "numbers that rise over their whole range", (at) => at],
  ["falling", "numbers that fall over their whole range", (at, count) => count - 1 - at],
  [
    "peak",
    "numbers that rise and then fall",
    (at, count) => Math.min(2 * at, 2 * (count - at) - 1),
  ],
  ["dip", "numbers that fall and then rise", (at, count) => Math.abs(count - 1 - 2 * at)],
  [
    "zigzag",
    "low and high numbers in turn, closing in",
    (at, count) => at % 2 ? count - 1 - (at >> 1) : at >> 1,
  ],
];

/** The families for lists, and for the integers of a repeat. */
export const TRENDS: Design[] = trends.map(([name, about, trend]) =>
  fullSize(`big-${name}`, about, { trend, numbers: "any" }, ALL_LARGE)
);
