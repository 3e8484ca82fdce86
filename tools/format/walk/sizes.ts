/** Finds the integers that say how large an input is. */
import { type Formula, INDEX, mentioned, withIndex } from "../language/formula.ts";
import { extremes } from "../language/interval.ts";
import type { Block, Position } from "../language/lines.ts";
import { countOf, isRepeat, isSeenFrom, repeatsIn } from "../language/lines.ts";
import { memoized } from "../language/memoized.ts";
import { isList, isRectangle } from "../values/collections/rectangle.ts";
import type { Dimension, Format } from "../values/value.ts";
import { totalsOf } from "./rules.ts";

/** What an integer sets the number of. "columns" are also the letters of a word. */
export type SizeUse = { [Axis in Dimension[0] | "repeats"]?: boolean };
type Sizes = (format: Format) => Map<string, SizeUse>;

/** A formula with no `index` of some blocks in it: as it is in their last iteration. */
export function widest({ positions }: Format, formula: Formula, blocks: readonly Block[]): Formula {
  if (!mentioned(formula).includes(INDEX) || positions.has(INDEX)) return formula;
  return blocks.filter(({ line }) => isRepeat(line))
    .reduceRight<Formula>((inner, { count }) => withIndex(inner, count), formula);
}

export function isSide(use: SizeUse | undefined): boolean {
  return !!(use?.rows || use?.columns || use?.vertices);
}

function dimensionsOf(format: Format): Dimension[] {
  return Object.values(format.values).flatMap(({ dimensions, position }) =>
    dimensions.map(([axis, size]): Dimension => [axis, widest(format, size, position.within)])
  );
}

function countsOf(format: Format): Formula[] {
  return repeatsIn(format.lines)
    .map((repeat) => widest(format, countOf(repeat), format.positions.get(repeat.as)!.within));
}

/** A word's name stands for its length, and an unprinted count has a name too. */
export const directSizesOf: Sizes = memoized((format) => sizesIn(format, false));
/** Those, and the integers that are the least of one. */
export const sizesOf: Sizes = memoized((format) => sizesIn(format, true));

function sizesIn(format: Format, followsLeast: boolean): Map<string, SizeUse> {
  const sizes = new Map<string, SizeUse>();
  const mark = (use: keyof SizeUse, size: Formula): void => {
    for (const name of mentioned(size)) {
      if (sizes.get(name)?.[use]) continue;
      sizes.set(name, { ...sizes.get(name), [use]: true });
      const { range, position } = format.values[name] ?? {};
      if (followsLeast && range) mark(use, widest(format, range.min, position.within));
    }
  };
  for (const dimension of dimensionsOf(format)) mark(...dimension);
  for (const count of countsOf(format)) mark("repeats", count);
  return sizes;
}

/** The counts that say how much of a board is filled: of distinct cells, or with a limit such as H*W. */
export const fillersOf: (format: Format) => Set<string> = memoized((format) => {
  const sizes = sizesOf(format);
  const fills = ([name, use]: [string, SizeUse]): boolean => {
    const max = format.values[name]?.range?.max ?? 0;
    return !isSide(use) &&
      (!!use.cells || mentioned(max).filter((other) => sizes.has(other)).length > 1);
  };
  return new Set([...sizes].filter(fills).map(([name]) => name));
});

/** The integers that a rule's sum mentions. */
export const summedIn: (format: Format) => Set<string> = memoized((format) =>
  new Set(totalsOf(format).flatMap(({ term }) => mentioned(term)))
);

/**
 * For each integer that bounds others, the end of its range that leaves those the most room: its
 * most if it is the top of numbers that come many times, and its least if it starts an interval with another.
 */
export const roomiestEndsOf: (format: Format) => Map<string, "least" | "most"> = memoized(
  ({ values, positions }) => {
    const ends = new Map<string, "least" | "most">();
    for (const { name, numbers, isInteger } of Object.values(values)) {
      if (!numbers) continue;
      const isBeside = (other: string): boolean =>
        !!isInteger && positions.get(other)?.within.length === positions.get(name)!.within.length;
      for (const other of mentioned(numbers.min).filter(isBeside)) ends.set(other, "least");
      for (const other of mentioned(numbers.max)) if (!isBeside(other)) ends.set(other, "most");
    }
    return ends;
  },
);

/**
 * The integers that are given once for a whole grid or repeat, such as a window's width or the cost
 * of a step, and that are no size, no constant, and not the top of numbers that come many times.
 */
export const parametersOf: (format: Format) => string[] = memoized((format) => {
  const [{ positions }, values] = [format, Object.values(format.values)];
  const governs = (position: Position): boolean =>
    values.some((value) => {
      const other = positions.get(value.name)!;
      return isSeenFrom(other, position) &&
        (value.layout !== "words" || other.within.length > position.within.length);
    });
  return values.filter(({ name, isInteger, range, host }) =>
    isInteger && !host && range!.min !== range!.max && !directSizesOf(format).has(name) &&
    roomiestEndsOf(format).get(name) !== "most" && governs(positions.get(name)!)
  ).map(({ name }) => name);
});

/** The numbers of rows, columns, letters and vertices. */
export function sidesOf(format: Format): Formula[] {
  return dimensionsOf(format).flatMap(([axis, size]) => axis === "cells" ? [] : [size]);
}

/** Whether an input has rows and columns anywhere. A list does not count. */
export function hasBoard({ values }: Format): boolean {
  return Object.values(values).some((value) => isRectangle(value) && !isList(value));
}

/** The least and the most that an input's longest side can be. With no sides, its longest repeat counts. */
export const sideRange: (format: Format) => number[] = memoized((format) => {
  const sides = sidesOf(format);
  return longestOf(format, sides.length > 0 ? sides : countsOf(format));
});

/** The size of the largest cases. With no board, a repeat may be what is longest. */
export const largestSide: (format: Format) => number = memoized((format) => {
  const [, count] = longestOf(format, hasBoard(format) ? [] : countsOf(format));
  return Math.max(2, sideRange(format)[1], count);
});

function longestOf(format: Format, sizes: Formula[]): number[] {
  return [0, 1].map((end) =>
    Math.max(1, ...sizes.map((size) => Number(extremes(format, size)[end])))
  );
}
