import type { Format } from "../format.ts";
import { kindOf } from "../kinds/table.ts";
import { repeatsIn } from "../lines.ts";
import { rulesOf, totalsOf } from "../rules.ts";
import { type Term, termOf } from "../terms.ts";
import { BODY, HEAD } from "./validator_script.ts";

/** A Python program that holds an input to a problem's format, and needs nothing of gridproof. */
export function formatValidator(
  { format, subtasks }: { format: Format; subtasks: { format: Format }[] },
): string {
  const formats = Object.fromEntries([
    ["", dataOf(format)],
    ...subtasks.map(({ format }, at) => [`subtask${at + 1}`, dataOf(format)]),
  ]);
  const literal = JSON.stringify(JSON.stringify(formats)).replace(
    /[^ -~]/gu,
    (character) => `\\U${character.codePointAt(0)!.toString(16).padStart(8, "0")}`,
  );
  return `${HEAD}FORMATS = json.loads(${literal})\n${BODY}`;
}

function dataOf(format: Format): object {
  const { lines, values } = format;
  const rules = rulesOf(format).map(({ text, needs, after }) => ({ text, needs, after }));
  const totals = totalsOf(format).map(({ name, term, after, blocks }) => ({
    name,
    term,
    after,
    start: blocks[0].line.as,
  }));
  const bounds = [
    ...Object.values(values).flatMap((value) => kindOf(value).bounds(value)),
    ...repeatsIn(lines).flatMap(({ repeat, least = 0 }) => [repeat, least]),
    ...rules.flatMap(({ needs }) => needs.flat()),
    ...totals.map(({ term }) => term),
  ];
  const formulas = Object.fromEntries(bounds.map((bound) => [bound, pythonOf(termOf(bound))]));
  return { lines, values, rules, totals, formulas };
}

/** Python's // and % round down, as ours do. A name stands only as a string. */
function pythonOf(term: Term): string {
  if (typeof term !== "object") {
    return typeof term === "string" ? `known[${JSON.stringify(term)}]` : `${term}`;
  }
  const [{ operator }, left, right] = [term, pythonOf(term.left), pythonOf(term.right)];
  return operator.length > 1
    ? `${operator}(${left}, ${right})`
    : `(${left} ${operator.replace("/", "//")} ${right})`;
}
