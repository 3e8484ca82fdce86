/** `sum`: the range of the total of a grid's numbers. */
import { narrowed } from "@gridproof/grid-core/internal";
import { Random } from "@gridproof/grid-core/kit";
import { difference, product, quotient, sum } from "../../language/formula.ts";
import type { Integer } from "../../language/integer.ts";
import { clamp, greater, lesser, minus, plus, times } from "../../language/integer.ts";
import type { Interval } from "../../language/interval.ts";
import { fromTo } from "../../language/phrases.ts";
import type { Item } from "../../language/yaml.ts";
import type { Step } from "../../shapes/taken.ts";
import type { GridProperty, NumberRow } from "../property.ts";
import type { Scope } from "../scope.ts";
import type { Site } from "../site.ts";
import { changedGroups, type Distinct, type Group, unpinned } from "./distinct.ts";
import { type FixedNumbers, freeCellsOf } from "./fixed.ts";

export function sumOf(
  item: Item,
  site: Site,
  grid: FixedNumbers,
  distinct?: Distinct,
): GridProperty<NumberRow> {
  const [{ name }, { scaled, text, typed }] = [site, grid.notation];
  const range = site.range(item, scaled);
  const intervalIn = (scope: Scope): Interval => scope.intervalIn(range, `the sum of ${name}`);
  const free = freeCellsOf(grid);
  const pinned = grid.fixed?.covers.map(({ cells, item }) => product(cells, item)) ?? [];
  // Distinct numbers cannot all be at one end.
  const [groups, size] = distinct?.isByRow ? [grid.rows, grid.columns] : [1, free];
  const apart = distinct ? quotient(product(groups, size, difference(size, 1)), 2) : 0;
  return {
    kind: "sum",
    needs: [
      [range.min, range.max],
      [sum(product(free, grid.numbers.min), apart, ...pinned), range.max],
      [range.min, sum(difference(product(free, grid.numbers.max), apart), ...pinned)],
    ],

    check(rows, { scope }) {
      const [[min, max], total] = [intervalIn(scope), totalOf(rows)];
      if (total >= min && total <= max) return undefined;
      const expected = `a sum of ${min === max ? text(min) : `${text(min)} to ${text(max)}`}`;
      return { expected, found: text(total) };
    },

    repair(rows, sized, hints) {
      const [wanted, total] = [intervalIn(sized.scope), totalOf(rows)];
      const step = total < wanted[0] ? 1 : -1;
      let gap = times(step, minus(clamp(total, ...wanted), total));
      if (gap === 0) return rows;
      rows = changedGroups(grid, distinct, rows, sized, hints, (numbers, group, interval) => {
        gap = distinct
          ? shiftApart(numbers, group, interval, gap, step)
          : shift(numbers, group.free, interval, gap, step, hints.sharing);
      });
      if (gap > 0) {
        sized.scope.impossible(`${name} cannot have a sum from ${wanted.map(text).join(" to ")}`);
      }
      return rows;
    },

    clauses: [`their sum is ${fromTo(typed(range))}`],
    python: { code: PYTHON, data: { range } },
  };
}

function totalOf(rows: readonly NumberRow[]): Integer {
  return rows.reduce<Integer>((total, row) => row.reduce(plus, total), 0);
}

/** Moves the total by up to `gap`, and gives what is left of that. */
function shift(
  numbers: Integer[],
  free: number[],
  ends: Interval,
  gap: Integer,
  step: Step,
  sharing?: Random,
): Integer {
  const roomAt = (index: number): Integer => times(step, minus(ends[+(step > 0)], numbers[index]));
  let room = free.reduce<Integer>((sum, index) => plus(sum, roomAt(index)), 0);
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
  numbers: Integer[],
  { free, pinned }: Group,
  ends: Interval,
  gap: Integer,
  step: Step,
): Integer {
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

const PYTHON = `
def check_sum(name, total, grid):
    within(total["range"], [sum(map(sum, grid.rows))], "the sum of " + name)
`;
