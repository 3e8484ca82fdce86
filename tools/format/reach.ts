/** How large an input is, and how large it could be. */
import type { Cell, Whole } from "@gridproof/grid-core";
import { sourceOf, StrictReader } from "@gridproof/grid-core/internal";
import { evaluate } from "./bounds.ts";
import {
  type Datum,
  type Fields,
  type Format,
  type Input,
  isGrid,
  type Sides,
  type Value,
} from "./format.ts";
import { largestOf, limitsOf, planOf } from "./generate/plan.ts";
import { type Keeper, keepFirst } from "./keep.ts";
import { countOf, namesIn, perFormat } from "./lines.ts";
import { directSizesOf, shown } from "./sizes.ts";
import { mentioned } from "./terms.ts";
import { Reading } from "./validate.ts";
import type { Made, Round } from "./walk.ts";

/** The most of each size, count and length by its name, and of a grid's cells as "NAME cells". */
export type Reach = ReadonlyMap<string, number>;

/** The grids and boards with two sides of their own, which may each be long while no grid is large. */
const oblongsOf = perFormat(({ values }) =>
  new Map(
    Object.entries(values).flatMap(([name, value]): [string, Sides][] =>
      isGrid(value) &&
        new Set([value.rows, value.columns].flatMap(mentioned)).size > 1
        ? [[name, value]]
        : []
    ),
  )
);

/** Reads an input as `validate` does, and throws the same errors. */
export function reachOf(format: Format, text: Uint8Array): Reach {
  const measuring = new Measuring(format, new StrictReader(sourceOf(text), () => {}), keepFirst(0));
  measuring.run();
  measuring.reader.endInput();
  return measuring.reach;
}

/** What the ranges and the rules seem to allow. */
export const limitsOfReach: (format: Format) => Reach = perFormat((format) => {
  const { ceilings } = planOf(format, largestOf(format, "few", Infinity));
  const sideOf = (bound: Sides["rows"]): number =>
    Number(evaluate(bound, (name) => ceilings.get(name)!) ?? 0);
  return new Map([
    ...limitsOf(format, Infinity).entries().filter(([name]) => directSizesOf(format).has(name))
      .map(([name, limit]) => [shown(name), Number(limit)] as const),
    ...oblongsOf(format).entries()
      .map(([name, { rows, columns }]) =>
        [`${name} cells`, sideOf(rows) * sideOf(columns)] as const
      ),
  ]);
});

class Measuring extends Reading {
  readonly reach = new Map<string, number>();
  readonly #sizes = directSizesOf(this.format);
  readonly #oblongs = oblongsOf(this.format);

  protected override value(value: Value, name: string): Made {
    const made = super.value(value, name);
    if (this.#sizes.has(name)) {
      this.#see(shown(name), typeof made === "string" ? made.length : made as Whole);
    } else if (this.#oblongs.has(name)) {
      const [rows, columns] = this.sizeOf(this.#oblongs.get(name)!);
      this.#see(`${name} cells`, rows * columns);
    }
    return made;
  }

  protected override repeat(round: Round, makeTime: () => Fields): Datum {
    const made = super.repeat(round, makeTime);
    if (round.repeat.until !== undefined) this.#see(shown(`${countOf(round.repeat)}`), round.done);
    return made;
  }

  #see(name: string, size: Whole): void {
    this.reach.set(name, Math.max(Number(size), this.reach.get(name) ?? 0));
  }
}

/** The sides of the largest grid of the input that `read` gives, or else 0 by 0. */
export function largestGrid({ lines, values }: Format, read: (keep: Keeper) => Input): Cell {
  let [rows, columns] = [0, 0];
  const see = (height: number, width = 0): void => {
    if (height * width > rows * columns) [rows, columns] = [height, width];
  };
  const seeGrids = (lines: Format["lines"], fields: Fields): void => {
    for (const name of namesIn(lines)) {
      const [{ kind }, data] = [values[name], fields[name]];
      if (kind === "symbols") see((data as string[]).length, (data as string[])[0]?.length);
      if (kind === "board") see(...data as Cell);
    }
  };
  seeGrids(
    lines,
    read({
      times(repeat, next) {
        for (let at = 0, time; (time = next(at)); at++) seeGrids(repeat.lines, time);
        return [];
      },
      rows(count, make) {
        for (let at = 0; at < count; at++) see(count, make(at).length);
        return [];
      },
    }) as Fields,
  );
  return [rows, columns];
}
