import { dirname, relative } from "node:path";
import { printable, quote, usageError } from "@gridproof/grid-core/internal";
import { samplesIn } from "../cases/folder.ts";
import { type Draft, draftFrom, hasReals } from "../draft/draft.ts";
import { templateOf } from "../draft/template.ts";
import { under } from "../draft/yaml.ts";
import { tryTo } from "../files.ts";
import { excerpt, print, shown, warn } from "../output.ts";
import { refuseExtra, type Subcommand } from "../usage.ts";

const MAX_SHOWN_LINES = 60;
const MAX_SHOWN_SAMPLES = 5;
const NO_GRID =
  "No grid was found. If there should be one, a sample may be cut short, or have a row of the wrong length.\n";
const NEXT_STEPS =
  `Small samples can fit a wrong layout, so compare this one with the statement. Replace each ? in the
file with the statement's limit, check each guess, and write the reference, brute.py. Then:`;

const FLAGS = {
  samples: {
    value: "PATH",
    help: "draft it from the sample inputs in this folder or zip, or from this one file",
  },
};

export const init: Subcommand<typeof FLAGS> = {
  summary: "write a problem file to start from, or draft one from samples",
  usage: `Usage: gridproof init NAME [--samples PATH]

Writes NAME.yaml, a commented description of a problem. It replaces no file.`,
  flags: FLAGS,
  notes:
    `A draft has a ? for each limit, to fill in from the statement. If no layout fits all the samples,
the file has an example instead, and you are told how far they were understood.`,

  async run(flags, words, program) {
    const [name, extra] = [...words, ...program];
    if (!name) throw usageError("expected a name for the problem");
    refuseExtra(extra);
    const path = /\.ya?ml$/i.test(name) ? name : `${name}.yaml`;
    const tests = flags.samples ? await samplesIn(flags.samples, warn) : [];
    const draft = flags.samples ? draftFrom(tests.map(({ input }) => input)) : undefined;
    const yaml = draft?.unread.length === 0 ? draft.yaml : undefined;
    const text = templateOf({
      samples: flags.samples && (relative(dirname(path), flags.samples) || "."),
      draft: yaml,
      hasRealAnswers: yaml !== undefined && tests.some(({ answer }) => answer && hasReals(answer)),
    });
    tryTo("write", path, () => Deno.writeTextFileSync(path, text, { createNew: true }));
    if (yaml) {
      const samples = tests.length === 1 ? "the sample" : `the ${tests.length} samples`;
      print(`Wrote ${quote(path)}, with a layout that fits ${samples}:\n`);
      for (const line of excerpt(yaml, MAX_SHOWN_LINES, 200)) print(`  ${line}`.trimEnd());
      print(`\n${draft!.hasGrid ? "" : NO_GRID}${NEXT_STEPS}`);
    } else {
      if (draft) explainMisfit(draft);
      print(`Wrote ${quote(path)}. Describe your input there and name a reference, then:`);
    }
    print(printable(`  gridproof judge ${/^[\w./-]+$/.test(path) ? path : "FILE.yaml"} mine.cpp`));
    return 0;
  },
};

function explainMisfit({ input, unread }: Draft): void {
  const understood = under("input: |", input).join("\n");
  print("No layout was found that fits the samples, so the file has an example in its place.");
  const lines = shown("They were understood this far:", understood, MAX_SHOWN_LINES);
  if (input.length > 0) print(lines.join("\n"));
  print("The first lines that were not understood:");
  for (const { sample, row } of unread.slice(0, MAX_SHOWN_SAMPLES)) {
    print(`  ${quote(sample)}, line ${row.line}: ${excerpt(row.words.join(" "), 1, 60)[0]}`);
  }
}
