/** Rules out the values of an integer that would leave a later range empty. */
import { narrowed, type Whole } from "../../input/reader.ts";
import { extremes, mentioned, type Span } from "../bounds.ts";
import type { Ends } from "../walk.ts";
import type { Format } from "../format.ts";
import type { Need } from "../kinds/kind.ts";
import { kindOf } from "../kinds/table.ts";

/** Gives the part of an integer's range that leaves room. `known` has the integers in scope. */
export type Lookahead = (
  name: string,
  ends: Ends,
  known: (name: string) => Whole | undefined,
) => Ends;

/** Enough to cross any range by doubling steps, and come back by halving them. */
const MAX_STEPS = 600;

export function lookaheadOf(format: Format): Lookahead {
  const needs = Object.values(format.values).flatMap((value) => kindOf(value).needs(value)).map((
    need,
  ) => ({
    need,
    names: sourcesOf(format, need),
  }));
  const lookaheads = new Map(
    Object.keys(format.values).map((name) => {
      const own = needs.filter(({ names }) => names.has(name));
      const others = [...new Set(own.flatMap(({ names }) => [...names]))];
      return [name, { own, others, key: "", ends: undefined as Ends | undefined }];
    }),
  );

  return (name, ends, known) => {
    const last = lookaheads.get(name)!;
    if (last.own.length === 0) return ends;
    // In a long repeat the question is mostly the one before.
    const key = `${ends} ${last.others.map(known)}`;
    if (key === last.key) return last.ends ?? ends;

    const mayFit = (span: Span): boolean => {
      const spans = new Map<string, Span>();
      for (const other of last.others) {
        const value = known(other);
        if (value !== undefined) spans.set(other, [BigInt(value), BigInt(value)]);
      }
      spans.set(name, span);
      return last.own.every(({ need: [low, high] }) =>
        extremes(format, low, spans)[0] <= extremes(format, high, spans)[1]
      );
    };
    const [min, max] = ends.map(BigInt);
    const least = firstFit(min, max, mayFit);
    const most = firstFit(-max, -min, ([low, high]) => mayFit([-high, -low]));
    last.key = key;
    last.ends = least === undefined || most === undefined
      ? undefined
      : [narrowed(least), narrowed(-most)];
    return last.ends ?? ends;
  };
}

/** The integers that some bounds depend on, directly or through others. */
function sourcesOf(format: Format, bounds: Need, found = new Set<string>()): Set<string> {
  for (const name of bounds.flatMap(mentioned)) {
    const value = format.values[name];
    if (found.has(name) || value.kind !== "integer") continue;
    sourcesOf(format, [value.min, value.max], found.add(name));
  }
  return found;
}

/** The least number from `min` to `max` that may fit. It skips whole spans in which none can. */
function firstFit(min: bigint, max: bigint, mayFit: (span: Span) => boolean): bigint | undefined {
  for (let length = 1n, steps = 0; min <= max && steps < MAX_STEPS; steps++) {
    if (!mayFit([min, min + length - 1n])) [min, length] = [min + length, 2n * length];
    else if (length > 1n) length /= 2n;
    else return min;
  }
}
