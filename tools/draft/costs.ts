/**
 * What each part of a layout costs. A cost is the length of a description, weighted so that what is
 * usual in statements beats what fits small samples by coincidence.
 */
import type { Field, Grid, Item, Size } from "./layout.ts";
import { allItems, isGrid, isOneRow, sizesIn } from "./layout.ts";

export const COST = {
  line: 4,
  integer: 1,
  letter: 2,
  word: 6,
  grid: 4,
  repeat: 2,
  /** For a size whose integer already sets another. */
  usedAgain: 2,
  formula: 6,
  constant: 8,
  /** For a match that is more often chance than design. */
  coincidence: 6,
  terminator: 3,
  endOfInput: 8,
  /** For an integer that stands where sizes do, but sets none. */
  idle: 3,
  /** Decides only between layouts that cost the same otherwise. */
  tie: 0.01,
};

export type Priced<Thing> = [thing: Thing, cost: number];

/** The items so far: those outside all repeats, and then those in each repeat that is still open. */
export type Levels = Item[][];

/** A size, with what it comes to in each sample. */
export interface Measured extends Size {
  values: number[];
}

/** The integers that may set a size: those on the first two lines, and on later short ones. */
export function integersOf(levels: Levels): Field[] {
  return levels.flatMap((items) =>
    items.flatMap((item, at) =>
      item.kind === "line" && (at < 2 || item.fields.length <= 2) ? item.fields : []
    )
  ).filter(({ kind }) => kind === "integer");
}

function isAlone(field: Field | undefined, items: Item[]): boolean {
  return items.some((item) =>
    item.kind === "line" && item.fields.length === 1 && item.fields[0] === field
  );
}

function coincidenceIf(isSuspect: boolean): number {
  return isSuspect ? COST.coincidence : 0;
}

function costOfSize({ x, formula, values }: Measured, levels: Levels): number {
  if (!x) return formula === "1" ? 1 : COST.constant;
  // A formula is believed more readily if it holds for different numbers.
  const forFormula = formula === "x" ? 0 : COST.formula + coincidenceIf(new Set(values).size === 1);
  // Anything comes once, so a parameter that is 1 seems to be a size.
  const isOne = Math.max(...values) === 1 && integersOf(levels.slice(-1)).indexOf(x) > 1 &&
    !isAlone(x, levels.flat());
  return forFormula + (sizesIn(levels.flat()).has(x) ? COST.usedAgain : 0) +
    coincidenceIf(isOne);
}

/** For the count of any repeat. */
export function costOfCount(count: Measured, levels: Levels): number {
  const { x, formula } = count;
  const cost = costOfSize(count, levels);
  // A tree has N-1 edges.
  if (formula === "x-1") return cost / 3;
  // The first of several integers is more often a side, above all if it would count only two lines.
  const isFirst = x === integersOf(levels)[0] && !isAlone(x, levels.flat());
  return cost + (!isFirst ? 0 : Math.max(...count.values) === 2 ? COST.coincidence : COST.tie);
}

/** For a repeat of several lines. The number of tests stands alone, just above them. */
export function costOfTests(count: Measured, levels: Levels): number {
  return costOfCount(count, levels) +
    coincidenceIf(!isAlone(count.x, levels.flat().slice(-1)));
}

/** A grid `isNarrow` if each row could as well be a line of a few fields. */
export function costOfGrid(
  grid: Grid & Record<"rows" | "columns", Measured>,
  levels: Levels,
  isNarrow: boolean,
): number {
  const { kind, rows, columns } = grid;
  // Two numbers on a line are more often a cell.
  const arePairs = kind === "numbers" && columns.values.every((width) => width === 2);
  const base = COST.grid + +(kind === "spaced") + coincidenceIf(arePairs);
  const [down, across] = [costOfSize(rows, levels), costOfSize(columns, levels)];
  if (isOneRow(grid)) {
    return base + down + across + coincidenceIf(isNarrow && !isAlone(columns.x, levels.flat()));
  }
  const isTwin = allItems(levels.flat()).some((item) => isGrid(item) && isAlike(item, grid));
  // A second grid of the same size says nothing new, unless its rows may be queries.
  if (isTwin && columns.x) return base + (isNarrow && kind === "numbers" ? COST.line : 0);
  if (!rows.x) return base + down + across + (columns.x ? +rows.formula : 0) - 2;
  if (!columns.x) return base + down + across;
  return base + down + across + costOfOrder(rows.x, columns.x, levels, isNarrow);
}

function isAlike(one: Grid, other: Grid): boolean {
  return (["rows", "columns"] as const).every((side) =>
    one[side].x === other[side].x && one[side].formula === other[side].formula
  );
}

/** Sides usually stand side by side, rows first, and before all else. */
function costOfOrder(rows: Field, columns: Field, levels: Levels, isNarrow: boolean): number {
  const integers = levels.map((items) => integersOf([items])).find((some) => some.includes(rows))!;
  const [row, column] = [integers.indexOf(rows), integers.indexOf(columns)];
  const areNeighbours = column >= 0 && Math.abs(column - row) <= 1;
  const order = !areNeighbours ? COST.constant + 1 : column > row ? 0 : column === row ? 1 : 1.5;
  const isLate = Math.min(row, column) > 0 || levels.at(-1)!.some(({ kind }) => kind !== "line");
  const skipsFirst = row === column && row > 0;
  return order + coincidenceIf(isLate && isNarrow || skipsFirst) + row * COST.tie;
}

/** What a finished layout costs for integers that stand where sizes do, and set none. */
export function costOfIdle(items: Item[]): number {
  const used = sizesIn(items);
  return items.slice(0, -1).reduce((cost, item, at) => {
    if (item.kind !== "line" || at > 0 && item.fields.length > 1) return cost;
    const idle = item.fields.filter((field) => field.kind === "integer" && !used.has(field));
    return cost + Math.min(idle.length, 2) * COST.idle * (item.fields.length === 1 ? 2 : 1);
  }, 0);
}
