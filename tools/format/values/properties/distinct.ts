/** `distinct`: a scalar differs in each iteration of its repeat, or no number stands twice in a grid. */
import { choices, difference, type Formula, minimum, sum } from "../../language/formula.ts";
import { greater, type Integer, lesser, minus, plus, times } from "../../language/integer.ts";
import type { Interval } from "../../language/interval.ts";
import { innermostRepeat, type Repeat } from "../../language/lines.ts";
import { memoized } from "../../language/memoized.ts";
import { iterationsOf } from "../../language/phrases.ts";
import { choiceOf, isOn } from "../../language/yaml.ts";
import { type Step, Taken } from "../../shapes/taken.ts";
import type { GridProperty, Hints, NumberRow, NumbersHost, Sized } from "../property.ts";
import type { ScalarProperty } from "../property.ts";
import type { Loop } from "../scope.ts";
import type { Keys, Site } from "../site.ts";
import { type FixedNumbers, freeCellsOf } from "./fixed.ts";
import { orderOf } from "./sorted.ts";

export interface Distinct extends GridProperty<NumberRow> {
  isByRow: boolean;
}

/** Cells whose numbers must differ: the indices of the free ones, and the numbers of the others. */
export interface Group {
  free: number[];
  pinned: Set<Integer>;
}

/** `room` is how many different keys the scalar has. */
export function distinctScalar(
  keys: Keys,
  { name, position, fail }: Site,
  room: Formula = choices(name, name),
): ScalarProperty[] {
  if (!isOn(keys.distinct)) return [];
  const repeat = innermostRepeat(position) ??
    fail(`${name} is in no repeat, so it cannot be distinct`);
  const takenIn = memoized((_: Loop) => new Taken());
  return [{
    kind: "distinct",
    needs: [[repeat.count, room, repeat.start]],
    check: (key, loop) => takenIn(loop).add(key) ? undefined : "to differ from its earlier times",
    repair: (allowed, loop) => ({ ...allowed, taken: takenIn(loop) }),
    clauses: [`it differs in each of ${iterationsOf(repeat.line as Repeat)}`],
    python: { code: PYTHON },
  }];
}

export function distinctNumbers(keys: Keys, grid: FixedNumbers): Distinct | undefined {
  const choice = keys.distinct ? choiceOf(keys.distinct, ["true", "rows", "false"]) : "false";
  // Numbers that rise or fall differ too.
  if (choice === "false" && !orderOf(keys.sorted)?.gap) return undefined;
  const [isByRow, item] = [choice !== "true", keys.distinct ?? keys.sorted];
  const { border, diagonal, entries = [] } = grid.fixed ?? {};
  const spansRows = diagonal || entries.some(({ row }) => row === "*");
  if (border || entries.some(({ column }) => column === "*") || spansRows && !isByRow) {
    item!.fail(
      "a border, a diagonal or a * in fixed repeats a number, so the numbers cannot be distinct",
    );
  }
  const [{ name, numbers: { min, max } }, free] = [grid, freeCellsOf(grid)];
  return {
    kind: "distinct_numbers",
    isByRow,
    needs: [[isByRow ? minimum(grid.columns, free) : free, sum(difference(max, min), 1)]],

    check(rows) {
      const expected = `no number twice in ${isByRow ? "a row of " : ""}${name}`;
      const seen = new Set<Integer>();
      // Where only `sorted` asks for this, it has the better message.
      for (const [above, numbers] of choice === "false" ? [] : rows.entries()) {
        if (isByRow) seen.clear();
        const left = numbers.findIndex((number) => seen.size === seen.add(number).size);
        if (left >= 0) {
          return {
            expected,
            found: `${grid.notation.text(numbers[left])} again`,
            cell: [above + 1, left + 1],
          };
        }
      }
    },

    repair: (rows, sized, hints) => changedGroups(grid, { isByRow }, rows, sized, hints, () => {}),
    clauses: choice === "false" ? [] : [`no number stands twice${isByRow ? " in a line" : ""}`],
    python: { code: PYTHON, data: { isByRow } },
  };
}

/**
 * The rows after some `work` on each group, with all their numbers in one array. Numbers that must be
 * distinct are made so first, in their order, and the group's free cells are then in rising order.
 */
export function changedGroups(
  { name, numbers: range }: NumbersHost,
  distinct: Pick<Distinct, "isByRow"> | undefined,
  rows: NumberRow[],
  { scope, size: [height, width], pins }: Sized<NumberRow>,
  { arrange }: Hints,
  work: (numbers: Integer[], group: Group, interval: Interval) => void,
): NumberRow[] {
  const interval = scope.intervalIn(range, name, height * width > 0);
  const [numbers, groups]: [Integer[], Group[]] = [[], []];
  rows.forEach((row, above) => {
    if (above === 0 || distinct?.isByRow) groups.push({ free: [], pinned: new Set() });
    const { free, pinned } = groups.at(-1)!;
    row.forEach((number, left) => {
      if (pins.at(above + 1, left + 1) === undefined) free.push(numbers.length);
      else if (distinct && pinned.has(number)) {
        scope.impossible(`${number} is fixed twice in ${name}`);
      } else pinned.add(number);
      numbers.push(number);
    });
  });
  for (const group of groups) {
    arrange?.(group.free);
    if (distinct && !separate(numbers, group, interval)) {
      scope.impossible(`${name} has too few numbers to differ`);
    }
    work(numbers, group, interval);
  }
  return rows.map((_, above) => numbers.slice(above * width, (above + 1) * width));
}

/** Pushes equal numbers up, and then those past the end back down. Leaves `free` in rising order. */
function separate(numbers: Integer[], { free, pinned }: Group, [min, max]: Interval): boolean {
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
function sortBy(numbers: Integer[], indices: number[], min: Integer, max: Integer): void {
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

export function unpinned(number: Integer, step: Step, pinned: Set<Integer>): Integer {
  while (pinned.has(number)) number = plus(number, step);
  return number;
}

const PYTHON = `
def check_distinct(name, distinct, item):
    seen = loops[-1].setdefault((name, "distinct"), set())
    need(item not in seen, name + " to differ from its earlier times")
    seen.add(item)


def check_distinct_numbers(name, distinct, grid):
    groups = grid.rows if distinct["isByRow"] else [[number for row in grid.rows for number in row]]
    need(all(len(set(group)) == len(group) for group in groups), "no number twice in " + name)
`;
