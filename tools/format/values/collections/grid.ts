/** What the printed grids share. Each has a row a line, and in an input is an array of rows. */
import { formula } from "../../language/phrases.ts";
import type { Fill, Resizing } from "../../shapes/resizing.ts";
import type { Size } from "../../shapes/shapes.ts";
import type { Fixed } from "../properties/fixed.ts";
import type { Where } from "../properties/where.ts";
import type { AnyRow, GridProperty, Hints, Host, Pins, Sized } from "../property.ts";
import type { Reading, Scope } from "../scope.ts";
import type { Sides } from "./rectangle.ts";

interface PrintedGrid<Row extends AnyRow> extends Host<Row>, Sides {
  /** They interact, so they are read, checked and repaired in this order. */
  properties: GridProperty<Row>[];
  fixed?: Fixed<Row>;
  where?: Where;
}

const NO_PINS: Pins<never> = { at: () => undefined, columnsIn: () => [] };

/** With no rows a grid shows no width. */
export function sizeOfRows(rows: readonly AnyRow[]): [number, number | undefined] {
  return [rows.length, rows[0]?.length];
}

/** For a statement, as in "`H` lines of `W`". */
export function linesOf({ rows, columns }: Sides): string {
  return `${rows === "1" ? "a row" : `${formula(rows)} lines`} of ${formula(columns)}`;
}

export function sizedIn<Row extends AnyRow>(grid: PrintedGrid<Row>, scope: Scope): Sized<Row> {
  const size = grid.sizeIn(scope), pins = grid.fixed?.pinsIn(scope, size) ?? NO_PINS;
  return { scope, size, pins, mayHold: grid.where?.mayHoldIn(scope, size) ?? (() => true) };
}

/** Reads all the rows, and holds them to the grid's properties. `columnOf` says where in its line an item stands. */
export function readRows<Row extends AnyRow>(
  { properties }: PrintedGrid<Row>,
  sized: Sized<Row>,
  { reader, labels }: Reading,
  readRow: (row: number) => Row,
  columnOf: (row: Row, at: number) => number,
): Row[] {
  const [rows, lines]: [Row[], number[]] = [[], []];
  for (let row = 1; row <= sized.size[0]; row++) {
    rows.push(readRow(row));
    lines.push(reader.line);
  }
  for (const property of properties) {
    const fault = property.check(rows, sized, labels);
    if (!fault) continue;
    const { expected, found, cell } = fault;
    if (!cell) {
      return reader.fail(`${expected} in the grid that ends here`, found, reader.line || 1, 1);
    }
    reader.fail(expected, found, lines[cell[0] - 1], columnOf(rows[cell[0] - 1], cell[1] - 1));
  }
  return rows;
}

/** The one repair: of each property, in their order. */
export function repaired<Row extends AnyRow>(
  { properties }: PrintedGrid<Row>,
  rows: Row[],
  sized: Sized<Row>,
  hints: Hints,
): Row[] {
  for (const property of properties) rows = property.repair(rows, sized, hints);
  for (const property of properties.some(({ mayClash }) => mayClash) ? properties : []) {
    const fault = property.check(rows, sized, new Map());
    if (fault) sized.scope.impossible(`a grid could not be given ${fault.expected}`);
  }
  return rows;
}

/** The rows at a new size. `fill` gives the items that they are padded with. */
export function resizedRows<Row extends AnyRow>(
  { rowOf }: PrintedGrid<Row>,
  rows: readonly Row[],
  [height, width]: Size,
  fill: Fill<Row[number]>,
  resizing: Resizing,
): Row[] {
  const fillRow: Fill<Row> = (filler, edge, inner, steps) =>
    rowOf([...edge].map((item, at) => fill(filler, item, inner[at], steps)));
  const fitted = rows.map((row) => resizing.resized(row, width, 1, fill));
  return resizing.resized(fitted, height, 0, fillRow);
}
