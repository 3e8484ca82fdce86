/** The line of a layout that some rows of the samples are instances of. */
import { COST, type Priced } from "./costs.ts";
import type { Choice, Field, Line } from "./layout.ts";
import { isInteger, isReal } from "./samples.ts";

/** A longer line is a list. */
export const MAX_FIELDS = 8;
const MAX_CHOICES = 8;
const KEYWORD = /^([A-Za-z][\w-]*|\d\/\d|[!#-/:-~])$/;
const DIRECTION = /^(north|south|east|west|up|down|left|right)$/i;

export function lineOf(rows: string[][]): Priced<Line> | undefined {
  const { length } = rows[0];
  if (length > MAX_FIELDS || rows.some((words) => words.length !== length)) return undefined;
  const fields: Field[] = [];
  let cost = COST.line;
  for (let at = 0; at < length; at++) {
    const words = rows.map((words) => words[at]);
    const kind = words.every(isInteger) ? "integer" : "word";
    if (kind === "word" && words.some(isReal)) return undefined;
    fields.push({ kind });
    cost += kind === "integer" ? COST.integer : costOf(words);
  }
  return [{ kind: "line", fields }, cost];
}

function costOf(words: string[]): number {
  // Numbers among words mean that two kinds of line were run together.
  if (words.some(isInteger)) return COST.word + COST.coincidence;
  return words.every(({ length }) => length === 1) ? COST.letter : COST.word;
}

/** One line for all the rows of a repeat, or a choice of lines by their first word. */
export function repeatedLineOf(rows: string[][]): Priced<Line | Choice> | undefined {
  if (rows.length === 0 || rows.some((words) => words.length === 0)) return undefined;
  const line = lineOf(rows);
  if (line?.[0].fields[0].kind === "integer") return line;
  const byFirst = Map.groupBy(rows, ([first]) => first);
  const firsts = [...byFirst.keys()].sort();
  if (firsts.length > MAX_CHOICES) return line;
  // Such words are commands. Others are data, and any word of their letters will do.
  const areCommands = firsts.some(({ length }) => length > 1) &&
    (2 * firsts.length <= rows.length || firsts.every((word) => DIRECTION.test(word)) ||
      rows.some(({ length }) => length > 1) && firsts.every((word) => /^[A-Z]{3,}$/.test(word)));
  // Lines that begin with their own length are lists, which a problem file cannot describe.
  const areNumbered = firsts.every((word) => /^\d$/.test(word)) &&
    rows.some((words) => +words[0] !== words.length - 1);
  const canChoose = areNumbered || firsts.every((word) => KEYWORD.test(word));
  if (!canChoose || line && !areCommands) return line;
  const items: Line[] = [];
  let cost = COST.line;
  for (const first of firsts) {
    const rest = lineOf(byFirst.get(first)!.map((words) => words.slice(1)));
    if (!rest) return line;
    items.push({ ...rest[0], keyword: first });
    cost += rest[1];
  }
  return [{ kind: "choice", items }, areCommands ? COST.line + COST.letter : cost];
}
