import { type Cell, Grid } from "./grid.ts";
import type { Random } from "./random.ts";

/** A board whose cells are drawn by weight, as in `{ "#": 1, ".": 9 }`. The wall comes first. */
export function scatter(
  random: Random,
  rows: number,
  columns: number,
  weights: Record<string, number>,
): Grid {
  const grid = new Grid(rows, columns, Object.keys(weights)[0].charCodeAt(0));
  const bag = Object.entries(weights).map(([symbol, weight]) => symbol.repeat(weight)).join("");
  const codes = new TextEncoder().encode(bag);
  for (let row = 1; row <= rows; row++) {
    for (let column = 1; column <= columns; column++) {
      grid.cells[grid.index(row, column)] = codes[Math.floor(random.fraction() * codes.length)];
    }
  }
  return grid;
}

/** A cell of a board, at random. */
export function anyCell({ rows, columns }: Pick<Grid, "rows" | "columns">, random: Random): Cell {
  return [random.between(1, rows), random.between(1, columns)];
}

/** Fills as much of a rectangle, or of one cell, as lies on the board. */
export function paint(grid: Grid, symbol: string, topLeft: Cell, bottomRight = topLeft): void {
  const left = Math.max(1, topLeft[1]);
  const right = Math.min(grid.columns, bottomRight[1]);
  if (left > right) return;
  for (let row = Math.max(1, topLeft[0]); row <= Math.min(grid.rows, bottomRight[0]); row++) {
    grid.cells.fill(symbol.charCodeAt(0), grid.index(row, left), grid.index(row, right) + 1);
  }
}

/** Draws walls across the board at some rows, with a gap at the right and left ends in turn. */
export function snake(
  grid: Grid,
  wall: string,
  { first, last, every, gap }: { first: number; last: number; every: number; gap: number },
): void {
  for (let row = first, shift = 0; row <= last; row += every, shift = gap - shift) {
    paint(grid, wall, [row, 1 + shift], [row, grid.columns - gap + shift]);
  }
}

/** The same board with rows and columns swapped. */
export function transposed(grid: Grid): Grid {
  const swapped = new Grid(grid.columns, grid.rows, grid.cells[0]);
  for (let row = 1; row <= grid.rows; row++) {
    for (let column = 1; column <= grid.columns; column++) {
      swapped.cells[swapped.index(column, row)] = grid.at(row, column);
    }
  }
  return swapped;
}

/** The cells that hold a symbol, row by row. */
export function cellsOf(grid: Grid, symbol: string): Cell[] {
  const cells: Cell[] = [];
  for (let row = 1; row <= grid.rows; row++) {
    for (let column = 1; column <= grid.columns; column++) {
      if (grid.at(row, column) === symbol.charCodeAt(0)) cells.push([row, column]);
    }
  }
  return cells;
}

/**
 * Digs winding passages with no loop into a board that is all wall, from (1, 1), depth first.
 * Each dig is two cells long, in one of `directions`.
 */
export function carveMaze(grid: Grid, random: Random, floor: string, directions: Cell[]): void {
  paint(grid, floor, [1, 1]);
  for (const trail = [grid.index(1, 1)]; trail.length > 0;) {
    const here = trail.pop()!;
    const [row, column] = grid.cell(here);
    const ways = directions.filter(([down, right]) => {
      const [toRow, toColumn] = [row + 2 * down, column + 2 * right];
      return toRow >= 1 && toRow <= grid.rows && toColumn >= 1 && toColumn <= grid.columns &&
        grid.at(toRow, toColumn) !== floor.charCodeAt(0);
    });
    if (ways.length === 0) continue;
    const step = grid.index(...random.pick(ways));
    grid.cells[here + step] = grid.cells[here + 2 * step] = floor.charCodeAt(0);
    trail.push(here, here + 2 * step);
  }
}
