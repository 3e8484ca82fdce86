/** `once`: symbols that each stand exactly once on a grid. */
import type { Cell } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { place } from "@gridproof/grid-core/kit";
import { symbolsOf } from "../../language/bound.ts";
import { code } from "../../language/phrases.ts";
import { nearest } from "../../shapes/places.ts";
import { countIn, find, put } from "../../shapes/rows.ts";
import type { GridProperty, Pins } from "../property.ts";
import type { Keys } from "../site.ts";
import type { Fixed } from "./fixed.ts";

export interface Once extends GridProperty<string> {
  symbols: string;
  /** Whether the symbol at a cell may be changed. */
  isFree(rows: readonly string[], pins: Pins<string>, cell: Cell): boolean;
}

/** Every grid of symbols has this, if only with no symbol. */
export function onceOf(keys: Keys, cells: string, fixed?: Fixed): Once {
  const symbols = keys.once ? symbolsOf(keys.once) : "";
  for (const symbol of symbols) {
    const stands = `${quote(symbol)} stands once`;
    if (cells.includes(symbol)) keys.once!.fail(`${stands}, so leave it out of cells`);
    for (const key of ["border", "diagonal"] as const) {
      if (fixed?.[key] === symbol) keys[key]!.fail(`${stands}, so it cannot be the ${key}`);
    }
  }
  const isFree: Once["isFree"] = (rows, pins, [row, column]) =>
    !pins.at(row, column) && !symbols.includes(rows[row - 1][column - 1]);
  return {
    kind: "once",
    symbols,
    isFree,

    check(rows, _, labels) {
      for (const symbol of symbols) {
        const noun = labels.get(symbol)?.replace(/^(an?|the) (.*)/, "$2 ") ?? "";
        const expected = `one ${noun}${quote(symbol)}`;
        const [first, cell] = [find(rows, symbol), find(rows, symbol, 1)];
        if (!first) return { expected, found: "none" };
        if (!cell) continue;
        return { expected, found: `one at ${place(first)} and another at ${place(cell)}`, cell };
      }
    },

    /** The rows must have none of the symbols yet, but for the fixed ones. */
    repair(rows, { scope, size, pins, mayHold }, { placeOf }) {
      for (const symbol of symbols) {
        if (fixed?.covers.some(({ item }) => item === symbol)) {
          if (countIn(rows, symbol) !== 1) scope.impossible(`"${symbol}" is not fixed just once`);
          continue;
        }
        const cell = nearest(
          size,
          placeOf!(symbol),
          (cell) => mayHold(symbol, ...cell) && isFree(rows, pins, cell),
        );
        put(rows, cell ?? scope.impossible(`the grid has no cell left for "${symbol}"`), symbol);
      }
      return rows;
    },

    clauses: Array.from(symbols, (symbol) => `one cell holds ${code(symbol)} instead`),
    python: { code: PYTHON, data: { symbols } },
  };
}

const PYTHON = `
def check_once(name, once, grid):
    for symbol in once["symbols"]:
        need(sum(row.count(symbol) for row in grid.rows) == 1, "exactly one " + symbol)
`;
