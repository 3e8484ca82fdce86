/** Makes a grid of numbers keep its rules, for generating and shrinking alike. */
import type { Whole } from "@gridproof/grid-core";
import { narrowed } from "@gridproof/grid-core/internal";
import type { Random } from "@gridproof/grid-core/kit";
import type { Span } from "../bounds.ts";
import type { NumberRows, NumbersValue } from "../format.ts";
import { demanded, type Demands } from "../kinds/fixed.ts";
import { noRoom } from "../no_room.ts";
import type { Step } from "../taken.ts";
import { clamp, greater, lesser, minus, plus, times } from "../whole.ts";

/** A grid of numbers with its bounds worked out. */
export interface NumbersPlan extends Demands<Whole>, Pick<NumbersValue, "distinct"> {
  name: string;
  ends: Span;
  sum?: Span;
}

/** Who gives way first, and whether all do a little, at random, in place of the first ones all they can. */
export interface Manner {
  arrange?(indices: number[]): void;
  sharing?: Random;
}

/** Cells whose numbers must differ: the indices of the free ones, and the numbers of the others. */
interface Group {
  free: number[];
  pinned: Set<Whole>;
}

/** Changes as little as it can, and keeps distinct numbers in their order. The rows must have the plan's size. */
export function settleNumbers(plan: NumbersPlan, rows: NumberRows, manner: Manner = {}): Whole[][] {
  const { name, size: [height, width], ends, distinct, sum } = plan;
  const numbers: Whole[] = [];
  const groups: Group[] = [];
  rows.forEach((row, above) => {
    if (above === 0 || distinct === "rows") groups.push({ free: [], pinned: new Set() });
    const { free, pinned } = groups.at(-1)!;
    row.forEach((number, left) => {
      const wanted = demanded(plan, above + 1, left + 1);
      if (wanted === undefined) free.push(numbers.length);
      else if (distinct && pinned.has(wanted)) noRoom(`${wanted} is fixed twice in ${name}`);
      else pinned.add(wanted);
      numbers.push(wanted ?? clamp(number, ends[0], ends[1]));
    });
  });
  for (const group of groups) {
    manner.arrange?.(group.free);
    if (distinct && !separate(numbers, group, ends)) {
      noRoom(`${name} has too few numbers to differ`);
    }
  }
  if (sum) {
    const total = numbers.reduce(plus, 0);
    const step = total < sum[0] ? 1 : -1;
    let gap = times(step, minus(clamp(total, ...sum), total));
    for (const group of groups) {
      gap = distinct
        ? shiftApart(numbers, group, ends, gap, step)
        : shift(numbers, group.free, ends, gap, step, manner.sharing);
    }
    if (gap > 0) noRoom(`${name} cannot have a sum from ${sum.join(" to ")}`);
  }
  return Array.from(
    { length: height },
    (_, above) => numbers.slice(above * width, (above + 1) * width),
  );
}

/** Pushes equal numbers up, and then those past the end back down. Leaves `free` in rising order. */
function separate(numbers: Whole[], { free, pinned }: Group, [min, max]: Span): boolean {
  sortBy(numbers, free, min, max);
  let last = minus(min, 1);
  for (const index of free) {
    last = numbers[index] = unpinned(greater(numbers[index], plus(last, 1)), 1, pinned);
  }
  last = plus(max, 1);
  for (const index of free.toReversed()) {
    last = numbers[index] = unpinned(lesser(numbers[index], minus(last, 1)), -1, pinned);
  }
  return free.length === 0 || last >= min;
}

/** Sorts indices by their numbers, and keeps the order of equal ones. */
function sortBy(numbers: Whole[], indices: number[], min: Whole, max: Whole): void {
  const { length } = indices;
  if (times(plus(minus(max, min), 1), length) > Number.MAX_SAFE_INTEGER) {
    indices.sort((one, other) =>
      numbers[one] < numbers[other] ? -1 : +(numbers[one] > numbers[other])
    );
    return;
  }
  // A typed array sorts many times faster, so each number and its place become one key.
  const [before, keys] = [[...indices], new Float64Array(length)];
  before.forEach((index, at) => keys[at] = Number(minus(numbers[index], min)) * length + at);
  keys.sort().forEach((key, at) => indices[at] = before[key % length]);
}

/** Moves the total by up to `gap`, and gives what is left of that. */
function shift(
  numbers: Whole[],
  free: number[],
  ends: Span,
  gap: Whole,
  step: Step,
  sharing?: Random,
): Whole {
  const roomAt = (index: number): Whole => times(step, minus(ends[+(step > 0)], numbers[index]));
  let room = free.reduce<Whole>((sum, index) => plus(sum, roomAt(index)), 0);
  for (const index of gap > room ? [] : free) {
    if (gap === 0) break;
    const own = roomAt(index);
    const share = sharing && Number(gap) * Number(own) / Number(room) + sharing.fraction();
    room = minus(room, own);
    const wanted = share === undefined ? gap : narrowed(BigInt(Math.floor(share)));
    const moved = lesser(greater(wanted, minus(gap, room)), lesser(own, gap));
    numbers[index] = plus(numbers[index], times(step, moved));
    gap = minus(gap, moved);
  }
  return gap;
}

/** The same for distinct numbers, of which the outermost moves first. */
function shiftApart(
  numbers: Whole[],
  { free, pinned }: Group,
  ends: Span,
  gap: Whole,
  step: Step,
): Whole {
  let limit = ends[+(step > 0)];
  for (const index of step > 0 ? free.toReversed() : free) {
    const room = lesser(gap, times(step, minus(limit, numbers[index])));
    const moved = unpinned(plus(numbers[index], times(step, room)), -step as Step, pinned);
    gap = minus(gap, times(step, minus(moved, numbers[index])));
    numbers[index] = moved;
    limit = minus(moved, step);
  }
  return gap;
}

function unpinned(number: Whole, step: Step, pinned: Set<Whole>): Whole {
  while (pinned.has(number)) number = plus(number, step);
  return number;
}
