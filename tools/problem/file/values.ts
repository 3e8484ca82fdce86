/** The `values` key: what each name stands for. */
import { mentioned, quote, spell } from "@gridproof/grid-core/internal";
import type {
  CellValue,
  NumbersValue,
  Range,
  Sides,
  SymbolsValue,
  Value,
} from "@gridproof/grid-core/kit";
import { withLine } from "./layout.ts";
import { fieldsOf, type Item } from "./yaml.ts";

export function valueOf(item: Item): Value {
  if (!item.isMap) return { kind: "integer", ...rangeOf(item) };
  const keys = item.entries("").map(({ key }) => key);
  if (keys.includes("cell") && !keys.includes("rows")) return cellOf(item);
  return keys.includes("numbers") ? numbersOf(item) : symbolsOf(item);
}

function rangeOf(item: Item): Range {
  const text = item.text("a range such as 1..100");
  const ends = text.split("..");
  if (ends.length !== 2) {
    item.fail(`expected a range such as 1..100 for ${item.key}, found ${spell(text.slice(0, 40))}`);
  }
  const [min, max] = ends.map((end) => bound(end, item));
  return { min, max };
}

function bound(text: string, { line }: Item): string {
  withLine(line, () => mentioned(text));
  return text.trim();
}

function sidesOf(grid: Item, fields: { rows?: Item; columns?: Item }): Sides {
  const [rows, columns] = (["rows", "columns"] as const).map((side) => {
    const item = fields[side] ??
      grid.fail(`${grid.key} needs ${side}, as in { rows: H, columns: W, cells: ".#" }`);
    return bound(item.text("a number or a name"), item);
  });
  return { rows, columns };
}

function numbersOf(item: Item): NumbersValue {
  const fields = fieldsOf(item, ["rows", "columns", "numbers"]);
  return { kind: "numbers", ...sidesOf(item, fields), ...rangeOf(fields.numbers!) };
}

function symbolsOf(item: Item): SymbolsValue {
  const fields = fieldsOf(item, [
    "rows",
    "columns",
    "cells",
    "once",
    "fixed",
    "border",
    "spaced",
    "numbers",
  ]);
  const cells = symbols(
    fields.cells ??
      item.fail(`${item.key} needs cells, as in cells: ".#", or numbers, as in numbers: 0..9`),
  );
  const once = fields.once && symbols(fields.once);
  const both = [...once ?? ""].find((symbol) => cells.includes(symbol));
  if (both) fields.once!.fail(`${quote(both)} stands once, so leave it out of cells`);
  const border = fields.border && symbol(fields.border);
  if (border && once?.includes(border)) {
    fields.border!.fail(`${quote(border)} stands once, so it cannot be the border`);
  }
  const fixed = fields.fixed?.entries('a map such as { 1 1: "." }').map((entry) => {
    const place = entry.key.split(/\s+/);
    if (place.length !== 2) {
      entry.fail(`expected a row and a column, as in "H W-1", found ${quote(entry.key)}`);
    }
    return { row: bound(place[0], entry), column: bound(place[1], entry), symbol: symbol(entry) };
  });
  const spaced = fields.spaced && choice(fields.spaced, ["true", "false"]) === "true";
  return { kind: "symbols", ...sidesOf(item, fields), cells, once, fixed, border, spaced };
}

function cellOf(item: Item): CellValue {
  const { cell, on, not, from, order } = fieldsOf(item, ["cell", "on", "not", "from", "order"]);
  return {
    kind: "cell",
    grid: cell!.text("a grid's name"),
    on: on && symbols(on),
    not: not?.list().map((other) => other.text("an earlier cell's name")),
    from: from && choice(from, ["0", "1"]) === "0" ? 0 : 1,
    columnFirst: order && choice(order, ["row column", "column row"]) === "column row",
  };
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
  return twice
    ? item.fail(`${quote(twice)} stands twice in ${item.key}; symbols are taken literally`)
    : text;
}

function symbol(item: Item): string {
  const text = symbols(item);
  return text.length === 1
    ? text
    : item.fail(`expected one symbol for ${item.key}, found ${quote(text)}`);
}

function choice(item: Item, choices: string[]): string {
  const expected = choices.join(" or ");
  const text = item.text(expected).toLowerCase().split(/\s+/).join(" ");
  return choices.includes(text)
    ? text
    : item.fail(`expected ${expected} for ${item.key}, found ${spell(text.slice(0, 40))}`);
}
