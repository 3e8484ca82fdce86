import type { Cell, Whole } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { isWithin, place, sameCell } from "@gridproof/grid-core/kit";
import type { Bound, CellValue, Format, Sides, SymbolsValue } from "../format.ts";
import { innermostRepeat, perFormat, spotsOf } from "../lines.ts";
import { noRoom } from "../no_room.ts";
import { isFree, put } from "../settle/symbols.ts";
import { type Step, Taken } from "../taken.ts";
import { mentioned } from "../terms.ts";
import type { Size, Walk } from "../walk.ts";
import { divided, minus, plus, times } from "../whole.ts";
import { areaOf, coveredBy } from "./fixed.ts";
import type { Kind } from "./kind.ts";
import { code, either } from "./phrases.ts";
import { fewestCells } from "./symbols.ts";

/** What a cell must fit, once its grid is there. */
export interface Surroundings {
  value: CellValue;
  name: string;
  size: Size;
  /** Its grid, if that has symbols. They may still be changed. */
  rows?: string[];
  /** The cells that it must differ from, by name. A place has none. */
  others: [name: string | undefined, cell: Cell][];
}

export const cell: Kind<CellValue, Cell> = {
  bounds: ({ notAt = [] }) => notAt.flat(),
  needs: () => [],
  bytes({ grid }, _, widthOf, { values }) {
    const { rows, columns } = values[grid] as Sides;
    return widthOf(rows) + widthOf(columns);
  },

  read(value, name, reading) {
    const { grid, on, from = 1, columnFirst } = value;
    const { reader, format: { labels }, time } = reading;
    const label = labels?.[name] ?? name;
    const [knownSize, surroundings] = surroundingsOf(value, name, reading);
    const taken = value.distinct ? reading.takenBy(name) : undefined;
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
      if (reading.options.ignoresPlaces) return cell;
      const symbol = rows?.[cell[0] - 1][cell[1] - 1];
      if (on && symbol && !on.includes(symbol)) {
        const nameOf = (symbol: string): string => labels?.[symbol] ?? quote(symbol);
        fail(`on ${[...on].map(nameOf).join(" or ")}`, nameOf(symbol));
      }
      const twin = others.find(([, other]) => sameCell(other, cell));
      if (twin?.[0]) fail(`and ${labels?.[twin[0]] ?? twin[0]} apart`, "both");
      if (twin) fail("anywhere else", "it");
      if (taken?.add(indexOf(size, cell)) === false) {
        fail("to differ from its earlier times", "it again");
      }
      return cell;
    };
  },

  write({ from = 1, columnFirst }, cell) {
    const row = cell[0] - 1 + from, column = cell[1] - 1 + from;
    return columnFirst ? `${column} ${row}` : `${row} ${column}`;
  },

  make(value, name, making) {
    const [{ style, boards }, [, surroundings]] = [making, surroundingsOf(value, name, making)];
    const batch = value.distinct
      ? { taken: making.takenBy(name), count: making.rounds.at(-1)!.count }
      : undefined;
    return () => boards.get(value.grid)!.place(surroundings(), style.specials, batch);
  },

  refit(value, name, old, refitting) {
    const [{ grid, on }, { format, plans }] = [value, refitting];
    const [, surroundings] = surroundingsOf(value, name, refitting);
    const taken = value.distinct ? refitting.takenBy(name) : new Taken();
    return () => {
      const where = surroundings();
      const { size, rows } = where;
      if (size.includes(0)) noRoom("a cell has no grid");
      const [row, column] = refitting.movedCell(grid, old);
      const cell = claimCell(where, [Math.min(row, size[0]), Math.min(column, size[1])], taken);
      if (!on || on.includes(rows![cell[0] - 1][cell[1] - 1])) return cell;
      const plan = plans.get(grid)!;
      // No other cell that stands there may lose its footing.
      const ground = [...on].find((symbol) =>
        plan.cells.includes(symbol) &&
        cellsOn(format, grid).every(([, { on }]) => !on || on.includes(symbol))
      );
      if (!ground || plan.connected || plan.count || !isFree(plan, rows!, cell)) {
        noRoom("a cell has no ground");
      }
      put(rows!, cell, ground);
      return cell;
    };
  },

  weight: 2,
  vary(_, [row, column], random) {
    const reach = random.pick([1, 1, 5]);
    const nudged = (line: number): number => Math.max(1, line + random.between(-reach, reach));
    return [nudged(row), nudged(column)];
  },
  simpler: () => [],
  specials: (_, cell) => [{ cell, to: (moved) => moved }],
  turn: ({ grid }, _, cell, turn) => turn.cell(grid, cell),

  describe: ({ grid, on, not = [], notAt = [], from = 1, columnFirst }) => [
    `a ${columnFirst ? "column and a row" : "row and a column"} of ${code(grid)}, ` +
    `counted from ${from} at the top left`,
    on && `it holds ${either(on)}`,
    not.length + notAt.length > 0 &&
    `it differs from ${[...not, ...notAt.map((pair) => pair.join(" "))].map(code).join(" and ")}`,
  ],
};

/** The grid's size if that is known by now, and a function for when the grid is there. */
export function surroundingsOf(
  value: CellValue,
  name: string,
  walk: Walk,
): [Size | undefined, () => Surroundings] {
  const { grid: gridName, not = [], notAt = [], from = 1, columnFirst } = value;
  const grid = walk.format.values[gridName] as SymbolsValue;
  const isSized = walk.holderOf(gridName) ||
    [grid.rows, grid.columns].flatMap(mentioned).every((side) => walk.holderOf(side));
  const size = isSized ? walk.sizeOf(grid) : undefined;
  const holders = not.map((other) => walk.holderOf(other)!);
  const places: Surroundings["others"] = [];
  for (const printed of notAt) {
    const first = Number(walk.number(printed[0])) + 1 - from;
    const second = Number(walk.number(printed[1])) + 1 - from;
    places.push([undefined, columnFirst ? [second, first] : [first, second]]);
  }
  return [size, () => ({
    value,
    name,
    size: size ?? walk.sizeOf(grid),
    rows: grid.kind === "symbols" ? walk.holderOf(gridName)![gridName] as string[] : undefined,
    others: not.length === 0
      ? places
      : places.concat(not.map((other, at) => [other, holders[at][other] as Cell])),
  })];
}

/**
 * Takes the first cell from `wanted` on, in the order of the text or else against it, that is not
 * taken and differs from the others. With `holders`, it is one of those, which count as one row.
 */
export function claimCell(
  { name, size, others }: Surroundings,
  wanted: Cell,
  taken: Taken,
  holders?: Cell[],
): Cell {
  const count = holders?.length ?? times(...size);
  const cellAt = (index: Whole): Cell => {
    const above = divided(index, size[1]);
    return holders?.[index as number] ??
      [Number(above) + 1, Number(minus(index, times(above, size[1]))) + 1];
  };
  for (const step of [1, -1] as Step[]) {
    for (
      let index = indexOf(size, wanted);
      (index = taken.firstFree(index, step)) >= 0 && index < count;
    ) {
      const cell = cellAt(index);
      if (others.every(([, other]) => !sameCell(cell, other)) && taken.add(index)) return cell;
      index = plus(index, step);
    }
  }
  return noRoom(`there is no place left for ${name}`);
}

/** How many places a cell needs on its grid, and the most that there are. With `on`, that varies, and is named `room`. */
export function roomOf(
  format: Format,
  name: string,
): { room?: string; most: Bound; wanted: Bound } {
  const { grid: gridName, on, not = [], notAt = [], distinct } = format.values[name] as CellValue;
  const grid = format.values[gridName] as SymbolsValue;
  const mayCollide = (other: string): boolean => {
    const theirs = (format.values[other] as CellValue).on ?? grid.cells;
    return !on || [...on].some((symbol) => theirs.includes(symbol));
  };
  const own = distinct ? innermostRepeat(spotsOf(format).get(name)!)!.count : 1;
  const wanted = `(${own})+${not.filter(mayCollide).length + notAt.length}`;
  if (!on) return { most: areaOf(grid), wanted };
  const isOff = (symbol: string): boolean => !on.includes(symbol);
  const fixed = coveredBy(grid).filter(({ held, isBorder }) =>
    !isBorder && isOff(`${held}`) && !grid.once?.includes(`${held}`)
  );
  const left = [areaOf(grid), fewestCells(grid, isOff), ...fixed.map(({ cells }) => cells)].join(
    "-",
  );
  const mosts = [...on].map((symbol) =>
    grid.once?.includes(symbol) ? 1 : grid.count?.[symbol]?.max ?? areaOf(grid)
  );
  return { room: roomName(name), most: `max(0,min(${left},${mosts.join("+")}))`, wanted };
}

/** The rooms of a grid's cells that must stand on some symbols. */
export function roomsOn(format: Format, grid: string): { room: string; on: string }[] {
  return cellsOn(format, grid).flatMap(([name, { on }]) => on ? { room: roomName(name), on } : []);
}

/** Whether a finished grid may still be changed to make room for a cell. */
export function mayPave(format: Format, grid: string): boolean {
  const { count, connected } = format.values[grid] as SymbolsValue;
  return !count && !connected && cellsOn(format, grid).every(([, { distinct }]) => !distinct);
}

const cellsOf = perFormat(({ values }) =>
  Map.groupBy(
    Object.entries(values).filter((entry): entry is [string, CellValue] =>
      entry[1].kind === "cell"
    ),
    ([, { grid }]) => grid,
  )
);

function cellsOn(format: Format, grid: string): [name: string, CellValue][] {
  return cellsOf(format).get(grid) ?? [];
}

function roomName(cell: string): string {
  return `_room_${cell}`;
}

function indexOf([, width]: Size, [row, column]: Cell): Whole {
  return plus(times(row - 1, width), column - 1);
}
