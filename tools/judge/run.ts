/** One run of the judge, from building the program to the report. */
import { printable, quote } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import { GROUPS, isGiven, type Recipe, recipeOf } from "../cases/case.ts";
import { fixedCases } from "../cases/fixed.ts";
import { filesOf, type TestFiles, testsIn } from "../cases/folder.ts";
import { noCase } from "../cases/generated.ts";
import { savedCases } from "../cases/saved.ts";
import { Search } from "../cases/search.ts";
import {
  FEWEST_TESTS,
  refuseEmptySubtask,
  subtasksWith,
  type SuiteCase,
  suiteOf,
} from "../cases/suite.ts";
import { holdToSymmetry } from "../cases/symmetry.ts";
import type { Source } from "../cases/weaknesses.ts";
import { isFile } from "../files.ts";
import { excerpt, print, printJson, showProgress, warn } from "../output.ts";
import type { Problem } from "../problem/problem.ts";
import { build, type BuildOptions, CompileError } from "../run/build/build.ts";
import { languagesOf } from "../run/build/languages.ts";
import { libraryHints } from "../run/build/libraries.ts";
import { sourceText } from "../run/build/source.ts";
import { Screen } from "../run/fork/screen.ts";
import type { Limits } from "../run/limits.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Program } from "../run/process/runner.ts";
import { FailureFiles } from "./failure_files.ts";
import { inOrder } from "./order.ts";
import { Outcome } from "./outcome.ts";
import { tryPyPy, WITH_PYPY } from "./pypy.ts";
import { caseLine, describeFailure, figuresOf, scoreLines, summary, toJson } from "./report.ts";
import { type Result, results, type Trial } from "./results.ts";
import { scoreOf } from "./score.ts";
import { shrink } from "./shrink.ts";
import { type Verdict, VERDICTS } from "./verdict.ts";

export interface Request {
  problem: Problem;
  /** A source file's path, or a command. */
  solution: string | string[];
  building: Omit<BuildOptions, "mebibytes">;
  limits: Limits;
  /** The user's own tests, in place of ours unless it `searches` too. */
  cases?: string;
  searches: boolean;
  /** Whether to run the suite to the end, and score them. */
  all: boolean;
  seed: number;
  /** How many cases the search makes, whatever time they take. */
  count?: number;
  /** Whether small cases may be screened by forked runs. */
  forks: boolean;
  shrinkSeconds: number;
  out: string;
  json: boolean;
}

/** Where a run's cases come from. */
interface Sources {
  tests?: TestFiles[];
  suite?: SuiteCase[];
  files: FailureFiles;
}

/** How one program did on them. */
interface Judged {
  trial: Trial;
  search?: Search;
  outcome: Outcome;
  /** With `--all`, one for each case. */
  marks: { case: string; verdict: Verdict; subtasks: number[] }[];
  timeouts: Result[];
}

/** A search that ends with fewer inputs than this, and could go on, has shown little. */
const FEWEST_SEARCHED = 150;
const FIRST_ANSWERED = 5;
const MAX_COMPILER_LINES = 30;

/** Returns the exit status. */
export async function judgeOnce(
  request: Request,
  pool: Pool,
  signal?: AbortSignal,
): Promise<number> {
  const { problem, limits, all, json } = request;
  const tests = request.cases === undefined ? undefined : await testsIn(request.cases, warn);
  const files = new FailureFiles(request.out, tests && filesOf(tests));
  const seed = request.searches ? request.seed : null;
  showProgress("building");
  const [prepared, built] = await Promise.allSettled([
    problem.oracle.prepare(pool),
    programOf(request, pool, signal),
  ]);
  showProgress("");
  if (prepared.status === "rejected") throw prepared.reason;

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
      turn: null,
      files: [],
    };
    if (json) {
      printJson({
        ...toJson(problem, new Outcome(problem), seed, [], limits),
        verdict: "CE",
        count: null,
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
  const suite = all && !tests
    ? await suiteOf(problem, { pool, signal, forks: request.forks })
    : undefined;
  if (suite) refuseEmptySubtask(problem, suite);
  const sources = { tests, suite, files };
  const judge = (program: Program): Promise<Judged> =>
    judgeAll(request, { program, limits, screen }, sources, pool, signal);
  let judged = await judge(built.value);
  const pypy = await tryPyPy(problem, judged.trial, judged.timeouts, pool, signal);
  if (judged.outcome.failure?.verdict === "TLE") judged.outcome.failure.withPyPy = pypy.ruling;
  if (pypy.program) {
    warn(`note: the program is ${WITH_PYPY} for the case ${quote(judged.timeouts[0].name)}`);
    if (all && !json) print("\nAgain, with PyPy:");
    const again = await judge(pypy.program);
    again.outcome.isPyPy = true;
    const [before, after] = [judged, again].map(({ marks }) => scoreOf(problem, marks).total);
    if (after >= before) judged = again;
    else warn("note: PyPy scores less, so CPython's score stands");
  }
  const { trial, search, outcome, marks } = judged;
  outcome.failure &&= await shrink(problem, trial, outcome.failure, {
    ...{ pool, signal, seconds: request.shrinkSeconds },
    onProgress: ({ input }) => showProgress(`shrinking: ${count(input.length, "byte")}`),
  }).finally(() => showProgress(""));

  const isAnswered = !search && tests?.every(({ answer }) => answer);
  const isReference = !isAnswered && isOwnReference(request);
  outcome.weigh({ ...sourceOf(request, search), isReference }, screen?.notes);
  const { failure } = outcome;
  if (failure && !json) {
    print(`${all ? "\n" : ""}${describeFailure(problem, failure, limits).join("\n")}\n`);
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
    const reached = failure ? failure.countToRepeat : search?.isExhausted ? null : search?.made;
    const made = (search && (request.count ?? reached)) ?? null;
    const repeat = search && `--seed ${seed}${made === null ? "" : ` --count ${made}`}`;
    if (json) {
      printJson({
        ...toJson(problem, outcome, seed, saved, limits),
        count: made,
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

/** Runs the cases until one fails, or with `--all` to the end. */
async function judgeAll(
  request: Request,
  trial: Trial,
  sources: Sources,
  pool: Pool,
  signal?: AbortSignal,
): Promise<Judged> {
  const { problem, all, json } = request;
  const search = request.searches ? new Search(problem, request.seed) : undefined;
  const recipes = await recipesOf(request, trial, { ...sources, search }, pool, signal);
  const judged: Judged = { trial, search, outcome: new Outcome(problem), marks: [], timeouts: [] };
  const { outcome, marks, timeouts } = judged;
  try {
    for await (const result of results(problem, trial, recipes, pool, signal)) {
      const { name, verdict, run } = result;
      outcome.add(result);
      if (verdict === "TLE") timeouts.push(result);
      if (all) {
        const subtasks = sources.suite?.find(({ input }) => input === result.input)?.subtasks ??
          await pool.use((runner) => subtasksWith(problem, result, runner), { signal });
        marks.push({ case: name, verdict, ...figuresOf(run), subtasks });
      }
      if (all && !json) print(caseLine(result));
      else showProgress(`${outcome.passed} passed; ${GROUPS[result.group]}: ${name}`);
      if (outcome.failure && !all) break;
    }
  } finally {
    showProgress("");
  }
  if (outcome.passed === 0 && !outcome.failure) throw noCase(problem);
  return judged;
}

/** Whether the solution, or a file in its command, is the reference or a copy of it. */
function isOwnReference({ solution, problem: { programs: { reference } } }: Request): boolean {
  const codeOf = (path: string): string => sourceText(path).replace(/\s*\n/g, "\n").trim();
  return !!reference &&
    [solution].flat().some((word) =>
      languagesOf(word).length > 0 && isFile(word) && codeOf(word) === codeOf(reference)
    );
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

async function recipesOf(
  { problem, count, forks }: Request,
  trial: Trial,
  { tests, suite, search, files }: Sources & { search?: Search },
  pool: Pool,
  signal?: AbortSignal,
): Promise<Iterable<Recipe>> {
  const workers = { pool, signal, forks };
  const own = savedCases(problem, tests ?? [], "own");
  const isCheckerAlone = problem.programs.checker && !problem.programs.reference;
  const [quick, atLimits] = suite
    ? [suite.map(recipeOf), []]
    : search || isCheckerAlone
    ? await fixedCases(problem)
    : [[], []];
  if (isCheckerAlone) {
    // Before any case without an answer, these show whether the checker can take an output for one.
    const answered = quick.filter((one) => isGiven(one) && one.hasAnswers).slice(0, FIRST_ANSWERED);
    await Array.fromAsync(results(problem, trial, answered, pool, signal));
  }
  if (suite) return quick;
  await holdToSymmetry(problem, quick.filter(isGiven), workers);
  return !search ? own : inOrder(search, {
    ...{ atLimits, count },
    lastFailure: files.lastFailure(problem),
    quick: [...own, ...quick],
    isForked: forks && !!trial.program.forkable && problem.oracle.isForkable(),
  });
}

function sourceOf({ cases, count }: Request, search: Search | undefined): Source {
  if (!search) {
    const remedy = cases === undefined ? undefined : "Add --search, to run our cases too.";
    return { fewest: FEWEST_TESTS, remedy };
  }
  const isCutShort = !search.isExhausted && (count ?? Infinity) < FEWEST_SEARCHED;
  return {
    fewest: search.isExhausted ? 0 : FEWEST_SEARCHED,
    remedy: isCutShort ? "Give a larger --count." : undefined,
  };
}
