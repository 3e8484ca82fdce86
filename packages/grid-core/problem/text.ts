/** Writes the parts of a puzzle as the lines of an input. Each refuses a value of the wrong shape. */
import { InputError, spell } from "../input/errors.ts";
import { type Cell, isCell } from "../structures/grid.ts";
import { isListOf } from "./rules.ts";

/** The rows of a board, each with its line break. */
export function rowsText(rows: readonly string[]): string {
  if (!isListOf(rows, (row) => typeof row === "string")) {
    throw new TypeError("expected a board's rows as an array of strings");
  }
  const bad = rows.findIndex((row) => !/^[!-~]*$/.test(row) || row.length !== rows[0].length);
  if (bad < 0) return rows.map((row) => `${row}\n`).join("");
  const found = `row ${bad + 1}, ${spell(rows[bad].slice(0, 40))}`;
  throw new InputError(`expected rows of one length with only symbols in them, found ${found}`);
}

/** A cell's row and column. */
export function cellText(cell: Cell): string {
  if (isCell(cell)) return cell.join(" ");
  throw new TypeError("expected each cell as [row, column], two whole numbers");
}

/** A line with the number of some items, and then the text of each. */
export function listText<Item>(
  name: string,
  items: readonly Item[],
  textOf: (item: Item) => string,
): string {
  if (!Array.isArray(items)) throw new TypeError(`expected the ${name} as an array`);
  return `${items.length}\n${Array.from(items, textOf).join("")}`;
}
