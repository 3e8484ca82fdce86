/** Where the special cells of a board go. */
import type { Cell, Grid } from "@gridproof/grid-core";
import { anyCell, isWithin, paint, type Random, sameCell } from "@gridproof/grid-core/kit";
import { clamp } from "../language/integer.ts";
import { type Size, WALL } from "./shapes.ts";
import type { Style } from "./style.ts";

/** The steps to the eight neighbours. */
export const AROUND: Cell[] = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((right): Cell => [down, right]))
  .filter(([down, right]) => down || right);

/** Where one of many distinct cells should go. It takes the next free cell, so they may heap up. */
export function scattered([rows, columns]: Size, how: Style["specials"], random: Random): Cell {
  const [row, column] = anyCell({ rows, columns }, random);
  const middle: Cell = [Math.ceil(rows / 2), Math.ceil(columns / 2)];
  if (how === "corners") return random.pick<Cell>([[1, 1], [rows, columns], [row, column]]);
  if (how === "in line") return random.pick<Cell>([[middle[0], column], [row, middle[1]]]);
  return how === "beside" ? middle : [row, column];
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
  if (style === "backwards" && !last) return [rows, columns];
  if (style === "corners" || style === "backwards") {
    const corners: Cell[] = [[1, 1], [rows, columns], [1, columns], [rows, 1]];
    const free = corners.filter((corner) => !taken.some((cell) => sameCell(cell, corner)));
    const opposite: Cell | undefined = last && [rows + 1 - last[0], columns + 1 - last[1]];
    if (taken.length === 1) return opposite!;
    if (free.length > 0) return random.pick(free);
  }
  if (last && (style === "beside" || style === "in line")) {
    const length = style === "beside" ? 1 : random.between(1, Math.max(rows, columns));
    const [down, right] = random.pick(AROUND);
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

/** The cell that `suits` in the smallest square round `centre`. */
export function nearest(
  size: Size,
  centre: Cell,
  suits: (cell: Cell) => boolean,
): Cell | undefined {
  const [row, column] = [clamp(centre[0], 1, size[0]), clamp(centre[1], 1, size[1])];
  for (let reach = 0; reach < Math.max(...size); reach++) {
    for (let down = Math.max(-reach, 1 - row); down <= Math.min(reach, size[0] - row); down++) {
      const isSide = Math.abs(down) < reach;
      const first = isSide ? -reach : Math.max(-reach, 1 - column);
      const last = isSide ? reach : Math.min(reach, size[1] - column);
      for (let right = first; right <= last; right += isSide ? 2 * reach : 1) {
        const cell: Cell = [row + down, column + right];
        if (isWithin(size, cell) && suits(cell)) return cell;
      }
    }
  }
}
