/** A place on a board, counted from 1 at the top left. */
export type Cell = readonly [row: number, column: number];

/** Whether a value is a pair of whole numbers. */
export function isCell(value: unknown): value is Cell {
  return Array.isArray(value) && value.length === 2 && Number.isInteger(value[0]) &&
    Number.isInteger(value[1]);
}

/** Whether two cells are the same place. */
export function sameCell(one: Cell, other: Cell): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

/** Whether a cell lies on a board of some size. */
export function isWithin([rows, columns]: Cell, [row, column]: Cell): boolean {
  return row >= 1 && row <= rows && column >= 1 && column <= columns;
}

/** A cell in words, as in "(2, 5)". */
export function place([row, column]: Cell): string {
  return `(${row}, ${column})`;
}

/**
 * A board of ASCII symbols, one byte a cell, framed by walls so that searches need no bounds checks.
 * The frame is rows 0 and `rows + 1`, column 0, and the columns after `columns`.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Grid } from "@gridproof/grid-core";
 *
 * const grid = new Grid(2, 3, "#".charCodeAt(0));
 * grid.cells[grid.index(1, 2)] = ".".charCodeAt(0);
 * assert.deepEqual(grid.toRows(), ["#.#", "###"]);
 * ```
 */
export class Grid {
  /** The number of rows inside the frame. */
  readonly rows: number;
  /** The number of columns inside the frame. */
  readonly columns: number;
  /** The index step from a cell to the one below; a multiple of 4, so rows can be read by words. */
  readonly stride: number;
  /** Each cell's symbol, row after row. */
  readonly cells: Uint8Array;

  /** Makes a board that is all `wall`. */
  constructor(rows: number, columns: number, wall: number) {
    this.rows = rows;
    this.columns = columns;
    this.stride = (columns + 2 + 3) & ~3;
    this.cells = new Uint8Array((rows + 2) * this.stride).fill(wall);
  }

  /** Where a cell is in {@linkcode cells}. */
  index(row: number, column: number): number {
    return row * this.stride + column;
  }

  /** The inverse of {@linkcode index}. */
  cell(index: number): Cell {
    return [Math.floor(index / this.stride), index % this.stride];
  }

  /** The symbol at any whole coordinates; everything off the board is wall. */
  at(row: number, column: number): number {
    const inside = row >= 1 && row <= this.rows && column >= 1 && column <= this.columns;
    return this.cells[inside ? this.index(row, column) : 0];
  }

  /** The board as text, without its frame. */
  toRows(): string[] {
    const text = new TextDecoder().decode(this.cells);
    const rows: string[] = [];
    for (let row = 1; row <= this.rows; row++) {
      rows.push(text.slice(this.index(row, 1), this.index(row, this.columns + 1)));
    }
    return rows;
  }
}
