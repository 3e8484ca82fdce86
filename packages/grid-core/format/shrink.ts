/** The ways to make an input simpler, boldest first. None knows more than the format. */
import { narrowed, type Whole } from "../input/reader.ts";
import type { Cell } from "../structures/grid.ts";
import { mentioned } from "./bounds.ts";
import {
  type Bound,
  type Fields,
  type Format,
  type Input,
  isGrid,
  isRepeat,
  namesIn,
  type NumberRows,
  type Part,
  partsOf,
  repeatsIn,
} from "./format.ts";
import { type Change, refit } from "./refit.ts";
import { find, NoRoom, put } from "./settle.ts";

/** Makes the simpler input when called, since most edits of a large one are never tried. */
export type Edit = () => Input | undefined;

/** The changes of one kind to one part of an input. */
type Changes = Generator<() => Omit<Change, "part">>;
type Kind = (format: Format, part: Part) => Changes;

/** With more pieces than this to a side, a square board is not tried in every pairing of them. */
const MAX_CROSSED_CUTS = 12;

/** A list of edits for each kind of change. An edit's result must still be validated. */
export const EDITS: ((format: Format, input: Input) => Generator<Edit>)[] = [
  keepOnePart,
  cuts((side, by) => [0, side - by]),
  // Short cuts overlap, since two lines must often go together to keep diagonals in step.
  cuts((side, by) => multiples(by <= 4 ? 1 : by, side - by)),
  lowerIntegers,
  moveCells,
  clearSymbols,
  lowerNumbers,
].map((changes: Kind) =>
  function* (format, input) {
    for (const part of partsOf(format.lines, input)) {
      for (const change of changes(format, part)) {
        yield () => {
          try {
            return refit(format, input, { part: part.fields, ...change() });
          } catch (error) {
            if (!(error instanceof NoRoom)) throw error;
          }
        };
      }
    }
  }
);

/** Half of `length`, then a quarter, and so on down to 1. */
function* halvings(length: number): Generator<number> {
  do yield length = Math.ceil(length / 2); while (length > 1);
}

function multiples(step: number, most: number): number[] {
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, at) => at * step);
}

function* keepOnePart(_: Format, { fields, lines }: Part): Changes {
  for (const { repeat, as } of lines.filter(isRepeat)) {
    const parts = fields[as] as Fields[];
    if (parts.length < 2 || parts.length > 100 || !Object.hasOwn(fields, repeat)) continue;
    for (const part of parts) yield () => ({ values: { [repeat]: 1, [as]: [part] } });
  }
}

/** Whether an integer sets a number of rows or repeats, and whether one of columns. */
function axesOf({ lines, values }: Format, name: string): [boolean, boolean] {
  const grids = Object.values(values).filter(isGrid);
  const sets = (bounds: Bound[]): boolean => bounds.flatMap(mentioned).includes(name);
  return [
    sets([...grids.map(({ rows }) => rows), ...repeatsIn(lines).map(({ repeat }) => repeat)]),
    sets(grids.map(({ columns }) => columns)),
  ];
}

/** Lowers each size, and takes the lines out at each of its `places`. */
function cuts(placesOf: (side: number, by: number) => number[]): Kind {
  return function* (format, { fields, lines }) {
    const sizes = namesIn(lines).filter((name) => axesOf(format, name).includes(true));
    for (const by of halvings(Math.max(1, ...sizes.map((name) => Number(fields[name]))))) {
      for (const name of sizes.filter((name) => Number(fields[name]) >= by)) {
        const side = Number(fields[name]);
        const places = placesOf(side, by);
        const isSquare = !axesOf(format, name).includes(false);
        for (const down of places) {
          const partners = !isSquare
            ? [down]
            : places.length <= MAX_CROSSED_CUTS
            ? places
            : [down, 0, side - by];
          for (const across of partners) {
            yield () => ({ values: { [name]: side - by }, cut: { name, by, at: [down, across] } });
          }
        }
      }
    }
  };
}

/** Zero, then halfway there, and so on to one step. Refitting brings each back into range. */
function* towardsZero(value: Whole): Generator<Whole> {
  for (let step = BigInt(value); step !== 0n; step /= 2n) yield narrowed(BigInt(value) - step);
}

function* lowerIntegers(format: Format, { fields, lines }: Part): Changes {
  for (const name of namesIn(lines)) {
    if (format.values[name].kind !== "integer" || axesOf(format, name).includes(true)) continue;
    for (const lower of towardsZero(fields[name] as Whole)) {
      yield () => ({ values: { [name]: lower } });
    }
  }
}

/** Brings each special cell nearer the others, which leaves more of the board to cut. */
function* moveCells({ values }: Format, { fields, lines }: Part): Changes {
  const specials = namesIn(lines).flatMap((name): { cell: Cell; to(cell: Cell): Fields }[] => {
    const value = values[name];
    if (value.kind === "cell") {
      return [{ cell: fields[name] as Cell, to: (cell) => ({ [name]: cell }) }];
    }
    if (value.kind !== "symbols") return [];
    const before = fields[name] as string[];
    return [...value.once ?? ""].map((symbol) => ({
      cell: find(before, symbol)!,
      to(cell) {
        const rows = before.map((row) => row.replace(symbol, () => value.cells[0]));
        if (rows[cell[0] - 1]?.[cell[1] - 1]) put(rows, cell, symbol);
        return { [name]: rows };
      },
    }));
  });
  const places = specials.map(({ cell }) => cell);
  for (const length of halvings(Math.max(1, ...places.flat()))) {
    for (const { cell, to } of specials) {
      const others: Cell[] = places.length > 1
        ? places.filter((other) => other !== cell)
        : [[1, 1]];
      const spread = ([row, column]: Cell): number =>
        others.reduce((sum, other) => sum + (row - other[0]) ** 2 + (column - other[1]) ** 2, 0);
      for (let way = 0; way < 9; way++) {
        const next: Cell = [
          cell[0] + length * (way % 3 - 1),
          cell[1] + length * (Math.floor(way / 3) - 1),
        ];
        if (Math.min(...next) >= 1 && spread(next) < spread(cell)) {
          yield () => ({ values: to(next) });
        }
      }
    }
  }
}

/** Ever smaller squares of a grid, down to single cells. */
function* blocks(
  rows: readonly ArrayLike<unknown>[],
): Generator<[top: number, left: number, side: number]> {
  const width = rows[0]?.length ?? 0;
  for (const side of halvings(2 * Math.max(rows.length, width))) {
    for (let top = 0; top < rows.length; top += side) {
      for (let left = 0; left < width; left += side) yield [top, left, side];
    }
  }
}

/** Symbols become floor, or failing that a wall. */
function* clearSymbols({ values }: Format, { fields, lines }: Part): Changes {
  for (const name of namesIn(lines)) {
    const value = values[name];
    if (value.kind !== "symbols") continue;
    const rows = fields[name] as string[];
    for (const [rank, plain] of [...value.cells.slice(0, 2)].entries()) {
      const fancier = new RegExp(`[${value.cells.slice(rank + 1).replace(/\W/g, "\\$&")}]`, "g");
      for (const [top, left, side] of blocks(rows)) {
        const pieces = rows.slice(top, top + side).map((row) => row.slice(left, left + side));
        if (pieces.every((piece) => piece.search(fancier) < 0)) continue;
        const cleared = (row: string, above: number): string =>
          pieces[above - top] === undefined ? row : row.slice(0, left) +
            pieces[above - top].replace(fancier, () => plain) + row.slice(left + side);
        yield () => ({ values: { [name]: rows.map(cleared) } });
      }
    }
  }
}

/** Blocks of numbers become zero, or failing that half of themselves; single ones go by steps. */
function* lowerNumbers({ values }: Format, { fields, lines }: Part): Changes {
  for (const name of namesIn(lines).filter((name) => values[name].kind === "numbers")) {
    const rows = fields[name] as NumberRows;
    for (const [top, left, side] of blocks(rows)) {
      const lowerings: ((value: Whole) => Whole)[] = side > 1
        ? [() => 0, (value) => narrowed(BigInt(value) / 2n)]
        : Array.from(towardsZero(rows[top][left]), (lower) => () => lower);
      const isIn = (line: number, first: number): boolean => line >= first && line < first + side;
      for (const lower of lowerings) {
        const lowered = (row: readonly Whole[], above: number): readonly Whole[] =>
          isIn(above, top) ? row.map((value, at) => isIn(at, left) ? lower(value) : value) : row;
        yield () => ({ values: { [name]: rows.map(lowered) } });
      }
    }
  }
}
