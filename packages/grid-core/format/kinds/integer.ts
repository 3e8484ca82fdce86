import { narrowed, type Whole } from "../../input/reader.ts";
import type { Random } from "../../structures/random.ts";
import type { IntegerValue } from "../format.ts";
import type { Kind } from "./kind.ts";
import { fromTo } from "./phrases.ts";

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
    // A number from 1 to a side is most likely a row or a column, which should move with its line.
    const wanted = old > 0 ? refitting.movedLine(value.max, old) : old;
    return refitting.integer(name, refitting.endsOf(value, name), wanted, value.distinct);
  },
  weight: 1,
  vary: (_, number, random) => nudged(number, random),
  simpler: (_, number) => towardsZero(number, 32).map((lower) => () => lower),
  specials: () => [],
  turn: (_value, _name, number) => number,
  describe: (value) => [fromTo(value)],
};

export function nudged(number: Whole, random: Random): Whole {
  return typeof number === "number" ? number + random.pick([-2, -1, -1, 1, 1, 2]) : number;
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
