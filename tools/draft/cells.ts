/** Finds the pairs of integers that are cells of a grid. */
import {
  allItems,
  cellsOf,
  type Field,
  type Grid,
  isGrid,
  isOneRow,
  type Item,
  linesIn,
  passesOf,
  type Scope,
  type Size,
  sizesIn,
} from "./layout.ts";

/** A grid that is not printed. */
export interface Board {
  kind: "board";
  rows: Size;
  columns: Size;
}

export interface Cell extends Convention {
  /** In the order of the text. */
  fields: [Field, Field];
  grid: Grid | Board;
  /** Its row and column, from 0, each time that it is seen. */
  places: [row: number, column: number][];
  /** The symbols that it is seen on. */
  ground: Set<string>;
}

interface Convention {
  from: 0 | 1;
  columnFirst: boolean;
}

/** Of more cells than this, some would lie in each half of the grid. */
const MAX_ONE_SIDED = 6;
/** Likeliest first. */
const CONVENTIONS: Convention[] = [false, true].flatMap((columnFirst) =>
  ([1, 0] as const).map((from) => ({ from, columnFirst }))
);

/** The cells on the first grid, or else on a board whose sides begin the input or a test. */
export function cellsIn(items: Item[], scopes: Scope[]): Cell[] {
  const sizes = sizesIn(items);
  const isPrinted = allItems(items).some((item) => isGrid(item) && !isOneRow(item));
  const grids = isPrinted
    ? items.filter(isGrid).filter((grid) => !isOneRow(grid)).slice(0, 1)
    : boardsOf(items, sizes);
  if (grids.length === 0) {
    return items.flatMap((item) =>
      item.kind === "repeat" ? cellsIn(item.items, passesOf(item, scopes)) : []
    );
  }
  const lines = [...linesIn(items, scopes)];
  return grids.flatMap((grid) =>
    CONVENTIONS.map((convention) =>
      lines.flatMap(([{ fields }, seen]) => {
        // Beside the sides, two small numbers are as often parameters, so one sample is too few.
        if (fields.includes(grid.rows.x!) && seen.length === 1) return [];
        const free = fields.filter((field) =>
          field !== grid.rows.x && field !== grid.columns.x && !sizes.has(field)
        );
        return cellsOnLine(free, fields, (pair) =>
          cellOf({ fields: pair, grid, ...convention }, seen));
      })
    )
  ).reduce((best, cells) => cells.length > best.length ? cells : best);
}

/** Cells come first among the `free` fields of a line, but for at most one other. */
function cellsOnLine(
  free: Field[],
  all: Field[],
  cellAt: (pair: Cell["fields"]) => Cell | undefined,
): Cell[] {
  const cells: Cell[] = [];
  for (let at = 0; at + 1 < free.length && at <= 2 * cells.length + 1; at++) {
    const pair: Cell["fields"] = [free[at], free[at + 1]];
    const isPair = pair.every(({ kind }) => kind === "integer") &&
      all[all.indexOf(pair[0]) + 1] === pair[1];
    const cell = isPair && cellAt(pair);
    if (!cell) continue;
    cells.push(cell);
    at++;
  }
  return cells;
}

function boardsOf([first, ...rest]: Item[], sizes: Set<Field | undefined>): Board[] {
  if (rest.length === 0 || first.kind !== "line") return [];
  const sides = first.fields.filter((field) => field.kind === "integer" && !sizes.has(field))
    .map((x) => ({ formula: "x", x }));
  return sides.slice(0, 2).reverse().map((columns) => ({ kind: "board", rows: sides[0], columns }));
}

function cellOf(cell: Omit<Cell, "places" | "ground">, scopes: Scope[]): Cell | undefined {
  const { fields, grid, from, columnFirst } = cell;
  const [row, column] = columnFirst ? fields.toReversed() : fields;
  const places: Cell["places"] = [];
  const ground = new Set<string>();
  /** For the rows and for the columns: whether it is ever seen past the middle. */
  const isInFarHalf = [false, false];
  for (const scope of scopes) {
    const [down, across] = [+scope.get(row) - from, +scope.get(column) - from];
    const [height, width] = [scope.sizeOf(grid.rows), scope.sizeOf(grid.columns)];
    if (Math.min(down, across) < 0 || down >= height || across >= width) return undefined;
    places.push([down, across]);
    isInFarHalf[0] ||= 2 * down >= height;
    isInFarHalf[1] ||= 2 * across >= width;
    if (grid.kind === "board" || grid.kind === "numbers") continue;
    ground.add(cellsOf(grid, scope.get(grid)[down])[across]);
  }
  return places.length > MAX_ONE_SIDED && isInFarHalf.includes(false)
    ? undefined
    : { ...cell, places, ground };
}

/** Whether the first cell is never below or right of the second, as with a rectangle's corners. */
export function isRectangle(first: Cell, second: Cell): boolean {
  return first.places.every((place, at) =>
    place.every((line, axis) => line <= second.places[at][axis])
  );
}
