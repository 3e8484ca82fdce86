import { type Cell, type Grid, isWithin, sameCell } from "../../structures/grid.ts";
import type { Random } from "../../structures/random.ts";
import { paint } from "../boards.ts";
import { clamp } from "../bounds.ts";
import type { CellValue } from "../format.ts";
import type { Surroundings } from "../kinds/cell.ts";
import { type BoardPlan, isFree, nearest, put } from "../settle.ts";
import { noRoom } from "../walk.ts";
import { anyCell, WALL } from "./shapes.ts";
import type { Style } from "./style.ts";

/** A board's further cells, as of many queries, go anywhere. */
const MAX_PLACED = 6;

/** A grid that has been made, on which cells are placed. */
export class Board {
  /** For each `on` that was asked, the cells that hold one of its symbols. */
  readonly #holders = new Map<string, Cell[]>();

  /** `taken` has the special cells so far. Only a grid of symbols has a `plan`. */
  constructor(
    readonly shape: Grid,
    readonly random: Random,
    readonly taken: Cell[] = [],
    readonly plan?: BoardPlan,
  ) {}

  place(
    { grid, on }: CellValue,
    { size, rows, others }: Surroundings,
    how: Style["specials"],
  ): Cell {
    const { shape, random, taken, plan } = this;
    if (size.includes(0)) noRoom(`${grid} has no cell`);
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
      const inRow = (row: string, above: number): Cell[] =>
        [...row].flatMap((symbol, left) => on.includes(symbol) ? [[above + 1, left + 1]] : []);
      this.#holders.set(on, rows.flatMap(inRow));
    }
    return this.#holders.get(on)!;
  }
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

/** By walking. Mostly it is on the same colour of a chessboard, which every kind of piece can reach. */
function furthestFrom(start: Cell, grid: Grid, random: Random): Cell {
  const cells = grid.cells.slice();
  const queue = new Int32Array(cells.length);
  const sides = [-grid.stride, -1, 1, grid.stride];
  let tail = 1;
  cells[queue[0] = grid.index(...start)] = WALL;
  for (let head = 0; head < tail; head++) {
    for (const side of sides) {
      if (cells[queue[head] + side] !== WALL) cells[queue[tail++] = queue[head] + side] = WALL;
    }
  }
  const colourOf = ([row, column]: Cell): number => (row + column) % 2;
  const keepsColour = tail > 100 || random.pick([false, true]);
  while (keepsColour && colourOf(grid.cell(queue[tail - 1])) !== colourOf(start)) tail--;
  return tail > 1 ? grid.cell(queue[tail - 1]) : anyCell(grid, random);
}
