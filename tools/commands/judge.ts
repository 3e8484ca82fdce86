import { randomInt } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { InputError } from "@gridproof/grid-core";
import { decode, quote, usageError } from "@gridproof/grid-core/internal";
import { read } from "../files.ts";
import { withEvidence } from "../judge/disagreement.ts";
import { judgeOnce, type Request } from "../judge/run.ts";
import { onEachSave } from "../judge/watch.ts";
import { warn, warnOf } from "../output.ts";
import { filesRead } from "../run/build/build.ts";
import { languagesOf, PLACEHOLDERS } from "../run/build/languages.ts";
import { Pool } from "../run/process/pool.ts";
import { problemNamed, refuseExtra, type Subcommand } from "../usage.ts";
import { COUNT, LIMIT_FLAGS, limitsOf, SEED, SHRINK_TIME } from "./flags.ts";

const DEFAULT_SHRINK_SECONDS = 30;
/** How many times the time and the memory a program may take under the sanitizers. */
const SANITIZED = { seconds: 5, mebibytes: 4 };

const FLAGS = {
  watch: { help: "judge again on each save" },
  all: { help: "run the fixed suite to the end, and give the score by subtask" },
  cases: { value: "PATH", help: "run the tests in a folder tree, or one file, instead" },
  search: { help: "with --cases: then run our cases too, and vary and grow yours" },
  sanitize: { help: "build C or C++ with the address and undefined-behaviour sanitizers" },
  compile: {
    value: "COMMAND",
    help: 'in place of the usual one, as in "clang++ -O3 -o {binary} {source}"',
  },
  run: { value: "COMMAND", help: 'likewise, as in "pypy3 {source}"' },
  out: { value: "DIR", help: "where the failure's files go (default: the current folder)" },
  seed: { ...SEED, help: "repeat a run" },
  count: { ...COUNT, help: "how many cases the search makes (default: what fits a few seconds)" },
  ...LIMIT_FLAGS,
  "shrink-time": {
    ...SHRINK_TIME,
    help: `seconds for shrinking; 0 turns it off (default: ${DEFAULT_SHRINK_SECONDS})`,
  },
  "no-fork": { help: "start C, C++ and Python anew for small cases too, which is slower" },
  json: { help: "print only the outcome, as one JSON object" },
};

export const judge: Subcommand<typeof FLAGS> = {
  summary: "test your program, and shrink the input that it fails on",
  usage: `Usage: gridproof judge PROBLEM SOURCE [FLAGS]
       gridproof judge PROBLEM [FLAGS] -- COMMAND...

Runs a program on samples, a search of small cases, and full-size cases until one fails. Then
shrinks and explains that case, and writes failure.in, .out, .got and .svg. This is not a sandbox.
SOURCE is C, C++, Python, Java, Rust, Go, JavaScript or TypeScript.`,
  flags: FLAGS,
  notes: `--compile and --run may name ${PLACEHOLDERS.replace(" {class}", "\n{class}")}.

Exit status: 0 accepted, 1 rejected, 2 the judge could not run.`,

  async run(flags, [name, source, extra], command) {
    let problem = problemNamed(name);
    refuseExtra(command.length > 0 ? source : extra);
    const { compile, run, sanitize, cases, out = ".", all = false, json = false } = flags;
    if (source === undefined && command.length === 0) {
      throw usageError("expected a program after --, or a source file");
    }
    if (source === undefined && (compile || run || sanitize)) {
      throw usageError("--compile, --run and --sanitize go with a source file");
    }
    if (flags.search && all) {
      throw usageError("--search cannot go with --all, whose cases are fixed");
    }

    if (command.length > 0 && isBareSource(command[0])) {
      throw new InputError(
        `cannot run ${quote(command[0])}: it is a source file, so leave out the --`,
      );
    }

    const request = (): Request => ({
      problem,
      solution: source ?? command,
      building: { compile, run, sanitize },
      limits: limitsOf(problem, flags, sanitize ? SANITIZED : undefined),
      seed: flags.seed ?? randomInt(1_000_000),
      count: flags.count,
      shrinkSeconds: flags["shrink-time"] ?? DEFAULT_SHRINK_SECONDS,
      searches: !all && (cases === undefined || !!flags.search),
      forks: !flags["no-fork"],
      ...{ cases, out, all, json },
    });
    using pool = new Pool(flags.jobs);
    if (!flags.watch) return await judgeOnce(request(), pool);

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
      ]
        .filter((path) => path !== undefined);
    return await onEachSave(watched, async (signal) => {
      try {
        problem = problemNamed(name);
        await judgeOnce(request(), pool, signal);
      } catch (error) {
        if (signal.aborted) return;
        if ((error as { code?: string }).code === "EPIPE") throw error;
        warnOf(await withEvidence(error));
      }
      warn("waiting for the next save; Ctrl-C ends this\n");
    });
  },
};

/** A script that can run by itself is a command too. */
function isBareSource(path: string): boolean {
  if (languagesOf(path).length === 0) return false;
  const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
  return !(mode & 0o111) || !decode(read(path).subarray(0, 2)).startsWith("#!");
}
