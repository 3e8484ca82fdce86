/** What the kinds of grid share. */
import type { Cell } from "../../structures/grid.ts";
import type { Random } from "../../structures/random.ts";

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

export function anyCellOf(rows: Rows, random: Random): Cell {
  return [random.between(1, rows.length), random.between(1, rows[0].length)];
}
