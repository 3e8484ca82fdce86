import type { Cell } from "@gridproof/grid-core";
import type { Size } from "./shapes.ts";

/** A mirroring of an input's grids, across or in the main diagonal. */
export class Mirror {
  /** Of the grids that have been turned, as they were. */
  readonly #widths = new Map<string, number>();

  constructor(readonly isAcross: boolean) {}

  size(grid: string, [height, width]: Size): Size {
    this.#widths.set(grid, width);
    return this.isAcross ? [height, width] : [width, height];
  }

  rows<Item>(grid: string, rows: readonly ArrayLike<Item>[]): Item[][] {
    this.size(grid, [rows.length, rows[0]?.length ?? 0]);
    return this.isAcross
      ? rows.map((row) => Array.from(row).reverse())
      : Array.from(rows[0] ?? [], (_, column) => rows.map((row) => row[column]));
  }

  /** A cell moves only if its grid has been turned. */
  cell(grid: string, [row, column]: Cell): Cell {
    const width = this.#widths.get(grid);
    if (width === undefined) return [row, column];
    return this.isAcross ? [row, width + 1 - column] : [column, row];
  }
}
