/** The border, the diagonal and the fixed cells of a grid of either kind. */
import type { Cell } from "@gridproof/grid-core";
import { place } from "@gridproof/grid-core/kit";
import type { Bound, NumbersValue, SymbolsValue } from "../format.ts";
import type { Need } from "../rules.ts";
import type { Size, Walk } from "../walk.ts";
import { code } from "./phrases.ts";

type GridValue = SymbolsValue | NumbersValue;
type Entry = NonNullable<GridValue["fixed"]>[number];

/** What a grid demands, with its bounds worked out. Row or column 0 is every one. */
export interface Demands<Item> {
  size: Size;
  fixed: { cell: Cell; item: Item }[];
  border?: Item;
  diagonal?: Item;
}

const EVERY = "*";

export function demandsOf<Item>(
  value: GridValue,
  name: string,
  walk: Walk,
  itemOf: (given: Bound) => Item,
): Demands<Item> {
  const size = walk.sizeOf(value);
  const fixed = (value.fixed ?? []).map((entry) => {
    const lines = [entry.row, entry.column].map((line) =>
      line === EVERY ? undefined : Number(walk.number(line))
    );
    if (lines.some((line, axis) => line !== undefined && (line < 1 || line > size[axis]))) {
      const where = lines.map((line) => line ?? EVERY).join(", ");
      walk.impossible(`the fixed cell (${where}) is outside ${name}`);
    }
    return { cell: [lines[0] ?? 0, lines[1] ?? 0] as const, item: itemOf(heldBy(entry)) };
  });
  for (const { cell, item } of size.includes(0) ? [] : fixed) {
    for (const other of fixed.filter((other) => other.item !== item)) {
      const shared: Cell = [cell[0] || other.cell[0] || 1, cell[1] || other.cell[1] || 1];
      if (!covers(other.cell, ...shared)) continue;
      walk.impossible(`two ${value.kind} are fixed at ${place(shared)} of ${name}`);
    }
  }
  const [border, diagonal] = [value.border, value.diagonal].map((given) =>
    given === undefined ? undefined : itemOf(given)
  );
  return { size, fixed, border, diagonal };
}

export function hasDemands({ fixed, border, diagonal }: Demands<unknown>): boolean {
  return fixed.length > 0 || border !== undefined || diagonal !== undefined;
}

/** What must stand at a cell, if anything. */
export function demanded<Item>(
  { size, fixed, border, diagonal }: Demands<Item>,
  row: number,
  column: number,
): Item | undefined {
  for (const { cell, item } of fixed) if (covers(cell, row, column)) return item;
  if (row === column && diagonal !== undefined) return diagonal;
  return row === 1 || column === 1 || row === size[0] || column === size[1] ? border : undefined;
}

/** The bounds of a grid's sides and of its fixed cells' places. */
export function placeBounds({ rows, columns, fixed = [] }: GridValue): Bound[] {
  const lines = fixed.flatMap(({ row, column }) => [row, column]);
  return [rows, columns, ...lines.filter((line) => line !== EVERY)];
}

export function placeNeeds({ rows, columns, fixed = [] }: GridValue): Need[] {
  const within = (line: Bound, side: Bound): Need[] =>
    line === EVERY ? [] : [[1, line], [line, side]];
  return [
    [0, rows],
    [0, columns],
    ...fixed.flatMap(({ row, column }) => [...within(row, rows), ...within(column, columns)]),
  ];
}

/** How many cells the border, the diagonal and each fixed entry cover, as bounds, with what they hold. They may overlap. */
export function coveredBy(value: GridValue): { cells: string; held: Bound; isBorder?: boolean }[] {
  const { rows, columns, border, diagonal, fixed = [] } = value;
  const ring = `(${areaOf(value)}-max(0,(${rows})-2)*max(0,(${columns})-2))`;
  return [
    ...border === undefined ? [] : [{ cells: ring, held: border, isBorder: true }],
    ...diagonal === undefined ? [] : [{ cells: `min(${rows},${columns})`, held: diagonal }],
    ...fixed.map((entry) => ({
      cells: `(${entry.row === EVERY ? rows : 1})*(${entry.column === EVERY ? columns : 1})`,
      held: heldBy(entry),
    })),
  ];
}

export function areaOf({ rows, columns }: Pick<GridValue, "rows" | "columns">): string {
  return `((${rows})*(${columns}))`;
}

export function describeDemands({ border, diagonal, fixed = [] }: GridValue): string[] {
  const line = (axis: string, line: Bound): string =>
    line === EVERY ? `every ${axis}` : `${axis} ${code(line)}`;
  return [
    ...border === undefined ? [] : [`its outer ring holds ${code(border)}`],
    ...diagonal === undefined ? [] : [`its main diagonal holds ${code(diagonal)}`],
    ...fixed.map((entry) =>
      `${line("row", entry.row)}, ${line("column", entry.column)} holds ${code(heldBy(entry))}`
    ),
  ];
}

function heldBy(entry: Entry): Bound {
  return "symbol" in entry ? entry.symbol : entry.number;
}

function covers(fixed: Cell, row: number, column: number): boolean {
  return (fixed[0] === row || fixed[0] === 0) && (fixed[1] === column || fixed[1] === 0);
}
