/** Writes a format as the keys `input`, `values` and `rules` of a problem file. */
import type { Bound, Format, Line, Range, Repeat, Value } from "../format.ts";
import { allNamesIn, isChoice, isRepeat } from "../lines.ts";

/** The comments on a value, or on a repeat. */
export interface Remarks {
  above?: string[];
  beside?: string;
}

/** Some keys of a map, with their values as YAML. Those that are undefined or false are left out. */
type Keys = Record<string, string | number | boolean | undefined>;

/** `remarks` go by a value's name or a repeat's `as`. Labels for messages have no key, and are lost. */
export function yamlOf(format: Format, remarks: ReadonlyMap<string, Remarks> = new Map()): string {
  const { values, rules = [] } = format;
  const remarked = (name: string, text: string): string[] => {
    const { above = [], beside } = remarks.get(name) ?? {};
    return [...above.map((remark) => `# ${remark}`), beside ? `${text} # ${beside}` : text];
  };
  const wordOf = (name: string): string =>
    values[name].kind === "literal" ? `"${values[name].text}"` : name;
  const rowsOf = (line: Line): string[] => {
    if (isChoice(line)) return under(["one of"], line.oneOf.flatMap(rowsOf));
    if (isRepeat(line)) return under(remarked(line.as, headOf(line)), line.lines.flatMap(rowsOf));
    return values[line[0]].kind === "board" ? [] : [line.map(wordOf).join(" ")];
  };
  const entries = allNamesIn(format.lines).flatMap((name) =>
    values[name].kind === "literal" ? [] : remarked(name, `${name}: ${valueText(values[name])}`)
  );
  return [
    ...under(["input: |"], format.lines.flatMap(rowsOf)),
    "",
    ...under(["values:"], entries),
    ...rules.length > 0 ? under(["", "rules:"], rules.map((rule) => `- ${scalar(rule)}`)) : [],
    "",
  ].join("\n");
}

function under(head: string[], lines: string[]): string[] {
  return [...head, ...lines.map((line) => `  ${line}`)];
}

function headOf({ repeat, until, least = 0 }: Repeat): string {
  if (until === undefined) return `repeat ${repeat}`;
  const words = until.split(" ").map((word) => /^-?\d+$/.test(word) ? word : `"${word}"`);
  return `repeat ${least}..${repeat} until ${until ? words.join(" ") : "end"}`;
}

function valueText(value: Value): string {
  if (value.kind === "integer" && !value.distinct) return range(value);
  return mapOf(keysOf(value));
}

function keysOf(value: Value): Keys {
  switch (value.kind) {
    case "literal":
      return {};
    case "integer":
      return { range: range(value), distinct: value.distinct };
    case "word":
      return { letters: quoted(value.letters), length: range(value) };
    case "board":
      return { rows: scalar(value.rows), columns: scalar(value.columns) };
    case "symbols":
      return {
        ...keysOf({ ...value, kind: "board" }),
        cells: quoted(value.cells),
        spaced: value.spaced,
        once: quoted(value.once),
        count: value.count && pairsOf(
          Object.entries(value.count).map(([symbol, times]) => [quoted(symbol), range(times)]),
        ),
        connected: value.connected === true || quoted(value.connected),
        border: quoted(value.border),
        diagonal: quoted(value.diagonal),
        fixed: value.fixed &&
          pairsOf(value.fixed.map((at) => [place([at.row, at.column]), quoted(at.symbol)])),
      };
    case "numbers":
      return {
        ...keysOf({ ...value, kind: "board" }),
        numbers: range(value),
        distinct: value.distinct,
        sum: value.sum && range(value.sum),
        border: value.border === undefined ? undefined : scalar(value.border),
        diagonal: value.diagonal === undefined ? undefined : scalar(value.diagonal),
        fixed: value.fixed &&
          pairsOf(value.fixed.map((at) => [place([at.row, at.column]), scalar(at.number)])),
      };
    case "cell": {
      const not = [...value.not ?? [], ...value.notAt?.map(place) ?? []];
      return {
        cell: value.grid,
        on: quoted(value.on),
        not: not.length > 1 ? `[${not.join(", ")}]` : not[0],
        distinct: value.distinct,
        from: value.from === 0 && 0,
        order: value.columnFirst && "column row",
      };
    }
  }
}

function mapOf(keys: Keys): string {
  return pairsOf(Object.entries(keys).filter(([, text]) => text !== undefined && text !== false));
}

function pairsOf(pairs: [key: unknown, value: unknown][]): string {
  return `{ ${pairs.map((pair) => pair.join(": ")).join(", ")} }`;
}

/** A lone "2-N" would be taken for a range with a slip, so it is written with both ends. */
function range({ min, max }: Range): string {
  return scalar(`${min}` === `${max}` && /^\w+$/.test(`${min}`) ? min : `${min}..${max}`);
}

function place(sides: readonly Bound[]): string {
  return scalar(sides.map((side) => `${side}`.replaceAll(" ", "")).join(" "));
}

/** A formula, in quotes if YAML would read something into it. */
function scalar(formula: Bound): string {
  return /^[*"]|[,#:{}[\]]/.test(`${formula}`) ? quoted(`${formula}`)! : `${formula}`;
}

function quoted(text: string | undefined): string | undefined {
  return text && JSON.stringify(text);
}
