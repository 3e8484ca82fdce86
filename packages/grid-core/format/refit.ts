import type { Whole } from "../input/reader.ts";
import type { Cell } from "../structures/grid.ts";
import { clamp } from "./bounds.ts";
import { build, type Maker } from "./build.ts";
import type { Datum, Fields, Format, Input, NumberRows } from "./format.ts";
import { find, noRoom, put, settle } from "./settle.ts";

/** New values for some fields of one part of an input. */
export interface Change {
  part: Fields;
  values: Fields;
  /** Where a size is lowered: by how much, and how many steps from the top and from the left. */
  cut?: { name: string; by: number; at: readonly [number, number] };
}

/** How many lines are kept before a gap, and how many go. */
type Gap = readonly [kept: number, lost: number];

/**
 * An input after a change, with all that depends on it made to fit: grids and repeats lose lines,
 * cells move with their lines, and numbers stay in range. May throw `NoRoom`.
 */
export function refit(format: Format, input: Input, { part: changed, values, cut }: Change): Input {
  const old = (part: Fields, name: string): Datum =>
    part === changed && Object.hasOwn(values, name) ? values[name] : part[name];
  const gapIn = (length: number, wanted: number, axis: 0 | 1): Gap => {
    if (wanted > length) noRoom("a size would grow");
    const lost = length - wanted;
    const kept = cut && lost > 0 ? Math.floor(cut.at[axis] * lost / cut.by) : wanted;
    return [Math.min(wanted, kept), lost];
  };
  const gaps = new Map<string, [Gap, Gap]>();
  const cropped = <Row extends string | readonly Whole[]>(
    name: string,
    rows: readonly Row[],
    [height, width]: readonly [number, number],
    close: (row: Row, gap: Gap) => Row,
  ): Row[] => {
    const [down, across] = [
      gapIn(rows.length, height, 0),
      gapIn(rows[0]?.length ?? width, width, 1),
    ];
    gaps.set(name, [down, across]);
    return rows.toSpliced(...down).map((row) => across[1] > 0 ? close(row, across) : row);
  };
  const moved = (grid: string, cell: Cell): Cell => {
    const [down, across] = gaps.get(grid)!;
    return [shifted(cell[0], down), shifted(cell[1], across)];
  };
  const boards = new Map<string, string>();

  const maker: Maker<Fields> = {
    integer(name, [min, max], part) {
      const [value, kind] = [old(part, name) as Whole, format.values[name]];
      // A number from 1 to a side is most likely a row or a column, which should move with its line.
      const isIndex = cut && kind.kind === "integer" && kind.max === cut.name &&
        name !== cut.name && value > 0;
      return clamp<Whole>(isIndex ? shifted(Number(value), [cut.at[0], cut.by]) : value, min, max);
    },
    symbols(name, plan, part) {
      const before = old(part, name) as string[];
      const rows = cropped(
        name,
        before,
        plan.size,
        (row, [kept, lost]) => row.slice(0, kept) + row.slice(kept + lost),
      );
      boards.set(name, plan.cells);
      const whereWas = (symbol: string): Cell =>
        find(before, symbol) ?? find(part[name] as string[], symbol)!;
      return settle(plan, rows, (symbol) => moved(name, whereWas(symbol)));
    },
    numbers: (name, size, [min, max], part) =>
      cropped(name, old(part, name) as NumberRows, size, (row, gap) => row.toSpliced(...gap))
        .map((row) => row.map((value) => clamp(value, min, max))),
    cell: (name, { grid, on }, _, part) => ({ size, rows }) => {
      if (size.includes(0)) noRoom("a cell has no grid");
      const [row, column] = moved(grid, old(part, name) as Cell);
      const cell: Cell = [Math.min(row, size[0]), Math.min(column, size[1])];
      const symbol = rows?.[cell[0] - 1][cell[1] - 1];
      if (symbol && on && !on.includes(symbol) && boards.get(grid)!.includes(symbol)) {
        put(rows, cell, on[0]);
      }
      return cell;
    },
    repeat(repeat, count, part, make) {
      const parts = old(part, repeat.as) as Fields[];
      return parts.toSpliced(...gapIn(parts.length, count, 0)).map(make);
    },
    impossible: noRoom,
  };
  return build(format, maker, input as Fields);
}

/** A line in the gap goes to the first one after it. */
function shifted(line: number, [kept, lost]: Gap): number {
  return line <= kept ? line : Math.max(kept + 1, line - lost);
}
