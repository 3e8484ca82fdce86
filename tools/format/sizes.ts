/** Finds the integers that say how large an input is. */
import { extremes } from "./bounds.ts";
import { type Bound, type Format, isGrid } from "./format.ts";
import { countOf, isSeenFrom, namesIn, perFormat, repeatsIn, type Spot, spotsOf } from "./lines.ts";
import { totalsOf } from "./rules.ts";
import { mentioned } from "./terms.ts";

/** What an integer sets the number of. */
export interface SizeUse {
  rows?: boolean;
  /** Or the letters of a word. */
  columns?: boolean;
  repeats?: boolean;
  /** Repeats that have a distinct cell. */
  cells?: boolean;
}

export function isSide(use: SizeUse | undefined): boolean {
  return !!(use?.rows || use?.columns);
}

/** A size's name for users. An unprinted count has one such as "_repeat_1". */
export function shown(name: string): string {
  return name.startsWith("_") ? name.slice(1).replaceAll("_", "-") : name;
}

type Sizes = (format: Format) => Map<string, SizeUse>;

/** A word's name stands for its length, and an unprinted count has a name too. */
export const directSizesOf: Sizes = perFormat((format) => sizesIn(format, false));
/** Those, and the integers that are the least of one. */
export const sizesOf: Sizes = perFormat((format) => sizesIn(format, true));

/** The counts that say how much of a board is filled: of distinct cells, or with a limit such as H*W. */
export const fillersOf: (format: Format) => Set<string> = perFormat((format) => {
  const sizes = sizesOf(format);
  const fills = ([name, use]: [string, SizeUse]): boolean => {
    const value = format.values[name];
    const sides = value?.kind === "integer" && !isSide(use)
      ? mentioned(value.max).filter((other) => sizes.has(other))
      : [];
    return !!use.cells || sides.length > 1;
  };
  return new Set([...sizes].filter(fills).map(([name]) => name));
});

/** The integers that a rule's sum mentions. */
export const summedIn: (format: Format) => Set<string> = perFormat((format) =>
  new Set(totalsOf(format).flatMap(({ term }) => mentioned(term)))
);

/**
 * For each integer that bounds others, the end of its range that leaves those the most room: its
 * most if it is the top of numbers that come many times, and its least if it starts a span with another.
 */
export const roomiestEndsOf: (format: Format) => Map<string, "least" | "most"> = perFormat(
  (format) => {
    const [spots, ends] = [spotsOf(format), new Map<string, "least" | "most">()];
    for (const [name, value] of Object.entries(format.values)) {
      if (value.kind !== "integer" && value.kind !== "numbers") continue;
      const isBeside = (other: string): boolean =>
        value.kind === "integer" &&
        spots.get(other)?.within.length === spots.get(name)!.within.length;
      for (const other of mentioned(value.min).filter(isBeside)) ends.set(other, "least");
      for (const other of mentioned(value.max)) if (!isBeside(other)) ends.set(other, "most");
    }
    return ends;
  },
);

/**
 * The integers that are given once for a whole grid or repeat, such as a window's width or the cost
 * of a step, and that are no size, no constant, and not the top of numbers that come many times.
 */
export function parametersOf(format: Format): string[] {
  const [spots, sizes, roomiest] = [spotsOf(format), directSizesOf(format), roomiestEndsOf(format)];
  const values = Object.entries(format.values);
  const governs = (spot: Spot): boolean =>
    values.some(([name, value]) => {
      const other = spots.get(name)!;
      return isSeenFrom(other, spot) && (isGrid(value) || other.within.length > spot.within.length);
    });
  return values.filter(([name, value]) =>
    value.kind === "integer" && value.min !== value.max && !sizes.has(name) &&
    roomiest.get(name) !== "most" && governs(spots.get(name)!)
  ).map(([name]) => name);
}

/** The most rows, columns or letters that a grid or a word of a format can have; with none, the most of a repeat. */
export function largestSide(format: Format): number {
  return Math.max(2, sideRange(format)[1]);
}

/** Whether it has a grid or a word. */
export function hasSides(format: Format): boolean {
  return sidesOf(format, "max").length > 0;
}

/** The least and the most that an input's longest side can be. With no sides, its longest repeat counts. */
export function sideRange(format: Format): [least: number, most: number] {
  const [least, most] = (["min", "max"] as const).map((end, at) => {
    const sides = sidesOf(format, end);
    const bounds = sides.length > 0 ? sides : repeatsIn(format.lines).map(countOf);
    return Math.max(1, ...bounds.map((bound) => Number(extremes(format, bound)[at])));
  });
  return [least, most];
}

function sidesOf({ values }: Format, end: "min" | "max"): Bound[] {
  return Object.values(values).flatMap((value) =>
    isGrid(value) ? [value.rows, value.columns] : value.kind === "word" ? [value[end]] : []
  );
}

function sizesIn({ lines, values }: Format, followsLeast: boolean): Map<string, SizeUse> {
  const sizes = new Map<string, SizeUse>();
  const mark = (bound: Bound, use: keyof SizeUse): void => {
    for (const name of mentioned(bound)) {
      if (sizes.get(name)?.[use]) continue;
      sizes.set(name, { ...sizes.get(name), [use]: true });
      const value = values[name];
      if (followsLeast && value && "min" in value) mark(value.min, use);
    }
  };
  for (const [name, value] of Object.entries(values)) {
    if (value.kind === "word" && (followsLeast || value.min !== value.max)) mark(name, "columns");
    if (value.kind === "word" && value.min === value.max) mark(value.max, "columns");
    if (!isGrid(value)) continue;
    mark(value.rows, "rows");
    mark(value.columns, "columns");
  }
  for (const repeat of repeatsIn(lines)) {
    mark(countOf(repeat), "repeats");
    const cells = namesIn(repeat.lines).map((name) => values[name]);
    if (cells.some((value) => value.kind === "cell" && value.distinct)) {
      mark(countOf(repeat), "cells");
    }
  }
  return sizes;
}
