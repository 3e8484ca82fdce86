/** Judging is a stream of results. Stopping, scoring, marking and watching are its consumers. */
import type { Case, Recipe } from "../cases/case.ts";
import type { Context } from "../cases/context.ts";
import { caseOf, refusalOf } from "../cases/make.ts";
import { type Progress, type Schedule, searching } from "../cases/schedule.ts";
import { Search } from "../cases/search.ts";
import type { TurnName } from "../format/mod.ts";
import type { Patience } from "../problem/file/reference.ts";
import { cutoffsFor, limitsFor } from "../run/limits.ts";
import { inOrder } from "../run/process/in_order.ts";
import type { Run, Runner } from "../run/process/runner.ts";
import type { Result, Trial } from "./trial.ts";
import { judgeTwins } from "./twins.ts";
import { ACCEPTED, limitOrCrash } from "./verdict.ts";

/** A program that fails only some of the time gets so many ordinary runs to do it again. */
const MAX_TRIES = 6;
/** So many cases of a search come before any full-size one. */
export const FLOOR = { forked: 1250, ordinary: 250 };
const GROWN_CASES = 6;
/** A short input is still slow if a program loops up to one of its numbers. */
const TINY = { side: 6, digits: 3 };

/** Runs several cases at once, and gives their results in order. Leaving early stops the rest. */
export async function* results(
  context: Context,
  trial: Trial,
  cases: Iterable<Case | Recipe>,
  atOnce?: number | (() => number),
  isLight?: boolean,
): AsyncGenerator<Result> {
  const { screen } = trial;
  const judge = async (next: Case | Recipe, ordinary: Runner): Promise<Result | undefined> => {
    const runner = screen && next.group === "search"
      ? screen.forking(ordinary)
      : screen && next.group === "sample"
      ? screen.comparing(ordinary)
      : ordinary;
    const one = "make" in next ? await caseOf(context, next, runner) : next;
    return one && judgeCase(context, trial, one, runner);
  };
  for await (const first of inOrder(context.pool, cases, judge, atOnce, isLight)) {
    const result = await confirmed(
      context,
      trial,
      first,
      !!screen && first.case.group === "search",
    );
    if (!result) continue;
    const [{ name, isOutsideLimits }, { verdict }] = [result.case, result.ruling];
    if (isOutsideLimits && (verdict === "TLE" || verdict === "MLE")) {
      context.note(
        `note: ${verdict} on the sample ${name} does not count, as it is outside the limits`,
      );
    } else yield result;
  }
}

/** The results of a search for a case that a program fails. The caller stops at that case. */
export function searchResults(
  context: Context,
  trial: Trial,
  { seed, ...schedule }: Schedule & { seed: number },
  progress?: Progress,
): AsyncGenerator<Result> {
  const isNative = [trial.program, ...context.oracle.builds]
    .every(({ forkable }) => trial.screen && forkable?.runtime === "native");
  const tiny = new Search(context, seed + 1, TINY);
  return searching(
    new Search(context, seed),
    {
      ...schedule,
      grown: GROWN_CASES,
      tiny,
      // The samples may show that a program cannot be forked after all.
      get floor(): number {
        return FLOOR[wayToRun(context, trial)];
      },
    },
    // Only the search's own cases come with `atOnce`.
    (recipes, atOnce) => results(context, trial, recipes, atOnce, isNative && !!atOnce),
    progress,
  );
}

/** Small cases are many times quicker if all the programs get forked runs. */
export function wayToRun({ oracle }: Context, { screen, program }: Trial): "forked" | "ordinary" {
  return [program, ...oracle.builds].every((one) => screen?.mayFork(one)) ? "forked" : "ordinary";
}

/**
 * A failure that forked runs or other runs beside it may have caused counts only if ordinary runs
 * repeat it, alone. Where a case `isScreened`, any program's forked run may be the cause: the
 * validator's, the reference's or the solution's. This gives nothing if the input is not valid after all.
 */
export async function confirmed(
  context: Context,
  trial: Trial,
  first: Result,
  isScreened: boolean,
): Promise<Result | undefined> {
  const { case: { input, expected }, run, ruling: { verdict, twin } } = first;
  const suspectsForks = isScreened && (verdict !== "AC" || run.isDisputed);
  // A time that is only just over may come from a busy machine, and a command's runs share a folder.
  const suspectsLoad = context.pool.size > 1 &&
    (verdict === "TLE" ? !run.stopped : verdict !== "AC" && trial.program.folder);
  if (!suspectsForks && !suspectsLoad) return first;

  const again = await context.pool.use(async (runner) => {
    const patience = expected === undefined ? "hurried" : "confirming";
    const one = suspectsForks ? await answeredAnew(context, first, runner, patience) : first.case;
    if (!one) return undefined;
    // If only the other programs were forked, the solution's own run stands.
    const trusted = run.isForked || suspectsLoad ? undefined : run;
    let result = await judgeCase(context, trial, one, runner, { run: trusted, turn: twin?.turn });
    // One run alone shows whether the load was the cause.
    for (
      let left = suspectsLoad ? 0 : MAX_TRIES - 1;
      left > 0 && result.ruling.verdict === "AC";
      left--
    ) {
      result = await judgeCase(context, trial, one, runner);
    }
    return result;
  }, { alone: true });

  if (verdict === "AC" || again?.ruling.verdict === verdict) return again;
  if (!suspectsLoad || !again || again.case.expected !== expected) {
    trial.screen?.giveUp(`a forked run got ${verdict}, but ordinary runs did not,`, input);
  } else if (verdict !== "TLE" && again.ruling.verdict === "AC") {
    context.note(
      "warning: the program failed beside other runs but passed alone. Either its runs share a file, or it is not deterministic; --jobs 1 runs one at a time",
    );
  }
  return again;
}

/** A failure's case with the oracle's answers, unless the validator refuses it. A pair of twins needs none. */
export async function answeredAnew(
  context: Context,
  { case: one, ruling }: Omit<Result, "run">,
  runner: Runner,
  patience: Patience,
): Promise<Case | undefined> {
  if (await refusalOf(context, one.input, runner)) return undefined;
  const answers = ruling.twin ? {} : await context.oracle.answers(one.input, runner, patience);
  return { ...one, expected: undefined, ...answers };
}

/** Runs the program, unless its `run` is given. Of the case's twins, it tries only a given `turn`. */
export async function judgeCase(
  context: Context,
  trial: Trial,
  one: Case,
  runner: Runner,
  { run, turn }: { run?: Run; turn?: TurnName } = {},
): Promise<Result> {
  const { problem, oracle } = context;
  const limits = limitsFor(trial.limits, one.expected);
  run ??= await runner.run(trial.program, one.input, cutoffsFor(limits), problem.files);
  run = trial.excuse?.(run) ?? run;
  const ruling = limitOrCrash(run, limits);
  if (ruling) return { case: one, run, ruling };
  const detail = await oracle.fault(one, run.stdout, runner);
  if (detail) return { case: one, run, ruling: { verdict: "WA", detail } };
  const isUnanswered = one.expected === undefined;
  const checkedBy = isUnanswered && oracle.checker?.needsNoAnswers ? "checker" : undefined;
  const passed: Result = { case: one, run, ruling: { ...ACCEPTED, checkedBy } };
  return isUnanswered || !problem.programs.reference
    ? judgeTwins(context, trial, passed, runner, turn)
    : passed;
}
