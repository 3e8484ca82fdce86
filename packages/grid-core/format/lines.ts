/** Ways through the lines of a format, and through the parts of an input. */
import type { Fields, Input, Line, Repeat } from "./format.ts";

export function isRepeat(line: Line): line is Repeat {
  return !Array.isArray(line);
}

/** The names in some lines, without those that are repeated. */
export function namesIn(lines: readonly Line[]): string[] {
  return lines.flatMap((line) => isRepeat(line) ? [] : line);
}

/** The names in some lines, at any depth, in order. */
export function allNamesIn(lines: readonly Line[]): string[] {
  return lines.flatMap((line) => isRepeat(line) ? allNamesIn(line.lines) : line);
}

/** The repeats in some lines, at any depth. */
export function repeatsIn(lines: readonly Line[]): Repeat[] {
  return lines.filter(isRepeat).flatMap((repeat) => [repeat, ...repeatsIn(repeat.lines)]);
}

/** An input or one time of a repeat, with the lines that describe it. */
export interface Part {
  fields: Fields;
  lines: readonly Line[];
}

/** An input, and then each time of each of its repeats. */
export function* partsOf(lines: readonly Line[], input: Input): Generator<Part> {
  const fields = input as Fields;
  yield { fields, lines };
  for (const repeat of lines.filter(isRepeat)) {
    for (const part of fields[repeat.as] as Fields[]) yield* partsOf(repeat.lines, part);
  }
}
