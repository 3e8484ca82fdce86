/** Finds the integers that say how large an input is. */
import { mentioned } from "./bounds.ts";
import { type Bound, type Format, isGrid } from "./format.ts";
import { repeatsIn } from "./lines.ts";

/** What an integer sets the number of. */
export interface SizeUse {
  rows?: boolean;
  columns?: boolean;
  repeats?: boolean;
}

/** Unless only those are wanted that do so `directly`, the least of a size counts as one too. */
export function sizesOf({ lines, values }: Format, directly?: "directly"): Map<string, SizeUse> {
  const sizes = new Map<string, SizeUse>();
  const mark = (bound: Bound, use: keyof SizeUse): void => {
    for (const name of mentioned(bound)) {
      const value = values[name];
      if (sizes.get(name)?.[use] || value.kind !== "integer") continue;
      sizes.set(name, { ...sizes.get(name), [use]: true });
      if (!directly) mark(value.min, use);
    }
  };
  for (const grid of Object.values(values).filter(isGrid)) {
    mark(grid.rows, "rows");
    mark(grid.columns, "columns");
  }
  for (const { repeat } of repeatsIn(lines)) mark(repeat, "repeats");
  return sizes;
}
