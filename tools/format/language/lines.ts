/** The lines of an input, the ways through them, and where each name stands in them. */
import { between, type Bound, type Formula } from "./formula.ts";

/** Lines that come several times. In an input they are an array of iterations. */
export interface Repeat {
  /** How many times, or with `until` the most. */
  repeat: Bound;
  /** The line that follows the last iteration, or "" for the end of the input. No count is printed. */
  until?: string;
  /** With `until`, the fewest times. */
  least?: Bound;
  /** The name of that array. */
  as: string;
  lines: readonly Line[];
}

/** One of several lines, each of which begins with a quoted word of its own. */
export interface Choice {
  oneOf: readonly (readonly string[])[];
  /** The field of an input that has the line's index. The line's names are fields beside it. */
  as: string;
}

/** An array has the names on a line. */
export type Line = readonly string[] | Repeat | Choice;

/** An input as plain data: an object with a field for each name. */
export type Input = object;
/** An input or one iteration of a repeat, as the code of this folder sees it. */
export type Fields = Record<string, unknown>;

export function isNames(line: Line): line is readonly string[] {
  return Array.isArray(line);
}

export function isRepeat(line: Line): line is Repeat {
  return !isNames(line) && "repeat" in line;
}

export function isChoice(line: Line): line is Choice {
  return !isNames(line) && "oneOf" in line;
}

/** The names in some lines, without those that stand under another line. */
export function namesIn(lines: readonly Line[]): string[] {
  return lines.flatMap((line) => isNames(line) ? line : []);
}

/** The names in some lines, at any depth, in order. */
export function allNamesIn(lines: readonly Line[]): string[] {
  return lines.flatMap((line) =>
    isNames(line) ? line : allNamesIn(isRepeat(line) ? line.lines : line.oneOf)
  );
}

/** The repeats in some lines, at any depth. */
export function repeatsIn(lines: readonly Line[]): Repeat[] {
  return lines.filter(isRepeat).flatMap((repeat) => [repeat, ...repeatsIn(repeat.lines)]);
}

export function repeatedChoicesIn(lines: readonly Line[]): Choice[] {
  return repeatsIn(lines).flatMap((repeat) => repeat.lines.filter(isChoice));
}

/** A repeat's count. One that is not printed has a name of our own. */
export function countOf({ repeat, until, as }: Repeat): Bound {
  return until === undefined ? repeat : `_${as.replace(" ", "_")}`;
}

/** A name for users. That of an unprinted count is one such as "repeat-1". */
export function shown(name: string): string {
  return name.startsWith("_") ? name.slice(1).replace("_", "-") : name;
}

/** A choice's line in some part of an input, or else the line itself. */
export function chosenIn(fields: Fields, line: Line): Exclude<Line, Choice> {
  return isChoice(line) ? line.oneOf[fields[line.as] as number] : line;
}

/** An input or one iteration of a repeat, with the lines that it has. */
export interface Part {
  fields: Fields;
  lines: readonly Line[];
  outer?: Part;
}

/** An input, and then each iteration of each of its repeats. */
export function* partsOf(lines: readonly Line[], input: Input, outer?: Part): Generator<Part> {
  const fields = input as Fields;
  const part = { fields, lines: lines.map((line) => chosenIn(fields, line)), outer };
  yield part;
  for (const repeat of lines.filter(isRepeat)) {
    for (const inner of fields[repeat.as] as Fields[]) yield* partsOf(repeat.lines, inner, part);
  }
}

/** A repeat, or one line of a choice. Its names are in scope only within it. */
export interface Block {
  line: Repeat | Choice;
  count: Formula;
  /** In the order of {@linkcode Position}. */
  start: number;
  end: number;
}

/** Where something stands in the lines. */
export interface Position {
  /** Rises along the text. */
  order: number;
  /** Outermost first. */
  within: readonly Block[];
}

/** By name, and for a repeat or a choice by its `as`. */
export function positionsIn(lines: readonly Line[]): Map<string, Position> {
  const positions = new Map<string, Position>();
  let order = 0;
  const visit = (line: Line, within: readonly Block[]): void => {
    if (isNames(line)) {
      return line.forEach((name) => positions.set(name, { order: order++, within }));
    }
    const start = order++;
    positions.set(line.as, { order: start, within });
    const count = isRepeat(line) ? countOf(line) : between(0, 1);
    const blocks = (isRepeat(line) ? [line.lines] : line.oneOf.map((one) => [one])).map((lines) => {
      const block: Block = { line, count, start, end: start };
      for (const inner of lines) visit(inner, [...within, block]);
      return block;
    });
    for (const block of blocks) block.end = order;
    order++;
  };
  for (const line of lines) visit(line, []);
  return positions;
}

/** Whether the names at one position are in scope at another, if they come earlier. */
export function isSeenFrom(
  user: Pick<Position, "within">,
  { within }: Pick<Position, "within">,
): boolean {
  return within.every((block, depth) => user.within[depth] === block);
}

/** The repeat whose lines `count(word)` counts, if the word begins a line of `one of` and stands nowhere else. */
export function repeatCounting(
  word: string,
  { lines, positions }: { lines: readonly Line[]; positions: ReadonlyMap<string, Position> },
): Block | undefined {
  const choice = positions.get(word)?.within.at(-1)?.line;
  const isFirst = choice && isChoice(choice) && choice.oneOf.some(([first]) => first === word);
  const uses = allNamesIn(lines).filter((name) => name === word).length;
  return isFirst && uses === 1 ? innermostRepeat(positions.get(word)!) : undefined;
}

export function innermostRepeat({ within }: Position): Block | undefined {
  return within.findLast(({ line }) => isRepeat(line));
}
