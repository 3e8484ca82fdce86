/** What the printed grids share. Each has a row a line, and in an input is an array of rows. */
import type { Fill } from "../../shapes/resizing.ts";
import type { Size } from "../../shapes/shapes.ts";
import type { Fixed } from "../properties/fixed.ts";
import type { AnyRow, Hints, Host, Pins, Sized } from "../property.ts";
import { propertyOf } from "../property.ts";
import type { Reading, Refitting, Scope } from "../scope.ts";
import type { Sides } from "./rectangle.ts";

type PrintedGrid<Row extends AnyRow> = Host<Row> & Sides;

const NO_PINS: Pins<never> = { at: () => undefined, columnsIn: () => [] };

/** With no rows a grid shows no width. */
export function sizeOfRows(rows: readonly AnyRow[]): [number, number | undefined] {
  return [rows.length, rows[0]?.length];
}

export function sizedIn<Row extends AnyRow>(grid: PrintedGrid<Row>, scope: Scope): Sized<Row> {
  const size = grid.sizeIn(scope);
  const pins = propertyOf<Fixed<Row>>(grid, "fixed")?.pinsIn(scope, size) ?? NO_PINS;
  return { scope, size, pins };
}

/** Reads all the rows, and holds them to the grid's properties. The `separator` stands between their items. */
export function readRows<Row extends AnyRow>(
  { properties }: Host<Row>,
  separator: string,
  sized: Sized<Row>,
  { reader, labels }: Reading,
  readRow: (row: number) => Row,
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
    const left = Array.from<Row[number]>(rows[cell[0] - 1].slice(0, cell[1] - 1));
    const width = left.join("").length + left.length * separator.length;
    reader.fail(expected, found, lines[cell[0] - 1], width + 1);
  }
  return rows;
}

/** The one repair: of each property, in the order of their table. */
export function repaired<Row extends AnyRow>(
  grid: Host<Row>,
  rows: Row[],
  sized: Sized<Row>,
  hints: Hints,
): Row[] {
  return grid.properties.reduce((rows, property) => property.repair(rows, sized, hints), rows);
}

/** The rows at a new size. `fill` gives the items that they are padded with. */
export function resizedRows<Row extends AnyRow>(
  { resize, rowOf }: PrintedGrid<Row>,
  rows: readonly Row[],
  [height, width]: Size,
  fill: Fill<Row[number]>,
  refitting: Refitting,
): Row[] {
  const { resizing } = refitting;
  resize([rows.length, rows[0]?.length ?? width], [height, width], refitting);
  const fillRow: Fill<Row> = (filler, edge, inner, steps) =>
    rowOf([...edge].map((item, at) => fill(filler, item, inner[at], steps)));
  const fitted = rows.map((row) => resizing.resized(row, width, 1, fill));
  return resizing.resized(fitted, height, 0, fillRow);
}
