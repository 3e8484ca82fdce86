/** An input may have millions of lines, so whoever needs less than all of them as data keeps less. */
import type { Whole } from "../input/reader.ts";
import type { Datum, Fields, Repeat } from "./format.ts";

/** Each of these makes all its items, in order, and gives what stands for them in the input. */
export interface Keeper {
  times(repeat: Repeat, count: number, make: (at: number) => Fields): Datum;
  /** The rows of a grid of numbers. */
  rows(count: number, make: (at: number) => Whole[]): Datum;
}

/** Keeps only the first times of each repeat, and the first rows of each grid of numbers. */
export function keepFirst(times: number, rows: number = times): Keeper {
  return {
    times: (_, count, make) => firstOf(times, count, make),
    rows: (count, make) => firstOf(rows, count, make),
  };
}

export const keepAll: Keeper = keepFirst(Infinity);

function firstOf<Item>(most: number, count: number, make: (at: number) => Item): Item[] {
  const items: Item[] = [];
  for (let at = 0; at < count; at++) {
    const item = make(at);
    if (at < most) items.push(item);
  }
  return items;
}
