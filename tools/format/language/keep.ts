/**
 * An input may have millions of lines, so whoever needs less than all of them as data keeps less. That
 * holds the judge under 512 MiB, but for three things. A grid with a property is held whole, as are
 * distinct values. Cells that come before their grid take about 700 bytes each. And a failure is shrunk
 * and drawn as data, which takes about 700 MiB for 16 million numbers.
 */
import type { Integer } from "./integer.ts";
import type { Fields, Repeat } from "./lines.ts";

/** Gives the next item, or nothing after the last. */
export type Next<Item> = (at: number) => Item | undefined;

type Row = readonly Integer[];

/** Each of these makes all its items, in order, and gives what stands for them in the input. */
export interface Keeper {
  iterations(repeat: Repeat, next: Next<Fields>): unknown;
  /** The rows of a grid of numbers. `textOf` gives the text of one. */
  rows(count: number, make: (at: number) => Row, textOf: (row: Row) => string): unknown;
}

/** Keeps only the first iterations of each repeat, and the first rows of each grid of numbers. */
export function keepFirst(iterations: number, rows: number = iterations): Keeper {
  return {
    iterations: (_, next) => firstOf(iterations, next),
    rows: (count, make) => firstOf(rows, (at) => at < count ? make(at) : undefined),
  };
}

export const keepAll: Keeper = keepFirst(Infinity);

function firstOf<Item>(most: number, next: Next<Item>): Item[] {
  const items: Item[] = [];
  for (let at = 0, item; (item = next(at)) !== undefined; at++) if (at < most) items.push(item);
  return items;
}
