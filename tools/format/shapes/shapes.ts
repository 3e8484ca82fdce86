/** Boards of floor and wall alone, which make sense in any grid problem. */
import { Grid } from "@gridproof/grid-core";
import { anyCell, carveMaze, paint, type Random } from "@gridproof/grid-core/kit";

export const WALL = 0x23; // #

export type Size = readonly [rows: number, columns: number];

/** Draws on a board that is all floor. */
export type Shape = (grid: Grid, random: Random) => void;

export function draw(shape: Shape, [rows, columns]: Size, random: Random): Grid {
  const grid = new Grid(rows, columns, WALL);
  paint(grid, ".", [1, 1], [rows, columns]);
  if (rows > 0 && columns > 0) shape(grid, random);
  return grid;
}

function wallsWhere(grid: Grid, isWall: (row: number, column: number) => boolean): void {
  for (let row = 1; row <= grid.rows; row++) {
    for (let column = 1; column <= grid.columns; column++) {
      if (isWall(row, column)) grid.cells[grid.index(row, column)] = WALL;
    }
  }
}

export const open: Shape = () => {};

/** A shape inside a ring of walls. */
export function framed(shape: Shape): Shape {
  return (grid, random) => {
    const inner = draw(shape, [Math.max(0, grid.rows - 2), Math.max(0, grid.columns - 2)], random);
    wallsWhere(grid, (row, column) => inner.at(row - 1, column - 1) === WALL);
  };
}

export function noise(leastPercent: number, mostPercent: number): Shape {
  return (grid, random) => {
    const share = random.between(leastPercent, mostPercent) / 100;
    wallsWhere(grid, () => random.fraction() < share);
  };
}

/** With no loop, or with a few. */
export const maze: Shape = (grid, random) => {
  paint(grid, "#", [1, 1], [grid.rows, grid.columns]);
  carveMaze(grid, random, ".", [[-1, 0], [0, -1], [0, 1], [1, 0]]);
  paint(grid, ".", [grid.rows, grid.columns - 1], [grid.rows, grid.columns]);
  const holes = random.pick([0, grid.rows + grid.columns >> 1]);
  for (let hole = 0; hole < holes; hole++) paint(grid, ".", anyCell(grid, random));
};

/** One way through, to and fro. What is not given is left to chance. */
export function corridor(given: { width?: number; isUpright?: boolean } = {}): Shape {
  return (grid, random) => {
    const { width = random.pick([1, 1, 2]), isUpright = random.pick([false, true]) } = given;
    const length = isUpright ? grid.rows : grid.columns;
    wallsWhere(grid, (row, column) => {
      const [across, along] = isUpright ? [column, row] : [row, column];
      const wall = across / (width + 1);
      return Number.isInteger(wall) && (wall % 2 === 1 ? along <= length - width : along > width);
    });
  };
}

/** Its teeth point up. */
export const comb: Shape = (grid) =>
  wallsWhere(grid, (row, column) => column % 2 === 0 && row < grid.rows);

/** One way through, along the diagonals, so that it turns at every step. */
export const stairs: Shape = (grid) =>
  wallsWhere(grid, (row, column) => {
    const wall = (row + column - 1) / 3;
    const isDoor = wall % 2
      ? row === 1 || column === grid.columns
      : column === 1 || row === grid.rows;
    return Number.isInteger(wall) && !isDoor;
  });

/** A shape in one of its eight positions. The bits of `turn` mirror it, flip it and transpose it. */
export function turnedShape(shape: Shape, turn: number): Shape {
  return (grid, random) => {
    const { rows, columns } = grid;
    const drawn = draw(shape, turn & 4 ? [columns, rows] : [rows, columns], random);
    wallsWhere(grid, (row, column) => {
      const down = turn & 2 ? rows + 1 - row : row,
        across = turn & 1 ? columns + 1 - column : column;
      return (turn & 4 ? drawn.at(across, down) : drawn.at(down, across)) === WALL;
    });
  };
}

export const spiral: Shape = (grid) => {
  const { rows, columns } = grid;
  wallsWhere(grid, (row, column) => {
    const depth = Math.min(row, column, rows + 1 - row, columns + 1 - column);
    // Each ring is cut under its top left corner, and opened to the next one there.
    return depth % 2 === 0 !==
      (row === depth + 1 && column === depth && 2 * depth < Math.min(rows, columns));
  });
};

export const rooms: Shape = (grid, random) => {
  const [height, width] = [grid.rows, grid.columns].map((side) =>
    random.between(2, 3 + Math.sqrt(side) | 0)
  );
  const doors = random.pick([0.5, 1, 2]) / Math.max(height, width);
  wallsWhere(
    grid,
    (row, column) => (row % height === 0 || column % width === 0) && random.fraction() > doors,
  );
};

export const checkers: Shape = (grid) =>
  wallsWhere(grid, (row, column) => (row + column) % 2 === 1);

/** Across, down or slanting; thin or thick; whole or with gaps. */
export const stripes: Shape = (grid, random) => {
  const [down, right] = random.pick([[1, 0], [0, 1], [1, 1], [1, -1]]);
  const thickness = random.between(1, 2), period = thickness + random.between(1, 3);
  const gaps = random.pick([0, 1.5]) / Math.max(grid.rows, grid.columns);
  wallsWhere(grid, (row, column) => {
    const stripe = down * (row - 1) + right * (column - 1) + period * grid.columns;
    return stripe % period >= period - thickness && random.fraction() >= gaps;
  });
};

export const ACROSS: Shape = corridor({ width: 1, isUpright: false });
export const UPRIGHT: Shape = corridor({ width: 1, isUpright: true });
