/** Joins `input` and `values` into a format, and checks that they fit each other. */
import { InputError } from "@gridproof/grid-core";
import { extremes, generalFamilies, isGrid, mentioned, quote } from "@gridproof/grid-core/internal";
import { type Bound, type Format, Random, type Value } from "@gridproof/grid-core/kit";
import type { Layout, Use } from "./layout.ts";
import { valueOf } from "./values.ts";
import type { Item } from "./yaml.ts";

const MAX_MAGNITUDE = 10n ** 40n;

/** Of items with one name, the last counts, as a subtask's does over the problem's. */
export function formatOf({ lines, uses, counts }: Layout, given: Item[]): Format {
  const items = new Map(given.map((item) => [item.key, item]));
  const values = Object.fromEntries([...items].map(([name, item]) => {
    if (!uses.has(name)) {
      item.fail(`${quote(name)} is not in input, which has ${[...uses.keys()].join(", ")}`);
    }
    return [name, valueOf(item)];
  }));
  const format: Format = { lines, values };
  const order = [...uses.keys()];
  for (const { name, line, isAlone } of uses.values()) {
    if (!items.has(name)) throw new InputError(`${name} is not among the values`, line);
    if (!isAlone && isGrid(values[name])) {
      throw new InputError(`${name} is a grid, so it needs a line of its own in input`, line);
    }
  }

  /** Refuses a name that is not of the `kinds`, or not among the first `before` names, or out of sight. */
  const lookUp = (
    name: string,
    user: Use,
    before: number,
    kinds: Value["kind"][],
    fail: (reason: string) => never,
  ): Value => {
    const { within } = uses.get(name) ??
      fail(`${quote(name)} is not a name in input, which has ${order.join(", ")}`);
    if (!kinds.includes(values[name].kind)) {
      fail(
        `${name} is not ${
          kinds[0] === "integer" ? "an integer" : kinds[0] === "cell" ? "a cell" : "a grid"
        }`,
      );
    }
    if (order.indexOf(name) >= before) {
      fail(`${name} does not come earlier in input, so it cannot be used here`);
    }
    if (within.some((line, depth) => user.within[depth] !== line)) {
      fail(`${name} is inside a repeat, so it cannot be used outside`);
    }
    return values[name];
  };
  const spanOf = (
    bound: Bound,
    user: Use,
    before: number,
    fail: (reason: string) => never,
  ): readonly bigint[] => {
    for (const name of mentioned(bound)) lookUp(name, user, before, ["integer"], fail);
    const span = extremes(format, bound);
    return span[0] >= -MAX_MAGNITUDE && span[1] <= MAX_MAGNITUDE
      ? span
      : fail(`${bound} can pass 1e40, the limit for numbers`);
  };

  for (const [at, user] of [...uses.values()].entries()) {
    const [value, { fail }] = [values[user.name], items.get(user.name)!];
    const span = (bound: Bound): readonly bigint[] => spanOf(bound, user, at, fail);
    if ("min" in value && span(value.min)[0] > span(value.max)[1]) {
      fail(`the range ${value.min}..${value.max} of ${user.name} is empty`);
    }
    for (const side of isGrid(value) ? [value.rows, value.columns] : []) {
      if (span(side)[1] < 1) fail(`${user.name} has no cells, since ${side} is never 1 or more`);
    }
    if (value.kind === "symbols") {
      value.fixed?.forEach(({ row, column }) => [row, column].forEach(span));
    }
    if (value.kind !== "cell") continue;
    const grid = lookUp(value.grid, user, Infinity, ["symbols", "numbers"], fail);
    const symbols = grid.kind === "symbols"
      ? [grid.cells, grid.once, grid.border, ...grid.fixed?.map(({ symbol }) => symbol) ?? []].join(
        "",
      )
      : "";
    const stray = [...value.on ?? ""].find((symbol) => !symbols.includes(symbol));
    if (stray) fail(`${quote(stray)} is not a symbol of ${value.grid}`);
    for (const other of value.not ?? []) {
      const cell = lookUp(other, user, at, ["cell"], fail);
      if (cell.kind === "cell" && cell.grid !== value.grid) {
        fail(`${other} is a cell of another grid`);
      }
    }
  }
  for (const count of counts) {
    spanOf(count.name, count, count.after, (reason) => {
      throw new InputError(reason, count.line);
    });
  }

  try {
    generalFamilies(format).find(({ name }) => name === "smallest")!.text(new Random(1), 2);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const words = error.reason.split(": ").at(-1)!.split(/[^\p{L}\p{N}_]+/u);
    const culprit = order.findLast((name) => words.includes(name)) ?? order.findLast((name) =>
      isGrid(values[name])
    ) ?? order[0];
    items.get(culprit)!.fail(error.reason);
  }
  return format;
}
