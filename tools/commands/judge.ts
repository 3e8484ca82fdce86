import { randomInt } from "node:crypto";
import { print, warn } from "../output.ts";
import { Runner } from "../judge/process/runner.ts";
import {
  MAX_SEED,
  numberFlag,
  parseArguments,
  printable,
  problemNamed,
  type Subcommand,
  usageError,
} from "../usage.ts";
import { allCases, folderCases } from "../judge/cases.ts";
import { Progress } from "../judge/progress.ts";
import { describeFailure, save, summary, toJson } from "../judge/report.ts";
import { hold } from "../judge/trial.ts";

const DEFAULT_COUNT = 300;
const DEFAULT_SHRINK_SECONDS = 30;

export const judge: Subcommand = {
  summary: "test your program, and shrink the input that it fails on",
  help: `Usage: gridproof judge PROBLEM [FLAGS] -- PROGRAM...

Runs PROGRAM on samples, traps, random cases and full-size cases until one fails. Then shrinks
and explains that case, and writes failure.in, .out, .got and .svg. This is not a sandbox.

  --out DIR           where the failure's files go (default: the current folder)
  --cases DIR         run DIR's NAME.in files instead, with NAME.out or NAME.ans if present
  --seed S            repeat a run
  --count N           how many random cases (default: ${DEFAULT_COUNT})
  --time-limit S      seconds for each case (default: the problem's)
  --memory-limit MIB  memory for each case (default: the problem's)
  --shrink-time S     seconds for shrinking; 0 turns it off (default: ${DEFAULT_SHRINK_SECONDS})
  --json              print only the outcome, as one JSON object

Exit status: 0 accepted, 1 rejected, 2 the judge could not run.`,

  async run(args, program) {
    const { flags, words } = parseArguments(args, {
      "out": { type: "string" },
      "cases": { type: "string" },
      "seed": { type: "string" },
      "count": { type: "string" },
      "time-limit": { type: "string" },
      "memory-limit": { type: "string" },
      "shrink-time": { type: "string" },
      "json": { type: "boolean" },
    });
    const problem = problemNamed(words);
    if (program.length === 0) throw usageError("expected a program after --");
    const seed = numberFlag("seed", flags.seed, 0, MAX_SEED) ?? randomInt(1_000_000);
    const count = numberFlag("count", flags.count, 0, 1_000_000) ?? DEFAULT_COUNT;
    const limits = {
      seconds: numberFlag("time-limit", flags["time-limit"], 0.001, 3600) ?? problem.limits.seconds,
      mebibytes: numberFlag("memory-limit", flags["memory-limit"], 1, 1 << 20) ??
        problem.limits.mebibytes,
    };
    using runner = new Runner();
    const progress = new Progress(!flags.json);
    const outcome = await hold({
      problem,
      limits,
      cases: flags.cases ? folderCases(problem, flags.cases, warn) : allCases(problem, seed, count),
      shrinkSeconds: numberFlag("shrink-time", flags["shrink-time"], 0, 3600) ??
        DEFAULT_SHRINK_SECONDS,
      execute: (input) => runner.run(program, input, limits),
      progress,
    }).finally(() => progress.end());

    const { failure } = outcome;
    const shownSeed = flags.cases ? null : seed;
    // The failure is shown before it is saved, so that a folder that cannot be written loses nothing.
    if (failure && !flags.json) print(`${describeFailure(problem, failure).join("\n")}\n`);
    const files = failure ? await save(problem, failure, flags.out ?? ".") : [];
    if (flags.json) print(toJson(problem, outcome, shownSeed, files));
    else {
      if (failure) print(printable(`Wrote ${files.join(", ")}.`));
      print(summary(outcome, shownSeed).join("\n"));
    }
    return failure ? 1 : 0;
  },
};
