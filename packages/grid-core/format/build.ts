/** The one walk through a format. Reading, generating and shrinking each make its values. */
import type { Whole } from "../input/reader.ts";
import { type Cell, isWithin, sameCell } from "../structures/grid.ts";
import { evaluate, mentioned } from "./bounds.ts";
import {
  type Bound,
  type CellValue,
  type Datum,
  type Fields,
  type Format,
  isRepeat,
  type Line,
  type Repeat,
  type Sides,
  type SymbolsValue,
} from "./format.ts";

export type Size = readonly [rows: number, columns: number];
export type Ends = readonly [min: Whole, max: Whole];

/** A grid of symbols with its bounds worked out. */
export interface BoardPlan extends Omit<SymbolsValue, "fixed"> {
  size: Size;
  fixed: { cell: Cell; symbol: string }[];
}

/** What a cell must fit, once its grid is there. */
export interface CellPlace {
  size: Size;
  /** Its grid, which a maker may still change; none for a grid of numbers. */
  rows?: string[];
  /** The cells that it must differ from, by name. */
  others: [name: string, cell: Cell][];
}

/** Gives each value in the order of the text. `Part` is its own record of where it is. */
export interface Maker<Part> {
  integer(name: string, ends: Ends, part: Part): Whole;
  symbols(name: string, plan: BoardPlan, part: Part): string[];
  numbers(name: string, size: Size, ends: Ends, part: Part): Datum;
  /** The size is missing if it comes later in the text. */
  cell(name: string, value: CellValue, size: Size | undefined, part: Part): (at: CellPlace) => Cell;
  repeat(repeat: Repeat, count: number, outer: Part, make: (inner: Part) => Fields): Datum;
  /** Narrows an integer's range before it is made. `known` gives the integers in scope. */
  narrow?(name: string, ends: Ends, known: (name: string) => Whole | undefined): Ends;
  /** Refuses earlier values that leave no room for this one. */
  impossible(reason: string): never;
  endLine?(): void;
}

export function build<Part>({ lines, values }: Format, maker: Maker<Part>, whole: Part): Fields {
  /** For each name that is in scope, the part that holds it. */
  const holders = new Map<string, Fields | undefined>();
  /** For each grid that is still to come, the cells that wait for it. */
  const waiting = new Map<string, (() => void)[]>();
  const known = (name: string): Whole | undefined => holders.get(name)?.[name] as Whole | undefined;
  const work = (bound: Bound): Whole => evaluate(bound, known as (name: string) => Whole);
  const count = (bound: Bound): number => {
    const value = Number(work(bound));
    return value >= 0 ? value : maker.impossible(`the size ${bound} is ${value}`);
  };
  const sizeOf = ({ rows, columns }: Sides): Size => [count(rows), count(columns)];

  const makeCell = (name: string, value: CellValue, fields: Fields, part: Part): void => {
    const grid = values[value.grid] as SymbolsValue;
    const isSized = holders.get(value.grid) ||
      [grid.rows, grid.columns].flatMap(mentioned).every((side) => holders.get(side));
    const place = maker.cell(name, value, isSized ? sizeOf(grid) : undefined, part);
    const others = (value.not ?? []).map((other) => [other, holders.get(other)!] as const);
    const finish = (): void => {
      fields[name] = place({
        size: sizeOf(grid),
        rows: grid.kind === "symbols"
          ? holders.get(value.grid)![value.grid] as string[]
          : undefined,
        others: others.map(([other, holder]) => [other, holder[other] as Cell]),
      });
    };
    if (holders.get(value.grid)) finish();
    else (waiting.get(value.grid) ?? waiting.set(value.grid, []).get(value.grid)!).push(finish);
  };

  const makeValue = (name: string, fields: Fields, part: Part): void => {
    const value = values[name];
    if (value.kind === "cell") makeCell(name, value, fields, part);
    else if (value.kind === "symbols") {
      const size = sizeOf(value);
      const fixed = (value.fixed ?? []).map(({ row, column, symbol }) => {
        const cell: Cell = [Number(work(row)), Number(work(column))];
        if (isWithin(size, cell)) return { cell, symbol };
        return maker.impossible(`the fixed cell (${cell.join(", ")}) is outside ${name}`);
      });
      const clash = fixed.find((one) =>
        fixed.some((other) => sameCell(one.cell, other.cell) && one.symbol !== other.symbol)
      );
      if (clash) maker.impossible(`two symbols are fixed at (${clash.cell.join(", ")}) of ${name}`);
      fields[name] = maker.symbols(name, { ...value, size, fixed }, part);
    } else {
      const ends: Ends = [work(value.min), work(value.max)];
      const size = value.kind === "numbers" ? sizeOf(value) : undefined;
      if (ends[0] > ends[1] && !size?.includes(0)) {
        maker.impossible(`the range of ${name}, ${ends.join("..")}, is empty`);
      }
      fields[name] = size
        ? maker.numbers(name, size, ends, part)
        : maker.integer(name, maker.narrow?.(name, ends, known) ?? ends, part);
    }
    holders.set(name, fields);
    waiting.get(name)?.splice(0).forEach((finish) => finish());
  };

  const makePart = (lines: readonly Line[], part: Part): Fields => {
    const fields: Fields = {};
    try {
      for (const line of lines) {
        if (isRepeat(line)) {
          const make = (inner: Part): Fields => makePart(line.lines, inner);
          fields[line.as] = maker.repeat(line, count(line.repeat), part, make);
          continue;
        }
        for (const name of line) makeValue(name, fields, part);
        if (!("rows" in values[line[0]])) maker.endLine?.();
      }
      return fields;
    } finally {
      // Also after a fault, since a maker may try the part again.
      for (const line of lines) {
        if (isRepeat(line)) continue;
        for (const name of line) holders.set(name, undefined);
      }
    }
  };
  return makePart(lines, whole);
}

/** The symbol that a plan demands at a cell, if any. */
export function demanded(
  { size, fixed, border }: BoardPlan,
  row: number,
  column: number,
): string | undefined {
  for (const { cell, symbol } of fixed) if (cell[0] === row && cell[1] === column) return symbol;
  return row === 1 || column === 1 || row === size[0] || column === size[1] ? border : undefined;
}
