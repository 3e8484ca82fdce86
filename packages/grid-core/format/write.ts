import { InputError, spell } from "../input/errors.ts";
import { isCell } from "../structures/grid.ts";
import {
  allNamesIn,
  type Fields,
  type Format,
  type Input,
  isGrid,
  isRepeat,
  type Line,
  type NumberRows,
  type Repeat,
  repeatsIn,
  type Sides,
  type Written,
} from "./format.ts";
import { keepAll, type Keeper } from "./keep.ts";

const PIECE_LENGTH = 1 << 14;

/** An input as text. Throws on what would not read back as it was given, but checks no rule. */
export function write(format: Format, input: Input): string {
  return textOf(format, format.lines, 1, () => input as Fields);
}

/** Keeps repeats and numbers as text, for an input that is only to be written. */
export function keepText(format: Format): Keeper {
  const order = allNamesIn(format.lines);
  // A cell has no place until its grid has been made, which may be after the repeat.
  const waits = ({ lines }: Repeat): boolean =>
    allNamesIn(lines).some((name, _, own) => {
      const value = format.values[name];
      return value.kind === "cell" && order.indexOf(value.grid) > order.indexOf(own.at(-1)!);
    });
  const waiting = new Set(repeatsIn(format.lines).filter(waits));
  return {
    times: (repeat, length, make) =>
      waiting.has(repeat)
        ? keepAll.times(repeat, length, make)
        : { length, text: textOf(format, repeat.lines, length, make) },
    rows: (length, make) => ({ length, text: textOfRows(length, make) }),
  };
}

/** Puts together very many texts. It joins short ones into pieces and links those, which copies nothing. */
class Text {
  #whole = "";
  #piece: string[] = [];
  #length = 0;

  add(text: string): void {
    this.#length += text.length;
    if (this.#length <= PIECE_LENGTH) return void this.#piece.push(text);
    [this.#whole, this.#piece, this.#length] = [this.toString() + text, [], 0];
  }

  toString(): string {
    return this.#whole + this.#piece.join("");
  }
}

function textOfRows(count: number, rowAt: (at: number) => NumberRows[number]): string {
  const text = new Text();
  for (let at = 0; at < count; at++) text.add(`${rowAt(at).join(" ")}\n`);
  return text.toString();
}

function textOf(
  format: Format,
  lines: readonly Line[],
  count: number,
  partAt: (at: number) => Fields,
): string {
  const text = new Text();
  for (let at = 0; at < count; at++) {
    const fields = partAt(at);
    for (const line of lines) {
      if (isRepeat(line)) {
        const parts = itemsOf<Fields>(line.as, fields);
        text.add(
          "text" in parts
            ? parts.text
            : textOf(format, line.lines, parts.length, (at) => parts[at]),
        );
        continue;
      }
      const value = format.values[line[0]];
      if (value.kind === "symbols") {
        for (const row of checkedRows(fields?.[line[0]])) {
          text.add(`${value.spaced ? row.split("").join(" ") : row}\n`);
        }
      } else if (value.kind === "numbers") {
        const rows = itemsOf<NumberRows[number]>(line[0], fields);
        text.add("text" in rows ? rows.text : textOfRows(rows.length, (at) => rows[at]));
      } else {
        for (const name of line) {
          text.add(word(format, lines, fields, name) + (name === line.at(-1) ? "\n" : " "));
        }
      }
    }
  }
  return text.toString();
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
  if (value.kind !== "cell") {
    const isSize = lines.some((line) => isSizedBy(format, line, name));
    return String(
      isSize ? measure(format, lines, fields, name) ?? fields[name] ?? 0 : fields[name],
    );
  }
  const cell = fields?.[name];
  if (!isCell(cell)) throw new TypeError("expected each cell as [row, column], two whole numbers");
  const numbers = cell.map((number) => number - 1 + (value.from ?? 1));
  return (value.columnFirst ? numbers.reverse() : numbers).join(" ");
}

/** The side or the count that an integer stands for, if the data shows it. A grid with no rows shows no width. */
function measure(
  format: Format,
  lines: readonly Line[],
  fields: Fields,
  name: string,
): number | undefined {
  for (const line of lines.filter((line) => isSizedBy(format, line, name))) {
    if (isRepeat(line)) {
      const parts = itemsOf<Fields>(line.as, fields);
      if (line.repeat === name) return parts.length;
      for (const part of "text" in parts ? [] : parts) {
        const inner = measure(format, line.lines, part, name);
        if (inner !== undefined) return inner;
      }
      continue;
    }
    const rows = itemsOf<ArrayLike<unknown>>(line[0], fields);
    if ((format.values[line[0]] as Sides).rows === name) return rows.length;
    if (!("text" in rows) && rows.length > 0) return rows[0].length;
  }
}

function isSizedBy(format: Format, line: Line, name: string): boolean {
  if (isRepeat(line)) {
    return line.repeat === name || line.lines.some((inner) => isSizedBy(format, inner, name));
  }
  const value = format.values[line[0]];
  return isGrid(value) && (value.rows === name || value.columns === name);
}

function itemsOf<Item>(name: string, fields: Fields): readonly Item[] | Written {
  const items = fields?.[name] as readonly Item[] | Written;
  if (Array.isArray(items) || typeof (items as Written)?.text === "string") return items;
  throw new TypeError(`expected the ${name} as an array`);
}
