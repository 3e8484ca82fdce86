/** What a constraint says of the order of a variable's elements, and of which must differ. */
import { compare } from "./chains.ts";
import { addOnce, MENTION, need, type Reading, subscriptsOf } from "./reading.ts";

/** A range of indices must leave no element out, since keys and rules hold for all. */
export function coversAll(reading: Reading, first: string, last: string): void {
  // It may only number the tests or the queries.
  if (!reading.text.includes("[")) return;
  const bare = (text: string): string => text.replace(/[‹›*≤<]|\[.*\]|_\w/g, "");
  const end = bare(last) + (last.startsWith("<") ? "-1" : "");
  // Neighbours, as in A_i ≤ A_{i+1}, stop one short.
  const short = reading.text.includes("+1]") ? "-1" : "";
  const values = (reading.text.match(MENTION) ?? []).flatMap((one) =>
    reading.valuesOf(one.replace(/\[.*\]/, ""))
  );
  const ends = values.flatMap((value) => {
    const { spans, subscripts } = reading.variableOf(value);
    // A string's letters have no subscript in the input section.
    const length = value.kind === "word" ? value.high : value.keys.columns ?? [];
    return [...spans, ...[subscripts.at(-1), length].flat().map((last) => ({ first: 1, last }))];
  });
  need(ends.some((one) => one.first >= +first && bare(`${one.last}`) + short === end));
}

export function sorted({ text, valuesOf }: Reading, base: string, sign: string): void {
  // Only rows can be sorted, and nothing puts one variable wholly before another.
  need(!/;[i-l]\]/.test(text) && text.split("…").length <= 2);
  const order = { "<": "rising", "≤": "not-falling", ">": "falling", "≥": "not-rising" }[sign];
  for (const { keys } of valuesOf(`‹${base}›`)) keys.sorted = order;
}

/** As in A_1 = 1. That may also be a number of its own. */
export function startsWith(reading: Reading, base: string, first: string): void {
  const [value] = reading.valuesOf(`‹${base}›`);
  if (value?.keys.rows !== "1") return compare(reading, `‹${base}[1]›=${first}`);
  need(reading.variableOf(value).spans.at(-1)?.first === 1);
  value.keys.fixed = `{ 1 1: ${first} }`;
}

export function allDistinct(reading: Reading): void {
  need(reading.subjects().length === 1 && !/character|length|文字(?!列)|長さ/.test(reading.text));
  distinct(reading, reading.subjects(), reading.text.includes("[i;1]"));
}

/** As in A_i ≠ A_j. */
export function unequal(reading: Reading, one: string, _base: string, other: string): void {
  const [[row, column], [otherRow]] = [one, other].map(subscriptsOf);
  need(one !== other && reading.valuesOf(other));
  distinct(reading, [one], !!column && row === otherRow);
}

export function distinctTuples(reading: Reading, tuple: string, other?: string): void {
  need(!other || tuple.replaceAll("[i", "[j") === other);
  distinct(reading, tuple.match(MENTION)!);
}

export function permutation(reading: Reading, first: string, last: string): void {
  compare(reading, `${first}≤${reading.subjects()}≤${last}`);
  for (const subject of reading.subjects()) distinct(reading, [subject]);
}

/** Several mentions are a tuple. `inRows` is for elements that differ only within one row. */
function distinct(reading: Reading, mentions: string[], inRows = false): void {
  const values = mentions.flatMap(reading.valuesOf);
  need(values.length === mentions.length);
  if (values.length > 1) {
    return addOnce(reading.sheet.rules, `distinct(${values.map(({ name }) => name).join(", ")})`);
  }
  const [{ kind, keys }] = values, { subscripts, spans } = reading.variableOf(values[0]);
  // Nothing keeps a word's letters apart.
  need(spans.length > 0 && subscriptsOf(mentions[0]).length <= subscripts.length);
  // A list with two subscripts is one row of its variable.
  const isRow = keys.rows === "1" && subscripts.length > 1;
  need(isRow ? inRows : kind === "numbers" || !inRows);
  keys.distinct = inRows && !isRow ? "rows" : true;
}
