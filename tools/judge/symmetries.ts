import type { Cell } from "@gridproof/grid-core";
import type { Layout } from "@gridproof/grid-core/kit";

const NAMES = [
  "",
  ", mirrored",
  ", turned 90",
  ", turned 90, mirrored",
  ", turned 180",
  ", turned 180, mirrored",
  ", turned 270",
  ", turned 270, mirrored",
];

/** An input in its eight positions, each with a suffix for its name. The first is as it was. */
export function* symmetries(layouts: Layout[]): Generator<[string, Layout[]]> {
  for (let at = 0; at < NAMES.length; at += 2) {
    yield [NAMES[at], layouts];
    yield [NAMES[at + 1], layouts.map(mirrored)];
    layouts = layouts.map((layout) => mirrored(transposed(layout)));
  }
}

function transposed({ rows, pairs }: Layout): Layout {
  return {
    rows: [...rows[0]].map((_, column) => rows.map((row) => row[column]).join("")),
    pairs: moved(pairs, ([row, column]) => [column, row]),
  };
}

/** Pairs with each of their cells moved. */
export function moved(pairs: Layout["pairs"], move: (cell: Cell) => Cell): Layout["pairs"] {
  return pairs.map(([one, other]) => [move(one), move(other)]);
}

function mirrored({ rows, pairs }: Layout): Layout {
  return {
    rows: rows.map((row) => [...row].reverse().join("")),
    pairs: moved(pairs, ([row, column]) => [row, rows[0].length + 1 - column]),
  };
}
