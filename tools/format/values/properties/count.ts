/** `count`: how often some symbols stand on a grid. They need not be among its `cells`. */
import { Grid } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { symbolOf } from "../../language/bound.ts";
import type { Formula, Need, Range, Term } from "../../language/formula.ts";
import { difference, maximum, minimum, sum } from "../../language/formula.ts";
import { code, fromTo } from "../../language/phrases.ts";
import { keyAsItem } from "../../language/yaml.ts";
import { codesOf, countIn, find, gridOf } from "../../shapes/rows.ts";
import type { GridProperty, Hints, Quota, Sized, SymbolsHost } from "../property.ts";
import type { Scope } from "../scope.ts";
import type { Keys, Site } from "../site.ts";
import type { Fixed } from "./fixed.ts";
import type { Once } from "./once.ts";
import type { Symmetric } from "./symmetric.ts";

export interface Count extends GridProperty<string> {
  symbols: string;
  ranges: Record<string, Range>;
  /** What any number of free cells may hold: the `cells`, and then the other counted symbols. */
  allowed: string;
  /** At least and at most how many cells hold one of some symbols. */
  fewestOf(symbols: string): Term;
  mostOf(symbols: string): Term;
  quotasIn(scope: Scope): Quota[];
  /** The rows after some `work` on their free cells, which must leave the quotas met. */
  changed(
    rows: string[],
    sized: Sized<string>,
    hints: Hints,
    work: (counts: Counts) => void,
  ): string[];
}

/** Every grid of symbols has this, since the cells that stand on it may need some symbols too. */
export function countOf(
  keys: Keys,
  site: Site,
  grid: SymbolsHost,
  { fixed, symmetric, once }: { fixed?: Fixed; symmetric?: Symmetric; once: Once },
): Count {
  const ranges: Count["ranges"] = {};
  for (const entry of keys.count?.entries("a map such as { P: 2 }") ?? []) {
    const symbol = symbolOf({ ...keyAsItem(entry), key: "count" });
    if (once.symbols.includes(symbol)) {
      entry.fail(`${quote(symbol)} stands once, so leave it out of count`);
    }
    ranges[symbol] = site.range(entry);
  }
  const symbols = Object.keys(ranges).join("");
  const allowed = [...new Set(grid.cells + symbols)].join("");

  const quotasIn: Count["quotasIn"] = (scope) =>
    Object.entries(ranges).map(([symbols, range]) => {
      const [min, max] = scope.intervalIn(range, `the count of ${quote(symbols)}`).map(Number);
      if (max < 0) scope.impossible(`the count of ${quote(symbols)} is below 0`);
      return { symbols, min: Math.max(0, min), max };
    });

  const changed: Count["changed"] = (rows, sized, { quotas = [], arrange }, work) => {
    const { scope, size, pins } = sized;
    const [grid, free] = [gridOf(rows, size), new Int32Array(size[0] * size[1])];
    let length = 0;
    for (let row = 1; row <= size[0]; row++) {
      for (let column = 1; column <= size[1]; column++) {
        if (once.isFree(rows, pins, [row, column])) free[length++] = grid.index(row, column);
      }
    }
    const counts = new Counts(grid, free.subarray(0, length), quotas, rows, {
      codes: codesOf(allowed),
      mayHold: (code, index) => sized.mayHold(String.fromCharCode(code), ...grid.cell(index)),
      facing: size[0] === size[1] ? symmetric?.facing : undefined,
    });
    if (quotas.length > 0) arrange?.(counts.free);
    work(counts);
    const { unmet } = counts;
    return unmet
      ? scope.impossible(`${site.name} cannot have the right number of "${unmet.symbols}"`)
      : grid.toRows();
  };

  return {
    kind: "count",
    ...{ symbols, ranges, allowed, quotasIn, changed },
    ...limitsOf(grid.area, ranges, allowed, once.symbols, fixed),

    check(rows, { scope }) {
      for (const { symbols, min, max } of quotasIn(scope)) {
        const count = countIn(rows, symbols), found = `${count}`;
        const expected = `${min === max ? min : `${min} to ${max}`} of ${quote(symbols)}`;
        if (count < min) return { expected, found };
        if (count <= max) continue;
        return { expected: `${expected} in ${site.name}`, found, cell: find(rows, symbols, max) };
      }
    },

    repair(rows, sized, hints) {
      const isMet = hints.quotas!.every(({ symbols, min, max, wish = 0 }) => {
        const count = countIn(rows, symbols);
        return count >= Math.max(min, wish) && count <= max;
      });
      return isMet ? rows : changed(rows, sized, hints, (counts) => counts.meet());
    },

    clauses: [...symbols].map((one) => `the number of ${code(one)} is ${fromTo(ranges[one])}`),
    python: { code: PYTHON, data: { ranges } },
  };
}

/** What the counts, the symbols that stand `once` and the fixed cells leave each other. */
function limitsOf(
  area: Term,
  ranges: Count["ranges"],
  allowed: string,
  once: string,
  { border = "", covers = [] }: Partial<Fixed> = {},
): Pick<Count, "needs" | "fewestOf" | "mostOf"> {
  const [counted, fixed] = [Object.keys(ranges), covers.map(({ item }) => item)];
  const fewestOf = (symbol: string): Term =>
    maximum(ranges[symbol]?.min ?? 0, symbol === border ? covers[0].cells : 0);
  // A symbol that is fixed may stand on the border, and then takes no cell of its own.
  const singles = [...once].filter((symbol) => !border || !fixed.includes(symbol));
  const others = [...new Set([...counted, ...border])];
  const fewest = (isChosen: (symbol: string) => boolean): Term =>
    sum(singles.filter(isChosen).length, ...others.filter(isChosen).map(fewestOf));
  const mostOf = (symbol: string): Formula =>
    once.includes(symbol) ? 1 : ranges[symbol]?.max ?? area;

  const needs = counted.map((symbol): Need => [fewestOf(symbol), mostOf(symbol)]);
  needs.push([fewest(() => true), area]);
  if (covers.length === 0 && allowed.length === counted.length) {
    needs.push([area, sum(...[...allowed + once].map(mostOf))]);
  }
  return {
    needs,
    fewestOf: (symbols) => fewest((symbol) => symbols.includes(symbol)),
    mostOf(symbols) {
      const isOther = (symbol: string): boolean => !symbols.includes(symbol);
      const taken = covers.filter(({ item, isBorder }) =>
        !isBorder && isOther(item) && !once.includes(item)
      );
      const left = difference(area, fewest(isOther), ...taken.map(({ cells }) => cells));
      return maximum(0, minimum(left, sum(...[...symbols].map(mostOf))));
    },
  };
}

/** What the free cells of a grid may be given. */
interface Options {
  /** Those of the symbols, of which the first is the floor. */
  codes: number[];
  mayHold(code: number, index: number): boolean;
  /** On a symmetric grid, what the cell across the diagonal then gets. */
  facing?(symbol: string): string;
}

/** A grid of symbols whose changes are counted against quotas. */
export class Counts {
  /** By the code of a symbol, the quotas that it is in. */
  readonly #ofCode: (Quota & { total: number })[][] = [];
  readonly #quotas: (Quota & { total: number })[];

  /** `free` has the indices of the cells that may be changed, in the order in which they are. */
  constructor(
    readonly grid: Grid,
    readonly free: Int32Array,
    quotas: Quota[],
    rows: string[],
    readonly options: Options,
  ) {
    this.#quotas = quotas.map((quota) => ({ ...quota, total: countIn(rows, quota.symbols) }));
    for (const quota of this.#quotas) {
      for (const code of codesOf(quota.symbols)) (this.#ofCode[code] ??= []).push(quota);
    }
  }

  /** The first quota that is not met. */
  get unmet(): Quota | undefined {
    return this.#quotas.find(({ total, min, max }) => total < min || total > max);
  }

  /** Above 0 if a symbol stands too often, and below if too seldom. */
  excessOf(code: number): number {
    const unmet = this.#ofCode[code]?.find(({ total, min, max }) => total < min || total > max);
    return unmet ? unmet.total - unmet.min : 0;
  }

  set(index: number, code: number): void {
    const { grid, options: { facing } } = this;
    if (facing) {
      const [row, column] = grid.cell(index);
      this.#put(grid.index(column, row), facing(String.fromCharCode(code)).charCodeAt(0));
    }
    this.#put(index, code);
  }

  #put(index: number, code: number): void {
    for (const quota of this.#ofCode[this.grid.cells[index]] ?? []) quota.total--;
    for (const quota of this.#ofCode[code] ?? []) quota.total++;
    this.grid.cells[index] = code;
  }

  /** Meets the quotas as far as it can. */
  meet(): void {
    const { options: { codes, mayHold }, grid: { cells } } = this;
    const mayLose = (code: number): boolean =>
      (this.#ofCode[code] ?? []).every(({ total, min }) => total > min);
    const mayGain = (code: number): boolean =>
      (this.#ofCode[code] ?? []).every(({ total, max }) => total < max);
    const change = (isDone: () => boolean, from: number[], to: number[]): void => {
      for (let at = 0; at < this.free.length && !isDone(); at++) {
        const index = this.free[at];
        const code = from.includes(cells[index]) && mayLose(cells[index]) &&
          to.find((code) => mayGain(code) && mayHold(code, index));
        if (code) this.set(index, code);
      }
    };
    const sides = this.#quotas.map((quota) => {
      const isIn = (code: number): boolean => quota.symbols.includes(String.fromCharCode(code));
      return { quota, inside: codes.filter(isIn), outside: codes.filter((code) => !isIn(code)) };
    });
    for (const { quota, inside, outside } of sides) {
      change(() => quota.total <= quota.max, inside, outside);
      // Floor goes first, so that the shape of the walls stays.
      change(() => quota.total >= quota.min, outside.slice(0, 1), inside);
      change(() => quota.total >= quota.min, outside, inside);
    }
    for (const { quota, inside } of sides) {
      change(() => quota.total >= (quota.wish ?? 0), codes.slice(0, 1), inside);
    }
  }
}

const PYTHON = `
def check_count(name, count, grid):
    for symbol, limits in count["ranges"].items():
        within(limits, [sum(row.count(symbol) for row in grid.rows)], "the number of " + symbol)
`;
