import type { Cell, Grid } from "@gridproof/grid-core";
import { isWithin, paint, type Random, sameCell } from "@gridproof/grid-core/kit";
import { claimCell, type Surroundings } from "../kinds/cell.ts";
import { noRoom } from "../no_room.ts";
import { type BoardPlan, isFree, nearest, put } from "../settle/symbols.ts";
import type { Taken } from "../taken.ts";
import type { Size } from "../walk.ts";
import { clamp } from "../whole.ts";
import { anyCell, WALL } from "./shapes.ts";
import type { Style } from "./style.ts";

/** The times of a distinct cell in one repeat. */
export interface Batch {
  taken: Taken;
  count: number;
}

export interface Placer {
  place(where: Surroundings, how: Style["specials"], batch?: Batch): Cell;
}

/** A board's further cells, as of many queries, go anywhere. */
export const MAX_PLACED = 6;

/** A grid that has been made, on which cells are placed. */
export class Board implements Placer {
  /** For each `on` that was asked, the cells that hold one of its symbols. */
  readonly #holders = new Map<string, Cell[]>();

  /** `taken` has the special cells so far. Given a `plan`, it may change symbols to make room for a cell. */
  constructor(
    readonly shape: Grid,
    readonly random: Random,
    readonly taken: Cell[] = [],
    readonly plan?: BoardPlan,
  ) {}

  place(where: Surroundings, how: Style["specials"], batch?: Batch): Cell {
    const { value: { on }, size, rows } = where;
    if (size.includes(0)) noRoom(`${where.value.grid} has no cell`);
    if (!batch) return this.#single(where, how);
    if (!on) return claimCell(where, scattered(size, how, this.random), batch.taken);
    const holders = this.#holdersOf(on, rows!);
    return claimCell(where, scattered([1, holders.length], how, this.random), batch.taken, holders);
  }

  #single({ value: { grid, on }, size, rows, others }: Surroundings, how: Style["specials"]): Cell {
    const { shape, random, taken, plan } = this;
    const isApart = (cell: Cell): boolean => !others.some(([, other]) => sameCell(cell, other));
    const isOn = ([row, column]: Cell): boolean =>
      !on || !rows || on.includes(rows[row - 1][column - 1]);
    for (let tries = 0; taken.length >= MAX_PLACED && tries < 20; tries++) {
      const cell = on && rows && random.pick(this.#holdersOf(on, rows)) || anyCell(shape, random);
      if (isApart(cell) && isOn(cell)) return cell;
    }
    const ground = [...on ?? ""].find((symbol) => plan?.cells.includes(symbol));
    const wanted = placeSpecial(shape, taken, how, random);
    const mayPave = (cell: Cell): boolean =>
      ground !== undefined && this.#holders.size === 0 && isFree(plan!, rows!, cell) &&
      !taken.some((other) => sameCell(cell, other));
    const cell = nearest(size, wanted, (cell) => isApart(cell) && (isOn(cell) || mayPave(cell))) ??
      noRoom(`${grid} has no place for a cell`);
    const wall = how === "walled in" && taken.length === 1 && plan?.cells[1];
    for (let way = 0; wall && way < 9; way++) {
      const around: Cell = [cell[0] + way % 3 - 1, cell[1] + Math.floor(way / 3) - 1];
      if (way !== 4 && isWithin(size, around) && mayPave(around)) put(rows!, around, wall);
    }
    if (!isOn(cell)) put(rows!, cell, ground!);
    taken.push(cell);
    return cell;
  }

  #holdersOf(on: string, rows: string[]): Cell[] {
    if (!this.#holders.has(on)) {
      const cells: Cell[] = [];
      rows.forEach((row, above) => {
        for (let left = 0; left < row.length; left++) {
          if (on.includes(row[left])) cells.push([above + 1, left + 1]);
        }
      });
      this.#holders.set(on, cells);
    }
    return this.#holders.get(on)!;
  }
}

/** Where one of many distinct cells should go. It takes the next free cell, so they may heap up. */
export function scattered([rows, columns]: Size, how: Style["specials"], random: Random): Cell {
  const [row, column] = anyCell({ rows, columns }, random);
  const middle: Cell = [Math.ceil(rows / 2), Math.ceil(columns / 2)];
  if (how === "corners") return random.pick<Cell>([[1, 1], [rows, columns], [row, column]]);
  if (how === "in line") return random.pick<Cell>([[middle[0], column], [row, middle[1]]]);
  return how === "beside" ? middle : [row, column];
}

export function shuffle<Items extends { length: number; [index: number]: unknown }>(
  items: Items,
  random: Random,
): Items {
  for (let at = items.length - 1; at > 0; at--) {
    const [item, other] = [items[at], random.between(0, at)];
    items[at] = items[other];
    items[other] = item;
  }
  return items;
}

/** Where the next special cell of a board should go, after those that are `taken`. */
export function placeSpecial(
  grid: Grid,
  taken: readonly Cell[],
  style: Style["specials"],
  random: Random,
): Cell {
  const { rows, columns } = grid;
  const last = taken.at(-1);
  if (style === "corners") {
    const corners: Cell[] = [[1, 1], [rows, columns], [1, columns], [rows, 1]];
    const free = corners.filter((corner) => !taken.some((cell) => sameCell(cell, corner)));
    const opposite: Cell | undefined = last && [rows + 1 - last[0], columns + 1 - last[1]];
    if (taken.length === 1) return opposite!;
    if (free.length > 0) return random.pick(free);
  }
  if (last && (style === "beside" || style === "in line")) {
    const length = style === "beside" ? 1 : random.between(1, Math.max(rows, columns));
    const [down, right] = random.pick([[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, 1], [
      -1,
      -1,
    ]]);
    return [clamp(last[0] + length * down, 1, rows), clamp(last[1] + length * right, 1, columns)];
  }
  let cell = anyCell(grid, random);
  for (let tries = 0; tries < 20 && grid.at(...cell) === WALL; tries++) {
    cell = anyCell(grid, random);
  }
  if (style === "far" && taken.length < 2) return furthestFrom(last ?? cell, grid, random);
  if (style === "walled in" && taken.length === 1) wallIn(grid, cell, random.between(1, 2), taken);
  return cell;
}

export function wallIn(grid: Grid, cell: Cell, thickness: number, spared: readonly Cell[]): void {
  const [row, column] = cell;
  paint(grid, "#", [row - thickness, column - thickness], [row + thickness, column + thickness]);
  for (const kept of [cell, ...spared]) paint(grid, ".", kept);
}

/** The indices of the cells that can be walked to from some `starts`, the nearest first. */
export function byDistance(starts: readonly Cell[], grid: Grid): Int32Array {
  const cells = grid.cells.slice();
  const queue = new Int32Array(cells.length + starts.length);
  const sides = [-grid.stride, -1, 1, grid.stride];
  let tail = 0;
  for (const start of starts) cells[queue[tail++] = grid.index(...start)] = WALL;
  for (let head = 0; head < tail; head++) {
    for (let side = 0; side < 4; side++) {
      const next = queue[head] + sides[side];
      if (cells[next] !== WALL) cells[queue[tail++] = next] = WALL;
    }
  }
  return queue.subarray(0, tail);
}

/** By walking. Mostly it is on the same colour of a chessboard, which every kind of piece can reach. */
function furthestFrom(start: Cell, grid: Grid, random: Random): Cell {
  const queue = byDistance([start], grid);
  let tail = queue.length;
  const colourOf = ([row, column]: Cell): number => (row + column) % 2;
  const keepsColour = tail > 100 || random.pick([false, true]);
  while (keepsColour && colourOf(grid.cell(queue[tail - 1])) !== colourOf(start)) tail--;
  return tail > 1 ? grid.cell(queue[tail - 1]) : anyCell(grid, random);
}
