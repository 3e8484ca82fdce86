/** Maps that drive one quantity to its most, with an answer that depends on it. */
import { Grid } from "@gridproof/grid-core";
import { type InputFamily, paint, snake, transposed } from "@gridproof/grid-core/kit";
import type { Puzzle } from "./puzzle.ts";
import { WALL } from "./limits.ts";

/** Draws on a map that is all wall. */
type Drawing = (grid: Grid, size: number) => void;

/** `inset` is 0 for a shot onto the outer wall, and 1 for one onto a wall of the map. */
const shotRight = (inset: number): Drawing => (grid, size) => {
  paint(grid, "*", [1, 2], [1, size - 1 - inset]);
  paint(grid, ".", [1, size], [size, size]);
};

const shotLeft = (inset: number): Drawing => (grid, size) => {
  const middle = size >> 1;
  paint(grid, ".", [1, 1], [1, size]);
  paint(grid, ".", [1, size], [middle, size]);
  paint(grid, "*", [middle, 2 + inset], [middle, size - 1]);
  paint(grid, ".", [middle, 1], [size, 1]);
  paint(grid, ".", [size, 1], [size, size]);
};

/** Only the far end of the corridor sees a wall that touches the goal's row. */
const corridor: Drawing = (grid, size) => {
  const last = size - 3 - size % 2;
  paint(grid, ".", [1, 1], [last, size]);
  snake(grid, "#", { first: 2, last, every: 2, gap: 1 });
  paint(grid, "*", [last + 1, last % 4 === 1 ? size : 1], [size - 2, last % 4 === 1 ? size : 1]);
  paint(grid, ".", [size, 1], [size, size]);
};

/** The goal is the last cell that the walk reaches. */
const plain: Drawing = (grid, size) => paint(grid, ".", [1, 1], [size, size]);

const field: Drawing = (grid, size) => {
  paint(grid, ".", [1, 1], [size - 3, size]);
  paint(grid, ".", [size - 2, 1]);
  paint(grid, ".", [size, 1], [size, size]);
};

/** Each tooth is a region of its own, and all are reached by the first jump. */
const comb: Drawing = (grid, size) => {
  paint(grid, ".", [1, 1], [1, size]);
  for (let column = size; column >= 1; column -= 2) {
    paint(grid, ".", [3, column], [size - 2 - +(column < size), column]);
  }
};

export const hops: Drawing = (grid, size) => {
  for (let row = 1; row <= size; row += 3) {
    for (let column = 1; column <= size; column += 2) paint(grid, ".", [row, column]);
    const turn = row % 2 === 1 ? size : 1;
    paint(grid, ".", [row, turn], [row + 3, turn]);
  }
  paint(grid, ".", [size, 1], [size, size]);
};

const SHOTS = [shotRight(0), shotLeft(0), shotRight(1), shotLeft(1)];
const FLOODS = [corridor, plain, field, comb, hops];
const ON_FLOODS = "the longest corridor, the largest region and the most jumps, across and down";

export const extremes: InputFamily<Puzzle>[] = [
  family("shots", "the longest shot, in each direction; catches a cap on its length", SHOTS),
  family("floods", ON_FLOODS, FLOODS),
];

/** Each drawing comes as it is, and with rows and columns swapped. */
function family(name: string, about: string, drawings: Drawing[]): InputFamily<Puzzle> {
  const mapsOf = (drawing: Drawing, size: number): Puzzle["maps"] => {
    const grid = new Grid(size, size, WALL);
    drawing(grid, size);
    withEnds(grid);
    return [grid.toRows(), transposed(grid).toRows()];
  };
  return {
    name,
    about,
    kind: "extreme",
    make: (_, size) => ({ maps: drawings.flatMap((drawing) => mapsOf(drawing, size)) }),
  };
}

/** Makes the start and the goal ground. */
export function withEnds(grid: Grid): Grid {
  for (const corner of [1, grid.rows]) paint(grid, ".", [corner, corner]);
  return grid;
}
