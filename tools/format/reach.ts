/** How large an input is, and how large it could be. */
import type { Cell } from "@gridproof/grid-core";
import { sourceOf, StrictReader } from "@gridproof/grid-core/internal";
import { largestOf, maximaOf, planOf } from "./generate/plan.ts";
import { evaluate, mentioned } from "./language/formula.ts";
import type { Integer } from "./language/integer.ts";
import { type Keeper, keepFirst } from "./language/keep.ts";
import { countOf, type Fields, type Input, namesIn, shown } from "./language/lines.ts";
import { memoized } from "./language/memoized.ts";
import { isRectangle, type Rectangle } from "./values/collections/rectangle.ts";
import type { Loop } from "./values/scope.ts";
import type { Format, Made, Value } from "./values/value.ts";
import { Validator } from "./walk/read.ts";
import { directSizesOf } from "./walk/sizes.ts";

/** The most of each size, count and length by its name, and of a grid's cells as "NAME cells". */
export type Reach = ReadonlyMap<string, number>;

/** The grids and boards with two sides of their own, which may each be long while no grid is large. */
const oblongsOf = memoized(({ values }: Format) =>
  Object.values(values).filter(isRectangle)
    .filter(({ rows, columns }) => new Set([rows, columns].flatMap(mentioned)).size > 1)
);

/** Reads an input as `validate` does, and throws the same errors. */
export function reachOf(format: Format, text: Uint8Array): Reach {
  const measuring = new Measuring(format, new StrictReader(sourceOf(text), () => {}), keepFirst(0));
  measuring.run();
  measuring.reader.endInput();
  return measuring.reach;
}

/** What the ranges and the rules seem to allow. */
export const limitsOfReach: (format: Format) => Reach = memoized((format) => {
  const { ceilings } = planOf(format, largestOf(format, "few", Infinity));
  const cellsOf = (grid: Rectangle): number =>
    Number(evaluate(grid.area, (name) => ceilings.get(name)!) ?? 0);
  return new Map([
    ...maximaOf(format, Infinity).entries().filter(([name]) => directSizesOf(format).has(name))
      .map(([name, limit]) => [shown(name), Number(limit)] as const),
    ...oblongsOf(format).map((grid) => [`${grid.name} cells`, cellsOf(grid)] as const),
  ]);
});

class Measuring extends Validator {
  readonly reach = new Map<string, number>();
  readonly #sizes = directSizesOf(this.format);
  readonly #oblongs = oblongsOf(this.format);

  protected override value(value: Value): Made<unknown> {
    const [{ name }, made] = [value, super.value(value)];
    if (this.#sizes.has(name)) {
      this.#see(shown(name), typeof made === "string" ? made.length : made as Integer);
    } else if (isRectangle(value) && this.#oblongs.includes(value)) {
      this.#see(`${name} cells`, this.evaluate(value.area));
    }
    return made;
  }

  protected override repeat(loop: Loop, iterate: () => Fields): unknown {
    const made = super.repeat(loop, iterate);
    if (loop.repeat.until !== undefined) this.#see(shown(countOf(loop.repeat)), loop.done);
    return made;
  }

  #see(name: string, size: Integer): void {
    this.reach.set(name, Math.max(Number(size), this.reach.get(name) ?? 0));
  }
}

/** The sides of the largest grid of the input that `read` gives, or else 0 by 0. */
export function largestGrid({ lines, values }: Format, read: (keep: Keeper) => Input): Cell {
  let [rows, columns] = [0, 0];
  const see = (height = 0, width = 0): void => {
    if (height * width > rows * columns) [rows, columns] = [height, width];
  };
  const seeGrids = (lines: Format["lines"], fields: Fields): void => {
    for (const name of namesIn(lines)) {
      const value = values[name];
      if (isRectangle(value)) see(...value.sizeOf(fields[name]));
    }
  };
  const keep: Keeper = {
    iterations(repeat, next) {
      for (let at = 0, fields; (fields = next(at)); at++) seeGrids(repeat.lines, fields);
      return [];
    },
    rows(count, make) {
      for (let at = 0; at < count; at++) see(count, make(at).length);
      return [];
    },
  };
  seeGrids(lines, read(keep) as Fields);
  return [rows, columns];
}
