/** Judging is a stream of results. Stopping, scoring, marking and watching are its consumers. */
import { type Case, caseOf, MAX_AT_ONCE, type Recipe } from "../cases/case.ts";
import type { Twin } from "../cases/symmetry.ts";
import { warn } from "../output.ts";
import { printed } from "../problem/compare.ts";
import type { Problem } from "../problem/problem.ts";
import type { Screen } from "../run/fork/screen.ts";
import { cutoffsFor, type Limits, limitsFor } from "../run/limits.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Program, Run, Runner } from "../run/process/runner.ts";
import { judgeTwins } from "./twins.ts";
import { ACCEPTED, misconduct, type Ruling } from "./verdict.ts";

/** The program under test. */
export interface Trial {
  program: Program;
  limits: Limits;
  /** With this, the search and shrinking use forked runs. */
  screen?: Screen;
  /** Takes a slip out of a run before it is judged, to see what the program is worth without that. */
  excuse?(run: Run): Run;
}

export interface Result extends Case, Ruling {
  run: Run;
  /** Where the answers come from a program: how long that took. */
  referenceSeconds?: number;
  program: Program;
  /** For a TLE of CPython: what PyPy got on the same case. */
  withPyPy?: Ruling;
  /** For a WA by symmetry: the turned input on which the program answered differently. */
  twin?: Twin & { run: Run };
  /** Whether it answered a turned input alike. */
  isTurned?: boolean;
  /** Whether a checker took its output, with no answer to go by. */
  isValid?: boolean;
}

/** A program that fails only some of the time gets so many ordinary runs to do it again. */
const MAX_TRIES = 6;

/** Runs several cases at once, and gives their results in order. Leaving early stops the rest. */
export async function* results(
  problem: Problem,
  trial: Trial,
  recipes: Iterable<Recipe>,
  pool: Pool,
  stop?: AbortSignal,
): AsyncGenerator<Result> {
  const { screen } = trial;
  const left = new AbortController();
  const signal = stop ? AbortSignal.any([stop, left.signal]) : left.signal;
  const atOnce = Math.min(MAX_AT_ONCE, 2 * pool.size);
  const running: Promise<Result | undefined>[] = [];
  /** Set once a command has shown that its runs disturb each other, as by sharing a file. */
  let alone = false;

  const start = (recipe: Recipe): Promise<Result | undefined> =>
    pool.use(async (ordinary) => {
      const isScreened = screen && recipe.group === "search";
      const runner = isScreened
        ? screen.forking(ordinary)
        : screen && recipe.group === "sample"
        ? screen.comparing(ordinary)
        : ordinary;
      const next = await caseOf(problem, recipe, runner);
      const result = next && await judgeCase(problem, trial, next, runner);
      if (isScreened && result && (result.verdict !== "AC" || result.run.isDisputed)) {
        return repeated(problem, trial, result, ordinary);
      }
      if (!result?.isOutsideLimits || !["TLE", "MLE"].includes(result.verdict)) return result;
      warn(
        `note: ${result.verdict} on the sample ${result.name} does not count, as it is outside the limits`,
      );
    }, { signal, alone: alone && "in turn" });

  /** A verdict that other runs may have caused counts only if it comes again without them. */
  const confirmed = async (result: Result): Promise<Result> => {
    const { verdict, run } = result;
    const isDoubtful = verdict === "TLE" ? !run.stopped : verdict !== "AC" && trial.program.folder;
    if (!isDoubtful || pool.size === 1) return result;
    const again = await pool.use((runner) => judgeCase(problem, trial, result, runner), {
      signal,
      alone: "at once",
    });
    if (!alone && again.verdict === "AC" && verdict !== "TLE") {
      alone = true;
      warn(
        `warning: ${result.name} got ${verdict} beside other runs but passed alone. Either they share a file, or the program is not deterministic; the rest run one at a time`,
      );
    }
    return again;
  };

  async function* drain(keep: number): AsyncGenerator<Result> {
    while (running.length > keep) {
      const first = await running.shift();
      if (!first) continue;
      const result = await confirmed(first);
      const { input, expected, run, onAnswer } = result;
      // Where the reference is too slow, the program's own answer is a fair guess.
      if (result.verdict === "AC") onAnswer?.(input, expected ?? printed(run.stdout));
      yield result;
    }
  }

  try {
    for (const recipe of recipes) {
      running.push(start(recipe));
      // A fault is thrown in its turn.
      running.at(-1)!.catch(() => {});
      yield* drain(atOnce - 1);
    }
    yield* drain(0);
  } finally {
    left.abort();
    await Promise.allSettled(running);
  }
}

/**
 * Judges a failure again by ordinary runs alone, and ends the forking if the verdict changes. Any
 * program's forked run may have caused it: the validator's, the reference's or the solution's.
 */
export async function repeated(
  problem: Problem,
  trial: Trial,
  failure: Result,
  ordinary: Runner,
): Promise<Result | undefined> {
  const { input, verdict, run } = failure;
  let again = await judgeInput(problem, trial, failure, ordinary, run.isForked ? undefined : run);
  for (let tries = 1; again?.verdict === "AC" && tries < MAX_TRIES; tries++) {
    again = await judgeCase(problem, trial, again, ordinary);
  }
  if (verdict !== "AC" && again?.verdict !== verdict) {
    trial.screen?.giveUp(`a forked run got ${verdict}, but ordinary runs did not,`, input);
  }
  return again;
}

/** Judges an input that has no answers yet, unless the validator refuses it. A pair stays a pair. */
export async function judgeInput(
  problem: Problem,
  trial: Trial,
  next: Case & Pick<Result, "twin">,
  runner: Runner,
  run?: Run,
): Promise<Result | undefined> {
  if (await problem.oracle.refusal(next.input, runner)) return undefined;
  const expected = next.twin ? undefined : await problem.oracle.answers(next.input, runner);
  return judgeCase(problem, trial, { ...next, expected }, runner, run);
}

/** Runs the program, unless its `run` is given. */
export async function judgeCase(
  problem: Problem,
  trial: Trial,
  next: Case,
  runner: Runner,
  run?: Run,
): Promise<Result> {
  const [{ oracle, files, programs }, { program }] = [problem, trial];
  const { input, expected } = next;
  const limits = limitsFor(trial.limits, expected);
  run ??= await runner.run(program, input, cutoffsFor(limits), files);
  run = trial.excuse?.(run) ?? run;
  const ruling = misconduct(run, limits);
  const detail = ruling ? undefined : await oracle.fault({ input, expected }, run.stdout, runner);
  const result: Result = {
    ...next,
    ...ruling ?? (detail ? { verdict: "WA", detail } : ACCEPTED),
    run,
    referenceSeconds: oracle.referenceSeconds?.(input),
    program,
    isValid: expected === undefined && !ruling && !detail && oracle.needsNoAnswers?.(),
  };
  const needsTwins = result.verdict === "AC" && (expected === undefined || !programs.reference);
  return needsTwins ? judgeTwins(problem, trial, result, runner) : { ...result, twin: undefined };
}
