import { mentioned } from "../language/formula.ts";
import { type Input, namesIn, partsOf } from "../language/lines.ts";
import { isList, isRectangle } from "../values/collections/rectangle.ts";
import type { Format } from "../values/value.ts";
import { remeasure } from "../walk/write.ts";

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
  remeasure(format, copy);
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
  const oldWidths = new Map<string, number>();
  // A cell may come before its grid, and must be turned after it.
  const rank = (name: string): number => +!!values[name].host;
  for (const { fields, lines: own } of partsOf(lines, input)) {
    for (const name of namesIn(own).sort((one, other) => rank(one) - rank(other))) {
      const value = values[name], grid = values[value.host ?? name];
      if (!isRectangle(grid) || isList(grid)) continue;
      if (value === grid) oldWidths.set(name, grid.sizeOf(fields[name])[1] ?? 0);
      fields[name] = value.mirrored!(fields[name], isAcross, oldWidths.get(grid.name)!);
    }
  }
}

/** Why a problem with this format can have no symmetry, if it cannot. */
export function whyNotTurnable({ values }: Format): string | undefined {
  const grids = Object.values(values).filter(isRectangle);
  const [lists, boards] = [grids.filter(isList), grids.filter((grid) => !isList(grid))];
  if (boards.length === 0) return "symmetry needs a grid or a board to turn; a list is not turned";
  const sides = boards.flatMap(({ rows, columns }) => [rows, columns].flatMap(mentioned));
  const tied = lists.find(({ columns }) => mentioned(columns).some((size) => sides.includes(size)));
  return tied &&
    `symmetry cannot turn the list ${tied.name}, which seems to go with a board's rows or columns`;
}
