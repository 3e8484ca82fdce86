import type { Fields, Format, Input, Line, Repeat, Sides, Written } from "./format.ts";
import { isGrid } from "./format.ts";
import { keepAll, type Keeper } from "./keep.ts";
import { kindOf } from "./kinds/table.ts";
import { allNamesIn, isRepeat, repeatsIn } from "./lines.ts";
import { Text, textOfRows } from "./text.ts";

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
      for (const name of line) {
        const value = format.values[name];
        const isSize = lines.some((line) => isSizedBy(format, line, name));
        const data = isSize
          ? measure(format, lines, fields, name) ?? fields[name] ?? 0
          : fields?.[name];
        text.add(kindOf(value).write(value, data));
        if (!isGrid(value)) text.add(name === line.at(-1) ? "\n" : " ");
      }
    }
  }
  return text.toString();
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
