import { quote } from "../../input/errors.ts";
import { type Cell, isCell, isWithin, place, sameCell } from "../../structures/grid.ts";
import { mentioned } from "../bounds.ts";
import type { CellValue, SymbolsValue } from "../format.ts";
import { put } from "../settle.ts";
import type { Size, Walk } from "../walk.ts";
import type { Kind } from "./kind.ts";
import { code, either } from "./phrases.ts";

/** What a cell must fit, once its grid is there. */
export interface Surroundings {
  size: Size;
  /** Its grid, if that has symbols. They may still be changed. */
  rows?: string[];
  /** The cells that it must differ from, by name. */
  others: [name: string, cell: Cell][];
}

export const cell: Kind<CellValue, Cell> = {
  needs: () => [],

  read(value, name, reading) {
    const { grid, on, from = 1, columnFirst, label = name } = value;
    const { reader, format: { values }, time } = reading;
    const [knownSize, surroundings] = surroundingsOf(value, reading);
    const take = (axis: 0 | 1): number => {
      const most = (knownSize?.[axis] ?? Number.MAX_SAFE_INTEGER - 1) - 1 + from;
      return reader.integer(`${label}'s ${axis ? "column" : "row"}`, from, most) + 1 - from;
    };
    const first = take(columnFirst ? 1 : 0);
    const { line, column } = reader;
    const cell: Cell = columnFirst ? [take(0), first] : [first, take(1)];
    const fail = (expected: string, found: string): never => {
      reader.enter(...time);
      const where = place([cell[0] - 1 + from, cell[1] - 1 + from]);
      return reader.fail(`${label} ${expected}`, `${found} at ${where}`, line, column);
    };
    return () => {
      const { size, rows, others } = surroundings();
      if (!isWithin(size, cell)) fail(`within the ${size.join(" x ")} of ${grid}`, "it");
      const symbol = rows?.[cell[0] - 1][cell[1] - 1];
      if (on && symbol && !on.includes(symbol)) {
        const { names } = values[grid] as SymbolsValue;
        const nameOf = (symbol: string): string => names?.[symbol] ?? quote(symbol);
        fail(`on ${[...on].map(nameOf).join(" or ")}`, nameOf(symbol));
      }
      const [twin] = others.find(([, other]) => sameCell(other, cell)) ?? [];
      return twin ? fail(`and ${(values[twin] as CellValue).label ?? twin} apart`, "both") : cell;
    };
  },

  write({ from = 1, columnFirst }, cell) {
    if (!isCell(cell)) {
      throw new TypeError("expected each cell as [row, column], two whole numbers");
    }
    const numbers = cell.map((number) => number - 1 + from);
    return (columnFirst ? numbers.reverse() : numbers).join(" ");
  },

  make(value, _, making) {
    const [{ style, boards }, [, surroundings]] = [making, surroundingsOf(value, making)];
    return () => boards.get(value.grid)!.place(value, surroundings(), style.specials);
  },

  refit(value, _, old, refitting) {
    const { grid, on } = value;
    const [, surroundings] = surroundingsOf(value, refitting);
    return () => {
      const { size, rows } = surroundings();
      if (size.includes(0)) refitting.impossible("a cell has no grid");
      const [row, column] = refitting.movedCell(grid, old);
      const cell: Cell = [Math.min(row, size[0]), Math.min(column, size[1])];
      const symbol = rows?.[cell[0] - 1][cell[1] - 1];
      const { cells } = refitting.format.values[grid] as SymbolsValue;
      if (symbol && on && !on.includes(symbol) && cells.includes(symbol)) put(rows, cell, on[0]);
      return cell;
    };
  },

  vary(_, [row, column], random) {
    const nudged = (line: number): number => Math.max(1, line + random.between(-1, 1));
    return [nudged(row), nudged(column)];
  },
  simpler: () => [],
  specials: (_, cell) => [{ cell, to: (moved) => moved }],
  turn: ({ grid }, _, cell, turn) => turn.cell(grid, cell),

  describe: ({ grid, on, not, from = 1, columnFirst }) => [
    `a ${columnFirst ? "column and a row" : "row and a column"} of ${code(grid)}, ` +
    `counted from ${from} at the top left`,
    on && `it holds ${either(on)}`,
    !!not?.length && `it differs from ${not.map(code).join(" and ")}`,
  ],
};

/** The grid's size if that is known by now, and a function for when the grid is there. */
export function surroundingsOf(
  { grid: name, not = [] }: CellValue,
  walk: Walk,
): [Size | undefined, () => Surroundings] {
  const grid = walk.format.values[name] as SymbolsValue;
  const isSized = walk.holderOf(name) ||
    [grid.rows, grid.columns].flatMap(mentioned).every((side) => walk.holderOf(side));
  const size = isSized ? walk.sizeOf(grid) : undefined;
  const holders = not.map((other) => walk.holderOf(other)!);
  return [size, () => ({
    size: size ?? walk.sizeOf(grid),
    rows: grid.kind === "symbols" ? walk.holderOf(name)![name] as string[] : undefined,
    others: not.map((other, at) => [other, holders[at][other] as Cell]),
  })];
}
