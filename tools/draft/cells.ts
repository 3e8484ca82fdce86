/** Finds the pairs of integers that are cells of a grid. */
import type { Readings, Scope } from "./cursor.ts";
import { allItems, type Field, type Grid, is2D, type Item, type Line, sizesIn } from "./layout.ts";

export interface Cell {
  /** In the order of the text. */
  fields: Field[];
  grid: Grid;
  from: number;
  columnFirst: boolean;
}

/** Of more cells than this, some would lie in each half of the grid. */
const MAX_ONE_SIDED = 6;
/** Likeliest first. */
const CONVENTIONS = [false, true].flatMap((columnFirst) =>
  [1, 0].map((from) => ({ from, columnFirst }))
);

/** The cells on the first grid, or else on a board whose sides begin the input or a test. */
export function cellsIn(items: Item[], readings: Readings): Cell[] {
  const sizes = sizesIn(items);
  const grids = allItems(items).some(is2D)
    ? items.filter(is2D).slice(0, 1)
    : boardsOf(items, sizes);
  if (grids.length === 0) {
    return items.flatMap((item) => item.kind === "repeat" ? cellsIn(item.items, readings) : []);
  }
  const lines = allItems(items).filter((item) => item.kind === "line");
  return grids.flatMap((grid) =>
    CONVENTIONS.map((convention) =>
      lines.flatMap((line) => cellsOn(line, { grid, ...convention }, sizes, readings.get(line)!))
    )
  ).reduce((best, cells) => cells.length > best.length ? cells : best);
}

/** Cells come first among the fields that set no size, but for at most one other. */
function cellsOn(
  { fields }: Line,
  like: Omit<Cell, "fields">,
  sizes: Set<unknown>,
  scopes: Scope[],
): Cell[] {
  const { rows, columns } = like.grid;
  // Beside the sides, two small numbers are as often parameters, so one sample is too few.
  if (fields.includes(rows.x!) && scopes.length === 1) return [];
  const free = fields.filter((field) =>
    field !== rows.x && field !== columns.x && !sizes.has(field)
  );
  const cells: Cell[] = [];
  for (let at = 0; at + 1 < free.length && at <= 2 * cells.length + 1; at++) {
    const cell = { ...like, fields: free.slice(at, at + 2) };
    const isPair = cell.fields.every(({ kind }) => kind === "integer") &&
      fields[fields.indexOf(free[at]) + 1] === free[at + 1];
    if (!isPair || !isPlausible(cell, scopes)) continue;
    cells.push(cell);
    at++;
  }
  return cells;
}

function boardsOf([first, ...rest]: Item[], sizes: Set<unknown>): Grid[] {
  if (rest.length === 0 || first.kind !== "line") return [];
  const sides = first.fields.filter((field) => field.kind === "integer" && !sizes.has(field))
    .map((x) => ({ formula: "x", x }));
  return sides.slice(0, 2).reverse().map((columns) => ({ kind: "board", rows: sides[0], columns }));
}

/** Its row and column, from 0. */
function positionOf({ fields, from, columnFirst }: Cell, scope: Scope): number[] {
  return (columnFirst ? fields.toReversed() : fields).map((field) => +scope.get(field) - from);
}

function isPlausible(cell: Cell, scopes: Scope[]): boolean {
  return [cell.grid.rows, cell.grid.columns].every((side, axis) => {
    const seen = scopes.map((scope) => [positionOf(cell, scope)[axis], scope.sizeOf(side)]);
    return seen.every(([index, size]) => index >= 0 && index < size) &&
      (seen.length <= MAX_ONE_SIDED || seen.some(([index, size]) => 2 * index >= size));
  });
}

/** The symbol under it, if its grid has symbols. */
export function symbolAt(cell: Cell, scope: Scope): string | undefined {
  if (cell.grid.kind === "board" || cell.grid.kind === "numbers") return undefined;
  const [row, column] = positionOf(cell, scope);
  return scope.get(cell.grid)[row][column];
}

/** Whether the first cell is never below or right of the second, as with a rectangle's corners. */
export function isRectangle([first, second]: Cell[], scopes: Scope[]): boolean {
  return scopes.every((scope) =>
    first.fields.every((field, at) => +scope.get(field) <= +scope.get(second.fields[at]))
  );
}
