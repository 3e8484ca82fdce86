import { narrowed, type Whole } from "../../input/reader.ts";
import { clamp } from "../bounds.ts";
import type { NumberRows, NumbersValue, Written } from "../format.ts";
import { numberRows } from "../generate/numbers.ts";
import { Board } from "../generate/places.ts";
import { draw, open } from "../generate/shapes.ts";
import { textOfRows } from "../text.ts";
import type { Ends, Size, Walk } from "../walk.ts";
import { nudged, towardsZero } from "./integer.ts";
import type { Kind } from "./kind.ts";
import { code, fromTo } from "./phrases.ts";
import { anyCellOf, squaresOf } from "./rows.ts";

export const numbers: Kind<NumbersValue, NumberRows> = {
  needs: ({ min, max, rows, columns }) => [[min, max], [0, rows], [0, columns]],

  read(value, name, reading) {
    const { reader, keep } = reading;
    const { size: [height, width], ends: [min, max] } = planOf(value, name, reading);
    const field = `a value of ${name}`;
    return keep.rows(height, () => {
      const row: Whole[] = [];
      while (row.length < width) row.push(reader.whole(field, min, max));
      reader.endLine();
      return row;
    }) as NumberRows;
  },

  write: (_, rows: NumberRows | Written) =>
    "text" in rows ? rows.text : textOfRows(rows.length, (at) => rows[at]),

  make(value, name, making) {
    const { style, random, keep, boards } = making;
    const { size, ends } = planOf(value, name, making);
    boards.set(name, new Board(draw(open, size, random), random));
    return keep.rows(size[0], numberRows(size, ends, style, random)) as NumberRows;
  },

  refit(value, name, old, refitting) {
    const { size, ends } = planOf(value, name, refitting);
    return refitting.cropped(name, old, size).map((row) => row.map((old) => clamp(old, ...ends)));
  },

  vary(_, rows, random) {
    if (!rows[0]?.length) return rows;
    const [row, column] = anyCellOf(rows, random).map((line) => line - 1);
    return rows.with(row, rows[row].with(column, nudged(rows[row][column], random)));
  },

  /** Squares become zero, or failing that half of themselves; single numbers go by steps. */
  *simpler(_, rows) {
    for (const [top, left, side] of squaresOf(rows)) {
      const lowerings: ((value: Whole) => Whole)[] = side > 1
        ? [() => 0, (value) => narrowed(BigInt(value) / 2n)]
        : Array.from(towardsZero(rows[top][left]), (lower) => () => lower);
      const isIn = (line: number, first: number): boolean => line >= first && line < first + side;
      for (const lower of lowerings) {
        const lowered = (row: readonly Whole[], above: number): readonly Whole[] =>
          isIn(above, top) ? row.map((value, at) => isIn(at, left) ? lower(value) : value) : row;
        yield () => rows.map(lowered);
      }
    }
  },

  specials: () => [],
  // A list has no place on the board.
  turn: (value, name, rows, turn) => String(value.rows) === "1" ? rows : turn.rows(name, rows),

  describe: (value) => [
    `${code(value.rows)} lines of ${code(value.columns)} numbers, each ${fromTo(value)}`,
  ],
};

export function planOf(value: NumbersValue, name: string, walk: Walk): { size: Size; ends: Ends } {
  const size = walk.sizeOf(value);
  return { size, ends: walk.endsOf(value, name, !size.includes(0)) };
}
