/** The shape of an input, with no names or limits yet. */

/** One word of a line. Fields are told apart by identity. */
export interface Field {
  kind: "integer" | "decimal" | "word";
}

/** The formulas that a size may be. */
export const FORMULAS: Record<string, (x: number) => number> = {
  "x": (x) => x,
  "x-1": (x) => x - 1,
  "x+1": (x) => x + 1,
  "x+2": (x) => x + 2,
  "2*x": (x) => 2 * x,
  "2*x-1": (x) => 2 * x - 1,
  "2*x+1": (x) => 2 * x + 1,
  "3*x": (x) => 3 * x,
  "4*x": (x) => 4 * x,
  "x*x": (x) => x * x,
};

/** A formula of x, where x is an earlier integer. With no x it is a constant. */
export interface Size {
  formula: string;
  x?: Field;
}

/** With no words, it is a blank line. */
export interface Line {
  kind: "line";
  /** In a choice, the word that comes before the fields. */
  keyword?: string;
  fields: Field[];
  /** The numbers that follow the fields, one of which counts them. */
  list?: Grid;
}

/** With one row, it is a list or a word of a given length. A board is not printed. */
export interface Grid {
  kind: "numbers" | "symbols" | "spaced" | "board";
  rows: Size;
  columns: Size;
}

/** One of several lines, told apart by their keywords. */
export interface Choice {
  kind: "choice";
  items: Line[];
}

/** How a repeat ends: after a count, or at a line. The line "" is the end of the input. */
export type Ending = Size | string;

export interface Repeat {
  kind: "repeat";
  ending: Ending;
  items: Item[];
}

export type Item = Line | Grid | Choice | Repeat;

export function isGrid(item: Item): item is Grid {
  return "rows" in item;
}

export function isOneRow({ rows }: Grid): boolean {
  return rows.formula === "1";
}

export function isWord(grid: Grid): boolean {
  return grid.kind === "symbols" && isOneRow(grid);
}

/** Whether it is a grid, and more than a list or a word. */
export function is2D(item: Item): item is Grid {
  return isGrid(item) && !isOneRow(item);
}

/** Some items, and all that are within them, in order. */
export function allItems(items: Item[]): Item[] {
  return items.flatMap((item): Item[] => {
    if ("items" in item) return [item, ...allItems(item.items)];
    return item.kind === "line" && item.list ? [item, item.list] : [item];
  });
}

/** The integers that set a size in some items. */
export function sizesIn(items: Item[]): Set<Field | undefined> {
  return new Set(
    allItems(items).flatMap((item) => {
      if (isGrid(item)) return [item.rows.x, item.columns.x];
      return item.kind === "repeat" && typeof item.ending !== "string" ? [item.ending.x] : [];
    }),
  );
}
