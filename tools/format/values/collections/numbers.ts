import type { Cell } from "@gridproof/grid-core";
import { narrowed } from "@gridproof/grid-core/internal";
import { type Piece, place, Random } from "@gridproof/grid-core/kit";
import type { Bound, Formula } from "../../language/formula.ts";
import { maximum, product, sum, withIndex } from "../../language/formula.ts";
import { clamp, type Integer, minus, plus, times } from "../../language/integer.ts";
import type { Interval } from "../../language/interval.ts";
import { fromTo } from "../../language/phrases.ts";
import { textOfRows, type Written } from "../../language/text.ts";
import { fieldsOf, type Item } from "../../language/yaml.ts";
import { ALL_LARGE, anySize, fullSize, TRENDS } from "../../shapes/design.ts";
import { PARENT_DESIGNS } from "../../shapes/graph_designs.ts";
import { anyStep, BEYOND, indexedRow, numberRows } from "../../shapes/numbers.ts";
import { towardsZero, variedNumber } from "../../shapes/numbers.ts";
import { DrawnBoard } from "../../shapes/placers.ts";
import type { Fill } from "../../shapes/resizing.ts";
import { anyCellOf, mirroredRows, shuffle, squaresOf, variedRows } from "../../shapes/rows.ts";
import { ACROSS, corridor, draw, open, spiral, UPRIGHT } from "../../shapes/shapes.ts";
import { ORDERS } from "../../shapes/trends.ts";
import { type Notation, notationOf } from "../notation.ts";
import { distinctNumbers } from "../properties/distinct.ts";
import { FIXED_KEYS, fixedOf } from "../properties/fixed.ts";
import { sortedNumbers } from "../properties/sorted.ts";
import { sumOf } from "../properties/sum.ts";
import { symmetricNumbers } from "../properties/symmetric.ts";
import type { Hints, NumberRow, NumbersHost, Sized } from "../property.ts";
import type { Site } from "../site.ts";
import { valueAt } from "../value.ts";
import { linesOf, readRows, repaired, resizedRows, sizedIn, sizeOfRows } from "./grid.ts";
import { blankGround, type Ground, isList, type Rectangle, sidesAt } from "./rectangle.ts";

type Rows = readonly NumberRow[];

const OWN_KEYS = ["rows", "columns", "numbers", "decimals"];
const PROPERTY_KEYS = ["symmetric", "distinct", "sum", "sorted"];

const fill: Fill<Integer> = (filler, edge, inner, steps) =>
  filler === "slope"
    ? plus(edge, times(steps, minus(edge, inner)))
    : filler === "copy"
    ? edge
    : BEYOND[filler];

const PRIZE = "a winding way of large numbers, with the largest at its end";
const VALLEY = "a winding way of the least number, between walls of the greatest";
const DESIGNS = [
  anySize("prize", PRIZE, { shape: spiral, numbers: "prize" }),
  anySize("valley", VALLEY, { shape: corridor({ width: 1 }), numbers: "valley" }),
  fullSize("big-prize", PRIZE, { shape: spiral, numbers: "prize" }, ALL_LARGE),
  fullSize(
    "big-pyramid",
    "numbers that rise towards the middle",
    { trend: ORDERS.peak[1] },
    ALL_LARGE,
  ),
  fullSize("big-valley", VALLEY, { shape: ACROSS, numbers: "valley" }, ALL_LARGE),
  fullSize("big-valley-upright", VALLEY, { shape: UPRIGHT, numbers: "valley" }, ALL_LARGE),
];

/** A grid of numbers, or with one row a list. */
export function numbers(item: Item, site: Site): Rectangle<Rows> {
  const keys = fieldsOf(item, [...OWN_KEYS, ...FIXED_KEYS, ...PROPERTY_KEYS]);
  const [{ name, isAlone }, sides] = [site, sidesAt(site, keys)];
  const [{ rows, columns }, notation] = [sides, notationOf(keys.decimals)];
  const { decimals, scaled } = notation;
  const range = site.range(keys.numbers!, scaled, rows === "1");
  const rowOf = (items: Integer[]): NumberRow => items;
  const host: NumbersHost = { ...sides, numbers: range, notation, rowOf };
  const fixed = fixedOf(keys, site, host, notation);
  const symmetric = symmetricNumbers(keys, site, host);
  const distinct = distinctNumbers(keys, { ...host, fixed });
  const total = keys.sum && sumOf(keys.sum, site, { ...host, fixed }, distinct);
  const sorted = keys.sorted && sortedNumbers(keys.sorted, host);
  const properties = [fixed, symmetric, distinct, total, sorted].filter((one) => !!one);
  const grid = { ...sides, ...host, fixed, properties };
  const isIndexed = isList(grid) && site.usesIndex(range.min, range.max);
  if (isIndexed && properties.some(({ kind }) => kind !== "fixed")) {
    item.fail("a list whose numbers depend on index takes no distinct, sorted or sum");
  }
  /** Gives the interval of each column. */
  const intervalsIn = ({ scope, size, pins }: Sized<NumberRow>): (column: number) => Interval => {
    const ofElement = (column: number): Interval => {
      const pin = pins.at(1, column);
      return pin === undefined ? scope.intervalOfElement(range, name, column) : [pin, pin];
    };
    if (isIndexed) return ofElement;
    const interval = scope.intervalIn(range, name, !size.includes(0));
    return () => interval;
  };
  const atEnd = (bound: Bound): Formula =>
    isIndexed ? withIndex(bound, maximum(1, columns)) : bound;
  const textOf = (row: NumberRow): string =>
    (decimals ? row.map(notation.text) : row).join(" ") + (isAlone ? "\n" : "");
  const value = valueAt<Rows>(site, {
    ...grid,
    kind: "numbers",
    layout: "lines",
    sizeOf: sizeOfRows,
    needs: [[atEnd(range.min), atEnd(range.max)], ...sides.needs],
    designs: !isList(grid) ? DESIGNS : isIndexed ? PARENT_DESIGNS : TRENDS,

    bytes(widthOf) {
      const pinned = fixed?.covers.map(({ item }) => item) ?? [];
      const width = widthOf(range.min, range.max, ...pinned) + (decimals ? 2 : 0);
      return product(rows, sum(product(columns, width), 1));
    },

    read(reading) {
      const [{ reader, keep }, sized] = [reading, sizedIn(grid, reading)];
      const [{ size: [height, width], pins }, intervalAt] = [sized, intervalsIn(sized)];
      const [field, starts] = [`a value of ${name}`, new Map<NumberRow, number[]>()];
      const readRow = (row: number): Integer[] => {
        const [numbers, own]: [Integer[], number[]] = [[], []];
        for (let column = 1; column <= width; column++) {
          // A fixed number may lie outside the range.
          const pin = pins.at(row, column);
          const [min, max] = pin === undefined ? intervalAt(column) : [pin, pin];
          const what = pin === undefined
            ? field
            : `the fixed value at ${place([row, column])} of ${name}`;
          numbers.push(notation.read(reader, what, min, max));
          if (properties.length > 0) own.push(reader.column);
        }
        if (properties.length > 0) starts.set(numbers, own);
        if (isAlone) reader.endLine();
        return numbers;
      };
      // Only its properties need all the rows at once.
      const rows = properties.length > 0 &&
        readRows(grid, sized, reading, readRow, (row, at) => starts.get(row)![at]);
      const rowAt = (above: number): NumberRow => rows ? rows[above] : readRow(above + 1);
      return keep.rows(height, rowAt, textOf) as Rows;
    },

    write: (rows: Rows | Written) =>
      "text" in rows ? rows.text : textOfRows(rows.length, (at) => textOf(rows[at])),

    generate(generating) {
      const [{ random, keep }, sized] = [generating, sizedIn(grid, generating)];
      const style = generating.ownStyle(name) ?? generating.style;
      const [{ size, size: [height, width] }, intervalAt] = [sized, intervalsIn(sized)];
      generating.spend(height * width);
      sides.placers.set(generating, new DrawnBoard(draw(open, size, random), random));
      const nextRow = isIndexed
        ? (): Integer[] => indexedRow(width, intervalAt, style, random)
        : numberRows(size, intervalAt(1), style, random);
      if (properties.length === 0) return keep.rows(height, nextRow, textOf) as Rows;
      const drawn = Array.from({ length: height }, (_, row) => nextRow(row));
      const mixed: Hints["arrange"] = (indices) => shuffle(indices, random);
      const rows = repaired(grid, drawn, sized, {
        arrange: random.pick([mixed, mixed, mixed, undefined, (indices) => indices.reverse()]),
        // Extreme numbers pile up.
        sharing: ["any", "small", "equal", "rising"].includes(style.numbers) ? random : undefined,
      });
      return keep.rows(height, (row) => rows[row], textOf) as Rows;
    },

    refit(old, refitting) {
      const sized = sizedIn(grid, refitting), intervalAt = intervalsIn(sized);
      const rows = resizedRows(grid, old, sized.size, fill, refitting.resizing)
        .map((row): NumberRow => row.map((number, left) => clamp(number, ...intervalAt(left + 1))));
      return repaired(grid, rows, sized, {});
    },

    weight: 6,
    vary,
    simpler,
    mirrored: mirroredRows,
    clauses: [
      `${linesOf(sides)} ${notation.noun}s, each ${
        fromTo(notation.typed(range))
      }${notation.remark}`,
    ],
    python: {
      code: PYTHON,
      data: { rows, columns, numbers: range, decimals, isAlone, isIndexed },
    },
  });
  return { ...sides, ...value, ground: (rows, pieces) => groundOf(rows, pieces, notation) };
}

function vary(rows: Rows, random: Random): Rows {
  if (!rows[0]?.length) return rows;
  const [top, left] = anyCellOf(rows, random);
  if (random.fraction() < 0.65) {
    const otherNumber = (old: Integer): Integer =>
      random.pick([variedNumber(old, random), variedNumber(old, random), rows[top][left]]);
    return variedRows(rows, otherNumber, random);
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
}

/** Squares become zero, or failing that half of themselves; single numbers go by steps. */
function* simpler(rows: Rows): Generator<() => Rows> {
  for (const [top, left, side] of squaresOf(rows)) {
    const lowerings: ((value: Integer) => Integer)[] = side > 1
      ? [() => 0, (value) => narrowed(BigInt(value) / 2n)]
      : Array.from(towardsZero(rows[top][left], 10), (lower) => () => lower);
    const isIn = (line: number, first: number): boolean => line >= first && line < first + side;
    for (const lower of lowerings) {
      const lowered = (row: readonly Integer[], above: number): readonly Integer[] =>
        isIn(above, top) ? row.map((value, at) => isIn(at, left) ? lower(value) : value) : row;
      yield () => rows.map(lowered);
    }
  }
}

function groundOf(rows: Rows, pieces: Piece[], { text }: Notation): Ground {
  const caption = ([row, column]: Cell): string => text(rows[row - 1][column - 1]);
  return { ...blankGround([rows.length, rows[0].length], pieces), caption };
}

const PYTHON = `
def read_numbers(name, value):
    def read_row(width, free_cells):
        line = next_line() if value["isAlone"] else None
        printed = take(width, name) if line is None else line.split(" ") if line else []
        numbers = to_numbers(printed, value.get("decimals"))
        need(len(numbers) == width, "%d numbers" % width)
        if value["isIndexed"]:
            for index, number in free_cells(list(enumerate(numbers, 1))):
                loops.append({"index": index})
                within(value["numbers"], [number], in_units(name, value))
                loops.pop()
            return numbers
        need(not width or work(value["numbers"]["min"]) <= work(value["numbers"]["max"]), "a range for " + name)
        within(value["numbers"], free_cells(numbers), in_units(name, value))
        return numbers

    return read_grid(value, read_row)
`;
