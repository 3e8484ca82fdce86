import { type Cell, type Grid, sameCell } from "../../structures/grid.ts";
import type { Random } from "../../structures/random.ts";
import { paint } from "../boards.ts";
import { clamp } from "../bounds.ts";
import { anyCell, WALL } from "./shapes.ts";
import type { Style } from "./style.ts";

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
