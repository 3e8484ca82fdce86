import { InputError, type Whole } from "@gridproof/grid-core";
import type { Random } from "@gridproof/grid-core/kit";
import { type Format, isGrid } from "../format.ts";
import { allNamesIn } from "../lines.ts";
import { NoRoom, orNoRoom } from "../no_room.ts";
import { totalsOf } from "../rules.ts";
import { sizesOf } from "../sizes.ts";
import { mentioned } from "../terms.ts";
import { divided, greater, plus } from "../whole.ts";
import { write } from "../write.ts";
import { type Emphasis, Making, MAX_INPUT_BYTES, type Settings } from "./making.ts";
import { planOf, type Wish } from "./plan.ts";
import { type Style, styleOf } from "./style.ts";

/** What an input is to be like. */
export interface Order extends Emphasis, Pick<Wish, "most" | "bytes" | "ratio"> {
  style: Partial<Style>;
}

export interface Generated {
  text: string;
  /** The most that each integer is in it. */
  reached: ReadonlyMap<string, Whole>;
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
  const { bytes } = planOf(format, {
    sides: "largest",
    repeats: "few",
    most: order.most,
    bytes: order.bytes,
  });
  for (let tries = 1, waste = 0; tries <= TRIES.all && waste < MAX_WASTE.all; tries++) {
    if (waste > MAX_WASTE.sized) tries = Math.max(tries + 3, TRIES.sized + 1);
    const making = new Making(
      format,
      settingsOf(format, relaxed(order, tries, Number(bytes)), random),
      random,
    );
    const input = orNoRoom(() => making.run());
    if (!(input instanceof NoRoom)) {
      const fault = tries > TRIES.varied ? firstFault : undefined;
      return { text: write(format, input), reached: making.reached, fault };
    }
    firstFault ??= cannotMake(format, making.current, input.reason);
    waste += making.work + making.waste + 3 * making.struggle;
  }
  throw firstFault;
}

/** `bytes` is how long the order's input may get. */
function relaxed(order: Order, tries: number, bytes: number): Order {
  const { style: { sides, repeats }, most } = order;
  if (tries <= TRIES.ordered) return order;
  if (tries <= TRIES.sized) {
    // The plan's own numbers are the most, and are known to fit.
    const numbers = tries > TRIES.varied ? "most" : undefined;
    return {
      ...order,
      style: { ...sides && { sides }, ...repeats && { repeats }, ...numbers && { numbers } },
    };
  }
  const late = tries - TRIES.sized;
  const loose: Order = {
    style: { sides: "any", repeats: "few" },
    most,
    bytes: order.bytes,
  };
  if (late % 2 === 1) return { ...loose, bytes: Math.ceil(bytes / 2 ** late) };
  // Some formats have no input that is so small.
  const grown = Math.ceil(1.4 ** late);
  return {
    ...loose,
    style: late % 4 === 0 ? { sides: "largest" } : loose.style,
    most: { side: Math.max(most.side, grown), count: Math.max(most.count, grown) },
  };
}

function settingsOf(format: Format, order: Order, random: Random): Settings {
  const { style: given, most, bytes, ratio, parts } = order;
  const style = styleOf(given, random);
  const { sides, repeats } = style;
  // Where sizes compete, an even share for each would never give a long, thin board.
  const first = order.favourite ??
    (given.sides ? undefined : random.pick([undefined, ...sizesOf(format).keys()]));
  const plan = planOf(format, { sides, repeats, most, bytes, favourite: first, ratio });
  if (plan.bytes > MAX_INPUT_BYTES) {
    const names = allNamesIn(format.lines);
    const culprit = names.findLast((name) => isGrid(format.values[name])) ?? names[0];
    throw cannotMake(format, culprit, `even the shortest is over ${MAX_INPUT_BYTES >> 20} MiB`);
  }
  const ceilings = new Map(plan.ceilings);
  if (parts === "first large") {
    // The tiny parts get up to half of what there is.
    for (const name of totalsOf(format).flatMap(({ blocks }) => mentioned(blocks[0].count))) {
      const many = planOf(format, { sides, repeats, most, bytes, favourite: name }).ceilings.get(
        name,
      )!;
      ceilings.set(name, greater(ceilings.get(name)!, divided(plus(many, 1), 2)));
    }
  }
  return {
    given,
    style,
    side: Math.min(most.side, bytes),
    ceilings,
    shares: plan.shares,
    isFullSize: most.count === Infinity,
    favourite: order.favourite,
    parameters: order.parameters,
    parts,
  };
}

function cannotMake({ origins }: Format, culprit: string, reason: string): InputError {
  return new InputError(`cannot make an input: ${reason}`, origins?.get(culprit));
}
