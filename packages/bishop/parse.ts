import type { Grid, Reader } from "@gridproof/grid-core";
import { EMPTY, MAX_SIZE, STATEMENT_SIZE } from "./limits.ts";

/** A board with the start and the goal as indices of its cells. */
export interface Board {
  grid: Grid;
  start: number;
  goal: number;
}

export const HELP = `Prints the fewest moves that take a bishop from the start to the goal, or -1.
A move slides any distance along a diagonal, but neither onto a pawn nor past one.

Input:                                      Example (answer 2):
  N, at most 10000 (statement: 2 to 1500)     3
  the start's row and column, from 1          1 1
  the goal's row and column                   1 3
  N rows of N cells: . empty, # pawn          .#.
                                              ...
                                              #..`;

export function* read(reader: Reader): Generator<Board> {
  const { strict } = reader;
  const size = reader.integer("N", strict ? 2 : 1, strict ? STATEMENT_SIZE : MAX_SIZE);
  reader.endLine();
  const [start, goal] = ["start", "goal"].map((name) => {
    const row = reader.integer(`the ${name}'s row`, 1, size);
    const { line } = reader;
    const column = reader.integer(`the ${name}'s column`, 1, size);
    reader.endLine();
    return { name, row, column, line };
  });
  if (strict && start.row === goal.row && start.column === goal.column) {
    reader.fail("a goal that differs from the start", "the same square", goal.line);
  }
  const grid = reader.grid(size, size, "#.");
  const [startIndex, goalIndex] = [start, goal].map(({ name, row, column, line }) => {
    if (grid.at(row, column) === EMPTY) return grid.index(row, column);
    return reader.fail(`the ${name} on an empty square`, `a pawn at (${row}, ${column})`, line);
  });
  reader.endInput();
  yield { grid, start: startIndex, goal: goalIndex };
}
