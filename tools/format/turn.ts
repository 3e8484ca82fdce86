import type { Cell } from "@gridproof/grid-core";
import { type Format, type Input, isGrid, isList } from "./format.ts";
import { kindOf } from "./kinds/table.ts";
import { namesIn, partsOf } from "./lines.ts";
import { mentioned } from "./terms.ts";
import type { Size } from "./walk.ts";

/** A mirroring of an input's grids, across or in the main diagonal. */
export class Turn {
  /** Of the grids that have been turned, as they were. */
  readonly #widths = new Map<string, number>();

  constructor(readonly isAcross: boolean) {}

  size(grid: string, [height, width]: Size): Size {
    this.#widths.set(grid, width);
    return this.isAcross ? [height, width] : [width, height];
  }

  rows<Item>(grid: string, rows: readonly ArrayLike<Item>[]): Item[][] {
    this.size(grid, [rows.length, rows[0]?.length ?? 0]);
    return this.isAcross
      ? rows.map((row) => Array.from(row).reverse())
      : Array.from(rows[0] ?? [], (_, column) => rows.map((row) => row[column]));
  }

  /** A cell moves only if its grid has been turned. */
  cell(grid: string, [row, column]: Cell): Cell {
    const width = this.#widths.get(grid);
    if (width === undefined) return [row, column];
    return this.isAcross ? [row, width + 1 - column] : [column, row];
  }
}

/** The ways to turn a board. Each is a row of mirrorings: `true` across, `false` in the main diagonal. */
export const TURNS = {
  "mirror": [true],
  "flip": [false, true, false],
  "transpose": [false],
  "half-turn": [false, true, false, true],
} as const;

export type TurnName = keyof typeof TURNS;

/** The result may break the format's rules, as where the two sides have different limits. */
export function turned(format: Format, input: Input, turn: TurnName): Input {
  const copy = structuredClone(input);
  for (const isAcross of TURNS[turn]) mirror(format, copy, isAcross);
  return copy;
}

/** An input in its eight positions, each with a suffix for its name. The first is as it was. */
export function* symmetries(format: Format, input: Input): Generator<[string, Input]> {
  for (const turn of ["", ", turned 90", ", turned 180", ", turned 270"]) {
    yield [turn, input];
    yield [`${turn}, mirrored`, turned(format, input, "mirror")];
    input = turned(format, turned(format, input, "transpose"), "mirror");
  }
}

function mirror({ lines, values }: Format, input: Input, isAcross: boolean): void {
  const turn = new Turn(isAcross);
  // A cell may come before its grid, and must be turned after it.
  const rank = (name: string): number => +(values[name].kind === "cell");
  for (const { fields, lines: own } of partsOf(lines, input)) {
    for (const name of namesIn(own).sort((one, other) => rank(one) - rank(other))) {
      fields[name] = kindOf(values[name]).turn(values[name], name, fields[name], turn);
    }
  }
}

/** Why a problem with this format can have no symmetry, if it cannot. */
export function whyNotTurnable({ values }: Format): string | undefined {
  const grids = Object.entries(values).flatMap(([name, value]) =>
    isGrid(value) ? [{ name, ...value }] : []
  );
  const { lists = [], boards = [] } = Object.groupBy(
    grids,
    (grid) => isList(grid) ? "lists" : "boards",
  );
  if (boards.length === 0) return "symmetry needs a grid or a board to turn; a list is not turned";
  const sides = boards.flatMap(({ rows, columns }) => [rows, columns].flatMap(mentioned));
  const tied = lists.find(({ columns }) => mentioned(columns).some((size) => sides.includes(size)));
  return tied &&
    `symmetry cannot turn the list ${tied.name}, which seems to go with a board's rows or columns`;
}
