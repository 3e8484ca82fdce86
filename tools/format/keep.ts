/** An input may have millions of lines, so whoever needs less than all of them as data keeps less. */
import type { Whole } from "@gridproof/grid-core";
import type { Datum, Fields, Repeat } from "./format.ts";

/** Gives the next item, or nothing after the last. */
export type Next<Item> = (at: number) => Item | undefined;

/** Each of these makes all its items, in order, and gives what stands for them in the input. */
export interface Keeper {
  times(repeat: Repeat, next: Next<Fields>): Datum;
  /** The rows of a grid of numbers. */
  rows(count: number, make: (at: number) => Whole[]): Datum;
}

/** Keeps only the first times of each repeat, and the first rows of each grid of numbers. */
export function keepFirst(times: number, rows: number = times): Keeper {
  return {
    times: (_, next) => firstOf(times, next),
    rows: (count, make) => firstOf(rows, (at) => at < count ? make(at) : undefined),
  };
}

export const keepAll: Keeper = keepFirst(Infinity);

function firstOf<Item>(most: number, next: Next<Item>): Item[] {
  const items: Item[] = [];
  for (let at = 0, item; (item = next(at)) !== undefined; at++) if (at < most) items.push(item);
  return items;
}
