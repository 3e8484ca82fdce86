/** Makes a board keep its format's rules, for generating and shrinking alike. */
import { type Cell, Grid } from "@gridproof/grid-core";
import { isWithin } from "@gridproof/grid-core/kit";
import type { SymbolsValue } from "../format.ts";
import { demanded, type Demands } from "../kinds/fixed.ts";
import { noRoom } from "../no_room.ts";
import type { Size } from "../walk.ts";
import { clamp } from "../whole.ts";
import { connect, connectionOf } from "./connect.ts";
import { countIn, Counts, type Quota } from "./counts.ts";

/** A grid of symbols with its bounds worked out. */
export interface BoardPlan extends Omit<SymbolsValue, "fixed" | "border">, Demands<string> {
  name: string;
  counts: Map<string, [min: number, max: number]>;
  /** What any number of free cells may hold: the `cells`, and then the other counted symbols. */
  allowed: string;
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
  const { size, cells, allowed, once = "", fixed, border, diagonal } = plan;
  const misplaced = new RegExp(`[^${allowed.replace(/\W/g, "\\$&")}]`, "g");
  const rows = given.map((row, above) => {
    row = row.replace(misplaced, () => cells[0]);
    if (!border) return row;
    const isEdge = above === 0 || above === size[0] - 1 || size[1] <= 2;
    return isEdge ? border.repeat(size[1]) : border + row.slice(1, -1) + border;
  });
  for (let line = 1; diagonal && line <= Math.min(...size); line++) {
    put(rows, [line, line], diagonal);
  }
  for (const { cell: [row, column], item } of size.includes(0) ? [] : fixed) {
    for (let above = (row || 1) - 1; above < (row || size[0]); above++) {
      if (column) put(rows, [above + 1, column], item);
      else rows[above] = item.repeat(size[1]);
    }
  }
  for (const symbol of once) {
    if (fixed.some(({ item }) => item === symbol)) {
      if (countIn(rows, symbol) !== 1) noRoom(`"${symbol}" is not fixed just once`);
      continue;
    }
    const cell = nearest(size, wanted(symbol), (cell) => isFree(plan, rows, cell));
    put(rows, cell ?? noRoom(`the grid has no cell left for "${symbol}"`), symbol);
  }
  return rows;
}

/** Changes few of the free cells, first those that `arrange` puts first, so that quotas are met and cells connected. */
export function keepRules(
  plan: BoardPlan,
  rows: string[],
  quotas: Quota[],
  arrange?: (free: Int32Array) => void,
): string[] {
  const { name, size, allowed, connected } = plan;
  const isMet = ({ symbols, min, max, wish = 0 }: Quota): boolean => {
    const count = countIn(rows, symbols);
    return count >= Math.max(min, wish) && count <= max;
  };
  if (!connected && quotas.every(isMet)) return rows;

  const [grid, free] = [gridOf(rows, size), new Int32Array(size[0] * size[1])];
  let length = 0;
  for (let row = 1; row <= size[0]; row++) {
    for (let column = 1; column <= size[1]; column++) {
      if (isFree(plan, rows, [row, column])) free[length++] = grid.index(row, column);
    }
  }
  const counts = new Counts(grid, free.subarray(0, length), quotas, rows);
  if (quotas.length > 0) arrange?.(counts.free);
  counts.meet(allowed);
  if (connected) {
    const connection = connectionOf(plan);
    const filler = [...allowed].find((symbol) => connection.isOpen[symbol.charCodeAt(0)])!;
    const isPinned = (index: number): boolean => !!demanded(plan, ...grid.cell(index));
    if (!connect(counts, connection, filler.charCodeAt(0), isPinned)) {
      noRoom(`${name} cannot be connected`);
    }
  }
  const { unmet } = counts;
  return unmet
    ? noRoom(`${name} cannot have the right number of "${unmet.symbols}"`)
    : grid.toRows();
}

/** Its frame is 0. */
export function gridOf(rows: readonly string[], size: Size): Grid {
  const grid = new Grid(...size, 0);
  rows.forEach((row, above) => {
    const first = grid.index(above + 1, 1);
    for (let left = 0; left < row.length; left++) grid.cells[first + left] = row.charCodeAt(left);
  });
  return grid;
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
