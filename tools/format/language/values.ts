/** The `values` key: what each name stands for. */
import { quote, spell } from "@gridproof/grid-core/internal";
import type {
  BoardValue,
  CellValue,
  IntegerValue,
  NumbersValue,
  Sides,
  SymbolsValue,
  Value,
  WordValue,
} from "../format.ts";
import { boundOf, rangeOf } from "./bound.ts";
import { choiceOf, fieldsOf, isOn, type Item } from "./yaml.ts";

/** A key that is off is left out, so that it does not change the problem's UUID. */
export function valueOf(item: Item): Value {
  if (!item.isMap) return { kind: "integer", ...rangeOf(item) };
  const has = (key: string): boolean => item.entries("").some((entry) => entry.key === key);
  if (has("rows") || has("columns")) return has("numbers") ? numbersOf(item) : symbolsOf(item);
  if (has("cell")) return cellOf(item);
  if (has("letters") || has("length")) return wordOf(item);
  if (has("range") || has("distinct")) return integerOf(item);
  return has("numbers") ? numbersOf(item) : symbolsOf(item);
}

/** Nothing unless the item has sides and no more. */
export function boardOf(item: Item): BoardValue | undefined {
  const keys = item.isMap ? item.entries("").map(({ key }) => key).sort() : [];
  if (`${keys}` !== "columns,rows") return undefined;
  return { kind: "board", ...sidesOf(item, fieldsOf(item, ["rows", "columns"])) };
}

function integerOf(item: Item): IntegerValue {
  const { range, distinct } = fieldsOf(item, ["range", "distinct"]);
  return {
    kind: "integer",
    ...rangeOf(
      range ?? item.fail(`${item.key} needs a range, as in { range: 1..N, distinct: true }`),
    ),
    distinct: isOn(distinct) || undefined,
  };
}

function wordOf(item: Item): WordValue {
  const { letters, length } = fieldsOf(item, ["letters", "length"]);
  if (!letters || !length) {
    return item.fail(
      `${item.key} needs letters and a length, as in { letters: "UDLR", length: 1..100 }`,
    );
  }
  return { kind: "word", letters: symbols(letters), ...rangeOf(length) };
}

function sidesOf(grid: Item, fields: { rows?: Item; columns?: Item }): Sides {
  const [rows, columns] = (["rows", "columns"] as const).map((side) => {
    const item = fields[side] ??
      grid.fail(`${grid.key} needs ${side}, as in { rows: H, columns: W, cells: ".#" }`);
    return bound(item);
  });
  return { rows, columns };
}

function numbersOf(item: Item): NumbersValue {
  const fields = fieldsOf(item, [
    "rows",
    "columns",
    "numbers",
    "distinct",
    "sum",
    "border",
    "diagonal",
    "fixed",
  ]);
  const distinct = fields.distinct ? choiceOf(fields.distinct, ["true", "rows", "false"]) : "false";
  const value: NumbersValue = {
    kind: "numbers",
    ...sidesOf(item, fields),
    ...rangeOf(fields.numbers!),
    distinct: distinct === "rows" ? distinct : distinct === "true" || undefined,
    sum: fields.sum && rangeOf(fields.sum),
    border: fields.border && bound(fields.border),
    diagonal: fields.diagonal && bound(fields.diagonal),
    fixed: fields.fixed?.entries("a map such as { 1 1: 0 }").map((entry) => ({
      ...fixedAt(entry),
      number: bound(entry),
    })),
  };
  const isRepeated = value.border !== undefined ||
    value.diagonal !== undefined && distinct === "true" ||
    value.fixed?.some(({ row, column }) => column === "*" || row === "*" && distinct === "true");
  if (value.distinct && isRepeated) {
    fields.distinct!.fail(
      "a border, a diagonal or a * in fixed repeats a number, so the numbers cannot be distinct",
    );
  }
  return value;
}

function symbolsOf(item: Item): SymbolsValue {
  const fields = fieldsOf(item, [
    "rows",
    "columns",
    "cells",
    "once",
    "count",
    "connected",
    "fixed",
    "border",
    "diagonal",
    "spaced",
    "numbers",
  ]);
  const cells = symbols(
    fields.cells ?? item.fail(
      `${item.key} needs cells, as in cells: ".#", or numbers, as in numbers: 0..9; a board that is not printed is left out of input`,
    ),
  );
  const once = fields.once && symbols(fields.once);
  const both = [...once ?? ""].find((symbol) => cells.includes(symbol));
  if (both) fields.once!.fail(`${quote(both)} stands once, so leave it out of cells`);
  const [border, diagonal] = [fields.border, fields.diagonal].map((item) => {
    const held = item && symbol(item);
    if (held && once?.includes(held)) {
      item!.fail(`${quote(held)} stands once, so it cannot be the ${item!.key}`);
    }
    return held;
  });
  const fixed = fields.fixed?.entries('a map such as { 1 1: "." }').map((entry) => ({
    ...fixedAt(entry),
    symbol: symbol(entry),
  }));
  const spaced = fields.spaced && isOn(fields.spaced);
  const counts = fields.count?.entries("a map such as { P: 2 }").map((entry) => {
    const counted = symbol({ ...entry, key: "count", text: () => entry.key });
    if (once?.includes(counted)) {
      entry.fail(`${quote(counted)} stands once, so leave it out of count`);
    }
    return [counted, rangeOf(entry)];
  });
  const count = counts && Object.fromEntries(counts);
  const value: SymbolsValue = {
    kind: "symbols",
    ...sidesOf(item, fields),
    cells,
    once,
    fixed,
    border,
    spaced,
    count,
    diagonal,
  };
  return { ...value, connected: fields.connected && connectedOf(fields.connected, value) };
}

function connectedOf(item: Item, grid: SymbolsValue): SymbolsValue["connected"] {
  const text = item.text("true, or some symbols,");
  if (/^false$/i.test(text)) return undefined;
  if (grid.cells.length < 2) item.fail("connected needs a wall, which is the second of the cells");
  if (grid.cells.startsWith("#.")) {
    item.warn('the wall is the second of the cells, here "."; for "#", write cells: ".#"');
  }
  if (/^true$/i.test(text)) return true;
  const stray = [...symbols(item)].find((symbol) => !symbolsIn(grid).includes(symbol));
  return stray
    ? item.fail(
      `${quote(stray)} is not a symbol of this grid; connected is true, or some of its symbols`,
    )
    : text;
}

/** All that may stand on a grid. */
export function symbolsIn(
  { cells, once, border, diagonal, fixed = [], count = {} }: SymbolsValue,
): string {
  return [
    cells,
    once,
    border,
    diagonal,
    ...fixed.map(({ symbol }) => symbol),
    ...Object.keys(count),
  ].join(
    "",
  );
}

function cellOf(item: Item): CellValue {
  const { cell, on, not, from, order, distinct } = fieldsOf(item, [
    "cell",
    "on",
    "not",
    "from",
    "order",
    "distinct",
  ]);
  const textOf = (other: Item): string =>
    other.text("an earlier cell's name, or a place such as 1 1,");
  const { places, names } = Object.groupBy(
    not?.list() ?? [],
    (other) => /\s/.test(textOf(other)) ? "places" : "names",
  );
  return {
    kind: "cell",
    grid: cell!.text("a grid's name"),
    on: on && symbols(on),
    not: not && (names ?? []).map(textOf),
    from: from && choiceOf(from, ["0", "1"]) === "0" ? 0 : 1,
    columnFirst: order && choiceOf(order, ["row column", "column row"]) === "column row",
    notAt: places?.map((place) =>
      pairOf(textOf(place), place).map((line) => boundOf(line, place)) as [string, string]
    ),
    distinct: isOn(distinct) || undefined,
  };
}

function fixedAt(entry: Item): { row: string; column: string } {
  const [row, column] = pairOf(entry.key, entry).map((line) =>
    line === "*" ? line : boundOf(line, entry)
  );
  return { row, column };
}

/** Spaces within brackets part nothing. */
function pairOf(text: string, { fail }: Item): string[] {
  const pair = text.replace(/,\s+/g, ",").split(/\s+/);
  return pair.length === 2
    ? pair
    : fail(`expected a row and a column, as in "H W-1", found ${quote(text)}`);
}

function bound(item: Item): string {
  return boundOf(item.text("a number or a name"), item);
}

function symbols(item: Item): string {
  const text = item.text('symbols in quotes, such as ".#",');
  const odd = /[^!-~]/u.exec(text)?.[0];
  if (odd) {
    item.fail(
      `expected visible ASCII symbols with nothing between them for ${item.key}, found ${
        spell(odd)
      }`,
    );
  }
  const twice = [...text].find((symbol, at) => text.indexOf(symbol) < at);
  if (twice) item.fail(`${quote(twice)} stands twice in ${item.key}; symbols are taken literally`);
  const [run] = /[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d/.exec(text) ?? [];
  if (run) {
    item.warn(
      `${
        quote(run)
      } in ${item.key} is three symbols, not a range; for a range, write each symbol out`,
    );
  }
  return text;
}

function symbol(item: Item): string {
  const text = symbols(item);
  return text.length === 1
    ? text
    : item.fail(`expected one symbol for ${item.key}, found ${quote(text)}`);
}
