import type { Cell } from "@gridproof/grid-core";
import {
  type Fields,
  type Format,
  type Input,
  isGrid,
  type Line,
  type Repeat,
  type Sides,
  type Written,
} from "./format.ts";
import { keepAll, type Keeper, type Next } from "./keep.ts";
import { kindOf } from "./kinds/table.ts";
import { allNamesIn, chosenIn, countOf, isChoice, isRepeat, repeatsIn } from "./lines.ts";
import { directSizesOf } from "./sizes.ts";
import { Text, textOfRows } from "./text.ts";

/** An input as text. Throws on what would not read back as it was given, but checks no rule. */
export function write(format: Format, input: Input): string {
  return textOf(format, format.lines, (at) => at === 0 ? input as Fields ?? {} : undefined).text;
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
    times: (repeat, next) =>
      waiting.has(repeat) ? keepAll.times(repeat, next) : textOf(format, repeat.lines, next),
    rows: (length, make) => ({ length, text: textOfRows(length, make) }),
  };
}

/** Whether a time of a repeat begins with the line that ends the repeat, or has no text to show that it is there. */
export function looksLikeItsEnd(
  format: Format,
  { lines: [first], until }: Repeat,
  time: Fields,
): boolean {
  const { text } = textOf(format, [first], (at) => [time][at]);
  return text === "" || !!until && text.startsWith(`${until}\n`);
}

function textOf(format: Format, lines: readonly Line[], next: Next<Fields>): Written {
  const [text, sizes] = [new Text(), directSizesOf(format)];
  let length = 0;
  for (let fields; (fields = next(length)) !== undefined; length++) {
    for (const given of lines) {
      const line = chosenIn(fields, given);
      if (isRepeat(line)) {
        const parts = itemsOf<Fields>(line.as, fields);
        text.add(
          ("text" in parts
            ? parts
            : textOf(format, line.lines, (at) => at < parts.length ? parts[at] ?? {} : undefined))
            .text,
        );
        if (line.until) text.add(`${line.until}\n`);
        continue;
      }
      for (let at = 0; at < line.length; at++) {
        const name = line[at];
        const value = format.values[name];
        const data = sizes.has(name)
          ? measure(format, lines, fields, name) ?? fields[name] ?? 0
          : fields[name];
        text.add(kindOf(value).write(value, data));
        if (!isGrid(value)) text.add(at === line.length - 1 ? "\n" : " ");
      }
    }
  }
  return { length, text: text.toString() };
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
      if (countOf(line) === name) return parts.length;
      for (const part of "text" in parts ? [] : parts) {
        const inner = measure(format, line.lines, part, name);
        if (inner !== undefined) return inner;
      }
      continue;
    }
    const [grid] = line as string[];
    const [rows, value] = [itemsOf<ArrayLike<unknown>>(grid, fields), format.values[grid]];
    const isRows = (value as Sides).rows === name;
    if (value.kind === "board") return (fields[grid] as Cell)[+!isRows];
    if (isRows) return rows.length;
    if (!("text" in rows) && rows.length > 0) return rows[0].length;
  }
}

function isSizedBy(format: Format, line: Line, name: string): boolean {
  if (isRepeat(line)) {
    return countOf(line) === name || line.lines.some((inner) => isSizedBy(format, inner, name));
  }
  if (isChoice(line)) return false;
  const value = format.values[line[0]];
  return isGrid(value) && (value.rows === name || value.columns === name);
}

function itemsOf<Item>(name: string, fields: Fields): readonly Item[] | Written {
  const items = fields?.[name] as readonly Item[] | Written;
  if (Array.isArray(items) || typeof (items as Written)?.text === "string") return items;
  throw new TypeError(`expected the ${name} as an array`);
}
