import type { Cell } from "@gridproof/grid-core";
import { narrowed } from "@gridproof/grid-core/internal";
import { type Piece, place, Random } from "@gridproof/grid-core/kit";
import { product, sum } from "../../language/formula.ts";
import { clamp, type Integer, minus, plus, times } from "../../language/integer.ts";
import type { Interval } from "../../language/interval.ts";
import { code, fromTo } from "../../language/phrases.ts";
import { textOfRows, type Written } from "../../language/text.ts";
import { ALL_LARGE, anySize, fullSize } from "../../shapes/design.ts";
import { anyStep, BEYOND, numberRows, towardsZero, variedNumber } from "../../shapes/numbers.ts";
import { DrawnBoard } from "../../shapes/placers.ts";
import { shuffle } from "../../shapes/places.ts";
import type { Fill } from "../../shapes/resizing.ts";
import { anyCellOf, squaresOf, variedRows } from "../../shapes/rows.ts";
import { ACROSS, corridor, draw, open, spiral, UPRIGHT } from "../../shapes/shapes.ts";
import type { Fixed } from "../properties/fixed.ts";
import { addProperties, keysOf } from "../properties/table.ts";
import type { Hints, NumberRow, NumbersHost, Sized } from "../property.ts";
import { propertyOf } from "../property.ts";
import { type Kind, valueAt } from "../value.ts";
import { readRows, repaired, resizedRows, sizedIn, sizeOfRows } from "./grid.ts";
import type { Ground, Rectangle, Sides } from "./rectangle.ts";
import { blankGround, isList, sidesAt } from "./rectangle.ts";

type Rows = readonly NumberRow[];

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
  fullSize("big-valley", VALLEY, { shape: ACROSS, numbers: "valley" }, ALL_LARGE),
  fullSize("big-valley-upright", VALLEY, { shape: UPRIGHT, numbers: "valley" }, ALL_LARGE),
];

/** A grid of numbers, or with one row a list. */
export const numbers: Kind = {
  takes: (keys) => keys.includes("numbers"),

  create(item, site): Rectangle<Rows> {
    const [{ name }, keys] = [site, keysOf(item, "numbers", ["rows", "columns", "numbers"])];
    const [sides, range] = [sidesAt(site, keys), site.range(keys.numbers!)];
    const rowOf = (items: Integer[]): NumberRow => items;
    const grid: NumbersHost & Sides = { ...sides, numbers: range, properties: [], rowOf };
    addProperties("numbers", keys, site, grid);
    const { rows, columns, properties } = grid;
    const intervalIn = ({ scope, size }: Sized<NumberRow>): Interval =>
      scope.intervalIn(range, name, !size.includes(0));
    const value = valueAt<Rows>(site, {
      ...grid,
      kind: "numbers",
      layout: "lines",
      sizeOf: sizeOfRows,
      needs: [[range.min, range.max], ...sides.needs],
      designs: DESIGNS,

      bytes(widthOf) {
        const fixed = propertyOf<Fixed>(grid, "fixed")?.covers.map(({ item }) => item) ?? [];
        return product(rows, sum(product(columns, widthOf(range.min, range.max, ...fixed)), 1));
      },

      read(reading) {
        const [{ reader, keep }, sized] = [reading, sizedIn(grid, reading)];
        const [{ size: [height, width], pins }, [min, max]] = [sized, intervalIn(sized)];
        const field = `a value of ${name}`;
        const readRow = (row: number): Integer[] => {
          const numbers: Integer[] = [];
          for (let column = 1; column <= width; column++) {
            // A fixed number may lie outside the range.
            const pin = pins.at(row, column);
            numbers.push(
              pin === undefined
                ? reader.whole(field, min, max)
                : reader.whole(`the fixed value at ${place([row, column])} of ${name}`, pin, pin),
            );
          }
          reader.endLine();
          return numbers;
        };
        // Only its properties need all the rows at once.
        const rows = properties.length > 0 && readRows(grid, " ", sized, reading, readRow);
        return keep.rows(height, (above) => rows ? rows[above] : readRow(above + 1)) as Rows;
      },

      write: (rows: Rows | Written) =>
        "text" in rows ? rows.text : textOfRows(rows.length, (at) => rows[at]),

      generate(generating) {
        const [{ style, random, keep }, sized] = [generating, sizedIn(grid, generating)];
        const { size, size: [height, width] } = sized;
        generating.spend(height * width);
        sides.placers.set(generating, new DrawnBoard(draw(open, size, random), random));
        const nextRow = numberRows(size, intervalIn(sized), style, random);
        if (properties.length === 0) return keep.rows(height, nextRow) as Rows;
        const drawn = Array.from({ length: height }, (_, row) => nextRow(row));
        const mixed: Hints["arrange"] = (indices) => shuffle(indices, random);
        const rows = repaired(grid, drawn, sized, {
          arrange: random.pick([mixed, mixed, mixed, undefined, (indices) => indices.reverse()]),
          // Extreme numbers pile up.
          sharing: ["any", "small", "equal", "rising"].includes(style.numbers) ? random : undefined,
        });
        return keep.rows(height, (row) => rows[row]) as Rows;
      },

      refit(old, refitting) {
        const sized = sizedIn(grid, refitting);
        const [min, max] = intervalIn(sized);
        const rows = resizedRows(grid, old, sized.size, fill, refitting)
          .map((row): NumberRow => row.map((number) => clamp(number, min, max)));
        return repaired(grid, rows, sized, {});
      },

      weight: 6,
      vary,
      simpler,
      mirrored: (rows, mirror) => isList(grid) ? rows : mirror.rows(name, rows),
      clauses: [`${code(rows)} lines of ${code(columns)} numbers, each ${fromTo(range)}`],
      python: { code: PYTHON, data: { rows, columns, numbers: range } },
    });
    return { ...sides, ...value, ground };
  },
};

function vary(rows: Rows, random: Random): Rows {
  if (!rows[0]?.length) return rows;
  const [top, left] = anyCellOf(rows, random);
  if (random.fraction() < 0.65) {
    const anyNumber = (old: Integer): Integer =>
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

function ground(rows: Rows, pieces: Piece[]): Ground {
  const caption = ([row, column]: Cell): string => String(rows[row - 1][column - 1]);
  return { ...blankGround([rows.length, rows[0].length], pieces), caption };
}

const PYTHON = `
def read_numbers(name, value):
    def read_row(width, free_cells):
        line = next_line()
        numbers = to_numbers(line.split(" ") if line else [])
        need(len(numbers) == width, "%d numbers" % width)
        need(not width or work(value["numbers"]["min"]) <= work(value["numbers"]["max"]), "a range for " + name)
        within(value["numbers"], free_cells(numbers), name)
        return numbers

    return read_grid(value, read_row)
`;
