import type { Integer } from "../language/integer.ts";
import type { Place } from "./numbers.ts";
import type { Style } from "./style.ts";
import { ORDERS } from "./trends.ts";

/** What a full-size family asks for beyond its style. */
export interface Emphasis {
  /** An integer that is to be at its most. */
  favourite?: string;
  /** With this, the favourite is only so many times as large as the other sides. */
  ratio?: number;
  /** Where in their ranges some integers are to be. A size that is held down leaves room for others. */
  places?: Record<string, Place>;
  /** How some values, and some choices of lines by their `as`, differ from the rest. */
  own?: Record<string, Partial<Style>>;
  /** For some choices of lines, by their `as`: the index of the line to pick, unless the rules need a mix. */
  kinds?: Record<string, number>;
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

/** The families for lists, and for the integers of a repeat. */
export const TRENDS: Design[] = (["rising", "falling", "peak", "dip", "zigzag"] as const).map(
  (name) => {
    const [about, trend] = ORDERS[name];
    return fullSize(`big-${name}`, `numbers ${about}`, { trend, numbers: "any" }, ALL_LARGE);
  },
);
