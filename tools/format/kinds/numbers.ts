import type { Reader, Whole } from "@gridproof/grid-core";
import { narrowed } from "@gridproof/grid-core/internal";
import { place } from "@gridproof/grid-core/kit";
import { isList, type NumberRows, type NumbersValue, type Written } from "../format.ts";
import { mannerOf, numberRows } from "../generate/numbers.ts";
import { Board } from "../generate/places.ts";
import { draw, open } from "../generate/shapes.ts";
import type { Fill } from "../lengthen.ts";
import type { Need } from "../rules.ts";
import { type NumbersPlan, settleNumbers } from "../settle/numbers.ts";
import { textOfRows } from "../text.ts";
import type { Walk } from "../walk.ts";
import { minus, plus, times } from "../whole.ts";
import {
  areaOf,
  coveredBy,
  demanded,
  demandsOf,
  describeDemands,
  hasDemands,
  placeBounds,
  placeNeeds,
} from "./fixed.ts";
import { anyStep, BEYOND, towardsZero, variedNumber } from "./integer.ts";
import type { Kind } from "./kind.ts";
import { code, fromTo } from "./phrases.ts";
import { anyCellOf, squaresOf, variedRows } from "./rows.ts";

const fill: Fill<Whole> = (filler, edge, inner, steps) =>
  filler === "slope"
    ? plus(edge, times(steps, minus(edge, inner)))
    : filler === "copy"
    ? edge
    : BEYOND[filler];

export const numbers: Kind<NumbersValue, NumberRows> = {
  bounds: (value) => [
    ...placeBounds(value),
    ...[value, ...value.sum ? [value.sum] : []].flatMap(({ min, max }) => [min, max]),
    ...coveredBy(value).map(({ held }) => held),
  ],

  needs(value) {
    const { rows, columns, min, max, distinct, sum } = value;
    const covered = coveredBy(value);
    const free = `max(0,${[areaOf(value), ...covered.map(({ cells }) => cells)].join("-")})`;
    const needs: Need[] = [[min, max], ...placeNeeds(value)];
    const [group, groups] = distinct === "rows" ? [`(${columns})`, `(${rows})`] : [free, 1];
    if (distinct) needs.push([`min(${group},${free})`, `(${max})-(${min})+1`]);
    if (!sum) return needs;
    const pinned = covered.map(({ cells, held }) => `+${cells}*(${held})`).join("");
    // Distinct numbers cannot all be at one end.
    const apart = distinct ? `${groups}*${group}*(${group}-1)/2` : 0;
    return [
      ...needs,
      [sum.min, sum.max],
      [`${free}*(${min})+${apart}${pinned}`, sum.max],
      [sum.min, `${free}*(${max})-${apart}${pinned}`],
    ];
  },

  bytes: (value, _, widthOf) =>
    `(${value.rows})*((${value.columns})*${
      widthOf(value.min, value.max, ...coveredBy(value).map(({ held }) => held))
    }+1)`,

  read(value, name, reading) {
    const { reader, keep } = reading;
    const plan = numbersPlanOf(value, name, reading);
    const [nextRow, total] = rowReader(plan, reader);
    const rows = keep.rows(plan.size[0], nextRow);
    const [min, max] = plan.sum ?? [0, 0];
    if (total() < min || total() > max) {
      const expected = `a sum of ${
        min === max ? min : `${min} to ${max}`
      } in the grid that ends here`;
      reader.fail(expected, `${total()}`, reader.line || 1, 1);
    }
    return rows as NumberRows;
  },

  write: (_, rows: NumberRows | Written) =>
    "text" in rows ? rows.text : textOfRows(rows.length, (at) => rows[at]),

  make(value, name, making) {
    const { style, random, keep, boards } = making;
    const plan = numbersPlanOf(value, name, making);
    const { size, size: [height, width], ends, distinct, sum } = plan;
    making.spend(height * width);
    boards.set(name, new Board(draw(open, size, random), random));
    const nextRow = numberRows(size, ends, style, random);
    if (!distinct && !sum && !hasDemands(plan)) {
      return keep.rows(height, nextRow) as NumberRows;
    }
    const drawn = Array.from({ length: height }, (_, row) => nextRow(row));
    const rows = settleNumbers(plan, drawn, mannerOf(style, random));
    return keep.rows(height, (row) => rows[row]) as NumberRows;
  },

  refit(value, name, old, refitting) {
    const plan = numbersPlanOf(value, name, refitting);
    return settleNumbers(plan, refitting.resized(name, old, plan.size, fill));
  },

  weight: 6,
  vary(_, rows, random) {
    if (!rows[0]?.length) return rows;
    const [top, left] = anyCellOf(rows, random);
    if (random.fraction() < 0.65) {
      const anyNumber = (old: Whole): Whole =>
        random.pick([variedNumber(old, random), variedNumber(old, random), rows[top][left]]);
      return variedRows(rows, anyNumber, random);
    }
    // Numbers that move together keep their differences.
    const moves = random.pick<(row: number, column: number) => boolean>([
      () => true,
      () => true,
      (row) => row === top,
      (row) => row >= top,
      (_, column) => column === left,
      (_, column) => column >= left,
    ]);
    const step = anyStep(random);
    return rows.map((numbers, row) =>
      numbers.map((number, column) => moves(row, column) ? plus(number, step) : number)
    );
  },

  /** Squares become zero, or failing that half of themselves; single numbers go by steps. */
  *simpler(_, rows) {
    for (const [top, left, side] of squaresOf(rows)) {
      const lowerings: ((value: Whole) => Whole)[] = side > 1
        ? [() => 0, (value) => narrowed(BigInt(value) / 2n)]
        : Array.from(towardsZero(rows[top][left], 10), (lower) => () => lower);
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
  turn: (value, name, rows, turn) => isList(value) ? rows : turn.rows(name, rows),

  describe: (value) => [
    `${code(value.rows)} lines of ${code(value.columns)} numbers, each ${fromTo(value)}`,
    value.distinct && `no number stands twice${value.distinct === "rows" ? " in a line" : ""}`,
    value.sum && `their sum is ${fromTo(value.sum)}`,
    ...describeDemands(value),
  ],
};

export function numbersPlanOf(value: NumbersValue, name: string, walk: Walk): NumbersPlan {
  const demands = demandsOf(value, name, walk, (bound) => walk.number(bound));
  return {
    ...demands,
    name,
    ends: walk.endsOf(value, name, !demands.size.includes(0)),
    distinct: value.distinct,
    sum: value.sum && walk.endsOf(value.sum, `the sum of ${name}`),
  };
}

/** A function that reads the next row, and one for the sum so far if the plan has a sum. */
function rowReader(plan: NumbersPlan, reader: Reader): [(above: number) => Whole[], () => Whole] {
  const { name, size: [, width], ends: [min, max], distinct, sum } = plan;
  const [field, seen] = [`a value of ${name}`, new Set<Whole>()];
  let total: Whole = 0;
  const nextRow = (above: number): Whole[] => {
    const row: Whole[] = [];
    if (distinct === "rows") seen.clear();
    for (let column = 1; column <= width; column++) {
      const wanted = demanded(plan, above + 1, column);
      const number = wanted === undefined ? reader.whole(field, min, max) : reader.whole(
        `the fixed value at ${place([above + 1, column])} of ${name}`,
        wanted,
        wanted,
      );
      if (distinct && seen.has(number)) {
        reader.fail(
          `no number twice in ${distinct === "rows" ? "a row of " : ""}${name}`,
          `${number} again`,
        );
      }
      if (distinct) seen.add(number);
      if (sum) total = plus(total, number);
      row.push(number);
    }
    reader.endLine();
    return row;
  };
  return [nextRow, () => total];
}
