/** `fixed`, `border` and `diagonal`: cells of a grid that hold a given symbol or number. */
import type { Cell } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { place } from "@gridproof/grid-core/kit";
import { pairOf, symbolOf } from "../../language/bound.ts";
import type { Bound, Need, Term } from "../../language/formula.ts";
import { difference, maximum, minimum, product } from "../../language/formula.ts";
import type { Integer } from "../../language/integer.ts";
import { code } from "../../language/phrases.ts";
import type { Item } from "../../language/yaml.ts";
import type { Size } from "../../shapes/shapes.ts";
import type { Notation } from "../notation.ts";
import type { AnyRow, GridProperty, Host, NumberRow, NumbersHost, Pins } from "../property.ts";
import type { Scope } from "../scope.ts";
import type { Keys, Site } from "../site.ts";

/** Each `item` is a symbol, or on a grid of numbers a bound. An entry outranks the diagonal, and that the border. */
export interface Fixed<Row extends AnyRow = AnyRow> extends GridProperty<Row> {
  border?: string;
  diagonal?: string;
  entries: { row: Bound; column: Bound; item: string }[];
  /** How many cells the border, the diagonal and each entry cover, with what they hold. They may overlap. */
  covers: { cells: Term; item: string; isBorder?: boolean }[];
  pinsIn(scope: Scope, size: Size): Pins<Row[number]>;
}

export type FixedNumbers = NumbersHost & { fixed?: Fixed<NumberRow> };
type Sides = Pick<Host<AnyRow>, "rows" | "columns">;

export const FIXED_KEYS = ["fixed", "border", "diagonal"];
export const EVERY = "*";

export function fixedOf<Row extends AnyRow>(
  keys: Keys,
  site: Site,
  grid: Host<Row>,
  notation?: Notation,
): Fixed<Row> | undefined {
  if (!FIXED_KEYS.some((key) => keys[key])) return undefined;
  const [{ rows, columns, area }, isNumeric] = [grid, !!notation];
  const itemOf = (item: Item): string =>
    notation ? site.bound(item, notation.scaled(item.text("a number or a name"))) : symbolOf(item);
  const shown = (item: string): string =>
    code(notation?.typed({ min: item, max: item }).min ?? item);
  const [border, diagonal] = [keys.border, keys.diagonal].map((item) => item && itemOf(item));
  const given = keys.fixed?.entries(`a map such as { 1 1: ${isNumeric ? 0 : '"."'} }`) ?? [];
  const entries = given.map((entry) => {
    const [row, column] = placeAt(site, entry, entry.key);
    return { row, column, item: itemOf(entry) };
  });

  const covers: Fixed["covers"] = [];
  const needs: Need[] = [];
  const clauses: string[] = [];
  if (border) {
    covers.push({ cells: difference(area, cellsInside(grid)), item: border, isBorder: true });
    clauses.push(`its outer ring holds ${shown(border)}`);
  }
  if (diagonal) {
    covers.push({ cells: minimum(rows, columns), item: diagonal });
    clauses.push(`its main diagonal holds ${shown(diagonal)}`);
  }
  for (const { row, column, item } of entries) {
    covers.push({ cells: cellsAt(grid, [row, column]), item });
    if (row !== EVERY) needs.push([1, row], [row, rows]);
    if (column !== EVERY) needs.push([1, column], [column, columns]);
    clauses.push(
      `${lineInWords("row", row)}, ${lineInWords("column", column)} holds ${shown(item)}`,
    );
  }
  const data = { border, diagonal, entries, isNumeric };
  return {
    kind: "fixed",
    ...{ border, diagonal, entries, covers, needs, clauses },
    pinsIn: (scope, size) => pinsOf(data, site.name, scope, size),

    check(rows, { pins }) {
      for (const [above, items] of rows.entries()) {
        const [column] = wrongColumns(items, above + 1, pins);
        if (!column) continue;
        const cell: Cell = [above + 1, column];
        const expected = `${quote(`${pins.at(...cell)}`)} at ${place(cell)} of ${site.name}`;
        return { expected, found: quote(`${items[column - 1]}`), cell };
      }
    },

    repair: (rows, { pins }) =>
      rows.map((old, above) => {
        const wrong = wrongColumns(old, above + 1, pins);
        if (wrong.length === 0) return old;
        const items = Array.from<Row[number]>(old);
        for (const column of wrong) items[column - 1] = pins.at(above + 1, column)!;
        return grid.rowOf(items);
      }),

    python: { code: PYTHON, data },
  };
}

/** A row and a column, each of which may be every one. */
export function placeAt(site: Site, item: Item, text: string): Bound[] {
  return pairOf(item, text).map((line) => line === EVERY ? line : site.bound(item, line));
}

export function cellsAt({ rows, columns }: Sides, [row, column]: Bound[]): Term {
  return product(row === EVERY ? rows : 1, column === EVERY ? columns : 1);
}

/** How many cells of a grid are not fixed, or fewer. */
export function freeCellsOf({ area, fixed }: FixedNumbers): Term {
  return maximum(0, difference(area, ...fixed?.covers.map(({ cells }) => cells) ?? []));
}

/** How many cells lie within the outer ring. */
export function cellsInside({ rows, columns }: Sides): Term {
  return product(maximum(0, difference(rows, 2)), maximum(0, difference(columns, 2)));
}

export function lineInWords(axis: string, line: Bound, every = "every"): string {
  return line === EVERY ? `${every} ${axis}` : `${axis} ${code(line)}`;
}

function pinsOf(
  given: Pick<Fixed, "border" | "diagonal" | "entries"> & { isNumeric: boolean },
  name: string,
  scope: Scope,
  size: Size,
): Pins<string | Integer> {
  const [height, width] = size;
  const itemOf = (item?: string): string | Integer | undefined =>
    item && given.isNumeric ? scope.evaluate(item) : item;
  // Row or column 0 is every one.
  const entries = given.entries.map(({ row, column, item }) => {
    const lines = [row, column].map((line) => line === EVERY ? line : Number(scope.evaluate(line)));
    if (lines.some((line, axis) => line !== EVERY && (line < 1 || line > size[axis]))) {
      scope.impossible(`the fixed cell (${lines.join(", ")}) is outside ${name}`);
    }
    return { row: +lines[0] || 0, column: +lines[1] || 0, item: itemOf(item) };
  });
  const covers = (entry: typeof entries[number], row: number, column: number): boolean =>
    (entry.row === row || entry.row === 0) && (entry.column === column || entry.column === 0);
  for (const { row, column, item } of size.includes(0) ? [] : entries) {
    for (const other of entries.filter((other) => other.item !== item)) {
      const shared: Cell = [row || other.row || 1, column || other.column || 1];
      if (!covers(other, ...shared)) continue;
      const items = given.isNumeric ? "numbers" : "symbols";
      scope.impossible(`two ${items} are fixed at ${place(shared)} of ${name}`);
    }
  }
  const [border, diagonal] = [given.border, given.diagonal].map(itemOf);
  return {
    at(row, column): string | Integer | undefined {
      for (const entry of entries) if (covers(entry, row, column)) return entry.item;
      if (row === column && diagonal !== undefined) return diagonal;
      return row === 1 || column === 1 || row === height || column === width ? border : undefined;
    },
    columnsIn: (row) =>
      row === 1 || row === height || entries.some((entry) => covers(entry, row, 0))
        ? Array.from({ length: width }, (_, left) => left + 1)
        : [1, row, ...entries.map(({ column }) => column), width]
          .filter((column) => column >= 1 && column <= width),
  };
}

function wrongColumns(items: AnyRow, row: number, pins: Pins<unknown>): number[] {
  return pins.columnsIn(row)
    .filter((column) => (pins.at(row, column) ?? items[column - 1]) !== items[column - 1]);
}

const PYTHON = `
def pins_fixed(fixed, row, height, width):
    """What must stand in a row, by column."""
    item_of = work if fixed["isNumeric"] else str
    ring, own = {}, {}
    if "border" in fixed and width:
        columns = range(1, width + 1) if row in (1, height) else (1, width)
        ring = dict.fromkeys(columns, item_of(fixed["border"]))
    if "diagonal" in fixed and row <= width:
        ring[row] = item_of(fixed["diagonal"])
    for entry in fixed["entries"]:
        if entry["row"] == "*" or work(entry["row"]) == row:
            item = item_of(entry["item"])
            for column in range(1, width + 1) if entry["column"] == "*" else [work(entry["column"])]:
                need(own.setdefault(column, item) == item, "one thing fixed at a cell")
    return {**ring, **own}


def check_fixed(name, fixed, grid):
    for entry in fixed["entries"]:
        for line, side in (entry["row"], grid.height), (entry["column"], grid.width):
            need(line == "*" or 1 <= work(line) <= side, "the fixed cells within " + name)
    for row, cells in enumerate(grid.rows, 1):
        pins = pins_fixed(fixed, row, grid.height, grid.width).items()
        need(all(cells[column - 1] == item for column, item in pins), "the fixed cells of " + name)
`;
