/** The rule `distinct(x, y)`: no two iterations of a repeat have the same numbers. */
import { quote } from "@gridproof/grid-core/internal";
import { choices, product } from "../../language/formula.ts";
import type { Integer } from "../../language/integer.ts";
import type { Interval } from "../../language/interval.ts";
import { innermostRepeat, isSeenFrom, type Repeat } from "../../language/lines.ts";
import { memoized } from "../../language/memoized.ts";
import { code, iterationsOf } from "../../language/phrases.ts";
import type { Item } from "../../language/yaml.ts";
import { Taken } from "../../shapes/taken.ts";
import type { ScalarProperty } from "../property.ts";
import type { Loop } from "../scope.ts";
import type { Format } from "../value.ts";

/** The tuples of one run of a repeat. */
class Tuples {
  /** Of the tuple that is being made. */
  readonly numbers: Integer[] = [];
  readonly intervals: Interval[] = [];
  readonly #taken = new Map<string, Taken>();

  /** After the numbers before `depth`, those with which no new tuple can be made. */
  takenAt(depth: number): Taken {
    return this.#taken.getOrInsertComputed(`${this.numbers.slice(0, depth)}`, () => new Taken());
  }

  /** Says whether the tuple was new. */
  add(depth: number): boolean {
    const [taken, interval] = [this.takenAt(depth), this.intervals[depth]];
    const isNew = taken.add(this.numbers[depth]);
    if (depth > 0 && interval && taken.firstFree(interval[0], 1) > interval[1]) this.add(depth - 1);
    return isNew;
  }
}

/** If a rule is of this kind, it becomes a property of each of its names. */
export function addIfDistinct({ values }: Format, rule: string, { fail }: Item): boolean {
  const list = /^distinct\s*\((.*)\)$/.exec(rule)?.[1];
  if (list === undefined) return false;
  const members = [...new Set(list.trim().split(/\s*,\s*/))].map((name) =>
    values[name]?.kind === "integer"
      ? values[name]
      : fail(`${quote(name)} is not a number of the input; a cell or a word takes distinct: true`)
  ).sort((one, other) => one.position.order - other.position.order);
  const [names, last] = [members.map(({ name }) => name), members.at(-1)!.position];
  const repeat = innermostRepeat(last);
  const isTogether = members.every(({ position }) =>
    innermostRepeat(position) === repeat && isSeenFrom(last, position)
  );
  if (!repeat || !isTogether) return fail(`the names of ${rule} must stand in one repeat`);
  const [tuplesIn, tuple] = [memoized((_: Loop) => new Tuples()), `(${names.join(", ")})`];
  const isStated = members.at(-1)!.properties.some(({ clauses }) =>
    clauses[0]?.startsWith(code(tuple))
  );
  for (const [depth, { properties }] of isStated ? [] : members.entries()) {
    const isLast = depth === names.length - 1;
    const room = product(...names.map((name) => choices(name, name)));
    const property: ScalarProperty = {
      kind: "distinct_tuple",
      needs: isLast ? [[repeat.count, room, repeat.start]] : [],
      check(key, loop) {
        tuplesIn(loop).numbers[depth] = key;
        if (isLast && !tuplesIn(loop).add(depth)) {
          return `to make ${tuple} differ from its earlier times`;
        }
      },
      repair(allowed, loop) {
        tuplesIn(loop).intervals[depth] = allowed.interval;
        return { taken: tuplesIn(loop).takenAt(depth), ...allowed };
      },
      clauses: isLast
        ? [`${code(tuple)} differs in each of ${iterationsOf(repeat.line as Repeat)}`]
        : [],
      python: { code: PYTHON, data: { names } },
    };
    properties.push(property);
  }
  return true;
}

const PYTHON = `
def check_distinct_tuple(name, distinct, _):
    if name == distinct["names"][-1]:
        seen = loops[-1].setdefault(tuple(distinct["names"]), set())
        numbers = tuple(known[one] for one in distinct["names"])
        need(numbers not in seen, ", ".join(distinct["names"]) + " to differ from their earlier times")
        seen.add(numbers)
`;
