/** The `input` key: the lines of an input, with their repeats and choices. */
import { spell } from "@gridproof/grid-core/internal";
import { boundOf, failAt } from "./bound.ts";
import { type Choice, countOf, type Line, type Repeat } from "./lines.ts";
import type { Item } from "./yaml.ts";

export interface Layout {
  lines: Line[];
  /** Where each name stands, in order. Quoted words are not among them. */
  uses: Map<string, { line: number; isAlone: boolean }>;
  /** The line of the file on which each quoted word, repeat and choice stands. */
  origins: Map<string, number>;
}

/** A line of the key, with those that are indented under it. */
interface Row {
  line: number;
  words: string[];
  under: Row[];
  fail(reason: string): never;
}

export const NAME = /^\p{L}[\p{L}\p{N}_]*$/u;
const LITERAL = /^"[!#-~]*"$/;
const MAX_NAMES = 200;
const INDENTED = "only the lines under a repeat or `one of` are indented, and all alike";

export function layoutOf(item: Item): Layout {
  const layout: Layout = { lines: [], uses: new Map(), origins: new Map() };
  const counts = { repeat: 0, choice: 0 };
  const named = (kind: keyof typeof counts, { line, fail }: Row): string => {
    if (counts[kind] === MAX_NAMES) fail(`input has at most ${MAX_NAMES} ${kind}s`);
    layout.origins.set(`${kind} ${++counts[kind]}`, line);
    return `${kind} ${counts[kind]}`;
  };

  const lineOf = (row: Row, isLast: boolean): Line => {
    // With nothing under it, "one of" is two names.
    if (/^one of:?$/.test(row.words.join(" ")) && row.under.length > 0) {
      return alternativesOf(row, named("choice", row), layout);
    }
    if (row.words[0] !== "repeat") return namesOf(row, layout);
    const head = repeatOf(row, named("repeat", row));
    if (row.under.length === 0) row.fail("expected indented lines under this repeat");
    if (head.until === "" && !isLast) {
      row.fail("a repeat until the end must come last in input, and not within another");
    }
    const repeat = { ...head, lines: row.under.map((inner) => lineOf(inner, false)) };
    if (head.until !== undefined) layout.origins.set(countOf(repeat), row.line);
    return repeat;
  };
  layout.lines = rowsOf(item).map((row, at, all) => lineOf(row, at === all.length - 1));
  return layout.lines.length > 0 ? layout : item.fail("expected some names in input");
}

function rowsOf(item: Item): Row[] {
  const text = item.text("its lines, in a block that starts with |");
  const first = item.line + +text.includes("\n");
  const flat = text.split("\n").map((row, at) => ({
    line: first + at,
    indent: row.replaceAll("\t", "    ").search(/\S/),
    words: row.replace(/(^|\s)#.*/, "").split(/\s+/).filter(Boolean),
  })).filter(({ words }) => words.length > 0);
  const block = (indent: number): Row[] => {
    const rows: Row[] = [];
    while (flat[0]?.indent >= indent) {
      const { line, words, indent: own } = flat.shift()!;
      const fail = failAt(line);
      if (own > indent) fail(INDENTED);
      rows.push({ line, words, fail, under: flat[0]?.indent > own ? block(flat[0].indent) : [] });
    }
    return rows;
  };
  return block(0);
}

function namesOf({ line, words, under, fail }: Row, { uses, origins }: Layout): string[] {
  under[0]?.fail(INDENTED);
  for (const name of words) {
    if (LITERAL.test(name)) {
      if (name === '""' && words.length > 1) fail('"" is a blank line, so it stands alone');
      origins.set(name, line);
      continue;
    }
    if (!NAME.test(name)) {
      const hint = /["']|^-?\d/.test(name)
        ? '; a fixed word or number goes in double quotes of its own, as in "ASK" "1"'
        : "";
      fail(`expected names with spaces between them, found ${spell(name.slice(0, 40))}${hint}`);
    }
    if (uses.has(name)) fail(`${name} stands twice in input; give each value a name of its own`);
    if (uses.size === MAX_NAMES) fail(`input has at most ${MAX_NAMES} names`);
    uses.set(name, { line, isAlone: words.length === 1 });
  }
  return words;
}

function alternativesOf({ under }: Row, as: string, layout: Layout): Choice {
  const oneOf = under.map((row, at) => {
    const [first] = row.words;
    if (!LITERAL.test(first) || first === '""') {
      row.fail('each line under `one of` must begin with a quoted word, as in "ASK" l r');
    }
    if (under.slice(0, at).some(({ words }) => words[0] === first)) {
      row.fail(`two lines begin with ${first}, so they cannot be told apart`);
    }
    return namesOf(row, layout);
  });
  return { oneOf, as };
}

function repeatOf(row: Row, as: string): Omit<Repeat, "lines"> {
  const text = row.words.slice(1).join(" ").replace(/:$/, "");
  const [, count = text, ending] = /^(.*?\.\..*?) until (.*)$/.exec(text) ?? [];
  const ends = count.split("..");
  const refuse = (): never =>
    row.fail(
      "expected a count, as in `repeat Q`, or `repeat 1..20 until end`, or `repeat 1..20 until 0 0`",
    );
  if (ends.length !== (ending ? 2 : 1)) refuse();
  const [least, most] = ends.map((end) =>
    boundOf({ fail: /\buntil\b/.test(end) ? refuse : row.fail, text: () => end })
  );
  if (!ending) return { repeat: least, as };
  const words = ending.split(" ").map((word) => LITERAL.test(word) ? word.slice(1, -1) : word);
  if (/^eof$/i.test(ending)) {
    row.fail('write `until end`, or `until "EOF"` for a line with that word');
  }
  if (!words.every((word) => /^[!#-~]+$/.test(word))) {
    const found = spell(ending.slice(0, 40));
    row.fail(`expected the words or numbers of the last line after until, found ${found}`);
  }
  return { repeat: most, least, until: ending === "end" ? "" : words.join(" "), as };
}
