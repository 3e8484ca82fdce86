/** One run of the judge, from building the program to the report. It prints nothing, and saves nothing. */
import { quote } from "@gridproof/grid-core/internal";
import { type Case, GROUPS, isGiven, type Recipe } from "../cases/case.ts";
import type { Context } from "../cases/context.ts";
import { Deadlines } from "../cases/deadlines.ts";
import { evidenceLines } from "../cases/evidence_text.ts";
import { fixedCases } from "../cases/fixed.ts";
import type { TestFiles } from "../cases/folder.ts";
import { noCase } from "../cases/make.ts";
import { savedCases } from "../cases/saved.ts";
import type { Progress } from "../cases/schedule.ts";
import { keptSuiteOf } from "../cases/kept_suite.ts";
import { FEWEST_TESTS, refuseEmptySubtask, withSubtasks } from "../cases/suite.ts";
import { holdToSymmetry } from "../cases/symmetry.ts";
import { type Source, weaknessesOf } from "../cases/weaknesses.ts";
import { isFile } from "../files.ts";
import { showProgress } from "../output.ts";
import type { Problem } from "../problem/problem.ts";
import { languagesOf } from "../run/build/languages.ts";
import { sourceText } from "../run/build/source.ts";
import { Screen } from "../run/fork/screen.ts";
import { allEnded } from "../run/process/in_order.ts";
import { grade, onSuite, type Terms, WITH_PYPY } from "./grade.ts";
import { withGrowth } from "./growth.ts";
import { huntResults } from "./hunt.ts";
import { Outcome } from "./outcome.ts";
import { isListed, type Report } from "./report.ts";
import { results, searchResults } from "./results.ts";
import { Sanitizers } from "./sanitizers.ts";
import { shrink } from "./shrink.ts";
import type { Result, Trial } from "./trial.ts";
import { type Verdict, VERDICTS } from "./verdict.ts";

export interface Request {
  /** A source file's path, or a command. */
  solution: string | string[];
  terms: Terms;
  /** The user's own tests, in place of ours unless there is a `search` too. */
  tests?: TestFiles[];
  /** With a `count`, it makes so many cases, whatever time they take. */
  search?: { seed: number; count?: number; lastFailure: Recipe[] };
  /** Whether to run the tests, or else the suite, to the end, and score them. */
  all: boolean;
  shrinkSeconds: number;
  /** Is told each listed result as it comes, and when the cases begin again with PyPy. */
  listener?: { onResult(result: Result): void; onPyPy(): void };
}

/** A search that ends with fewer inputs than this, and could go on, has shown little. */
const FEWEST_SEARCHED = 150;
const FIRST_ANSWERED = 5;
const SYMMETRY_SECONDS = 8;
const LEAST_HUNT_SECONDS = 2;

export async function judgeOnce(context: Context, request: Request): Promise<Report> {
  const { problem, oracle, pool, note } = context;
  const { solution, terms, tests, search, all, listener } = request;
  // Or the user would wait for the solution to be built, and then hear of it.
  problem.refuseMissing(false);
  await using screen = context.forks ? new Screen() : undefined;
  showProgress("building");
  const prepared = oracle.prepare(pool);
  const isTimed = search && search.count === undefined;
  const newOutcome = (): Outcome => new Outcome(context, isTimed ? new Deadlines() : undefined);
  const cpython = newOutcome();
  let pypy: Outcome | undefined;
  let suite: Case[] | undefined;
  await using sanitizers = new Sanitizers(context);

  async function* examination(trial: Trial, tooSlow?: Case): AsyncGenerator<Result> {
    await prepared;
    sanitizers.prepare(trial);
    if (tooSlow) {
      note(`note: the program is ${WITH_PYPY} for the case ${quote(tooSlow.name)}`);
      listener?.onPyPy();
    }
    if (all && !tests) refuseEmptySubtask(problem, suite ??= await keptSuiteOf(context));
    const outcome = tooSlow ? pypy = newOutcome() : cpython;
    for await (const result of resultsFor(context, request, trial, suite, outcome)) {
      outcome.add(result);
      sanitizers.keep(result.case);
      const { group, name } = result.case;
      if (!suite) showProgress(`${outcome.passed} passed; ${GROUPS[group]}: ${name}`);
      if (listener && isListed(result)) {
        showProgress("");
        listener.onResult(result);
      }
      yield all && !suite
        ? {
          ...result,
          case: await pool.use((runner) => withSubtasks(context, result.case, runner)),
        }
        : result;
      if (!all && result.ruling.verdict !== "AC") return;
    }
  }

  const program = typeof solution === "string" ? solution : { command: solution, folder: "." };
  const [, graded] = await allEnded([
    prepared,
    grade(context, program, { ...terms, screen }, examination),
  ]).finally(() => showProgress(""));
  const { trial, verdict, isPyPy } = graded;
  const outcome = isPyPy ? pypy! : cpython;
  if (verdict === "AC" && outcome.passed === 0) throw noCase(context);
  if (!isPyPy && pypy?.slowest) note("note: PyPy scores less, so CPython's score stands");
  const shrunk = graded.failure &&
    await shrink(context, trial!, graded.failure, request.shrinkSeconds);
  // The first test of the claim may have run out of time, and now a verdict rests on it.
  if (isTimed && shrunk?.ruling.twin) {
    const [quick] = await fixedCases(context);
    await holdToSymmetry(context, quick.filter(isGiven));
  }
  const fault = trial && await sanitizers.faultIn(trial, shrunk);
  const failure = shrunk &&
    await withGrowth(context, trial!, { ...shrunk, ruling: { ...shrunk.ruling, place: fault } });

  const evidence = { ...outcome.tally.evidence, leftOut: outcome.deadlines?.leftOut ?? {} };
  const { isExhausted, countToRepeat } = outcome.search;
  const source = sourceOf(problem, request, outcome.search);
  return {
    problem,
    grade: { ...graded, failure },
    hiddenFault: failure ? undefined : fault,
    isScored: all,
    outcome,
    evidence,
    evidenceLines: evidenceLines(context, evidence),
    weaknesses: verdict === "AC"
      ? [...screen?.notes ?? [], ...weaknessesOf(context, evidence, source)]
      : [],
    seed: search?.seed,
    count: trial && (search?.count ?? (isExhausted && !failure ? undefined : countToRepeat)),
  };
}

/** The results on the cases that a request asks for. */
async function* resultsFor(
  context: Context,
  { tests = [], search }: Request,
  trial: Trial,
  suite: Case[] | undefined,
  outcome: Outcome,
): AsyncGenerator<Result> {
  const { checker, reference } = context.problem.programs;
  const isCheckerAlone = checker && !reference;
  const [quick, atLimits] = search || isCheckerAlone ? await fixedCases(context) : [[], []];
  if (isCheckerAlone) {
    // Before any case without an answer, these show whether the checker can take an output for one.
    const answered = quick.filter((one) => isGiven(one) && one.hasAnswers).slice(0, FIRST_ANSWERED);
    await Array.fromAsync(results(context, trial, answered));
  }
  if (suite) return yield* onSuite(context, suite, Object.keys(VERDICTS) as Verdict[])(trial);
  const { deadlines } = outcome;
  await holdToSymmetry(context, quick.filter(isGiven), deadlines && SYMMETRY_SECONDS);
  const own = savedCases(context, tests, "own");
  if (!search) return yield* results(context, trial, own);
  // It stands apart, so that a seed repeats a run whether or not it has left a failure.
  yield* results(context, trial, search.lastFailure);
  yield* searchResults(
    context,
    trial,
    { ...search, quick: [...own, ...quick], atLimits, deadlines },
    outcome.search,
  );
  if (deadlines && deadlines.secondsLeft("hunt") < LEAST_HUNT_SECONDS) deadlines.leftOut.hunt = 1;
  else if (outcome.slowest) {
    yield* huntResults(context, trial, { ...search, deadlines }, outcome.slowest);
  }
}

function sourceOf(
  problem: Problem,
  { solution, tests, search }: Request,
  { isExhausted }: Progress,
): Source {
  const isAnswered = !search && tests?.every(({ answer }) => answer);
  const isReference = !isAnswered && [solution].flat().some((word) => isReferenceOf(problem, word));
  if (!search) {
    const remedy = tests && "Add --search, to run our cases too.";
    return { fewest: FEWEST_TESTS, remedy, isReference };
  }
  const isCutShort = !isExhausted && (search.count ?? Infinity) < FEWEST_SEARCHED;
  const remedy = isCutShort ? "Give a larger --count." : undefined;
  return { fewest: isExhausted ? 0 : FEWEST_SEARCHED, remedy, isReference };
}

/** Whether a word names the reference's source, or a copy of it. */
function isReferenceOf({ programs: { reference } }: Problem, word: string): boolean {
  const codeOf = (path: string): string => sourceText(path).replace(/\s*\n/g, "\n").trim();
  return !!reference && languagesOf(word).length > 0 && isFile(word) &&
    codeOf(word) === codeOf(reference);
}
