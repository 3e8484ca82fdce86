import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Problem, Random } from "@gridproof/grid-core/kit";
import { lines } from "../answers.ts";
import { list, replace } from "../files.ts";
import { FIXED_SEED, fixedCases } from "../judge/cases.ts";
import { print, table } from "../output.ts";
import {
  familyNamed,
  InputError,
  MAX_SEED,
  numberFlag,
  parseArguments,
  problemNamed,
  quote,
  type Subcommand,
  usageError,
} from "../usage.ts";

export const gen: Subcommand = {
  summary: "print a generated input, or write the judge's fixed test set",
  help: `Usage: gridproof gen PROBLEM --family NAME [--size N] [--seed S]
       gridproof gen PROBLEM --list
       gridproof gen PROBLEM --suite DIR

  --family NAME  print one input; the same flags give the same bytes on every platform
  --size N       the longest side of a board (default: the statement's maximum)
  --seed S       a whole number (default: ${FIXED_SEED})
  --list         name the families
  --suite DIR    write 01.in, 01.out, ... and index.tsv into a new or empty folder`,

  run(args, program) {
    const { flags, words } = parseArguments(args, {
      family: { type: "string" },
      size: { type: "string" },
      seed: { type: "string" },
      list: { type: "boolean" },
      suite: { type: "string" },
    });
    const problem = problemNamed(words);
    if (program.length > 0) throw usageError("gen runs no program");
    if ([flags.family, flags.list, flags.suite].filter(Boolean).length !== 1) {
      throw usageError("expected one of --family, --list and --suite");
    }
    if (!flags.family && (flags.size || flags.seed)) {
      throw usageError("--size and --seed go with --family");
    }
    if (flags.list) {
      table(problem.families.map(({ name, kind, about }) => [name, kind, about])).forEach((line) =>
        print(line)
      );
    } else if (flags.suite) {
      writeSuite(problem, flags.suite);
    } else {
      const size = numberFlag("size", flags.size, 2, problem.sizes.max) ?? problem.sizes.statement;
      const random = new Random(numberFlag("seed", flags.seed, 0, MAX_SEED) ?? FIXED_SEED);
      print(problem.write(familyNamed(problem, flags.family).make(random, size)).slice(0, -1));
    }
    return 0;
  },
};

function writeSuite(problem: Problem, folder: string): void {
  if (existsSync(folder) && list(folder).length > 0) {
    throw new InputError(`${quote(folder)} is not empty; --suite replaces no file`);
  }
  const cases = [...fixedCases(problem)];
  const index = cases.map(({ name, about, input, expected }, at) => {
    const number = String(at + 1).padStart(Math.max(2, String(cases.length).length), "0");
    replace(join(folder, `${number}.in`), input);
    replace(join(folder, `${number}.out`), lines(expected));
    return [number, name, about].join("\t");
  });
  replace(join(folder, "index.tsv"), lines(["number\tcase\tpurpose", ...index]));
  print(`Wrote ${cases.length} cases and index.tsv to ${quote(folder)}.`);
}
