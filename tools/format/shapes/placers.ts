/** Places cells on a board that has been drawn, or on one that is not printed. */
import { type Cell, Grid } from "@gridproof/grid-core";
import { anyCell, cellsOf, isWithin, Random, sameCell } from "@gridproof/grid-core/kit";
import { divided, type Integer, minus, plus, times } from "../language/integer.ts";
import type { Interval } from "../language/interval.ts";
import { noRoom } from "./no_room.ts";
import { AROUND, nearest, placeSpecial, scattered } from "./places.ts";
import { put, shuffle } from "./rows.ts";
import { draw, open, type Size } from "./shapes.ts";
import type { Style } from "./style.ts";
import { type Step, Taken } from "./taken.ts";

/** What a cell must fit, once its grid is there. */
export interface Surroundings {
  name: string;
  grid: string;
  size: Size;
  /** The symbols that it may stand on. */
  on?: string;
  /** Its grid, if that has symbols. They may still be changed. */
  rows?: string[];
  /** The cells that it must differ from, by name. A place has none. */
  others: [name: string | undefined, cell: Cell][];
}

/** How a finished grid may be changed to make room for a cell. */
export interface Paving {
  cells: string;
  isFree(rows: readonly string[], cell: Cell): boolean;
}

/** The iterations of a distinct cell in one repeat. */
export interface Batch {
  taken: Taken;
  count: number;
}

/** In a style, or as near as may be to the row and column that a function picks. */
type Way = Style["specials"] | ((lines: Interval) => Integer);

export interface Placer {
  place(where: Surroundings, how: Way, batch?: Batch): Cell;
}

function wantedOn([rows, columns]: Size, how: Way, random: Random): Cell {
  if (typeof how === "string") return scattered([rows, columns], how, random);
  return [Number(how([1, rows])), Number(how([1, columns]))];
}

/** A board's further cells, as of many queries, go anywhere. */
const MAX_PLACED = 6;
const MIN_SKETCH_SIDE = 20;

/** A grid that has been made, on which cells are placed. */
export class DrawnBoard implements Placer {
  /** For each `on` that was asked, the cells that hold one of its symbols. */
  readonly #holders = new Map<string, Cell[]>();

  /** `taken` has the special cells so far. */
  constructor(
    readonly shape: Grid,
    readonly random: Random,
    readonly taken: Cell[] = [],
    readonly paving?: Paving,
  ) {}

  place(where: Surroundings, how: Way, batch?: Batch): Cell {
    const { on, size, rows } = where;
    if (!batch && typeof how === "string") return this.#single(where, how);
    const holders = on ? this.#holdersOf(on, rows!) : undefined;
    const wanted = wantedOn(holders ? [1, holders.length || 1] : size, how, this.random);
    return claimCell(where, wanted, batch?.taken ?? new Taken(), holders);
  }

  #single({ grid, on, size, rows, others }: Surroundings, how: Style["specials"]): Cell {
    const { shape, random, taken, paving } = this;
    const isApart = (cell: Cell): boolean => !others.some(([, other]) => sameCell(cell, other));
    const isOn = ([row, column]: Cell): boolean => !on || on.includes(rows![row - 1][column - 1]);
    for (let tries = 0; taken.length >= MAX_PLACED && tries < 20; tries++) {
      const cell = on && random.pick(this.#holdersOf(on, rows!)) || anyCell(shape, random);
      if (isApart(cell) && isOn(cell)) return cell;
    }
    const ground = [...on ?? ""].find((symbol) => paving?.cells.includes(symbol));
    const wanted = placeSpecial(shape, taken, how, random);
    const mayPave = (cell: Cell): boolean =>
      ground !== undefined && this.#holders.size === 0 && paving!.isFree(rows!, cell) &&
      !taken.some((other) => sameCell(cell, other));
    const cell = nearest(size, wanted, (cell) => isApart(cell) && (isOn(cell) || mayPave(cell))) ??
      noRoom(`${grid} has no place for a cell`);
    const wall = how === "walled in" && taken.length === 1 && paving?.cells[1];
    for (const [down, right] of AROUND) {
      const beside: Cell = [cell[0] + down, cell[1] + right];
      if (wall && isWithin(size, beside) && mayPave(beside)) put(rows!, beside, wall);
    }
    if (!isOn(cell)) put(rows!, cell, ground!);
    taken.push(cell);
    return cell;
  }

  #holdersOf(on: string, rows: string[]): Cell[] {
    return this.#holders.getOrInsertComputed(on, () => {
      const cells: Cell[] = [];
      rows.forEach((row, above) => {
        for (let left = 0; left < row.length; left++) {
          if (on.includes(row[left])) cells.push([above + 1, left + 1]);
        }
      });
      return cells;
    });
  }
}

/**
 * Places cells on a board that is not printed. That may be far too large to draw, and cells at
 * random would never share a line. So they go on a small sketch, whose lines are spread over it.
 */
export class BareBoard implements Placer {
  readonly #isStretched: boolean;
  readonly #specials: Cell[] = [];
  /** For the distinct cells of a repeat, the walls of a shape that are still to be used. */
  readonly #walls = new WeakMap<Taken, Cell[]>();
  #sketch: Grid | undefined;

  constructor(readonly style: Style, readonly random: Random) {
    this.#isStretched = random.pick([false, true]);
  }

  place(where: Surroundings, how: Way, batch?: Batch): Cell {
    const { size } = where;
    const wanted = typeof how !== "string"
      ? wantedOn(size, how, this.random)
      : batch
      ? this.#wallsOf(size, batch).pop() ?? scattered(size, how, this.random)
      : this.#single(size, how);
    return claimCell(where, wanted, batch?.taken ?? new Taken());
  }

  #single(size: Size, how: Style["specials"]): Cell {
    const { random } = this;
    const sketch = this.#sketch ??= draw(open, sketchSize(size, 0), random);
    const isSpecial = this.#specials.length < MAX_PLACED;
    if ((how === "anywhere" || !isSpecial) && random.pick([false, true])) {
      return anyCell({ rows: size[0], columns: size[1] }, random);
    }
    const cell = isSpecial
      ? placeSpecial(sketch, this.#specials, how, random)
      : anyCell(sketch, random);
    if (isSpecial) this.#specials.push(cell);
    return this.#spread(cell, sketch, size);
  }

  #wallsOf(size: Size, { taken, count }: Batch): Cell[] {
    return this.#walls.getOrInsertComputed(taken, () => {
      const sketch = draw(this.style.shape, sketchSize(size, count), this.random);
      const walls = cellsOf(sketch, "#").map((cell) => this.#spread(cell, sketch, size));
      return shuffle(walls, this.random);
    });
  }

  /** Evenly, or else half of the lines to each edge, where neighbours stay neighbours. */
  #spread([row, column]: Cell, { rows, columns }: Grid, size: Size): Cell {
    const spread = (line: number, lines: number, side: number): number =>
      this.#isStretched
        ? 1 + Math.round((line - 1) * (side - 1) / Math.max(1, lines - 1))
        : line + (2 * line > lines ? side - lines : 0);
    return [spread(row, rows, size[0]), spread(column, columns, size[1])];
  }
}

/** Large enough for about `count` walls. */
function sketchSize([rows, columns]: Size, count: number): Size {
  const side = Math.max(MIN_SKETCH_SIDE, Math.ceil(Math.sqrt(2 * count)));
  return [Math.min(rows, side), Math.min(columns, side)];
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
  const cellAt = (index: Integer): Cell => {
    const above = divided(index, size[1]);
    return holders?.[index as number] ??
      [Number(above) + 1, Number(minus(index, times(above, size[1]))) + 1];
  };
  for (const step of [1, -1] as Step[]) {
    let index = indexOf(size, wanted);
    while ((index = taken.firstFree(index, step)) >= 0 && index < count) {
      const cell = cellAt(index);
      if (others.every(([, other]) => !sameCell(cell, other)) && taken.add(index)) return cell;
      index = plus(index, step);
    }
  }
  return noRoom(`there is no place left for ${name}`);
}

export function indexOf([, width]: Size, [row, column]: Cell): Integer {
  return plus(times(row - 1, width), column - 1);
}
