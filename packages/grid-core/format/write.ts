import { InputError, spell } from "../input/errors.ts";
import { isCell } from "../structures/grid.ts";
import {
  type Fields,
  type Format,
  type Input,
  isGrid,
  isRepeat,
  type Line,
  type NumberRows,
} from "./format.ts";

/** An input as text. Throws on what would not read back as it was given, but checks no rule. */
export function write(format: Format, input: Input): string {
  const text: string[] = [];
  const writePart = (lines: readonly Line[], fields: Fields): void => {
    for (const line of lines) {
      if (isRepeat(line)) {
        for (const part of arrayOf(line.as, fields) as Fields[]) writePart(line.lines, part);
        continue;
      }
      const value = format.values[line[0]];
      if (value.kind === "symbols") {
        for (const row of checkedRows(fields?.[line[0]])) {
          text.push(value.spaced ? row.split("").join(" ") : row);
        }
      } else if (value.kind === "numbers") {
        for (const row of arrayOf(line[0], fields) as NumberRows) text.push(row.join(" "));
      } else text.push(line.map((name) => word(format, lines, fields, name)).join(" "));
    }
  };
  writePart(format.lines, input as Fields);
  text.push("");
  return text.join("\n");
}

/** Refuses anything but strings of symbols that have one length. */
export function checkedRows(rows: unknown): string[] {
  if (!Array.isArray(rows) || rows.findIndex((row) => typeof row !== "string") >= 0) {
    throw new TypeError("expected a board's rows as an array of strings");
  }
  const bad = rows.findIndex((row) => !/^[!-~]*$/.test(row) || row.length !== rows[0].length);
  if (bad < 0) return rows;
  const found = `row ${bad + 1}, ${spell(rows[bad].slice(0, 40))}`;
  throw new InputError(`expected rows of one length with only symbols in them, found ${found}`);
}

function word(format: Format, lines: readonly Line[], fields: Fields, name: string): string {
  const value = format.values[name];
  if (value.kind !== "cell") return String(measure(format, lines, fields, name) ?? fields[name]);
  const cell = fields?.[name];
  if (!isCell(cell)) throw new TypeError("expected each cell as [row, column], two whole numbers");
  const numbers = cell.map((number) => number - 1 + (value.from ?? 1));
  return (value.columnFirst ? numbers.reverse() : numbers).join(" ");
}

/** The side or the count that an integer stands for, if it does. */
function measure(
  format: Format,
  lines: readonly Line[],
  fields: Fields,
  name: string,
): number | undefined {
  for (const line of lines) {
    if (isRepeat(line)) {
      const parts = arrayOf(line.as, fields) as Fields[];
      if (line.repeat === name) return parts.length;
      const inner = parts.length > 0 ? measure(format, line.lines, parts[0], name) : undefined;
      if (inner !== undefined) return inner;
      continue;
    }
    const value = format.values[line[0]];
    if (!isGrid(value) || value.rows !== name && value.columns !== name) continue;
    const rows = arrayOf(line[0], fields) as NumberRows;
    if (value.rows === name) return rows.length;
    if (rows.length > 0 || !(name in fields)) return rows[0]?.length ?? 0;
  }
}

function arrayOf(name: string, fields: Fields): unknown {
  if (Array.isArray(fields?.[name])) return fields[name];
  throw new TypeError(`expected the ${name} as an array`);
}
