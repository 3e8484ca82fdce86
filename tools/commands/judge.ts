import { randomInt } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { InputError } from "@gridproof/grid-core";
import { decode, quote, usageError, type Values } from "@gridproof/grid-core/internal";
import type { Context } from "../cases/context.ts";
import { filesOf, testsIn } from "../cases/folder.ts";
import { read } from "../files.ts";
import { FailureFiles } from "../judge/failure_files.ts";
import { caseLine, reportJson, reportText } from "../judge/report.ts";
import { judgeOnce, type Request } from "../judge/run.ts";
import { onEachSave } from "../judge/watch.ts";
import { withContext } from "../judge/with_context.ts";
import { print, printJson, warn, warnOf } from "../output.ts";
import type { Problem } from "../problem/problem.ts";
import { languagesOf, PLACEHOLDERS } from "../run/build/languages.ts";
import { type Limits, limitsOfSource, sanitizedLimits } from "../run/limits.ts";
import { problemNamed, refuseExtra, type Subcommand } from "../usage.ts";
import { COUNT, LIMIT_FLAGS, limitsFromFlags, SEED, SHRINK_TIME } from "./flags.ts";

const DEFAULT_SHRINK_SECONDS = 30;
const LINE_FOR_EACH_CASE: Request["listener"] = {
  onResult: (result) => print(caseLine(result)),
  onPyPy: () => print("\nAgain, with PyPy:"),
};

const FLAGS = {
  watch: { help: "judge again on each save" },
  all: { help: "run the fixed suite to the end, and give the score by subtask" },
  cases: { value: "PATH", help: "run the tests in a folder tree, or one file, instead" },
  search: { help: "with --cases: then run our cases too, and vary and grow yours" },
  sanitize: { help: "run every case of C or C++ with the sanitizers, and reject what they find" },
  compile: {
    value: "COMMAND",
    help: 'in place of the usual one, as in "clang++ -O3 -o {binary} {source}"',
  },
  run: { value: "COMMAND", help: 'likewise, as in "pypy3 {source}"' },
  out: { value: "DIR", help: "where the failure's files go (default: the current folder)" },
  seed: { ...SEED, help: "repeat a run" },
  count: {
    ...COUNT,
    help: "how many cases the search makes; with it, none is left out to save time",
  },
  ...LIMIT_FLAGS,
  "shrink-time": {
    ...SHRINK_TIME,
    help: `seconds for shrinking; 0 turns it off (default: ${DEFAULT_SHRINK_SECONDS})`,
  },
  "no-fork": { help: "start the programs anew for small cases too, which is slower" },
  json: { help: "print only the outcome, as one JSON object" },
};

type Solution = Request["solution"];
type Given = Values<typeof FLAGS>;

export const judge: Subcommand<typeof FLAGS> = {
  summary: "test your program, and shrink the input that it fails on",
  usage: `Usage: gridproof judge PROBLEM SOURCE [FLAGS]
       gridproof judge PROBLEM [FLAGS] -- COMMAND...

Runs a program on samples, a search of small cases, full-size cases and a hunt among large ones,
until one fails. Then shrinks and explains that case, and writes failure.in, .out, .got and .svg.
This is not a sandbox.
SOURCE is C, C++, Python, Java, Rust, Go, JavaScript or TypeScript.`,
  flags: FLAGS,
  notes: `--compile and --run may name ${PLACEHOLDERS.replace(" {class}", "\n{class}")}.

Exit status: 0 accepted, 1 rejected, 2 the judge could not run.`,

  async run(flags, [name, source, extra], command) {
    let problem = problemNamed(name);
    refuseExtra(command.length > 0 ? source : extra);
    const { compile, run, sanitize } = flags;
    if (source === undefined && command.length === 0) {
      throw usageError("expected a program after --, or a source file");
    }
    if (source === undefined && (compile || run || sanitize)) {
      throw usageError("--compile, --run and --sanitize go with a source file");
    }
    if (flags.search && flags.all) {
      throw usageError("--search cannot go with --all, whose cases are fixed");
    }

    if (command.length > 0 && isBareSource(command[0])) {
      throw new InputError(
        `cannot run ${quote(command[0])}: it is a source file, so leave out the --`,
      );
    }

    const filesRead = new Set<string>();
    const judgeNow = (signal?: AbortSignal): Promise<number> => {
      const options = { jobs: flags.jobs, forks: !flags["no-fork"], filesRead, signal };
      return withContext(problem, options, (context) => judged(context, source ?? command, flags));
    };
    if (!flags.watch) return await judgeNow();

    const own = (source ? [source] : command).filter((word) => existsSync(word));
    if (own.length === 0) {
      throw new InputError(`--watch finds no file named ${quote(source ?? command.join(" "))}`);
    }
    const watched = (): string[] =>
      [
        ...own,
        ...filesRead,
        problem.file,
        ...Object.values(problem.programs).flat(),
        ...problem.generators.map(({ path }) => path),
        ...problem.subtasks.map(({ validator }) => validator),
      ].filter((path) => path !== undefined);
    return await onEachSave(watched, async (signal) => {
      try {
        problem = problemNamed(name);
        await judgeNow(signal);
      } catch (error) {
        if (signal.aborted) return;
        if ((error as { code?: string }).code === "EPIPE") throw error;
        warnOf(error);
      }
      warn("waiting for the next save; Ctrl-C ends this\n");
    });
  },
};

/** Judges a solution, saves its failure and prints the report. Returns the exit status. */
async function judged(context: Context, solution: Solution, flags: Given): Promise<number> {
  const { problem, note } = context;
  const { compile, run, sanitize, cases, count, out = ".", all = false, json } = flags;
  const { seed = randomInt(1_000_000) } = flags;
  const tests = cases === undefined ? undefined : await testsIn(cases, note);
  const files = new FailureFiles(out, tests && filesOf(tests));
  const limits = limitsOf(problem, solution, flags);
  const searches = !all && (!tests || !!flags.search);
  const report = await judgeOnce(context, {
    ...{ solution, tests, all },
    terms: { limits, compile, run, sanitize },
    search: searches ? { seed, count, lastFailure: files.lastFailure(context) } : undefined,
    shrinkSeconds: flags["shrink-time"] ?? DEFAULT_SHRINK_SECONDS,
    listener: all && !json ? LINE_FOR_EACH_CASE : undefined,
  });
  const { verdict, failure } = report.grade;
  try {
    if (failure) report.saved = await files.save(problem, failure);
    if (report.hiddenFault) report.saved = [files.saveHidden(report.hiddenFault.input)];
    if (verdict === "AC") {
      report.hasRetired = files.retire(problem, searches && !report.hiddenFault);
    }
  } catch (error) {
    if (failure) throw error;
    warnOf(error);
  } finally {
    // A folder that cannot be written must not cost the verdict.
    if (json) printJson(reportJson(report));
    else print(reportText(report));
  }
  return verdict === "AC" ? 0 : 1;
}

function limitsOf(problem: Problem, solution: Solution, flags: Given): Limits {
  const usual = limitsOfSource(problem.limits, typeof solution === "string" ? solution : "");
  const own = flags.sanitize ? sanitizedLimits(usual) : usual;
  const guessed = {
    seconds: !flags["time-limit"] && !!own.guessed?.seconds,
    mebibytes: !flags["memory-limit"] && !!own.guessed?.mebibytes,
  };
  return { ...limitsFromFlags(own, flags), guessed };
}

/** A script that can run by itself is a command too. */
function isBareSource(path: string): boolean {
  if (languagesOf(path).length === 0) return false;
  const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
  return !(mode & 0o111) || !decode(read(path).subarray(0, 2)).startsWith("#!");
}
