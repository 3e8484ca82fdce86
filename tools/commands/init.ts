import { usageError } from "@gridproof/grid-core/internal";
import { refuseExtra, type Subcommand } from "../usage.ts";

const FLAGS = {
  statement: {
    value: "FILE",
    help: "draft it from this Markdown, pasted text or saved page; - is standard input",
  },
  samples: {
    value: "PATH",
    help: "draft it from the sample inputs in this folder or zip, or from this one file",
  },
};

export const init: Subcommand<typeof FLAGS> = {
  summary: "write a problem file to start from, or draft one from a statement or samples",
  usage: `Usage: gridproof init NAME [--statement FILE] [--samples PATH]

Writes NAME.yaml, a commented description of a problem. Without --samples, a statement's own samples
are written to the folder NAME-samples. It replaces no file, and fetches nothing.`,
  flags: FLAGS,
  notes:
    `A draft has a ? for each limit that is not known, and a list "unread" of what it could not take
from the statement. Other commands refuse it until both are gone.

Exit status: 0 the file was written, 1 it was, but no layout fits the samples or a sample breaks a
constraint, 2 it was not.`,

  async run(flags, words, program) {
    const [name, extra] = [...words, ...program];
    if (!name) throw usageError("expected a name for the problem");
    refuseExtra(extra);
    const path = /\.ya?ml$/i.test(name) ? name : `${name}.yaml`;
    // Only this command needs the library for HTML, and the patterns.
    const { writeProblemFile } = await import("../draft/write.ts");
    return await writeProblemFile(path, flags);
  },
};
