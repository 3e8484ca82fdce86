import type { Cell } from "@gridproof/grid-core";
import type { Format } from "@gridproof/grid-core/kit";
import { MAX_SIZE, MIN_SIZE, STATEMENT_SIZE } from "./limits.ts";

/** A board and the question about it. */
export interface Puzzle {
  /** N strings of N squares: `.` is empty and `#` a pawn. */
  rows: readonly string[];
  /** Where the bishop stands. */
  start: Cell;
  /** Where it should go. */
  goal: Cell;
}

export const format: Format = {
  lines: [["N"], ["start"], ["goal"], ["rows"]],
  values: {
    N: { kind: "integer", min: MIN_SIZE, max: STATEMENT_SIZE },
    start: { kind: "cell", grid: "rows", on: ".", label: "the start" },
    goal: { kind: "cell", grid: "rows", on: ".", not: ["start"], label: "the goal" },
    rows: {
      kind: "symbols",
      rows: "N",
      columns: "N",
      cells: ".#",
      names: { ".": "an empty square", "#": "a pawn" },
    },
  },
};

export const help = `Prints the fewest moves that take a bishop from the start to the goal, or -1.
A move slides any distance along a diagonal, but neither onto a pawn nor past one.

Input:                                      Example (answer 2):
  N, at most ${MAX_SIZE} (statement: ${MIN_SIZE} to ${STATEMENT_SIZE})     3
  the start's row and column, from 1          1 1
  the goal's row and column                   1 3
  N rows of N cells: . empty, # pawn          .#.
                                              ...
                                              #..`;
