/** Which number of its range an integer gets, by the style and by what it is for. */
import type { Whole } from "@gridproof/grid-core";
import type { Span } from "../bounds.ts";
import {
  directSizesOf,
  fillersOf,
  isSide,
  roomiestEndsOf,
  sizesOf,
  type SizeUse,
  summedIn,
} from "../sizes.ts";
import { clamp, divided, plus } from "../whole.ts";
import type { Making } from "./making.ts";
import { anyNumber } from "./numbers.ts";
import type { Style } from "./style.ts";
import { countInShape } from "./symbols.ts";

export function pickInteger(making: Making, name: string, ends: Span): Whole {
  const { format, settings: { parameters, isFullSize }, isRetrying } = making;
  const place = !isRetrying && parameters?.names.includes(name) && parameters.at;
  if (place) return { least: ends[0], half: divided(plus(...ends), 2), most: ends[1] }[place];
  // The least of a size must be small in small inputs, but is free at full size.
  const isFree = isFullSize && !directSizesOf(format).has(name);
  const use = !isFree && sizesOf(format).get(name);
  return use ? pickSize(making, name, use, ends) : pickNumber(making, name, ends);
}

function pickSize(making: Making, name: string, use: SizeUse, ends: Span): Whole {
  const { settings: { given, ceilings, favourite, parts, isFullSize }, style, random } = making;
  const [least, most] = [ends[0], clamp(ceilings.get(name)!, ...ends)].map(Number);
  const how = isSide(use) || given.sides === "largest" ? style.sides : style.repeats;
  if (how === "smallest" || isAfterLargePart(making)) return least;
  if (name === favourite && !making.isRetrying) return most;
  // If these were always at their most, each full-size board would be full.
  const mayFill = isFullSize && !parts && given.repeats !== "most" &&
    fillersOf(making.format).has(name);
  if (mayFill && random.pick([true, true, false])) {
    return random.between(least, Math.ceil((least + most) / 2));
  }
  if (how === "any" || how === "few") {
    return random.between(Math.max(least, Math.min(most, random.between(0, 3))), most);
  }
  return how === "large" ? random.between(Math.max(least, Math.ceil(most / 2)), most) : most;
}

function pickNumber(making: Making, name: string, ends: Span): Whole {
  const { settings: { side, parts, shares }, random } = making;
  if (making.isRetrying) return anyNumber(ends, random.pick(["any", "small"]), side, random);
  const how = styleFor(making, name);
  const counted = parts ? undefined : countInShape(making, name);
  if (counted !== undefined) return counted;
  const isSummed = summedIn(making.format).has(name);
  if (isSummed && parts === "first large") {
    return isAfterLargePart(making) ? ends[0] : ends[1];
  }
  const share = isSummed || how === "most" ? shares.get(name) : undefined;
  return anyNumber([ends[0], clamp(share ?? ends[1], ...ends)], how, side, random);
}

function styleFor(
  { format, settings: { given, favourite, parts, isFullSize }, style, random, rounds }: Making,
  name: string,
): Style["numbers"] {
  const roomiest = isFullSize && roomiestEndsOf(format).get(name);
  if (name === favourite || roomiest === "most") return "most";
  // The largest input has the longest queries too.
  if (roomiest && parts && given.numbers === "most" && rounds.length > 0) return roomiest;
  return given.numbers ?? (random.pick([false, true]) ? style.numbers : "small");
}

function isAfterLargePart({ settings, rounds }: Making): boolean {
  return settings.parts === "first large" && rounds[0]?.done > 0;
}
