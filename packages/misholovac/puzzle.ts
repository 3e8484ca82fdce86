import type { Cell } from "@gridproof/grid-core";
import { cellText, listText, rowsText } from "@gridproof/grid-core/kit";

/** Where the two stand. */
export interface Position {
  /** The mouse's cell. */
  mouse: Cell;
  /** The cat's cell. */
  cat: Cell;
}

/** A maze and the questions about it. */
export interface Puzzle {
  /** M strings of N cells: `.` is free, `X` a wall, and the one `*` the cheese. */
  rows: readonly string[];
  /** Where the two start in each game. */
  pairs: readonly Position[];
}

export function write({ rows, pairs }: Puzzle): string {
  const maze = rowsText(rows);
  const lineOf = (pair: Position): string => `${cellText(pair?.mouse)} ${cellText(pair.cat)}\n`;
  return `${rows.length} ${rows[0]?.length ?? 0}\n${maze}${listText("pairs", pairs, lineOf)}`;
}
