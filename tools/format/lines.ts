/** Ways through the lines of a format, and through the parts of an input. */
import type { Bound, Choice, Fields, Format, Input, Line, Repeat } from "./format.ts";

export function isNames(line: Line): line is readonly string[] {
  return Array.isArray(line);
}

export function isRepeat(line: Line): line is Repeat {
  return !isNames(line) && "repeat" in line;
}

export function isChoice(line: Line): line is Choice {
  return !isNames(line) && "oneOf" in line;
}

/** The lines that stand under a repeat or a choice. */
function linesUnder(line: Repeat | Choice): readonly Line[] {
  return isRepeat(line) ? line.lines : line.oneOf;
}

/** The names in some lines, without those that stand under another line. */
export function namesIn(lines: readonly Line[]): string[] {
  return lines.flatMap((line) => isNames(line) ? line : []);
}

/** The names in some lines, at any depth, in order. */
export function allNamesIn(lines: readonly Line[]): string[] {
  return lines.flatMap((line) => isNames(line) ? line : allNamesIn(linesUnder(line)));
}

/** The repeats in some lines, at any depth. */
export function repeatsIn(lines: readonly Line[]): Repeat[] {
  return lines.filter(isRepeat).flatMap((repeat) => [repeat, ...repeatsIn(repeat.lines)]);
}

/** A repeat's count. One that is not printed has a name of our own. */
export function countOf({ repeat, until, as }: Repeat): Bound {
  return until === undefined ? repeat : `_${as.replace(/[^\p{L}\p{N}]/gu, "_")}`;
}

/** A choice's line in some part of an input, or else the line itself. */
export function chosenIn(fields: Fields, line: Line): Exclude<Line, Choice> {
  return isChoice(line) ? line.oneOf[fields[line.as] as number] : line;
}

/** An input or one time of a repeat, with the lines that it has. */
export interface Part {
  fields: Fields;
  lines: readonly Line[];
}

/** An input, and then each time of each of its repeats. */
export function* partsOf(lines: readonly Line[], input: Input): Generator<Part> {
  const fields = input as Fields;
  yield { fields, lines: lines.map((line) => chosenIn(fields, line)) };
  for (const repeat of lines.filter(isRepeat)) {
    for (const part of fields[repeat.as] as Fields[]) yield* partsOf(repeat.lines, part);
  }
}

/** A repeat, or one line of a choice. Its names are in scope only within it. */
export interface Block {
  line: Repeat | Choice;
  count: Bound;
  /** In the order of {@linkcode Spot}. */
  start: number;
  end: number;
}

/** Where something stands in a format. */
export interface Spot {
  /** Rises along the text. */
  order: number;
  /** Outermost first. */
  within: readonly Block[];
}

/** By name, and for a repeat by its `as`. */
export const spotsOf: (format: Format) => Map<string, Spot> = perFormat(({ lines }) => {
  const spots = new Map<string, Spot>();
  let order = 0;
  const visit = (line: Line, within: readonly Block[]): void => {
    if (isNames(line)) return line.forEach((name) => spots.set(name, { order: order++, within }));
    const start = order++;
    spots.set(line.as, { order: start, within });
    const count = isRepeat(line) ? countOf(line) : "_between(0,1)";
    const blocks = (isRepeat(line) ? [line.lines] : line.oneOf.map((one) => [one])).map((lines) => {
      const block: Block = { line, count, start, end: start };
      for (const inner of lines) visit(inner, [...within, block]);
      return block;
    });
    for (const block of blocks) block.end = order;
    order++;
  };
  for (const line of lines) visit(line, []);
  return spots;
});

/** Whether the names at one spot are in scope at another, if they come earlier. */
export function isSeenFrom(user: Pick<Spot, "within">, { within }: Pick<Spot, "within">): boolean {
  return within.every((block, depth) => user.within[depth] === block);
}

export function innermostRepeat({ within }: Spot): Block | undefined {
  return within.findLast(({ line }) => isRepeat(line));
}

/** A function that works only once for each format. */
export function perFormat<Result>(work: (format: Format) => Result): (format: Format) => Result {
  const results = new WeakMap<Format, Result>();
  return (format) => {
    if (!results.has(format)) results.set(format, work(format));
    return results.get(format)!;
  };
}
