import { InputError, quote } from "../input/errors.ts";
import type { Reader, Whole } from "../input/reader.ts";
import { sourceOf } from "../input/scanner.ts";
import { StrictReader } from "../input/strict_reader.ts";
import { type Cell, isWithin, place, sameCell } from "../structures/grid.ts";
import { type BoardPlan, build, demanded, type Maker } from "./build.ts";
import type { Format, Input, SymbolsValue } from "./format.ts";
import { keepAll, type Keeper, keepFirst } from "./keep.ts";

/** Which time of which repeat, for messages. */
type Part = readonly [label: string, number: number];

/** Reads an input that keeps to the letter of its format, or else throws an `InputError`. */
export function validate(format: Format, text: Uint8Array, keep: Keeper = keepAll): Input {
  return readInput(format, new StrictReader(sourceOf(text), () => {}), keep);
}

/** Whether an input keeps to the letter of its format. */
export function fits(format: Format, text: Uint8Array): boolean {
  try {
    validate(format, text, keepFirst(0));
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Reads an input and holds it to its format's rules. The reader says how tidy it must be. */
export function readInput(format: Format, reader: Reader, keep: Keeper = keepAll): Input {
  const labelOf = (name: string): string => {
    const value = format.values[name];
    return value.kind === "cell" && value.label || name;
  };
  const maker: Maker<Part> = {
    integer: (name, ends) => reader.whole(name, ...ends),
    symbols: (name, plan) => readBoard(name, plan, reader),
    numbers(name, [height, width], ends) {
      const field = `a value of ${name}`;
      return keep.rows(height, () => {
        const row: Whole[] = [];
        while (row.length < width) row.push(reader.whole(field, ends[0], ends[1]));
        reader.endLine();
        return row;
      });
    },
    cell(name, { grid, on, from = 1, columnFirst }, size, part) {
      const label = labelOf(name);
      const take = (axis: 0 | 1): number => {
        const most = (size?.[axis] ?? Number.MAX_SAFE_INTEGER - 1) - 1 + from;
        return reader.integer(`${label}'s ${axis ? "column" : "row"}`, from, most) + 1 - from;
      };
      const first = take(columnFirst ? 1 : 0);
      const { line, column } = reader;
      const cell: Cell = columnFirst ? [take(0), first] : [first, take(1)];
      return ({ size, rows, others }) => {
        const fail = (expected: string, found: string): never => {
          reader.enter(...part);
          const where = place([cell[0] - 1 + from, cell[1] - 1 + from]);
          return reader.fail(expected, `${found} at ${where}`, line, column);
        };
        if (!isWithin(size, cell)) fail(`${label} within the ${size.join(" x ")} of ${grid}`, "it");
        const symbol = rows?.[cell[0] - 1][cell[1] - 1];
        if (on && symbol && !on.includes(symbol)) {
          const { names } = format.values[grid] as SymbolsValue;
          const nameOf = (symbol: string): string => names?.[symbol] ?? quote(symbol);
          fail(`${label} on ${[...on].map(nameOf).join(" or ")}`, nameOf(symbol));
        }
        const twin = others.find(([, other]) => sameCell(other, cell));
        return twin ? fail(`${label} and ${labelOf(twin[0])} apart`, "both") : cell;
      };
    },
    repeat(repeat, count, outer, make) {
      const { label = "repeat" } = repeat;
      const parts = keep.times(repeat, count, (at) => {
        reader.enter(label, at + 1);
        return make([label, at + 1]);
      });
      reader.enter(...outer);
      return parts;
    },
    impossible(reason) {
      throw new InputError(`with the numbers so far, ${reason}`, reader.line || 1);
    },
    endLine: () => reader.endLine(),
  };
  const input = build(format, maker, ["", 0]);
  reader.endInput();
  return input;
}

function readBoard(name: string, plan: BoardPlan, reader: Reader): string[] {
  const { size: [height, width], cells, once = "", fixed, border = "", spaced = false } = plan;
  const free = cells + once;
  // The wall leads, as it does in the messages of a problem's own reader.
  const symbols = [
    ...new Set(cells.slice(1, 2) + free + border + fixed.map(({ symbol }) => symbol).join("")),
  ].join("");
  const found = new Map<string, Cell>();
  const one = (symbol: string): string =>
    `one ${plan.names?.[symbol]?.replace(/^(an?|the) (.*)/, "$2 ") ?? ""}${quote(symbol)}`;
  const rows: string[] = [];
  for (let row = 1; row <= height; row++) {
    const text = reader.row(row, width, symbols, spaced);
    const fail = (expected: string, found: string, column: number): never =>
      reader.fail(expected, found, reader.line, spaced ? 2 * column - 1 : column);
    for (let column = 1; (border || fixed.length > 0) && column <= width; column++) {
      const [symbol, wanted] = [text[column - 1], demanded(plan, row, column)];
      if (wanted ? symbol === wanted : free.includes(symbol)) continue;
      const expected = wanted ? quote(wanted) : `one of ${[...free].map(quote).join(" ")}`;
      fail(`${expected} at ${place([row, column])} of ${name}`, quote(symbol), column);
    }
    for (const symbol of once) {
      for (let column = 0; (column = text.indexOf(symbol, column) + 1) > 0;) {
        const [first, here] = [found.get(symbol), [row, column] as const];
        if (first) {
          fail(one(symbol), `one at ${place(first)} and another at ${place(here)}`, column);
        }
        found.set(symbol, here);
      }
    }
    rows.push(text);
    reader.endLine();
  }
  const missing = [...once].find((symbol) => !found.has(symbol));
  if (missing) {
    reader.fail(`${one(missing)} in the grid that ends here`, "none", reader.line || 1, 1);
  }
  return rows;
}
