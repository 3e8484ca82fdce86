import { type Formula, INDEX, termOf } from "../language/formula.ts";
import type { Property } from "../values/property.ts";
import type { Format, Value } from "../values/value.ts";
import { rulesOf, totalsOf } from "../walk/rules.ts";
import SCRIPT from "./validator.py" with { type: "text" };

/** A Python program that holds an input to a problem's format, and needs nothing of gridproof. */
export function formatValidator(
  { format, subtasks }: { format: Format; subtasks: { format: Format }[] },
): string {
  const formats = [format, ...subtasks.map(({ format }) => format)];
  const data = Object.fromEntries(
    formats.map((one, at) => [at ? `subtask${at}` : "", dataOf(one)]),
  );
  const escaped = (character: string): string =>
    `\\U${character.codePointAt(0)!.toString(16).padStart(8, "0")}`;
  const literal = JSON.stringify(JSON.stringify(data)).replace(/[^ -~]/gu, escaped);
  const pieces = formats.flatMap(({ values }) => Object.values(values))
    .flatMap((value) => [value, ...value.properties].map((one) => one.python.code));
  return `${[SCRIPT, ...new Set(pieces)].join("\n")}\n\nvalidate(json.loads(${literal}))\n`;
}

function dataOf(format: Format): object {
  const { lines, bounds } = format;
  const own = ({ kind, python }: Value | Property): object => ({ kind, ...python.data });
  const values = Object.fromEntries(
    Object.values(format.values).map((value) => [
      value.name,
      { ...own(value), layout: value.layout, properties: value.properties.map(own) },
    ]),
  );
  // In the data a formula is its text, or for one that has none its Python.
  const formulas = new Map(bounds.map((bound) => [bound, pythonOf(format, bound)]));
  const added = (formula: Formula): string => {
    const code = pythonOf(format, formula);
    formulas.set(code, code);
    return code;
  };
  const rules = rulesOf(format).map(({ text, needs, after }) => ({
    text,
    after,
    needs: needs.map(([low, high]) => [added(low), added(high)]),
  }));
  const totals = totalsOf(format).map(({ name, term, after, blocks }) => ({
    name,
    after,
    term: added(term),
    start: blocks[0].line.as,
  }));
  return { lines, values, rules, totals, formulas: Object.fromEntries(formulas) };
}

/** Python's // and % round down, as ours do. A name stands only as a string. */
function pythonOf(format: Format, formula: Formula): string {
  const term = termOf(formula);
  if (term === INDEX && !format.positions.has(INDEX)) return 'loops[-1]["index"]';
  if (typeof term !== "object") {
    return typeof term === "string" ? `known[${JSON.stringify(term)}]` : `${term}`;
  }
  const [left, right] = [term.left, term.right].map((operand) => pythonOf(format, operand));
  const operator = term.operator.replace("/", "//");
  return operator.length > 2 ? `${operator}(${left}, ${right})` : `(${left} ${operator} ${right})`;
}
