/** A draft as data, and as YAML. A library would lay it out less like a person. */
import { UNKNOWN } from "../problem/file/unfinished.ts";
import type { Variable } from "./statement/variables.ts";

/** The keys of a map, each with its YAML. Those that are false, empty or undefined are left out. */
export type Keys = Record<string, string | boolean | undefined>;

export interface Value {
  name: string;
  /** A list is a grid of numbers. A cell, an edge or a board is a "place". */
  kind: "number" | "word" | "numbers" | "symbols" | "place";
  keys: Keys;
  /** The known limits of its numbers, or of its length. */
  low: string[];
  high: string[];
  /** What the samples have, for each key that may be unknown and for `low` and `high`. */
  seen: Keys;
  /** The comments above it. */
  remarks: string[];
  /** What a statement calls it. */
  variable?: Variable;
}

export interface Sheet {
  input: string[];
  values: Value[];
  rules: string[];
}

const RANGE_KEYS: Keys = { number: "range", numbers: "numbers", word: "length" };

export function valueOf(kind: Value["kind"], keys: Keys, remarks: string[] = []): Value {
  return { name: "", kind, keys, low: [], high: [], seen: {}, remarks };
}

/** With `isFilled`, what the samples have stands in for each unknown, so that it can be loaded. */
export function yamlOf({ input, values, rules }: Sheet, isFilled = false): string {
  return [
    ...under("input: |", input.map((line) => isFilled ? line.replace("?..?", "0..1e9") : line)),
    "",
    ...under("values:", values.flatMap((value) => linesOf(value, isFilled))),
    ...rules.length > 0 ? ["", ...under("rules:", rules.map((rule) => `- ${rule}`))] : [],
    "",
  ].join("\n");
}

function linesOf(
  { name, kind, low, high, seen, remarks, ...value }: Value,
  isFilled: boolean,
): string[] {
  const [min, max] = Object.entries({ low, high }).map(([end, limits]) => {
    if (limits.length > 1) return `${end === "low" ? "max" : "min"}(${limits.join(", ")})`;
    return limits[0] ?? (isFilled ? seen[end] : UNKNOWN);
  });
  const range = min === max && min !== UNKNOWN ? `${min}` : `${min}..${max}`;
  const rangeKey = RANGE_KEYS[kind] as string | undefined;
  const keys = { ...value.keys };
  if (rangeKey) keys[rangeKey] = range.includes(",") ? quoted(range) : range;
  const unknown = Object.keys(seen).filter((key) => keys[key] === UNKNOWN);
  if (isFilled) { for (const key of unknown) keys[key] = seen[key]; }
  const notes = unknown.map((key) => `${key} ${seen[key]}`);
  if (rangeKey && `${keys[rangeKey]}`.includes(UNKNOWN)) {
    notes.unshift(`${kind === "word" ? "length " : ""}${spanOf(seen)}`);
  }
  const text = mapOf(keys) === mapOf({ range: keys.range }) ? range : mapOf(keys);
  const beside = notes.length > 0 ? ` # in the samples: ${notes.join(", ")}` : "";
  return [...remarks.map((remark) => `# ${remark}`), `${name}: ${text}${beside}`];
}

export function spanOf({ low, high }: Keys): string {
  return low === high ? `${low}` : `${low} to ${high}`;
}

function mapOf(keys: Keys): string {
  const pairs = Object.entries(keys).flatMap(([key, text]) => text ? [`${key}: ${text}`] : []);
  return `{ ${pairs.join(", ")} }`;
}

export function quoted(text: string): string {
  return text.includes("\\") ? `'${text.replaceAll("'", "''")}'` : JSON.stringify(text);
}

export function under(head: string, lines: string[]): string[] {
  return [head, ...lines.map((line) => `  ${line}`)];
}
