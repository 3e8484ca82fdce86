import type { Grid, Reader } from "@gridproof/grid-core";
import { EMPTY, MAX_SIZE, MIN_SIZE, STATEMENT_SIZE } from "./limits.ts";

/** A board with the start and the goal as indices of its cells. */
export interface Board {
  grid: Grid;
  start: number;
  goal: number;
}

export function* read(reader: Reader): Generator<Board> {
  const { strict } = reader;
  const size = reader.integer("N", strict ? MIN_SIZE : 1, strict ? STATEMENT_SIZE : MAX_SIZE);
  reader.endLine();
  const [start, goal] = ["start", "goal"].map((name) => {
    const row = reader.integer(`the ${name}'s row`, 1, size);
    const { line } = reader;
    const column = reader.integer(`the ${name}'s column`, 1, size);
    reader.endLine();
    return { name, row, column, line };
  });
  if (strict && start.row === goal.row && start.column === goal.column) {
    const found = `both at (${goal.row}, ${goal.column})`;
    reader.fail("the goal and the start apart", found, goal.line, 1);
  }
  const grid = reader.grid(size, size, "#.");
  const [startIndex, goalIndex] = [start, goal].map(({ name, row, column, line }) => {
    if (grid.at(row, column) === EMPTY) return grid.index(row, column);
    const found = `a pawn at (${row}, ${column})`;
    return reader.fail(`the ${name} on an empty square`, found, line, strict ? 1 : undefined);
  });
  reader.endInput();
  yield { grid, start: startIndex, goal: goalIndex };
}
