import { Buffer } from "node:buffer";
import { InputError, type Source } from "@gridproof/grid-core";
import {
  denoStreams,
  preview,
  printable,
  StrictReader,
  usageError,
} from "@gridproof/grid-core/internal";
import { contextOf } from "../cases/context.ts";
import { tryTo } from "../files.ts";
import { keepFirst, readInput } from "../format/mod.ts";
import { print, warn } from "../output.ts";
import { Pool } from "../run/process/pool.ts";
import { problemNamed, type Subcommand } from "../usage.ts";

export const validate: Subcommand = {
  summary: "check that inputs keep to a problem's exact format and limits",
  usage: `Usage: gridproof validate PROBLEM FILE...

Prints a line for each file: that it is valid, or the line, column and rule that it breaks.
A FILE of - is standard input. A problem file's own validator is run too.`,
  flags: {},
  notes: "Exit status: 0 all are valid, 1 one is not, 2 it could not run.",

  async run(_flags, words, more) {
    const [name, ...files] = [...words, ...more];
    const problem = problemNamed(name);
    if (files.length === 0) throw usageError("expected a file to validate");
    using pool = new Pool(1);
    const { oracle } = contextOf(problem, pool);
    await oracle.prepare(pool, true);
    const check = (source: Source): unknown =>
      readInput(problem.format, new StrictReader(source, () => {}), keepFirst(0));
    let status = 0;
    for (const path of files) {
      try {
        using file = path === "-" ? undefined : tryTo("read", path, () => Deno.openSync(path));
        const source: Source = file
          ? (into) => tryTo("read", path, () => file.readSync(into) ?? 0)
          : denoStreams().read;
        const [pieces, fault] = preview(source, check);
        if (fault && !(fault as InputError).line) throw fault;
        const refusal = (fault as InputError)?.message ??
          await pool.use((runner) => oracle.refusal(Buffer.concat(pieces), runner));
        print(printable(`${path}: ${refusal ?? "valid"}`));
        if (refusal) status ||= 1;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        warn(`error: ${printable(error.message)}`);
        status = 2;
      }
    }
    return status;
  },
};
