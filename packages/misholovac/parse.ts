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

/** A maze with the cheese and each pair's starting places as indices of its cells. */
export interface Board {
  grid: Grid;
  cheese: number;
  mice: Int32Array;
  cats: Int32Array;
}

export const HELP =
  `Prints, for each pair, 1 if the mouse gets the cheese whatever the cat does, else 0.
They take turns, mouse first, to step to one of eight neighbours or to stay.
The cat may not stand on the cheese. The mouse loses if they meet or play never ends.

Input:                                           Example (answers 1, 0):
  M N, each at most 160 (statement: 50)            2 4
  M rows of N cells: . free, X wall, one * cheese  *...
  P, at most 100000 (statement: 8)                 .X..
  P lines, counting from 1:                        2
    mouseRow mouseColumn catRow catColumn          1 2 1 4
                                                   2 4 1 2`;

export function* read(reader: Reader): Generator<Board> {
  const { strict } = reader;
  const rows = reader.integer("M", 1, strict ? STATEMENT_SIZE : MAX_SIZE);
  const columns = reader.integer("N", 1, strict ? STATEMENT_SIZE : MAX_SIZE);
  reader.endLine();

  let cheese = -1;
  const grid = reader.grid(rows, columns, "X.*", (grid, row) => {
    const from = grid.index(row, 1);
    if (cheese < 0) cheese = grid.cells.indexOf(CHEESE, from);
    const second = grid.cells.indexOf(CHEESE, Math.max(from, cheese + 1));
    if (second < 0) return;
    const found = `one at ${place(grid, cheese)} and another at ${place(grid, second)}`;
    reader.fail('one cheese "*"', found, reader.line);
  });
  if (cheese < 0) reader.fail('one cheese "*" in the maze that ends here', "none", reader.line);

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
