/** The line of a layout that some rows of the samples are instances of. */
import { COST, type Priced } from "./costs.ts";
import type { Choice, Field, Line } from "./layout.ts";
import { isInteger } from "./samples.ts";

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
    // A problem file has no real numbers, and as words they would be generated as nonsense.
    if (kind === "word" && words.some((word) => /^-?\d+\.\d+$/.test(word))) return undefined;
    fields.push({ kind });
    cost += kind === "integer" ? COST.integer : costOf(words, length === 1);
  }
  return [{ kind: "line", fields }, cost];
}

function costOf(words: string[], isAlone: boolean): number {
  if (words.some(isInteger)) return COST.word + COST.coincidence;
  const isEven = words.every(({ length }) => length === words[0].length);
  if (isEven && words[0].length === 1) return COST.letter;
  // Lines of one length are more often the rows of a grid.
  return COST.word + (isEven && isAlone && words.length > 1 ? COST.constant : 0);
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
  if (line && !areCommands || !areNumbered && !firsts.every((word) => KEYWORD.test(word))) {
    return line;
  }
  const lines = new Map<string, Line>();
  let cost = COST.line;
  for (const first of firsts) {
    const rest = lineOf(byFirst.get(first)!.map((words) => words.slice(1)));
    if (!rest) return line;
    lines.set(first, rest[0]);
    cost += rest[1];
  }
  return [{ kind: "choice", lines }, areCommands ? COST.line + COST.letter : cost];
}
