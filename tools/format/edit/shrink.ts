/** The ways to make an input simpler, boldest first. None knows more than the format. */
import type { Cell } from "@gridproof/grid-core";
import type { Fields, Input, Part } from "../language/lines.ts";
import { isRepeat, namesIn, partsOf } from "../language/lines.ts";
import { ifRoom } from "../shapes/no_room.ts";
import { AROUND } from "../shapes/places.ts";
import { halvings } from "../shapes/rows.ts";
import type { Format, Value } from "../values/value.ts";
import { directSizesOf } from "../walk/sizes.ts";
import { contractEdges } from "./contract.ts";
import { type Change, refit } from "./refit.ts";

/** Makes the simpler input when called, since most edits of a large one are never tried. */
export type Edit = () => Input | undefined;

/** The changes of one kind to one part of an input. */
type Changes = Generator<() => Omit<Change, "part">>;
type Way = (format: Format, part: Part) => Changes;

/** With more pieces than this to a side, a square board is not tried in every pairing of them. */
const MAX_CROSSED_CUTS = 12;
const MAX_ITERATIONS_TRIED_ALONE = 100;
/** A board that is not printed may have 1e9 lines, which cannot be tried one by one. */
const MAX_PLACES = 1 << 18;

/** A list of edits for each kind of change. An edit's result keeps to the format. */
export const EDITS: ((format: Format, input: Input) => Generator<Edit>)[] = [
  keepOnePart,
  dropIterations,
  contractEdges,
  cuts((side, by) => [0, side - by]),
  // Short cuts overlap, since two lines must often go together to keep diagonals in step.
  cuts((side, by) => multiples(by <= 4 ? 1 : by, side - by)),
  simplify((value) => value.layout === "words"),
  moveCells,
  simplify((value) => value.layout !== "words"),
].map((changes: Way) =>
  function* (format, input) {
    for (const part of partsOf(format.lines, input)) {
      for (const change of changes(format, part)) {
        yield () => ifRoom(() => refit(format, input, { part: part.fields, ...change() }));
      }
    }
  }
);

function multiples(step: number, most: number): number[] {
  const length = Math.floor(most / step) + 1;
  return Array.from({ length: length > MAX_PLACES ? 0 : length }, (_, at) => at * step);
}

function isSize(format: Format, name: string): boolean {
  return !!format.values[name].isInteger && directSizesOf(format).has(name);
}

function* keepOnePart(_: Format, { fields, lines }: Part): Changes {
  for (const { repeat, until, as } of lines.filter(isRepeat)) {
    const parts = fields[as] as Fields[];
    const isCounted = until === undefined;
    if (parts.length < 2 || isCounted && !Object.hasOwn(fields, repeat)) continue;
    for (const part of parts.length > MAX_ITERATIONS_TRIED_ALONE ? [parts[0]] : parts) {
      yield () => ({ values: { ...isCounted && { [repeat]: 1 }, [as]: [part] } });
    }
  }
}

/** A repeat whose count is not printed has no size to cut. */
function* dropIterations(_: Format, { fields, lines }: Part): Changes {
  for (const { as } of lines.filter(isRepeat).filter(({ until }) => until !== undefined)) {
    const parts = fields[as] as Fields[];
    for (const by of parts.length > 0 ? halvings(parts.length) : []) {
      for (const at of multiples(by, parts.length - 1)) {
        yield () => ({ values: { [as]: parts.toSpliced(at, by) } });
      }
    }
  }
}

/** Lowers each size, and takes the lines out at each of its `places`. */
function cuts(placesOf: (side: number, by: number) => number[]): Way {
  return function* (format, { fields, lines }) {
    const uses = directSizesOf(format);
    const sizes = namesIn(lines).filter((name) => isSize(format, name));
    for (const by of halvings(Math.max(1, ...sizes.map((name) => Number(fields[name]))))) {
      for (const name of sizes.filter((name) => Number(fields[name]) >= by)) {
        const side = Number(fields[name]);
        const places = placesOf(side, by);
        const { rows, columns, repeats } = uses.get(name)!;
        const isSquare = columns && (rows || repeats);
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

/** Makes some of the values simpler, each as its kind does. */
function simplify(isChosen: (value: Value) => boolean): Way {
  return function* (format, { fields, lines }) {
    for (const name of namesIn(lines)) {
      const value = format.values[name];
      if (!isChosen(value) || isSize(format, name)) continue;
      for (const simpler of value.simpler(fields[name])) {
        yield () => ({ values: { [name]: simpler() } });
      }
    }
  };
}

/** Brings each special cell nearer the others, which leaves more of the board to cut. */
function* moveCells({ values }: Format, { fields, lines }: Part): Changes {
  const specials = namesIn(lines).flatMap((name) =>
    values[name].specials(fields[name]).map((one) => ({ ...one, name }))
  );
  const places = specials.map(({ cell }) => cell);
  for (const length of halvings(Math.max(1, ...places.flat()))) {
    for (const { cell, to, name } of specials) {
      const others: Cell[] = places.length > 1
        ? places.filter((other) => other !== cell)
        : [[1, 1]];
      const spread = ([row, column]: Cell): number =>
        others.reduce((sum, other) => sum + (row - other[0]) ** 2 + (column - other[1]) ** 2, 0);
      for (const [down, right] of AROUND) {
        const next: Cell = [cell[0] + length * down, cell[1] + length * right];
        if (Math.min(...next) >= 1 && spread(next) < spread(cell)) {
          yield () => ({ values: { [name]: to(next) } });
        }
      }
    }
  }
}
