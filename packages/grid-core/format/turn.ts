import type { Cell } from "../structures/grid.ts";
import { type Fields, type Format, type Input, isGrid, namesIn, partsOf } from "./format.ts";

type Rows = (string | unknown[])[];

/**
 * An input in its eight positions, each with a suffix for its name. The first is as it was. Some
 * may break the format's rules, as where the two sides have different limits.
 */
export function* symmetries(format: Format, input: Input): Generator<[string, Input]> {
  for (const turn of ["", ", turned 90", ", turned 180", ", turned 270"]) {
    yield [turn, input];
    yield [`${turn}, mirrored`, flipped(format, input, "across")];
    input = flipped(format, flipped(format, input, "diagonally"), "across");
  }
}

function flipped({ lines, values }: Format, input: Input, how: "across" | "diagonally"): Input {
  const copy = structuredClone(input);
  const widths = new Map<string, number>();
  // A list has no place on the board.
  const turns = (name: string): boolean => {
    const value = values[name];
    return isGrid(value) && (value.kind === "symbols" || String(value.rows) !== "1");
  };
  for (const { fields, lines: own } of partsOf(lines, copy)) {
    const names = namesIn(own);
    for (const name of names.filter(turns)) {
      const rows = fields[name] as Rows;
      widths.set(name, rows[0]?.length ?? 0);
      const cells = how === "across"
        ? rows.map((row) => [...row].reverse())
        : [...rows[0] ?? []].map((_, column) => rows.map((row) => row[column]));
      const isText = values[name].kind === "symbols";
      fields[name] = cells.map((row) => isText ? row.join("") : row) as Fields[string];
    }
    for (const name of names) {
      const value = values[name];
      if (value.kind !== "cell" || !turns(value.grid)) continue;
      const [row, column] = fields[name] as Cell;
      fields[name] = how === "across" ? [row, widths.get(value.grid)! + 1 - column] : [column, row];
    }
  }
  return copy;
}
