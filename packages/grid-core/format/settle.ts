/** Makes a board keep its format's rules, for generating and shrinking alike. */
import { type Cell, isWithin } from "../structures/grid.ts";
import { clamp } from "./bounds.ts";
import type { SymbolsValue } from "./format.ts";
import { noRoom, type Size } from "./walk.ts";

/** A grid of symbols with its bounds worked out. */
export interface BoardPlan extends Omit<SymbolsValue, "fixed"> {
  size: Size;
  fixed: { cell: Cell; symbol: string }[];
}

/** The symbol that a plan demands at a cell, if any. */
export function demanded(
  { size, fixed, border }: BoardPlan,
  row: number,
  column: number,
): string | undefined {
  for (const { cell, symbol } of fixed) if (cell[0] === row && cell[1] === column) return symbol;
  return row === 1 || column === 1 || row === size[0] || column === size[1] ? border : undefined;
}

/** Whether the symbol at a cell may be changed. */
export function isFree(plan: BoardPlan, rows: readonly string[], [row, column]: Cell): boolean {
  return !demanded(plan, row, column) && !plan.once?.includes(rows[row - 1][column - 1]);
}

/**
 * Draws the border and the fixed cells, and puts each symbol that stands once as near as it can to
 * where it is `wanted`. The rows must have the plan's size.
 */
export function settle(
  plan: BoardPlan,
  given: readonly string[],
  wanted: (symbol: string) => Cell,
): string[] {
  const { size, cells, once = "", fixed, border } = plan;
  const misplaced = new RegExp(`[^${cells.replace(/\W/g, "\\$&")}]`, "g");
  const rows = given.map((row, above) => {
    row = row.replace(misplaced, () => cells[0]);
    if (!border) return row;
    const isEdge = above === 0 || above === size[0] - 1 || size[1] <= 2;
    return isEdge ? border.repeat(size[1]) : border + row.slice(1, -1) + border;
  });
  for (const { cell, symbol } of fixed) put(rows, cell, symbol);
  for (const symbol of once) {
    if (fixed.some((cell) => cell.symbol === symbol)) continue;
    const cell = nearest(size, wanted(symbol), (cell) => isFree(plan, rows, cell));
    put(rows, cell ?? noRoom(`the grid has no cell left for "${symbol}"`), symbol);
  }
  return rows;
}

export function put(rows: string[], [row, column]: Cell, symbol: string): void {
  rows[row - 1] = rows[row - 1].slice(0, column - 1) + symbol + rows[row - 1].slice(column);
}

export function find(rows: readonly string[], symbol: string): Cell | undefined {
  const above = rows.findIndex((row) => row.includes(symbol));
  return above < 0 ? undefined : [above + 1, rows[above].indexOf(symbol) + 1];
}

/** The cell that `suits` in the smallest square round `centre`. */
export function nearest(
  size: Size,
  centre: Cell,
  suits: (cell: Cell) => boolean,
): Cell | undefined {
  const [row, column] = [clamp(centre[0], 1, size[0]), clamp(centre[1], 1, size[1])];
  for (let reach = 0; reach < Math.max(...size); reach++) {
    for (let down = Math.max(-reach, 1 - row); down <= Math.min(reach, size[0] - row); down++) {
      const isSide = Math.abs(down) < reach;
      const first = isSide ? -reach : Math.max(-reach, 1 - column);
      const last = isSide ? reach : Math.min(reach, size[1] - column);
      for (let right = first; right <= last; right += isSide ? 2 * reach : 1) {
        const cell: Cell = [row + down, column + right];
        if (isWithin(size, cell) && suits(cell)) return cell;
      }
    }
  }
}
