/** A YAML file as nodes that know their lines, so that every message can give one. */
import type { Node } from "yaml";
import { isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { InputError } from "@gridproof/grid-core";
import { printable, quote, spell } from "@gridproof/grid-core/internal";

export interface Item {
  line: number;
  /** What messages call it. */
  key: string;
  isMap: boolean;
  isList?: boolean;
  /** Each of these refuses an item of another kind, and says what was `expected`. */
  text(expected: string): string;
  entries(expected: string): Item[];
  /** A single item counts as a list of one. */
  list(): Item[];
  fail(reason: string): never;
  warn(reason: string): void;
}

const MAX_LENGTH = 1 << 16;
/** Aliases can make a short file stand for a huge one. */
const MAX_VISITS = 20_000;
const SYMBOL_KEY = String
  .raw`(?:\b(?:cells|once|on|border)|[{,]\s*[^\s,{}]+ +[^\s,{}:]+|^\s+[^\s#]+ +[^\s:]+)`;
/** A "#" that was meant as a symbol: it starts the value, or stands apart with no remark after it. */
const COMMENTED_OUT = new RegExp(
  String.raw`^(?:[^#"']|"[^"]*"|'[^']*')*${SYMBOL_KEY}:\s+(?:#|[^\s"'#{}]+\s+#(?!\s+\p{L}))`,
  "u",
);
const QUOTE_IT = 'put symbols in quotes, as in cells: ".#"';
const COMMENT_TRAPS: [RegExp, advice: string][] = [
  [COMMENTED_OUT, QUOTE_IT],
  [/\bcount:\s*\{([^}"']*,)?\s+#\s*:/, 'write count: { "#": 2 }'],
];
const COMMA = "within { } or [ ], YAML ends a value at a comma";
const BACKSLASH = "within double quotes YAML takes a backslash for an escape, so use single ones";

export function parseYaml(text: string, warn: (message: string) => void): Item {
  if (text.length > MAX_LENGTH) {
    throw new InputError(`a problem file has at most ${MAX_LENGTH} characters`, 1);
  }
  const lines = text.split("\n");
  for (const [pattern, advice] of COMMENT_TRAPS) {
    const at = lines.findIndex((line) => pattern.test(line.slice(0, 500)));
    if (at < 0) continue;
    throw new InputError(`YAML reads this "#" as the start of a comment; ${advice}`, at + 1);
  }
  refuseJoinedInput(lines);

  const lineCounter = new LineCounter();
  // Every scalar stays a string, so 1e18 is exact and "no" is not false.
  const document = parseDocument(text, {
    schema: "failsafe",
    lineCounter,
    prettyErrors: false,
    logLevel: "silent",
  });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const hintAt = (line: number): string =>
    /".*\\/.test(lines[line - 1] ?? "")
      ? `; ${BACKSLASH}`
      : /\b(cells|once|on|border|fixed|letters|count|connected):/.test(lines[line - 1] ?? "")
      ? `; ${QUOTE_IT}`
      : "";
  visit(document, {
    Scalar(_, { type, value, range }) {
      // Of the escapes that drop the backslash, only this one looks as if it did not.
      const escapes = type === "QUOTE_DOUBLE" && text.slice(range![0], range![1]).match(/\\./g);
      if (escapes && escapes.includes("\\/")) throw new InputError(BACKSLASH, lineAt(range![0]));
      if (type !== "PLAIN" || !/^\s*,/.test(text.slice(range![1]))) return;
      if (/(\.\.|[<>≤≥]).*\d$/.test(`${value}`) && /^,000\b(?!<)/.test(text.slice(range![1]))) {
        throw new InputError(`${COMMA}; leave the commas out of a number`, lineAt(range![0]));
      }
      const depth = `${value}`.split("(").length - `${value}`.split(")").length;
      if (depth < 1 || !/\b(min|max|distinct)\s*\(/.test(`${value}`)) return;
      const reason = `${COMMA}; put this one in quotes, as in "max(H, W)"`;
      throw new InputError(reason, lineAt(range![0]));
    },
  });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const line = lineAt(fault.pos[0]);
    const isPlace = /\bfixed:/.test(lines[line - 1]);
    const reason = fault.code === "DUPLICATE_KEY"
      ? `this key stands twice${isPlace ? "; a place has a space and no comma, as in 1 1" : ""}`
      : `not valid YAML: ${printable(fault.message.slice(0, 200))}${hintAt(line)}`;
    throw new InputError(reason, line);
  }

  let visits = 0;
  const targets = new Map<Node, Node | undefined>();
  const itemOf = (given: unknown, key: string, keyLine: number): Item => {
    const written = given as Node | null;
    const line = written?.range && !isMap(written) ? lineAt(written.range[0]) : keyLine;
    const fail = (reason: string): never => {
      const isEscaped = isScalar(written) && written.type === "QUOTE_DOUBLE" &&
        text.slice(written.range![0], written.range![1]).includes("\\");
      throw new InputError(isEscaped ? `${reason}; ${BACKSLASH}` : reason, line);
    };
    if (++visits > MAX_VISITS) fail("the aliases stand for too much");
    if (isAlias(written) && !targets.has(written)) targets.set(written, written.resolve(document));
    const node = isAlias(written)
      ? targets.get(written) ??
        fail(`YAML reads ${quote(`*${written.source}`)} as an alias; ${QUOTE_IT}`)
      : written;
    const value = isScalar(node) ? String(node.value ?? "") : "";
    const refuse = (expected: string): never => {
      const found = isMap(node)
        ? "a map"
        : isSeq(node)
        ? "a list"
        : value
        ? spell(value.slice(0, 40))
        : `nothing${hintAt(line)}`;
      return fail(`expected ${expected} for ${key}, found ${found}`);
    };
    return {
      line,
      key,
      isMap: isMap(node),
      isList: isSeq(node),
      fail,
      warn: (reason) => warn(`line ${line}: ${reason}`),
      text: (expected) => value || refuse(expected),
      list: () =>
        isSeq(node)
          ? node.items.map((item) => itemOf(item, key, lineAt((item as Node).range![0])))
          : [itemOf(node, key, line)],
      entries: (expected) =>
        !isMap(node) ? refuse(expected) : node.items.map((pair) => {
          const name = itemOf(pair.key, `a key of ${key}`, line);
          return itemOf(pair.value, printable(name.text("a word")), name.line);
        }),
    };
  };
  return itemOf(document.contents, "the file", 1);
}

/** Without a `|`, YAML would make one line of the key `input`. */
function refuseJoinedInput(lines: string[]): void {
  const bare = lines.map((line) => line.replace(/(^|\s)#.*/, "").trimEnd());
  const at = bare.findIndex((line) => /^input\s*:/.test(line));
  if (at < 0) return;
  const end = bare.findIndex((line, next) => next > at && /^\S/.test(line));
  const value = bare.slice(at, end < 0 ? undefined : end).join("\n").replace(/^.*?:\s*(>\S*)?/, "");
  if (/^(&\S+\s+)?\|/.test(value) || !value.trim().includes("\n")) return;
  throw new InputError('write "input: |" above its lines, or YAML joins them into one', at + 1);
}

/** A map's items by key. Any key but the `known` ones is refused, with the one that it may be meant for. */
export function fieldsOf<const Key extends string>(
  item: Item,
  known: readonly Key[],
): { [Name in Key]?: Item } {
  const entries = item.entries(`a map with keys such as ${known.slice(0, 2).join(" and ")}`);
  for (const { key, fail } of entries) {
    if (known.includes(key as Key)) continue;
    const meant = nearestWord(key, known);
    const hint = meant ? `did you mean "${meant}"?` : `expected one of ${known.join(", ")}`;
    fail(`unknown key ${spell(key.slice(0, 40))} in ${item.key}; ${hint}`);
  }
  return Object.fromEntries(entries.map((entry) => [entry.key, entry])) as { [Name in Key]?: Item };
}

/** The key of an entry, to be read as a value is. */
export function keyAsItem(entry: Item): Item {
  const item: Item = {
    ...entry,
    key: "a key",
    isList: false,
    text: () => entry.key,
    list: () => [item],
  };
  return item;
}

/** One of some words, in either case. */
export function choiceOf(item: Item, choices: string[]): string {
  const expected = choices.join(" or ");
  const text = item.text(expected).toLowerCase().split(/\s+/).join(" ");
  return choices.includes(text)
    ? text
    : item.fail(`expected ${expected} for ${item.key}, found ${spell(text.slice(0, 40))}`);
}

export function isOn(item: Item | undefined): boolean {
  return !!item && choiceOf(item, ["true", "false"]) === "true";
}

/** A word that begins as `typed` does and has nearly the same letters. */
function nearestWord(typed: string, words: readonly string[]): string | undefined {
  const lower = typed.toLowerCase();
  const lacking = (one: string, other: string): number =>
    [...other].reduce((left, letter) => left.replace(letter, ""), one).length;
  const distance = (word: string): number => lacking(word, lower) + lacking(lower, word);
  return words.filter((word) => word[0] === lower[0] && distance(word) <= 3).sort((one, other) =>
    distance(one) - distance(other)
  )[0];
}
