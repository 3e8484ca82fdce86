import type { Whole } from "@gridproof/grid-core";
import { narrowed } from "@gridproof/grid-core/internal";
import type { Random } from "@gridproof/grid-core/kit";
import type { Span } from "../bounds.ts";
import type { Manner } from "../settle/numbers.ts";
import type { Size } from "../walk.ts";
import { clamp, plus } from "../whole.ts";
import { byDistance, shuffle } from "./places.ts";
import { draw, WALL } from "./shapes.ts";
import type { Style } from "./style.ts";

function uniform([min, max]: Span, random: Random): Whole {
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
function nearZero([min, max]: Span, reach: number): Span {
  const centre = clamp<Whole>(0, min, max);
  return [clamp(plus(centre, -reach), min, max), clamp(plus(centre, reach), min, max)];
}

/** A single number. One of a short range, such as a row's, is mostly any of it. */
export function anyNumber(
  ends: Span,
  style: Style["numbers"],
  size: number,
  random: Random,
): Whole {
  if (style === "least") return ends[0];
  if (style === "most" || style === "prize" || style === "valley") return ends[1];
  if (style === "zero") return nearZero(ends, 0)[0];
  if (style === "ends") return random.pick(ends);
  if (style === "any" || Number(ends[1]) - Number(ends[0]) <= size && random.between(0, 2) > 0) {
    return uniform(ends, random);
  }
  return uniform(nearZero(ends, random.pick([1, 2, 2, 3, 3, size, 3 * size])), random);
}

/** Gives the rows of a grid, which must be asked for in order. */
export function numberRows(
  [rows, columns]: Size,
  ends: Span,
  { numbers, shape }: Style,
  random: Random,
): (row: number) => Whole[] {
  const valueAt = ((): (row: number, column: number) => Whole => {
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
    const values: Whole[] = [];
    for (let column = 0; column < columns; column++) values.push(valueAt(row, column));
    return values;
  };
}

/** How a style's numbers are made distinct, or given their sum. Extreme ones pile up. */
export function mannerOf({ numbers }: Style, random: Random): Manner {
  const mixed = (indices: number[]): unknown => shuffle(indices, random);
  return {
    arrange: random.pick([mixed, mixed, mixed, () => {}, (indices) => indices.reverse()]),
    sharing: ["any", "small", "equal", "rising"].includes(numbers) ? random : undefined,
  };
}
