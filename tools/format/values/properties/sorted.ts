/** `sorted`: the numbers of each row of a grid, or an integer in the iterations of its repeat. */
import { choices } from "../../language/formula.ts";
import type { Integer } from "../../language/integer.ts";
import { divided, greater, lesser, minus, plus, times } from "../../language/integer.ts";
import { innermostRepeat, type Repeat } from "../../language/lines.ts";
import { iterationsOf } from "../../language/phrases.ts";
import { choiceOf, type Item } from "../../language/yaml.ts";
import type { Step } from "../../shapes/taken.ts";
import type { GridProperty, NumberRow, NumbersHost, ScalarProperty } from "../property.ts";
import type { Loop } from "../scope.ts";
import type { Keys, Site } from "../site.ts";

/** Each number is at least `gap` beyond the one before, in the direction `step`. */
interface Order {
  step: Step;
  gap: 0 | 1;
  relation: string;
}

const ORDERS: Record<string, Order> = {
  "rising": { step: 1, gap: 1, relation: "greater than" },
  "not-falling": { step: 1, gap: 0, relation: "at least" },
  "falling": { step: -1, gap: 1, relation: "less than" },
  "not-rising": { step: -1, gap: 0, relation: "at most" },
};

export function orderOf(item: Item | undefined): Order | undefined {
  return item && ORDERS[choiceOf(item, Object.keys(ORDERS))];
}

function follows({ step, gap }: Order, before: Integer, number: Integer): boolean {
  return times(step, minus(number, before)) >= gap;
}

export function sortedScalar(keys: Keys, { name, position, fail }: Site): ScalarProperty[] {
  const order = orderOf(keys.sorted);
  if (!order) return [];
  const { step, gap, relation } = order;
  const repeat = innermostRepeat(position) ??
    fail(`${name} is in no repeat, so it cannot be sorted`);
  const lasts = new WeakMap<Loop, Integer>();
  return [{
    kind: "sorted",
    needs: gap ? [[repeat.count, choices(name, name), repeat.start]] : [],

    check(key, loop) {
      if (lasts.has(loop) && !follows(order, lasts.get(loop)!, key)) {
        return `to be ${relation} the one before`;
      }
      lasts.set(loop, key);
    },

    repair(allowed, loop) {
      // Falling numbers are worked out as their negatives.
      const turned = (ends: readonly Integer[]): [Integer, Integer] =>
        step > 0 ? [ends[0], ends[1]] : [minus(0, ends[1]), minus(0, ends[0])];
      const [[min, max], left] = [turned(allowed.interval), loop.count - loop.done - 1];
      const low = lasts.has(loop) ? greater(min, plus(times(step, lasts.get(loop)!), gap)) : min;
      const high = lesser(max, greater(low, minus(max, gap * left)));
      // Twice an even share of the room, rounded so that many small shares add up.
      const share = (iterations: number): Integer =>
        divided(times(2 * iterations, minus(high, low)), left + 2);
      const preferred = turned([low, plus(low, minus(share(loop.done + 1), share(loop.done)))]);
      return { ...allowed, interval: turned([low, high]), preferred };
    },

    clauses: [
      `in each of ${iterationsOf(repeat.line as Repeat)} it is ${relation} the one before`,
    ],
    python: { code: PYTHON, data: { step, gap } },
  }];
}

export function sortedNumbers(
  item: Item,
  { name, notation }: NumbersHost,
): GridProperty<NumberRow> {
  const order = orderOf(item)!, { step, gap, relation } = order;
  return {
    kind: "sorted_numbers",
    mayClash: true,

    check(rows) {
      for (const [above, row] of rows.entries()) {
        const left = row.findIndex((number, at) => at > 0 && !follows(order, row[at - 1], number));
        if (left < 0) continue;
        const expected = `a value of ${name} ${relation} the one before`;
        return { expected, found: notation.text(row[left]), cell: [above + 1, left + 1] };
      }
    },

    repair: (rows, { pins }) =>
      rows.map((row, above) => {
        const isFree = (_: Integer, left: number): boolean =>
          pins.at(above + 1, left + 1) === undefined;
        const backwards = row.filter(isFree).sort((one, other) => step * Number(minus(other, one)));
        return row.map((number, left) => isFree(number, left) ? backwards.pop()! : number);
      }),

    clauses: [`each is ${relation} the one before it in its line`],
    python: { code: PYTHON, data: { step, gap } },
  };
}

const PYTHON = `
def check_sorted(name, order, number):
    before = loops[-1].get((name, "last"))
    need(before is None or order["step"] * (number - before) >= order["gap"], name + " to be sorted")
    loops[-1][name, "last"] = number


def check_sorted_numbers(name, order, grid):
    steps = (after - before for row in grid.rows for before, after in zip(row, row[1:]))
    need(all(order["step"] * step >= order["gap"] for step in steps), name + " to be sorted")
`;
