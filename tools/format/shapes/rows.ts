/** What is done with the rows of a grid, or with a word. */
import { type Cell, Grid } from "@gridproof/grid-core";
import type { Random } from "@gridproof/grid-core/kit";
import type { Fill } from "./resizing.ts";
import type { Size } from "./shapes.ts";

type Rows = readonly ArrayLike<unknown>[];

/** Half of `length`, then a quarter, and so on down to 1. */
export function* halvings(length: number): Generator<number> {
  do yield length = Math.ceil(length / 2); while (length > 1);
}

/** Ever smaller squares of a grid, down to single cells. They count from 0. */
export function* squaresOf(rows: Rows): Generator<[top: number, left: number, side: number]> {
  const width = rows[0]?.length ?? 0;
  for (const side of halvings(2 * Math.max(rows.length, width))) {
    for (let top = 0; top < rows.length; top += side) {
      for (let left = 0; left < width; left += side) yield [top, left, side];
    }
  }
}

export function shuffle<Items extends { length: number; [index: number]: unknown }>(
  items: Items,
  random: Random,
): Items {
  for (let at = items.length - 1; at > 0; at--) {
    const [item, other] = [items[at], random.between(0, at)];
    items[at] = items[other];
    items[other] = item;
  }
  return items;
}

/** It counts from 0. */
export function anyCellOf(rows: Rows, random: Random): Cell {
  return [random.between(0, rows.length - 1), random.between(0, rows[0].length - 1)];
}

/** Pads with floor or wall, which are the first two `symbols`, or else with a copy. */
export function fillOf([low, high = low]: string): Fill<string> {
  return (filler, edge) => filler === "low" ? low : filler === "high" ? high : edge;
}

/** A grid with one change. `anyItem` gives what may replace an item. */
export function variedRows<Item>(
  rows: readonly ArrayLike<Item>[],
  anyItem: (old: Item) => Item,
  random: Random,
): Item[][] {
  const [[top, left], [bottom, right]] = [anyCellOf(rows, random), anyCellOf(rows, random)];
  const [one, other] = [rows[top][left], rows[bottom][right]];
  const item = anyItem(one);
  const isBetween = (line: number, from: number, to: number): boolean =>
    (line - from) * (line - to) <= 0;
  const swapped = <Some>(some: Some, first: Some, second: Some): Some =>
    some === first ? second : some === second ? first : some;

  type Way = (row: number, column: number, old: Item) => Item;
  const setCell: Way = (row, column, old) => row === top && column === left ? item : old;
  const ways: Record<string, Way> = {
    setAcross: (row, column, old) => row === top && isBetween(column, left, right) ? item : old,
    setDown: (row, column, old) => column === left && isBetween(row, top, bottom) ? item : old,
    swapCells: (row, column, old) =>
      row === top && column === left ? other : row === bottom && column === right ? one : old,
    swapRows: (row, column) => rows[swapped(row, top, bottom)][column],
    swapColumns: (row, column) => rows[row][swapped(column, left, right)],
    copyRow: (row, column) => rows[row === top ? bottom : row][column],
    copyColumn: (row, column) => rows[row][column === left ? right : column],
    swapEverywhere: (_row, _column, old) => swapped(old, one, item),
  };
  const way = random.fraction() < 0.45 ? setCell : random.pick(Object.values(ways));
  return rows.map((items, row) => Array.from(items, (old, column) => way(row, column, old)));
}

export function mirroredRows<Item>(rows: readonly ArrayLike<Item>[], isAcross: boolean): Item[][] {
  return isAcross
    ? rows.map((row) => Array.from(row).reverse())
    : Array.from(rows[0] ?? [], (_, column) => rows.map((row) => row[column]));
}

export function put(rows: string[], [row, column]: Cell, symbol: string): void {
  rows[row - 1] = rows[row - 1].slice(0, column - 1) + symbol + rows[row - 1].slice(column);
}

/** How many cells hold one of some symbols. */
export function countIn(rows: readonly string[], symbols: string): number {
  let count = 0;
  for (const symbol of symbols) {
    for (const row of rows) for (let at = 0; (at = row.indexOf(symbol, at) + 1) > 0;) count++;
  }
  return count;
}

/** The cell that holds a symbol, after so many `skipped` ones that do. */
export function find(rows: readonly string[], symbol: string, skipped = 0): Cell | undefined {
  for (let above = 0; above < rows.length; above++) {
    for (let column = 0; (column = rows[above].indexOf(symbol, column) + 1) > 0;) {
      if (skipped-- <= 0) return [above + 1, column];
    }
  }
}

export function codesOf(symbols: string): number[] {
  return Array.from(symbols, (symbol) => symbol.charCodeAt(0));
}

/** With the default `frame`, that is unlike any symbol. */
export function gridOf(rows: readonly string[], size: Size, frame = 0): Grid {
  const grid = new Grid(...size, frame);
  rows.forEach((row, above) => {
    const first = grid.index(above + 1, 1);
    for (let left = 0; left < row.length; left++) grid.cells[first + left] = row.charCodeAt(left);
  });
  return grid;
}
