/** The keys of a problem file that describe its input: `input`, `values` and `rules`. */
import { assemble } from "./assemble.ts";
import { smallestOf } from "./generate/families.ts";
import { layoutOf } from "./language/layout.ts";
import type { Item } from "./language/yaml.ts";
import type { Format } from "./values/value.ts";

export interface Description {
  format: Format;
  /** The format with a subtask's values in place of its own, and with more rules. */
  narrowed(values?: Item, rules?: Item): Format;
  /** The same text for the same keys, however a file orders them or spells their numbers. */
  canonical: string;
}

/** `root` is the whole file. */
export function descriptionIn(root: Item, labels?: Record<string, string>): Description {
  const { format, narrowed, canonical } = uncheckedIn(root, labels);
  // This throws, with the line to blame, if no input is found.
  const checked = (format: Format): Format => (smallestOf(format), format);
  return { format: checked(format), narrowed: (...own) => checked(narrowed(...own)), canonical };
}

/**
 * It generates nothing. So a page, which has our own files already parsed, needs neither the YAML
 * parser nor anything that an older browser lacks.
 */
export function uncheckedIn(root: Item, words: Record<string, string> = {}): Description {
  const labels = new Map(Object.entries(words));
  const fields = new Map(root.entries("a map").map((item) => [item.key, item]));
  const [input, given] = ["input", "values"].map((key) =>
    fields.get(key) ??
      root.fail(`expected the key ${key}; \`gridproof init NAME\` writes a file to start from`)
  );
  const layout = layoutOf(input);
  const values = given.entries("a map of names");
  const rules = fields.get("rules")?.list() ?? [];
  const format = assemble(layout, values, rules, labels);
  return {
    format,
    narrowed(ownValues, ownRules) {
      const [own, more] = [ownValues?.entries("a map of names") ?? [], ownRules?.list() ?? []];
      if (own.length + more.length === 0) return format;
      const narrow = assemble(layout, [...values, ...own], [...rules, ...more], labels);
      const changed = own.find(({ key }) => narrow.values[key].kind !== format.values[key]?.kind);
      return changed?.fail(`${changed.key} must stay the same kind of value`) ?? narrow;
    },
    canonical: [
      canonicalLines(input.text("")),
      canonicalOf(given),
      rules.map(canonicalOf).sort(),
    ].join("\n"),
  };
}

/** Without comments and indents. A line has a ")" for each block that ends before it. */
function canonicalLines(text: string): string[] {
  const indents: number[] = [];
  return text.replace(/(^|\s)#.*/g, "").split("\n").filter((line) => line.trim()).map((line) => {
    const indent = line.search(/\S/);
    let ends = "";
    for (; indents.at(-1)! > indent; indents.pop()) ends += ")";
    if (indents.at(-1) !== indent) indents.push(indent);
    return ends + spelling(line.trim());
  });
}

function canonicalOf(item: Item): string {
  const parts = item.isMap
    ? item.entries("").map((entry) => `${entry.key}:${canonicalOf(entry)}`)
    : item.list().map((one) => spelling(one.text("some text")));
  return `(${parts.sort()})`;
}

/** With powers of ten written out, and a space only between two words. */
function spelling(text: string): string {
  return text
    .replace(
      /\b(\d+)(?:\.(\d+))?e\+?(\d\d?)\b/gi,
      (_, units, fraction = "", exponent) => units + fraction.padEnd(+exponent, "0"),
    )
    .replace(/\s+/g, " ").replace(/ ?([^\p{L}\p{N}_ ]) ?/gu, "$1");
}
