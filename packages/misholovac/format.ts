import type { Cell } from "@gridproof/grid-core";
import type { Format } from "@gridproof/grid-core/kit";
import { MAX_PAIRS, MAX_SIZE, STATEMENT_PAIRS, STATEMENT_SIZE } from "./limits.ts";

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

export const format: Format = {
  lines: [["M", "N"], ["rows"], ["P"], {
    repeat: "P",
    as: "pairs",
    label: "pair",
    lines: [["mouse", "cat"]],
  }],
  values: {
    M: { kind: "integer", min: 1, max: STATEMENT_SIZE },
    N: { kind: "integer", min: 1, max: STATEMENT_SIZE },
    rows: {
      kind: "symbols",
      rows: "M",
      columns: "N",
      cells: ".X",
      once: "*",
      names: { ".": "a free cell", "X": "a wall", "*": "the cheese" },
    },
    P: { kind: "integer", min: 1, max: STATEMENT_PAIRS },
    mouse: { kind: "cell", grid: "rows", on: ".", label: "the mouse" },
    cat: { kind: "cell", grid: "rows", on: ".", not: ["mouse"], label: "the cat" },
  },
};

export const help =
  `Prints, for each pair, 1 if the mouse gets the cheese whatever the cat does, else 0.
They take turns, mouse first, to step to one of eight neighbours or to stay.
The cat may not stand on the cheese. The mouse loses if they meet or play never ends.

Input:                                           Example (answers 1, 0):
  M N, each at most ${MAX_SIZE} (statement: ${STATEMENT_SIZE})            2 4
  M rows of N cells: . free, X wall, one * cheese  *...
  P, at most ${MAX_PAIRS} (statement: ${STATEMENT_PAIRS})                 .X..
  P lines, counting from 1:                        2
    mouseRow mouseColumn catRow catColumn          1 2 1 4
                                                   2 4 1 2`;
