/** Boards that drive one quantity to its most, with an answer that depends on it. */
import { type Cell, Grid } from "@gridproof/grid-core";
import { type InputFamily, paint, sameCell, snake, transposed } from "@gridproof/grid-core/kit";
import type { Puzzle } from "./puzzle.ts";
import { PAWN } from "./limits.ts";

type Family = InputFamily<Puzzle>;
/** Draws on a board of pawns. `at` gives the place of a square, as if it headed down and to the right. */
type Drawing = (grid: Grid, size: number, at: (row: number, column: number) => Cell) => Puzzle;

const DIRECTIONS = ["down-right", "down-left", "up-right", "up-left"];

const slide: Drawing = (grid, size, at) => {
  for (let step = 1; step <= size; step++) paint(grid, ".", at(step, step));
  return ask(grid, at(1, 1), at(size, size));
};

const turn: Drawing = (grid, size, at) => {
  for (let step = 2; step < size; step++) paint(grid, ".", at(step, step));
  return ask(grid, at(1, Math.min(3, size)), at(size, Math.max(1, size - 2)));
};

const flood: Drawing = (grid, size, at) => {
  paint(grid, ".", [1, 1], [size, size]);
  // The goal lies at the end of a crooked way, behind a wall across its corner.
  for (let row = size - 5; row <= size; row++) {
    for (let column = size - 5; column <= size; column++) paint(grid, "#", at(row, column));
  }
  for (const [up, left] of [[5, 3], [4, 2], [3, 3], [2, 2]]) {
    paint(grid, ".", at(size - up, size - left));
  }
  return ask(grid, at(1, 1), at(Math.max(1, size - 1), Math.max(1, size - 3)));
};

const FLOOD = "two moves reach nearly all, and one square of those leads on; catches a short queue";

export const extremes: Family[] = [
  ...inEachDirection("slide", "one move from corner to corner; catches a cap on its length", slide),
  ...inEachDirection("turn", "a very long move between two short ones", turn),
  ...inEachDirection("flood", FLOOD, flood).filter((_, at) => at % 3 === 0),
  {
    name: "specks",
    about: "as many separate diagonal runs as fit, with the route among the last",
    kind: "extreme",
    make(_, size) {
      const grid = new Grid(size, size, PAWN);
      for (let row = size; row >= 1; row -= 2) paint(grid, ".", [row, 1], [row, size]);
      paint(grid, ".", [size - 1, 1], [size - 1, size]);
      return ask(grid, [size, 1], [size - 1 + size % 2, size]);
    },
  },
  {
    name: "zigzag-upright",
    about: "the zigzag, up and down",
    kind: "extreme",
    make(_, size) {
      const grid = new Grid(size, size, PAWN);
      paint(grid, ".", [1, 1], [size, size]);
      snake(grid, "#", { first: 3, last: size - 2, every: 3, gap: 2 });
      return ask(transposed(grid), [1, 1], [size, size]);
    },
  },
];

function inEachDirection(name: string, about: string, draw: Drawing): Family[] {
  return DIRECTIONS.map((direction) => ({
    name: `${name}-${direction}`,
    about,
    kind: "extreme",
    make: (_, size) =>
      draw(new Grid(size, size, PAWN), size, (row, column) => [
        direction.startsWith("up") ? size + 1 - row : row,
        direction.endsWith("left") ? size + 1 - column : column,
      ]),
  }));
}

/** Makes the question legal: its two squares are empty, and differ. */
export function ask(grid: Grid, start: Cell, goal: Cell): Puzzle {
  if (sameCell(start, goal)) goal = [goal[0] % grid.rows + 1, goal[1] % grid.rows + 1];
  for (const square of [start, goal]) paint(grid, ".", square);
  return { rows: grid.toRows(), start, goal };
}
