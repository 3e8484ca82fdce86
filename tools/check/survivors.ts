/** Searches each subtask that a wrong solution has passed for a case that convicts it. */
import { count } from "@gridproof/grid-core/kit";
import { type Context, within } from "../cases/context.ts";
import { ifWithin } from "../cases/make.ts";
import { type Answered, withSubtasks } from "../cases/suite.ts";
import type { Graded } from "../judge/claims.ts";
import { grade, onSuite, regraded } from "../judge/grade.ts";
import { withGrowth } from "../judge/growth.ts";
import { huntResults } from "../judge/hunt.ts";
import { results, searchResults, wayToRun } from "../judge/results.ts";
import { shrink } from "../judge/shrink.ts";
import type { Result, Trial } from "../judge/trial.ts";
import { showProgress } from "../output.ts";
import { Screen } from "../run/fork/screen.ts";
import { timeOf } from "../run/limits.ts";

export interface SearchOptions {
  /** The cases that have been tried. */
  suite: Answered[];
  seed: number;
  /** How many small cases each search makes. */
  count?: number;
}

/** How one search ended. */
export interface Finding {
  solution: Graded;
  /** Counted from 0. */
  subtask: number;
  passed: number;
  failure?: Result;
  /** The failure as a test, unless the reference is too slow for it. */
  test?: Answered;
}

export const USUAL_COUNT = { forked: 3000, ordinary: 400 };
const SHRINK_SECONDS = 10;
/** How many more full-size cases each of the setter's generators gives. */
const GENERATOR_SEEDS = 4;

/** Gives each search's finding. The grades of `all` are brought up to date with each new test. */
export async function* searchSurvivors(
  context: Context,
  all: Graded[],
  options: SearchOptions,
): AsyncGenerator<Finding> {
  const { problem } = context;
  for (const solution of all) {
    // The last is usually the widest, and the first ones are those that a solution is meant to pass.
    for (const subtask of [...problem.subtasks.keys()].reverse()) {
      if (!survives(solution, subtask)) continue;
      const finding = await search(context, solution, subtask, options);
      yield finding;
      if (!finding.test) continue;
      // It may convict others too, or in other subtasks, which saves searching there.
      const onTest = onSuite(context, [finding.test]);
      for (const one of all.filter(({ grade }) => grade.trial)) {
        const { program, limits } = one.grade.trial!;
        const { marks } = await grade(context, program, { limits }, onTest);
        one.grade = regraded(problem, one.grade, [...one.grade.marks, ...marks]);
      }
    }
  }
}

/** A score says that some subtasks are meant to pass, so it is enough to come down to it. */
function survives({ claim = "AC", grade: { score } }: Graded, subtask: number): boolean {
  const isMeantToFail = typeof claim === "number" ? score.total > claim : claim !== "AC";
  return isMeantToFail && score.subtasks[subtask].verdict === "AC";
}

async function search(
  whole: Context,
  solution: Graded,
  subtask: number,
  options: SearchOptions,
): Promise<Finding> {
  const context = within(whole, whole.problem.subtasks[subtask]);
  await using screen = new Screen();
  const trial = { ...solution.grade.trial!, screen };
  const tried = resultsWithin(context, trial, solution, subtask, options);
  let [passed, first]: [number, Result?] = [0];
  for await (const result of tried) {
    if (result.ruling.verdict !== "AC") {
      first = result;
      break;
    }
    showProgress(`${solution.name}, subtask ${subtask + 1}: ${count(++passed, "case")} passed`);
  }
  showProgress("");
  if (!first) return { solution, subtask, passed };
  const failure = await withGrowth(
    context,
    trial,
    await shrink(context, trial, first, SHRINK_SECONDS),
  );
  const test = await whole.pool.use(async (runner): Promise<Answered | undefined> => {
    const expected = failure.case.expected ??
      (await whole.oracle.answers(failure.case.input, runner, "suite")).expected;
    if (expected === undefined) return undefined;
    return { ...await withSubtasks(whole, failure.case, runner), group: "test", expected };
  });
  return { solution, subtask, passed, failure, test };
}

/** A solution that is declared to be too slow or too large needs no small cases. */
async function* resultsWithin(
  context: Context,
  trial: Trial,
  { claim, grade: { marks } }: Graded,
  subtask: number,
  { suite, seed, count }: SearchOptions,
): AsyncGenerator<Result> {
  const seeds = Array.from({ length: GENERATOR_SEEDS }, (_, at) => GENERATOR_SEEDS * seed + at);
  const atLimits = context.generators.filter(({ takesSeed }) => takesSeed).flatMap((generator) =>
    seeds.map((seed) => ifWithin(context, generator.recipe(seed, context.problem.size)))
  );
  const isHuntedOnly = claim === "TLE" || claim === "MLE";
  yield* isHuntedOnly ? results(context, trial, atLimits) : searchResults(context, trial, {
    seed,
    atLimits,
    known: suite.filter(({ subtasks }) => subtasks.includes(subtask)),
    count: count ?? USUAL_COUNT[wayToRun(context, trial)],
  });
  const slowest = marks.filter((mark) =>
    mark.case.subtasks?.includes(subtask) && !mark.run.isForked
  )
    .sort((one, other) => timeOf(one.run) - timeOf(other.run)).at(-1);
  if (slowest) {
    yield* huntResults(context, trial, isHuntedOnly ? { seed } : { seed, count }, slowest);
  }
}
