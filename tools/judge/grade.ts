/** Builds a solution, judges it and scores it. */
import { type Case, isSearched } from "../cases/case.ts";
import type { Context } from "../cases/context.ts";
import { countdown } from "../output.ts";
import type { Problem, Solution } from "../problem/problem.ts";
import { type Build, build, type BuildOptions, CompileError } from "../run/build/build.ts";
import { Screen } from "../run/fork/screen.ts";
import { limitsOfSource } from "../run/limits.ts";
import type { Program, Runner } from "../run/process/runner.ts";
import { results } from "./results.ts";
import { type Score, scoreOf } from "./score.ts";
import type { Result, Trial } from "./trial.ts";
import type { Ruling, Verdict } from "./verdict.ts";

export interface Grade {
  /** The verdict of the first failing case, or else AC. */
  verdict: Verdict;
  score: Score;
  /** The results that failed or that count for the score, in order and without their outputs. */
  marks: Result[];
  /** The first that failed, whole. */
  failure?: Result;
  /** One of these two is there. */
  trial?: Trial;
  compilerMessage?: string;
  /** The program, if it came from a source file. */
  build?: Build;
  /** Whether PyPy has taken CPython's place. */
  isPyPy?: boolean;
}

/** How a solution is built and run. */
export interface Terms extends Omit<Trial, "program">, Omit<BuildOptions, "mebibytes"> {}

/** Judges a program on some cases. It is called again for PyPy, with a case that CPython is too slow for. */
export type Examination = (trial: Trial, tooSlow?: Case) => AsyncIterable<Result>;

export const WITH_PYPY = "judged with PyPy, as CPython is too slow";

/** Judges offer Python with CPython and with PyPy, so a grade is the better of the two, and never a mix. */
export async function grade(
  context: Context,
  solution: Solution["program"],
  { label, screen, excuse, ...terms }: Terms,
  examination: Examination,
): Promise<Grade> {
  const { problem, oracle: { filesRead } } = context;
  const limits = limitsOfSource(terms.limits, typeof solution === "string" ? solution : "");
  const options = { ...terms, mebibytes: limits.mebibytes, filesRead };
  const built = typeof solution === "string"
    ? await compiled(context, (runner) => build(solution, options, runner))
    : undefined;
  if (built instanceof CompileError) {
    const score = scoreOf(problem, [{ subtasks: [...problem.subtasks.keys()], verdict: "CE" }]);
    return { verdict: "CE", score, marks: [], compilerMessage: built.message };
  }

  const trial = { program: built ?? solution as Program, limits, label, screen, excuse };
  const usual = { ...await gradeOf(problem, examination(trial)), trial, build: built };
  const timeouts = usual.marks.filter(({ ruling }) => ruling.verdict === "TLE")
    .map((mark) => mark.case);
  if (timeouts.length === 0 || !trial.program.faster) return usual;
  const pypy = await tryPyPy(context, trial, timeouts);
  if ("verdict" in pypy) {
    if (usual.verdict === "TLE") usual.failure!.ruling.withPyPy = pypy;
    return usual;
  }
  pypy.label &&= `${label} with PyPy`;
  const other = await gradeOf(problem, examination(pypy, timeouts[0]));
  const isPyPy = other.score.total >= usual.score.total;
  return isPyPy ? { ...other, trial: pypy, build: built, isPyPy } : usual;
}

/** Gives the trial with PyPy if that gets to the end of one of the `timeouts`, and else its ruling on the first. */
async function tryPyPy(context: Context, trial: Trial, timeouts: Case[]): Promise<Trial | Ruling> {
  const program = await compiled(context, trial.program.faster!);
  if (program instanceof CompileError) {
    return { verdict: "CE", detail: program.message.split("\n").at(-1)! };
  }
  let first: Ruling | undefined;
  for await (const { run, ruling } of results(context, { ...trial, program }, timeouts)) {
    if (ruling.verdict === "AC" || ruling.verdict === "WA") return { ...trial, program };
    const said = ruling.verdict === "RE" && run.stderr.trim().split("\n").at(-1);
    first ??= { verdict: ruling.verdict, detail: said || ruling.detail };
  }
  return first ?? { ...trial, program };
}

function compiled<Built extends Program>(
  { pool }: Context,
  building: (runner: Runner) => Promise<Built>,
): Promise<Built | CompileError> {
  return pool.use(building)
    .catch((error) => error instanceof CompileError ? error : Promise.reject(error));
}

async function gradeOf(problem: Problem, results: AsyncIterable<Result>): Promise<Grade> {
  const marks: Result[] = [];
  let failure: Result | undefined;
  for await (const result of results) {
    const { case: one, run, ruling } = result;
    if (ruling.verdict !== "AC") failure ??= result;
    else if (!one.subtasks) continue;
    const figures = { ...run, stdout: new Uint8Array(), stderr: "", stderrStart: "" };
    // A user's tests may not fit in memory together. PyPy needs those that were too slow.
    const isDone = one.group === "own" && ruling.verdict !== "TLE";
    const kept = isDone ? { ...one, input: new Uint8Array(), expected: undefined } : one;
    marks.push({ case: kept, run: figures, ruling });
  }
  return { ...scored(problem, marks), failure };
}

/** The grade as it would be with other `marks`. */
export function regraded(problem: Problem, grade: Grade, marks: Result[]): Grade {
  const inOrder = marks.toSorted((one, other) => inGradingOrder(one.case, other.case));
  return grade.verdict === "CE" ? grade : { ...grade, ...scored(problem, inOrder) };
}

function scored(problem: Problem, marks: Result[]): Grade {
  const verdicts = marks.map(({ case: { subtasks = [] }, ruling: { verdict } }) => ({
    subtasks,
    verdict,
  }));
  const verdict = verdicts.find(({ verdict }) => verdict !== "AC")?.verdict ?? "AC";
  return { verdict, score: scoreOf(problem, verdicts), marks };
}

/** Samples, and then small cases first: a counterexample is quick to shrink, and a slow program seldom runs long. */
export function inGradingOrder(one: Case, other: Case): number {
  const rank = ({ group, input }: Case): number => group === "sample" ? -1 : input.length;
  return rank(one) - rank(other);
}

/**
 * Judges a program for a score. A case is skipped once all its subtasks are lost, unless their
 * failures are among `goesOnAfter`. A searched case is skipped after any failures.
 */
export function onSuite(context: Context, suite: Case[], goesOnAfter: Verdict[] = []): Examination {
  return async function* (given) {
    await using screen = context.forks && !given.screen ? new Screen() : undefined;
    const trial = { ...given, screen: given.screen ?? screen };
    using progress = countdown(trial.label ?? "judging", suite.length);
    const [failed, lost] = [new Set<number>(), new Set<number>()];
    const wanted = suite.toSorted(inGradingOrder).values().filter((one, at) => {
      progress.show(at);
      const closed = isSearched(one) ? failed : lost;
      return closed.size === 0 || one.subtasks?.some((subtask) => !closed.has(subtask));
    });
    // Running ahead would make a program that never ends run several times over.
    let isQuick = false;
    const atOnce = (): number => isQuick || goesOnAfter.includes("TLE") ? 2 * context.pool.size : 1;
    for await (const result of results(context, trial, wanted, atOnce)) {
      const { case: one, ruling: { verdict } } = result;
      isQuick = verdict === "AC" && isSearched(one);
      for (const subtask of verdict === "AC" ? [] : one.subtasks ?? []) {
        failed.add(subtask);
        if (!goesOnAfter.includes(verdict)) lost.add(subtask);
      }
      yield result;
    }
  };
}
