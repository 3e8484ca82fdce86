/** Writes an input's data as text. */
import type { Formula } from "../language/formula.ts";
import { keepAll, type Keeper, type Next } from "../language/keep.ts";
import type { Fields, Input, Line, Part, Repeat } from "../language/lines.ts";
import {
  allNamesIn,
  chosenIn,
  countOf,
  isRepeat,
  namesIn,
  partsOf,
  repeatsIn,
} from "../language/lines.ts";
import { memoized } from "../language/memoized.ts";
import { Text, textOfRows, type Written } from "../language/text.ts";
import type { Format } from "../values/value.ts";

/** It checks no rule. */
export function write(format: Format, input: Input): string {
  return textOf(format, format.lines, (at) => at === 0 ? input as Fields : undefined);
}

/** Keeps repeats and numbers as text, for an input that is only to be written. */
export const keepText: (format: Format) => Keeper = memoized((format) => {
  const waits = (repeat: Repeat): boolean =>
    allNamesIn(repeat.lines).some((name) => waitsBeyond(format, name, repeat));
  const waiting = new Set(repeatsIn(format.lines).filter(waits));
  return {
    iterations: (repeat, next) =>
      waiting.has(repeat)
        ? keepAll.iterations(repeat, next)
        : { text: textOf(format, repeat.lines, next) },
    rows: (count, make, textOf) => ({ text: textOfRows(count, (at) => textOf(make(at))) }),
  };
});

/** Whether some names make one line of text. A collection that stands alone ends its own lines. */
export function isOfWords({ values }: Format, names: readonly string[]): boolean {
  return names.length > 1 || values[names[0]].layout === "words";
}

/** Whether a name in a repeat has no data until after that, as a cell has none until its grid is there. */
export function waitsBeyond({ values }: Format, name: string, repeat: Repeat): boolean {
  const { host, position } = values[name];
  return !!host &&
    values[host].position.order > position.within.find(({ line }) => line === repeat)!.end;
}

/** Whether an iteration begins with the line that ends its repeat, or has no text to show that it is there. */
export function looksLikeItsEnd(
  format: Format,
  { lines: [first], until }: Repeat,
  iteration: Fields,
): boolean {
  const text = textOf(format, [first], (at) => [iteration][at]);
  return text === "" || !!until && text.startsWith(`${until}\n`);
}

function textOf(format: Format, lines: readonly Line[], next: Next<Fields>): string {
  const text = new Text();
  for (let done = 0, fields; (fields = next(done)) !== undefined; done++) {
    for (const given of lines) {
      const line = chosenIn(fields, given);
      if (isRepeat(line)) {
        const parts = fields[line.as] as Fields[] | Written;
        text.add("text" in parts ? parts.text : textOf(format, line.lines, (at) => parts[at]));
        if (line.until) text.add(`${line.until}\n`);
        continue;
      }
      let separator = "";
      for (const name of line) {
        // An empty list takes no space.
        const own = format.values[name].write(fields[name]);
        if (own) text.add(separator + own);
        if (own) separator = " ";
      }
      if (isOfWords(format, line)) text.add("\n");
    }
  }
  return text.toString();
}

/** Mends an input whose collections or repeats were changed: each integer that is just the size of one is set to that. */
export function remeasure({ lines, values }: Pick<Format, "lines" | "values">, input: Input): void {
  const set = (part: Part | undefined, name: Formula, size: number | undefined): void => {
    if (!part || size === undefined) return;
    if (Object.hasOwn(part.fields, `${name}`)) part.fields[`${name}`] = size;
    else set(part.outer, name, size);
  };
  for (const part of partsOf(lines, input)) {
    for (const repeat of part.lines.filter(isRepeat)) {
      set(part, countOf(repeat), (part.fields[repeat.as] as Fields[]).length);
    }
    for (const name of namesIn(part.lines)) {
      const value = values[name];
      const sizes = value.sizeOf(part.fields[name]);
      value.dimensions.forEach(([, size], axis) => set(part, size, sizes[axis]));
    }
  }
}
