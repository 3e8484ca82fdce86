/** Maps that drive one quantity to its most, with an answer that depends on it. */
import { type Cell, Grid } from "@gridproof/grid-core";
import { type InputFamily, paint, snake } from "@gridproof/grid-core/kit";
import type { Puzzle } from "./puzzle.ts";
import { WALL } from "./limits.ts";

/** Draws on a map that is all wall. */
type Drawing = (
  fill: (symbol: string, from: Cell, to?: Cell) => void,
  size: number,
  grid: Grid,
) => void;

/** `inset` is 0 for a shot onto the outer wall, and 1 for one onto a wall of the map. */
const shotRight = (inset: number): Drawing => (fill, size) => {
  fill("*", [1, 2], [1, size - 1 - inset]);
  fill(".", [1, size], [size, size]);
};

const shotLeft = (inset: number): Drawing => (fill, size) => {
  const middle = size >> 1;
  fill(".", [1, 1], [1, size]);
  fill(".", [1, size], [middle, size]);
  fill("*", [middle, 2 + inset], [middle, size - 1]);
  fill(".", [middle, 1], [size, 1]);
  fill(".", [size, 1], [size, size]);
};

/** Only the far end of the corridor sees a wall that touches the goal's row. */
const corridor: Drawing = (fill, size, grid) => {
  const last = size - 3 - size % 2;
  fill(".", [1, 1], [last, size]);
  snake(grid, "#", { first: 2, last, every: 2, gap: 1 });
  fill("*", [last + 1, last % 4 === 1 ? size : 1], [size - 2, last % 4 === 1 ? size : 1]);
  fill(".", [size, 1], [size, size]);
};

/** The goal is the last cell that the walk reaches. */
const plain: Drawing = (fill, size) => fill(".", [1, 1], [size, size]);

const field: Drawing = (fill, size) => {
  fill(".", [1, 1], [size - 3, size]);
  fill(".", [size - 2, 1]);
  fill(".", [size, 1], [size, size]);
};

/** Each tooth is a region of its own, and all are reached by the first jump. */
const comb: Drawing = (fill, size) => {
  fill(".", [1, 1], [1, size]);
  for (let column = size; column >= 1; column -= 2) {
    fill(".", [3, column], [size - 2 - +(column < size), column]);
  }
};

export const hops: Drawing = (fill, size) => {
  for (let row = 1; row <= size; row += 3) {
    for (let column = 1; column <= size; column += 2) fill(".", [row, column]);
    const turn = row % 2 === 1 ? size : 1;
    fill(".", [row, turn], [row + 3, turn]);
  }
  fill(".", [size, 1], [size, size]);
};

export const extremes: InputFamily<Puzzle>[] = [
  family("shots", "the longest shot, in each direction; catches a cap on its length", [
    shotRight(0),
    shotLeft(0),
    shotRight(1),
    shotLeft(1),
  ]),
  family("floods", "the longest corridor, the largest region and the most jumps, across and down", [
    corridor,
    plain,
    field,
    comb,
    hops,
  ]),
];

/** Each drawing comes as it is, and with rows and columns swapped. */
function family(name: string, about: string, drawings: Drawing[]): InputFamily<Puzzle> {
  const mapsOf = (drawing: Drawing, size: number): Puzzle["maps"] => {
    const [grid, swapped] = [new Grid(size, size, WALL), new Grid(size, size, WALL)];
    drawing((symbol, from, to) => paint(grid, symbol, from, to), size, grid);
    for (const corner of [1, size]) paint(grid, ".", [corner, corner]);
    for (let row = 1; row <= size; row++) {
      for (let column = 1; column <= size; column++) {
        swapped.cells[swapped.index(column, row)] = grid.at(row, column);
      }
    }
    return [grid.toRows(), swapped.toRows()];
  };
  return {
    name,
    about,
    kind: "extreme",
    make: (_, size) => ({ maps: drawings.flatMap((drawing) => mapsOf(drawing, size)) }),
  };
}
