/**
 * The generator does not make random inputs until one keeps the rules. It keeps them as it goes:
 *
 * 1. A plan finds how large each size may be, within the rules and the limit on bytes.
 * 2. Looking ahead narrows each integer, just before it is chosen, to the numbers that leave room for
 *    all that comes later. It can miss a conflict. The part that then fails is made again, and if that
 *    does not help, the whole input.
 * 3. A grid is drawn in some shape, and then repaired until it has its properties.
 */
import { InputError } from "@gridproof/grid-core";
import type { Random } from "@gridproof/grid-core/kit";
import { mentioned } from "../language/formula.ts";
import { divided, greater, type Integer, plus } from "../language/integer.ts";
import { allNamesIn } from "../language/lines.ts";
import type { Emphasis } from "../shapes/design.ts";
import { NoRoom, orNoRoom } from "../shapes/no_room.ts";
import { type Style, styleOf } from "../shapes/style.ts";
import type { Format } from "../values/value.ts";
import { totalsOf } from "../walk/rules.ts";
import { sizesOf } from "../walk/sizes.ts";
import { write } from "../walk/write.ts";
import { Attempt } from "./attempt.ts";
import type { Settings } from "./integers.ts";
import { MAX_INPUT_BYTES, planOf, type Wish } from "./plan.ts";

/** What an input is to be like. */
export interface Order extends Emphasis, Pick<Wish, "most" | "bytes" | "exponent"> {
  style: Partial<Style>;
}

export interface Generated {
  text: string;
  /** The most that each integer is in it. */
  reached: ReadonlyMap<string, Integer>;
  /** Why it is smaller or plainer than was ordered, if it is. */
  fault?: InputError;
}

/** The first tries keep to the order, the next ones only to its sizes, and the rest are in turn ever shorter and ever longer. */
const TRIES = { ordered: 2, varied: 5, sized: 6, all: 24 };
/** In values, cells and terms looked at. Past the first, tries are shorter at once. */
const MAX_WASTE = { sized: 2e6, all: 6e6 };

/** A random input. Throws an `InputError` if none can be made. */
export function generate(format: Format, order: Order, random: Random): Generated {
  let firstFault: InputError | undefined;
  for (let tries = 1, waste = 0; tries <= TRIES.all && waste < MAX_WASTE.all; tries++) {
    if (waste > MAX_WASTE.sized) tries = Math.max(tries + 3, TRIES.sized + 1);
    const settings = settingsOf(format, relaxed(format, order, tries), random);
    const attempt = new Attempt(format, settings, random);
    const input = orNoRoom(() => attempt.run());
    if (!(input instanceof NoRoom)) {
      const fault = tries > TRIES.varied ? firstFault : undefined;
      return { text: write(format, input), reached: attempt.reached, fault };
    }
    firstFault ??= cannotMake(format, attempt.current, input.reason);
    waste += attempt.work + attempt.waste + 3 * attempt.excessEffort;
    // A rule may need another kind of query. Start afresh, so that these tries cost no size.
    if (order.kinds && (tries === TRIES.ordered || waste > MAX_WASTE.sized)) {
      return generate(format, { ...order, kinds: undefined }, random);
    }
  }
  throw firstFault;
}

function relaxed(format: Format, order: Order, tries: number): Order {
  const { style: { sides, repeats }, most, bytes, exponent } = order;
  if (tries <= TRIES.ordered) return order;
  if (tries <= TRIES.sized) {
    // The plan's own numbers are the most, and are known to fit.
    const numbers = tries > TRIES.varied ? "most" : undefined;
    return {
      ...order,
      own: undefined,
      style: { ...sides && { sides }, ...repeats && { repeats }, ...numbers && { numbers } },
    };
  }
  const late = tries - TRIES.sized;
  const loose: Order = { style: { sides: "any", repeats: "few" }, most, bytes, exponent };
  const longest = planOf(format, { sides: "largest", repeats: "few", most, bytes, exponent }).bytes;
  if (late % 2 === 1) return { ...loose, bytes: Math.ceil(Number(longest) / 2 ** late) };
  // Some formats have no input that is so small.
  const grown = Math.ceil(1.4 ** late);
  return {
    ...loose,
    style: late % 4 === 0 ? { sides: "largest" } : loose.style,
    most: { side: Math.max(most.side, grown), count: Math.max(most.count, grown) },
  };
}

function settingsOf(format: Format, order: Order, random: Random): Settings {
  const { style: given, most, bytes, ratio, parts, places, exponent } = order;
  const style = styleOf(given, random);
  const wish = { sides: style.sides, repeats: style.repeats, most, bytes, places, exponent };
  // Where sizes compete, an even share for each would never give a long, thin board.
  const first = order.favourite ??
    (given.sides ? undefined : random.pick([undefined, ...sizesOf(format).keys()]));
  const plan = planOf(format, { ...wish, favourite: first, ratio });
  if (plan.bytes > MAX_INPUT_BYTES) {
    const names = allNamesIn(format.lines);
    const culprit = names.findLast((name) => format.values[name].layout !== "words") ?? names[0];
    throw cannotMake(format, culprit, `even the shortest is over ${MAX_INPUT_BYTES >> 20} MiB`);
  }
  const ceilings = new Map(plan.ceilings);
  if (parts === "first large") {
    // The tiny parts get up to half of what there is.
    for (const name of totalsOf(format).flatMap(({ blocks }) => mentioned(blocks[0].count))) {
      const many = planOf(format, { ...wish, favourite: name }).ceilings.get(name);
      if (many === undefined) continue;
      ceilings.set(name, greater(ceilings.get(name)!, divided(plus(many, 1), 2)));
    }
  }
  const [side, isFullSize] = [Math.min(most.side, bytes), most.count === Infinity];
  return { ...order, given, style, side, ceilings, shares: plan.shares, isFullSize };
}

function cannotMake({ origins }: Format, culprit: string, reason: string): InputError {
  return new InputError(`cannot make an input: ${reason}`, origins.get(culprit));
}
