/** The lines of a layout that some rows of the samples may be instances of. */
import { COST, type Priced } from "./costs.ts";
import type { Choice, Field, Line } from "./layout.ts";
import { isInteger, isNumber } from "./samples.ts";

/** A longer line is a list. */
export const MAX_FIELDS = 8;
const MAX_BEFORE_LIST = 3;
const MAX_CHOICES = 8;
const KEYWORD = /^([A-Za-z][\w-]*|\d\/\d|[!#-/:-~])$/;
const DIRECTION = /^(north|south|east|west|up|down|left|right)$/i;

/** A line of fields, and lines whose last field counts the numbers that follow it. */
export function linesOf(rows: string[][]): Priced<Line>[] {
  const { length } = rows[0];
  const isEven = rows.every((words) => words.length === length);
  const lines = isEven && length <= MAX_FIELDS ? [fieldsOf(rows, length)] : [];
  for (let count = 1; count <= MAX_BEFORE_LIST; count++) {
    const isCounted = rows.every((words) => words[count - 1] === `${words.length - count}`);
    if (!isCounted || isEven && length === count) continue;
    const [line, cost] = fieldsOf(rows, count);
    const columns = { formula: "x", x: line.fields.at(-1) };
    const list = { kind: "numbers", rows: { formula: "1" }, columns } as const;
    lines.push([{ ...line, list }, cost + COST.grid + (isEven ? COST.coincidence : 0)]);
  }
  return lines;
}

function fieldsOf(rows: string[][], count: number): Priced<Line> {
  const fields: Field[] = [];
  let cost = COST.line;
  for (let at = 0; at < count; at++) {
    const words = rows.map((words) => words[at]);
    const kind = words.every(isInteger) ? "integer" : words.every(isNumber) ? "decimal" : "word";
    fields.push({ kind });
    cost += kind === "word" ? costOf(words) : COST.integer;
  }
  return [{ kind: "line", fields }, cost];
}

function costOf(words: string[]): number {
  // Numbers among words mean that two kinds of line were run together.
  if (words.some(isNumber)) return COST.word + COST.coincidence;
  return words.every(({ length }) => length === 1) ? COST.letter : COST.word;
}

/** The same for all the rows of a repeat, which may also be a choice of lines by their first word. */
export function repeatedLinesOf(rows: string[][]): Priced<Line | Choice>[] {
  if (rows.length === 0 || rows.some((words) => words.length === 0)) return [];
  const lines = linesOf(rows);
  const byFirst = Map.groupBy(rows, ([first]) => first);
  const firsts = [...byFirst.keys()].sort();
  const canChoose = firsts.every((word) => /^\d$/.test(word)) ||
    firsts.every((word) => KEYWORD.test(word));
  if (!canChoose || firsts.length > MAX_CHOICES) return lines;
  const items: Line[] = [];
  let cost = COST.line + (lines.length > 0 ? COST.coincidence : 0);
  for (const first of firsts) {
    const [rest] = linesOf(byFirst.get(first)!.map((words) => words.slice(1)));
    if (!rest) return lines;
    items.push({ ...rest[0], keyword: first });
    cost += rest[1];
  }
  // Such words are commands. Others are data, and any word of their letters will do.
  const areCommands = firsts.some(({ length }) => length > 1) &&
    (2 * firsts.length <= rows.length || firsts.every((word) => DIRECTION.test(word)) ||
      rows.some(({ length }) => length > 1) && firsts.every((word) => /^[A-Z]{3,}$/.test(word)));
  return [...lines, [{ kind: "choice", items }, areCommands ? COST.line + COST.letter : cost]];
}
