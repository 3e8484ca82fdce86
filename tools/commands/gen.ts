import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { denoStreams, quote, usageError, writeAll } from "@gridproof/grid-core/internal";
import type { Context } from "../cases/context.ts";
import { closingLines } from "../cases/evidence_text.ts";
import { familiesOf } from "../cases/families.ts";
import { FIXED_SEED } from "../cases/fixed.ts";
import { onRequest } from "../cases/make.ts";
import { casesToStore } from "../cases/stored.ts";
import { keptSuiteOf } from "../cases/kept_suite.ts";
import { storable, worthOf } from "../cases/suite.ts";
import { numbered } from "../export/package.ts";
import { list, replace } from "../files.ts";
import { inGradingOrder } from "../judge/grade.ts";
import { withContext } from "../judge/with_context.ts";
import { print, table } from "../output.ts";
import { lines, printed } from "../problem/compare.ts";
import { familyNamed, problemNamed, refuseExtra, type Subcommand } from "../usage.ts";
import { numberIn, SEED } from "./flags.ts";

const MAX_TRIES = 200;

const FLAGS = {
  family: {
    value: "NAME",
    help: "print one input; the same flags give the same bytes on every platform",
  },
  // Its range depends on the problem, so it is checked later.
  size: {
    value: "N",
    help: "the longest side of a board, or else of a list, word or repeat (default: the most)",
  },
  seed: { ...SEED, help: `a whole number (default: ${FIXED_SEED})` },
  list: { help: "name the families, and the problem file's generators" },
  suite: {
    value: "DIR",
    help: "write numbered .in and .out files and index.tsv into a new or empty folder",
  },
};

export const gen: Subcommand<typeof FLAGS> = {
  summary: "print a generated input, or write the judge's fixed test set",
  usage: `Usage: gridproof gen PROBLEM --family NAME [--size N] [--seed S]
       gridproof gen PROBLEM --list
       gridproof gen PROBLEM --suite DIR`,
  flags: FLAGS,

  async run(flags, words, program) {
    const problem = problemNamed(words[0]);
    refuseExtra(words[1]);
    if (program.length > 0) throw usageError("gen runs no program");
    if ([flags.family, flags.list, flags.suite].filter(Boolean).length !== 1) {
      throw usageError("expected one of --family, --list and --suite");
    }
    if (!flags.family && (flags.size || flags.seed !== undefined)) {
      throw usageError("--size and --seed go with --family");
    }
    await withContext(problem, { jobs: flags.suite ? undefined : 1 }, async (context) => {
      if (flags.suite) return await writeSuite(context, flags.suite);
      if (flags.list) {
        const all = [...familiesOf(context).all, ...context.generators];
        return print(table(all.map(({ name, kind, about }) => [name, kind, about])).join("\n"));
      }
      // Where there is nothing to size, any size gives the same.
      const most = problem.solver?.maxSize ?? (problem.size > 2 ? problem.size : 1e9);
      const size = flags.size ? numberIn(2, most)(flags.size, "--size") : problem.size;
      const seed = flags.seed ?? FIXED_SEED;
      writeAll(denoStreams().write, printed(await inputNamed(context, flags.family!, size, seed)));
    });
    return 0;
  },
};

async function inputNamed(
  context: Context,
  name: string,
  size: number,
  seed: number,
): Promise<Uint8Array> {
  const { oracle, pool, generators } = context;
  const generator = generators.find((one) => one.name === name);
  const recipe = generator?.recipe(seed, size) ??
    onRequest(context, familyNamed(context, name), size, seed, MAX_TRIES);
  await oracle.prepare(pool, true);
  const test = await pool.use(recipe.make);
  if (!test) throw new InputError(`none of ${MAX_TRIES} inputs of the family ${name} is valid`);
  return test.input;
}

async function writeSuite(context: Context, folder: string): Promise<void> {
  if (existsSync(folder) && list(folder).length > 0) {
    throw new InputError(`${quote(folder)} is not empty; --suite replaces no file`);
  }
  await context.oracle.prepare(context.pool);
  const suite = await keptSuiteOf(context);
  const cases = (await casesToStore(context, storable(context, suite))).sort(inGradingOrder);
  const index = cases.map(({ name, about, input, expected }, at) => {
    const number = numbered(at, cases.length);
    replace(join(folder, `${number}.in`), input);
    replace(join(folder, `${number}.out`), expected);
    return [number, name, about].join("\t");
  });
  replace(join(folder, "index.tsv"), lines(["number\tcase\tpurpose", ...index]));
  const worth = worthOf(context, suite, cases);
  const wrote = `Wrote ${cases.length} cases and index.tsv to ${quote(folder)}`;
  print([...worth.lines, ...closingLines(wrote, worth.weaknesses)].join("\n"));
}
