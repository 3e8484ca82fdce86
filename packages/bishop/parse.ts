import type { Grid, Reader } from "@gridproof/grid-core";
import { EMPTY, MAX_SIZE } from "./limits.ts";

/** A board with the start and the goal as indices of its cells. */
export interface Board {
  grid: Grid;
  start: number;
  goal: number;
}

export function* read(reader: Reader): Generator<Board> {
  const size = reader.integer("N", 1, MAX_SIZE);
  reader.endLine();
  const [start, goal] = ["start", "goal"].map((name) => {
    const row = reader.integer(`the ${name}'s row`, 1, size);
    const { line } = reader;
    const column = reader.integer(`the ${name}'s column`, 1, size);
    reader.endLine();
    return { name, row, column, line };
  });
  const grid = reader.grid(size, size, "#.");
  const [startIndex, goalIndex] = [start, goal].map(({ name, row, column, line }) => {
    if (grid.at(row, column) === EMPTY) return grid.index(row, column);
    return reader.fail(`the ${name} on an empty square`, `a pawn at (${row}, ${column})`, line);
  });
  reader.endInput();
  yield { grid, start: startIndex, goal: goalIndex };
}
