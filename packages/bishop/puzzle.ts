import type { Cell } from "@gridproof/grid-core";
import { cellText, rowsText } from "@gridproof/grid-core/kit";

/** A board and the question about it. */
export interface Puzzle {
  /** N strings of N squares: `.` is empty and `#` a pawn. */
  rows: readonly string[];
  /** Where the bishop stands. */
  start: Cell;
  /** Where it should go. */
  goal: Cell;
}

export function write({ rows, start, goal }: Puzzle): string {
  const board = rowsText(rows);
  return `${rows.length}\n${cellText(start)}\n${cellText(goal)}\n${board}`;
}
