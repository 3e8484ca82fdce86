/** The numbers that a style gives, and the ways to vary and simplify a number. */
import { narrowed } from "@gridproof/grid-core/internal";
import type { Random } from "@gridproof/grid-core/kit";
import {
  clamp,
  divided,
  type Integer,
  lesser,
  MAX_MAGNITUDE,
  minus,
  plus,
  times,
} from "../language/integer.ts";
import type { Interval } from "../language/interval.ts";
import { parentsOf } from "./graphs.ts";
import { byDistance } from "./places.ts";
import { draw, type Size, WALL } from "./shapes.ts";
import type { Style } from "./style.ts";
import type { Trend } from "./trends.ts";

/** Where in its range an integer is. With a number, it is above the least by that power of the range's length. */
export type Place = "least" | "half" | "most" | number;

/** These are beyond every range, and refitting makes them its ends. */
export const BEYOND = { low: -10n * MAX_MAGNITUDE, high: 10n * MAX_MAGNITUDE };

function uniform([min, max]: Interval, random: Random): Integer {
  if (typeof min === "number" && typeof max === "number" && max - min < 2 ** 32) {
    return random.between(min, max);
  }
  let bits = 0n;
  const count = BigInt(max) - BigInt(min) + 1n;
  for (let reach = 1n; reach < count << 8n; reach <<= 32n) {
    bits = bits << 32n | BigInt(random.between(0, 2 ** 32 - 1));
  }
  return narrowed(BigInt(min) + bits % count);
}

/** The part of a range that is within `reach` of its value nearest zero. */
function nearZero([min, max]: Interval, reach: number): Interval {
  const centre = clamp<Integer>(0, min, max);
  return [clamp(plus(centre, -reach), min, max), clamp(plus(centre, reach), min, max)];
}

/** A single number. One of a short range, such as a row's, is mostly any of it. */
export function anyNumber(
  ends: Interval,
  style: Style["numbers"],
  size: number,
  random: Random,
): Integer {
  if (style === "least") return ends[0];
  if (style === "most" || style === "prize" || style === "valley") return ends[1];
  if (style === "zero") return nearZero(ends, 0)[0];
  if (style === "ends") return random.pick(ends);
  if (style === "any" || Number(ends[1]) - Number(ends[0]) <= size && random.between(0, 2) > 0) {
    return uniform(ends, random);
  }
  return uniform(nearZero(ends, random.pick([1, 2, 2, 3, 3, size, 3 * size])), random);
}

/** One of `count` numbers that follow a trend over the whole of a range. */
export function alongTrend(trend: Trend, [min, max]: Interval, at: number, count: number): Integer {
  const halves = times(plus(minus(max, min), 1), 2 * trend(at, count));
  return lesser(max, plus(min, divided(halves, 2 * Math.max(1, count - 1))));
}

export function atPlace(place: Place, [least, most]: Interval): Integer {
  return typeof place === "number"
    ? plus(least, powerOf([least, most], place))
    : { least, half: divided(plus(least, most), 2), most }[place];
}

function powerOf([least, most]: Interval, power: number): number {
  return Math.floor(Math.min(2 ** 52, Math.max(0, Number(minus(most, least))) ** power));
}

function ofMagnitude(ends: Interval, { magnitude }: Style): Interval {
  return magnitude ? nearZero(ends, powerOf(ends, magnitude)) : ends;
}

/** One of `count` numbers in a style. */
export function nthNumber(
  style: Style,
  all: Interval,
  [at, count]: [number, number],
  random: Random,
): Integer {
  const [{ trend, numbers }, ends] = [style, ofMagnitude(all, style)];
  return trend ? alongTrend(trend, ends, at, count) : anyNumber(ends, numbers, count, random);
}

/** Gives the rows of a grid, which must be asked for in order. */
export function numberRows(
  [rows, columns]: Size,
  all: Interval,
  style: Style,
  random: Random,
): (row: number) => Integer[] {
  const [{ numbers, shape, trend }, ends] = [style, ofMagnitude(all, style)];
  const valueAt = ((): (row: number, column: number) => Integer => {
    if (trend) {
      return (row, column) =>
        alongTrend(() => trend(row, rows) + trend(column, columns), ends, 0, rows + columns - 1);
    }
    if (numbers === "shaped" || numbers === "valley") {
      const grid = draw(shape, [rows, columns], random);
      const [low, high] = numbers === "valley"
        ? ends
        : random.pick([ends, nearZero(ends, 9), ends.toReversed()]);
      return (row, column) => grid.at(row + 1, column + 1) === WALL ? high : low;
    }
    if (numbers === "prize" && rows * columns > 0) {
      const grid = draw(shape, [rows, columns], random);
      const end = byDistance([[1, 1]], grid).at(-1);
      const way = clamp(plus(ends[1], -1), ...ends);
      return (row, column) => {
        const index = grid.index(row + 1, column + 1);
        return index === end ? ends[1] : grid.cells[index] === WALL ? ends[0] : way;
      };
    }
    if (numbers === "rising") {
      // To and fro, or along the diagonals; up or down.
      const [isSnake, isFalling] = [random.pick([false, true]), random.pick([false, true])];
      const [low, high] = nearZero(ends, rows * columns);
      return (row, column) => {
        const step = isSnake
          ? row * columns + (row % 2 === 0 ? column : columns - 1 - column)
          : row + column;
        return clamp(isFalling ? plus(high, -step) : plus(low, step), low, high);
      };
    }
    if (numbers === "ends") return () => random.pick(ends);
    const range = numbers === "any" ? ends : nearZero(ends, random.pick([1, 2, 5, 9, 30]));
    if (numbers === "any" || numbers === "small") return () => uniform(range, random);
    const same = anyNumber(ends, numbers, rows + columns, random);
    return () => same;
  })();
  return (row) => {
    const values: Integer[] = [];
    for (let column = 0; column < columns; column++) values.push(valueAt(row, column));
    return values;
  };
}

/** A list whose range depends on the index. That is most often the parents of a tree's vertices. */
export function indexedRow(
  width: number,
  intervalAt: (index: number) => Interval,
  { graph, numbers }: Style,
  random: Random,
): Integer[] {
  const parents = graph && parentsOf(width, graph, random);
  return Array.from({ length: width }, (_, at) => {
    const ends = intervalAt(at + 1);
    return parents
      ? clamp(plus(ends[0], parents[at]), ...ends)
      : anyNumber(ends, numbers, width, random);
  });
}

/** Mostly a step or two away. */
export function variedNumber(number: Integer, random: Random): Integer {
  if (random.fraction() < 0.7) return plus(number, anyStep(random));
  const others = [times(number, 2), divided(number, 2), times(number, -1), random.between(0, 9)];
  return random.pick([...others, BEYOND.low, BEYOND.high]);
}

export function anyStep(random: Random): number {
  return random.pick([-1, 1]) * random.pick([1, 1, 1, 2, random.between(1, 10)]);
}

/** The `few` smallest numbers, since a fault may come back among those. Then halfway to zero, and so on to one step. */
export function* towardsZero(number: Integer, few: number): Generator<Integer> {
  for (let small = 0; small < few && small < Math.abs(Number(number)); small++) {
    yield number < 0 ? 0 - small : small;
  }
  for (let step = BigInt(number) / 2n; step !== 0n; step /= 2n) {
    yield narrowed(BigInt(number) - step);
  }
}
