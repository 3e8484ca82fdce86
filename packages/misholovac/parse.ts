import type { Grid, Reader } from "@gridproof/grid-core";
import {
  CHEESE,
  FREE,
  MAX_PAIRS,
  MAX_SIZE,
  STATEMENT_PAIRS,
  STATEMENT_SIZE,
  WALL,
} from "./limits.ts";

/** A maze with the cheese as the index of its cell. */
export interface Maze {
  grid: Grid;
  cheese: number;
}

/** A maze with each pair's starting cells. */
export interface Board extends Maze {
  mice: Int32Array;
  cats: Int32Array;
}

export function readMaze(reader: Reader): Maze {
  const most = reader.strict ? STATEMENT_SIZE : MAX_SIZE;
  const rows = reader.integer("M", 1, most);
  const columns = reader.integer("N", 1, most);
  reader.endLine();

  // Only in the exact format is a cell's column also that of its character.
  const columnOf = (column: number): number | undefined => reader.strict ? column : undefined;
  let cheese = -1;
  const grid = reader.grid(rows, columns, "X.*", (grid, row) => {
    const from = grid.index(row, 1);
    if (cheese < 0) cheese = grid.cells.indexOf(CHEESE, from);
    const second = grid.cells.indexOf(CHEESE, Math.max(from, cheese + 1));
    if (second < 0) return;
    const found = `one at ${place(grid, cheese)} and another at ${place(grid, second)}`;
    reader.fail('one cheese "*"', found, reader.line, columnOf(grid.cell(second)[1]));
  });
  if (cheese < 0) {
    reader.fail('one cheese "*" in the maze that ends here', "none", reader.line, columnOf(1));
  }
  return { grid, cheese };
}

export function* read(reader: Reader): Generator<Board> {
  const { grid, cheese } = readMaze(reader);
  const { strict } = reader;
  const count = reader.integer("P", 1, strict ? STATEMENT_PAIRS : MAX_PAIRS);
  reader.endLine();
  const mice = new Int32Array(count);
  const cats = new Int32Array(count);
  for (let pair = 0; pair < count; pair++) {
    reader.enter("pair", pair + 1);
    mice[pair] = readStart(reader, grid, "the mouse", !strict);
    cats[pair] = readStart(reader, grid, "the cat", false);
    if (strict && mice[pair] === cats[pair]) {
      reader.fail("the cat and the mouse apart", `both at ${place(grid, cats[pair])}`);
    }
    reader.endLine();
  }
  reader.endInput();
  yield { grid, cheese, mice, cats };
}

function readStart(reader: Reader, grid: Grid, animal: string, mayBeOnCheese: boolean): number {
  const cell = reader.cell(animal, grid);
  const symbol = grid.cells[cell];
  if (symbol === FREE || symbol === CHEESE && mayBeOnCheese) return cell;
  const found = `${symbol === WALL ? "a wall" : "the cheese"} at ${place(grid, cell)}`;
  return reader.fail(`${animal} on a free cell`, found);
}

function place(grid: Grid, cell: number): string {
  return `(${grid.cell(cell).join(", ")})`;
}
