import { narrowed, type Whole } from "../../input/reader.ts";
import type { Random } from "../../structures/random.ts";
import { clamp } from "../bounds.ts";
import type { IntegerValue } from "../format.ts";
import type { Kind } from "./kind.ts";
import { fromTo } from "./phrases.ts";

export const integer: Kind<IntegerValue, Whole> = {
  needs: ({ min, max }) => [[min, max]],
  read: (value, name, reading) => reading.reader.whole(name, ...reading.endsOf(value, name)),
  write: (_, number) => String(number),
  make: (value, name, making) => making.integer(name, making.endsOf(value, name)),
  refit(value, name, old, refitting) {
    // A number from 1 to a side is most likely a row or a column, which should move with its line.
    const wanted = old > 0 ? refitting.movedLine(value.max, old) : old;
    return clamp(wanted, ...refitting.endsOf(value, name));
  },
  vary: (_, number, random) => nudged(number, random),
  simpler: (_, number) => towardsZero(number).map((lower) => () => lower),
  specials: () => [],
  turn: (_value, _name, number) => number,
  describe: (value) => [fromTo(value)],
};

export function nudged(number: Whole, random: Random): Whole {
  return typeof number === "number" ? number + random.pick([-2, -1, -1, 1, 1, 2]) : number;
}

/** Zero, then halfway there, and so on to one step. */
export function* towardsZero(number: Whole): Generator<Whole> {
  for (let step = BigInt(number); step !== 0n; step /= 2n) yield narrowed(BigInt(number) - step);
}
