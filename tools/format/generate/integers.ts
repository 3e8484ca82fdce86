/** Which number of its range an integer gets, by the style and by what it is for. */
import { clamp, type Integer, lesser } from "../language/integer.ts";
import type { Interval } from "../language/interval.ts";
import type { Emphasis } from "../shapes/design.ts";
import { alongTrend, anyNumber, atPlace } from "../shapes/numbers.ts";
import type { Style } from "../shapes/style.ts";
import type { Generating, Loop } from "../values/scope.ts";
import type { Format } from "../values/value.ts";
import type { SizeUse } from "../walk/sizes.ts";
import {
  directSizesOf,
  fillersOf,
  isSide,
  roomiestEndsOf,
  sizesOf,
  summedIn,
} from "../walk/sizes.ts";

/** What one attempt at an input is to be like. */
export interface Settings extends Emphasis {
  /** What holds for every part, and that with the rest left to chance. */
  given: Partial<Style>;
  style: Style;
  /** About the longest side, which says what numbers are small. */
  side: number;
  /** The most for each size. */
  ceilings: ReadonlyMap<string, Integer>;
  /** For the other integers that rules tie together, what each may have if all are to be large. */
  shares: ReadonlyMap<string, Integer>;
  isFullSize: boolean;
}

/** An attempt that is under way. */
interface Choosing extends Generating {
  format: Format;
  settings: Settings;
  loops: readonly Loop[];
  /** Whether this part has failed before. */
  isRetrying: boolean;
}

export function pickInteger(
  attempt: Choosing,
  name: string,
  ends: Interval,
  preferred: Interval = ends,
): Integer {
  const { format, settings: { places, isFullSize, ceilings }, isRetrying } = attempt;
  const isSize = directSizesOf(format).has(name);
  const most = isSize ? clamp(ceilings.get(name)!, ...ends) : ends[1];
  const [place, pick] = [!isRetrying && places?.[name], !isSize && attempt.pickerOf(name)];
  // The plan has brought a size's ceiling to its place. A power is only a ceiling.
  if (place && !(isSize && typeof place === "number")) {
    return ceilings.has(name) ? clamp(ceilings.get(name)!, ...ends) : atPlace(place, ends);
  }
  if (pick) return pick(ends);
  for (const suggest of isRetrying ? [] : format.values[name]?.suggestions ?? []) {
    const suggested = suggest(attempt);
    if (suggested !== undefined) return lesser(suggested, most);
  }
  // The least of a size must be small in small inputs, but is free at full size.
  const use = (isSize || !isFullSize) && sizesOf(format).get(name);
  return use ? pickSize(attempt, name, use, ends) : pickNumber(attempt, name, ends, preferred);
}

function pickSize(attempt: Choosing, name: string, use: SizeUse, ends: Interval): Integer {
  const { settings: { given, ceilings, favourite, parts, isFullSize }, style, random } = attempt;
  const [least, most] = [ends[0], clamp(ceilings.get(name)!, ...ends)].map(Number);
  const how = isSide(use) || given.sides === "largest" ? style.sides : style.repeats;
  if (how === "smallest" || isAfterLargePart(attempt)) return least;
  if (name === favourite && !attempt.isRetrying) return most;
  // If these were always at their most, each full-size board would be full.
  const mayFill = isFullSize && !parts && given.repeats !== "most" &&
    fillersOf(attempt.format).has(name);
  if (mayFill && random.pick([true, true, false])) {
    return random.between(least, Math.ceil((least + most) / 2));
  }
  if (how === "any" || how === "few") {
    return random.between(Math.max(least, Math.min(most, random.between(0, 3))), most);
  }
  return how === "large" ? random.between(Math.max(least, Math.ceil(most / 2)), most) : most;
}

function pickNumber(attempt: Choosing, name: string, all: Interval, preferred: Interval): Integer {
  const { settings: { side, parts, shares }, style: { trend }, random, loop } = attempt;
  if (attempt.isRetrying) return anyNumber(all, random.pick(["any", "small"]), side, random);
  const how = styleFor(attempt, name);
  const ends: Interval = how === "small"
    ? all
    : [clamp(preferred[0], ...all), clamp(preferred[1], ...all)];
  const isSummed = summedIn(attempt.format).has(name);
  if (isSummed && parts === "first large") {
    return isAfterLargePart(attempt) ? ends[0] : ends[1];
  }
  const share = isSummed || how === "most" ? shares.get(name) : undefined;
  const shared: Interval = [ends[0], clamp(share ?? ends[1], ...ends)];
  return trend && loop && loop.count > 1 && roomiestEndsOf(attempt.format).get(name) !== "most"
    ? alongTrend(trend, shared, loop.done, loop.count)
    : anyNumber(shared, how, side, random);
}

function styleFor(
  { format, settings: { given, favourite, parts, isFullSize }, style, random, loops }: Choosing,
  name: string,
): Style["numbers"] {
  const roomiest = isFullSize && roomiestEndsOf(format).get(name);
  if (name === favourite || roomiest === "most") return "most";
  // The largest input has the longest queries too.
  if (roomiest && parts && given.numbers === "most" && loops.length > 0) return roomiest;
  return given.numbers ?? (random.pick([false, true]) ? style.numbers : "small");
}

function isAfterLargePart({ settings, loops }: Choosing): boolean {
  return settings.parts === "first large" && loops[0]?.done > 0;
}
