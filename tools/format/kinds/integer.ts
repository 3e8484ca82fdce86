import type { Whole } from "@gridproof/grid-core";
import { narrowed } from "@gridproof/grid-core/internal";
import type { Random } from "@gridproof/grid-core/kit";
import type { IntegerValue } from "../format.ts";
import { divided, plus, times } from "../whole.ts";
import type { Kind } from "./kind.ts";
import { fromTo } from "./phrases.ts";

/** These are beyond every range, and refitting makes them its ends. */
export const BEYOND = { low: -(10n ** 41n), high: 10n ** 41n };

export const integer: Kind<IntegerValue, Whole> = {
  bounds: ({ min, max }) => [min, max],
  needs: () => [],
  bytes: ({ min, max }, _, widthOf) => widthOf(min, max),
  read(value, name, reading) {
    const number = reading.reader.whole(name, ...reading.endsOf(value, name));
    if (value.distinct && !reading.takenBy(name).add(number)) {
      reading.reader.fail(`${name} to differ from its earlier times`, `${number} again`);
    }
    return number;
  },
  write: (_, number) => String(number),
  make: (value, name, making) => making.integer(name, making.endsOf(value, name), value.distinct),
  refit(value, name, old, refitting) {
    const ends = refitting.endsOf(value, name);
    return refitting.integer(
      name,
      ends,
      refitting.movedNumber(name, value, ends, old),
      value.distinct,
    );
  },
  weight: 2,
  vary: (_, number, random) => variedNumber(number, random),
  simpler: (_, number) => towardsZero(number, 32).map((lower) => () => lower),
  specials: () => [],
  turn: (_value, _name, number) => number,
  describe: (value) => [fromTo(value)],
};

/** Mostly a step or two away. */
export function variedNumber(number: Whole, random: Random): Whole {
  if (random.fraction() < 0.7) return plus(number, anyStep(random));
  const others = [times(number, 2), divided(number, 2), times(number, -1), random.between(0, 9)];
  return random.pick([...others, BEYOND.low, BEYOND.high]);
}

export function anyStep(random: Random): number {
  return random.pick([-1, 1]) * random.pick([1, 1, 1, 2, random.between(1, 10)]);
}

/** The `few` smallest numbers, since a fault may come back among those. Then halfway to zero, and so on to one step. */
export function* towardsZero(number: Whole, few: number): Generator<Whole> {
  for (let small = 0; small < few && small < Math.abs(Number(number)); small++) {
    yield number < 0 ? 0 - small : small;
  }
  for (let step = BigInt(number) / 2n; step !== 0n; step /= 2n) {
    yield narrowed(BigInt(number) - step);
  }
}
