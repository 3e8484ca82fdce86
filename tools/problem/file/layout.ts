/** The `input` key: the lines of an input, with their repeats. */
import { InputError } from "@gridproof/grid-core";
import { mentioned, spell } from "@gridproof/grid-core/internal";
import type { Line } from "@gridproof/grid-core/kit";
import type { Item } from "./yaml.ts";

/** Where a name stands in `input`. */
export interface Use {
  name: string;
  line: number;
  isAlone: boolean;
  /** The lines of the file on which the repeats round it begin, outermost first. */
  within: number[];
}

export interface Layout {
  lines: Line[];
  /** In order. */
  uses: Map<string, Use>;
  /** Each repeat's count, and how many names come before it. */
  counts: (Use & { after: number })[];
}

const NAME = /^\p{L}[\p{L}\p{N}_]*$/u;
const MAX_NAMES = 200;

export function layoutOf(item: Item): Layout {
  const text = item.text("its lines, in a block that starts with |");
  const first = item.line + +text.includes("\n");
  const rows = text.split("\n").map((row, at) => ({
    line: first + at,
    indent: row.replaceAll("\t", "    ").search(/\S/),
    words: row.replace(/(^|\s)#.*/, "").split(/\s+/).filter(Boolean),
  })).filter(({ words }) => words.length > 0);
  const layout: Layout = { lines: [], uses: new Map(), counts: [] };

  const block = (indent: number, within: number[]): Line[] => {
    const lines: Line[] = [];
    while (rows.length > 0 && rows[0].indent >= indent) {
      const { line, words, indent: own } = rows.shift()!;
      const fail = (reason: string): never => {
        throw new InputError(reason, line);
      };
      if (own > indent) fail("only the lines under a repeat are indented, and all alike");
      if (words[0] === "repeat") {
        const repeat = words.slice(1).join(" ").replace(/:$/, "");
        withLine(line, () => mentioned(repeat));
        layout.counts.push({ name: repeat, line, isAlone: true, within, after: layout.uses.size });
        if (!(rows[0]?.indent > indent)) fail("expected indented lines under this repeat");
        lines.push({
          repeat,
          as: `repeat ${layout.counts.length}`,
          lines: block(rows[0].indent, [...within, line]),
        });
        continue;
      }
      for (const name of words) {
        if (!NAME.test(name)) {
          fail(`expected names with spaces between them, found ${spell(name.slice(0, 40))}`);
        }
        if (layout.uses.has(name)) {
          fail(`${name} stands twice in input; give each value a name of its own`);
        }
        if (layout.uses.size === MAX_NAMES) fail(`input has at most ${MAX_NAMES} names`);
        layout.uses.set(name, { name, line, isAlone: words.length === 1, within });
      }
      lines.push(words);
    }
    return lines;
  };
  layout.lines = block(0, []);
  return layout.lines.length > 0 ? layout : item.fail("expected some names in input");
}

/** Gives a line to the fault that `work` may find. */
export function withLine<Result>(line: number, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError && !error.line ? new InputError(error.reason, line) : error;
  }
}
