/** One run of the judge, from building the program to the report. */
import { printable } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import type { Recipe } from "../cases/case.ts";
import { fixedCases } from "../cases/fixed.ts";
import { filesOf, testsIn } from "../cases/folder.ts";
import { noCase } from "../cases/generated.ts";
import { randomCases } from "../cases/random_cases.ts";
import { savedCases } from "../cases/saved.ts";
import { refuseEmptySubtask, subtasksWith } from "../cases/suite.ts";
import { excerpt, print, printJson, showProgress, warn } from "../output.ts";
import type { Problem } from "../problem/problem.ts";
import { build, type BuildOptions, CompileError } from "../run/build/build.ts";
import { libraryHints } from "../run/build/libraries.ts";
import { Screen } from "../run/fork/screen.ts";
import type { Limits } from "../run/limits.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Program } from "../run/process/runner.ts";
import { FailureFiles } from "./failure_files.ts";
import { Outcome } from "./outcome.ts";
import { Progress } from "./progress.ts";
import { caseLine, describeFailure, figuresOf, scoreLines, summary, toJson } from "./report.ts";
import { results, type Trial } from "./results.ts";
import { scoreOf } from "./score.ts";
import { shrink } from "./shrink.ts";
import { type Verdict, VERDICTS } from "./verdict.ts";

export interface Request {
  problem: Problem;
  /** A source file's path, or a command. */
  solution: string | string[];
  building: Omit<BuildOptions, "mebibytes">;
  limits: Limits;
  /** The user's own tests, in place of ours. */
  cases?: string;
  /** Whether to run the fixed cases to the end, and score them. */
  all: boolean;
  seed: number;
  /** How many random cases, whatever time they take. */
  count?: number;
  /** Whether small cases may be screened by forked runs. */
  forks: boolean;
  shrinkSeconds: number;
  out: string;
  json: boolean;
}

/** With no --count: the seconds for random cases, and their most. Generated families need more than our own. */
const RANDOM = { seconds: 10, own: 300, general: 3000, forked: 5000 };
/** So many come before the full-size cases, since a small failure is quicker to shrink. */
const EARLY_RANDOM_CASES = 100;
const MAX_COMPILER_LINES = 30;

/** Returns the exit status. */
export async function judgeOnce(
  request: Request,
  pool: Pool,
  signal?: AbortSignal,
): Promise<number> {
  const { problem, limits, all, json } = request;
  const tests = request.cases === undefined ? undefined : testsIn(request.cases, warn);
  const files = new FailureFiles(request.out, tests && filesOf(tests));
  const seed = tests || all ? null : request.seed;
  showProgress("building");
  const [prepared, built] = await Promise.allSettled([
    problem.oracle.prepare(pool),
    programOf(request, pool, signal),
  ]);
  showProgress("");
  if (prepared.status === "rejected") throw prepared.reason;

  const outcome = new Outcome();
  if (built.status === "rejected") {
    if (!(built.reason instanceof CompileError)) throw built.reason;
    const { message } = built.reason;
    const failure = {
      case: "",
      detail: VERDICTS.CE,
      hints: libraryHints(message),
      exitCode: null,
      signal: null,
      stderr: message,
      shrunk: "no",
      files: [],
    };
    if (json) {
      printJson({
        ...toJson(problem, outcome, seed, [], limits),
        verdict: "CE",
        failure,
        ...all && { score: 0 },
      });
    } else {
      const said = excerpt(message, MAX_COMPILER_LINES, 300);
      print([...said, ...failure.hints, `CE: ${VERDICTS.CE}.`].join("\n"));
    }
    return 1;
  }

  await using screen = request.forks ? new Screen() : undefined;
  const trial: Trial = { program: built.value, limits, screen };
  const random = { made: 0, isCutShort: false };
  const recipes = tests
    ? savedCases(problem, tests, "own")
    : all
    ? fixedCases(problem).flat()
    : inOrder(problem, request, trial.program, files.lastFailure(problem), random);
  const progress = new Progress();
  const marks: { case: string; verdict: Verdict; subtasks: number[] }[] = [];
  try {
    for await (const result of results(problem, trial, recipes, pool, signal)) {
      const { name, verdict, run } = result;
      outcome.add(result);
      if (all) {
        const subtasks = await pool.use((runner) => subtasksWith(problem, result, runner), {
          signal,
        });
        marks.push({ case: name, verdict, ...figuresOf(run), subtasks });
      }
      if (all && !json) print(caseLine(result));
      else progress.add(result);
      if (outcome.failure && !all) break;
    }
    if (outcome.passed === 0 && !outcome.failure) throw noCase(problem);
    if (all && !tests) refuseEmptySubtask(problem, marks);
    outcome.failure &&= await shrink(problem, trial, outcome.failure, {
      ...{ pool, signal, seconds: request.shrinkSeconds },
      onProgress: ({ input }) => showProgress(`shrinking: ${count(input.length, "byte")}`),
    });
  } finally {
    showProgress("");
  }

  outcome.disagreements = screen?.notes ?? [];
  const { failure } = outcome;
  if (!json) {
    if (failure) {
      print(`${all ? "\n" : ""}${describeFailure(problem, failure, limits).join("\n")}\n`);
    } else progress.print();
  }
  let saved: string[] = [];
  try {
    if (failure) saved = await files.save(problem, failure);
    else if (files.retire(problem) && !json) {
      print("The files of the earlier failure now end in .old.");
    }
  } finally {
    // A folder that cannot be written must not cost the verdict.
    const score = all ? scoreOf(problem, marks) : undefined;
    const cases = marks.map((mark) => ({ ...mark, subtasks: mark.subtasks.map((at) => at + 1) }));
    const repeat = seed === null
      ? undefined
      : `--seed ${seed}${random.isCutShort ? ` --count ${random.made}` : ""}`;
    if (json) {
      printJson({
        ...toJson(problem, outcome, seed, saved, limits),
        ...score && { score: score.total, subtasks: score.subtasks, cases },
      });
    } else {
      if (saved.length > 0) print(printable(`Wrote ${saved.join(", ")}.`));
      print(
        [...score ? scoreLines(score) : [], ...summary(problem, outcome, repeat, all)].join("\n"),
      );
    }
  }
  return failure ? 1 : 0;
}

function programOf(
  { solution, building, limits }: Request,
  pool: Pool,
  signal?: AbortSignal,
): Promise<Program> {
  if (typeof solution !== "string") return Promise.resolve({ command: solution, folder: "." });
  return pool.use(
    (runner) => build(solution, { ...building, mebibytes: limits.mebibytes }, runner),
    { signal },
  );
}

function* inOrder(
  problem: Problem,
  { seed, count, forks }: Request,
  { forkable }: Program,
  first: Recipe[],
  tally: { made: number; isCutShort: boolean },
): Generator<Recipe> {
  const [quick, atLimits] = fixedCases(problem);
  const random = randomCases(problem, seed);
  const usual = RANDOM[forks && forkable ? "forked" : problem.families ? "own" : "general"];
  const budget = {
    count: count ?? usual,
    seconds: count === undefined ? RANDOM.seconds : Infinity,
  };
  let spent = 0;
  function* randomUpTo(most: number): Generator<Recipe> {
    const began = performance.now() - spent;
    for (; tally.made < Math.min(most, budget.count); tally.made++) {
      spent = performance.now() - began;
      tally.isCutShort = spent > 1000 * budget.seconds;
      if (tally.isCutShort) return;
      yield random.next().value;
    }
  }
  yield* first;
  yield* quick;
  yield* randomUpTo(EARLY_RANDOM_CASES);
  yield* atLimits;
  yield* randomUpTo(Infinity);
}
