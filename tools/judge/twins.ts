/** Judges by symmetry: a program that answers an input and its turned twin differently is wrong on one. */
import type { Context } from "../cases/context.ts";
import { mismatch, refuseAsymmetry, TURNED, twinsOf } from "../cases/symmetry.ts";
import type { TurnName } from "../format/mod.ts";
import { printed, shownWord } from "../problem/compare.ts";
import { cutoffsFor } from "../run/limits.ts";
import type { Runner } from "../run/process/runner.ts";
import type { Result, Trial } from "./trial.ts";
import { ACCEPTED, limitOrCrash } from "./verdict.ts";

/** Takes a case that has passed so far. */
export async function judgeTwins(
  context: Context,
  { program, limits }: Trial,
  passed: Result,
  runner: Runner,
  turn?: TurnName,
): Promise<Result> {
  const [{ problem }, one] = [context, passed.case];
  const twins = await twinsOf(context, one, runner, turn);
  for (const twin of twins) {
    const [{ input, reach }, turned] = [twin, TURNED[twin.turn]];
    const run = await runner.run(program, input, cutoffsFor(limits), problem.files);
    const ruling = limitOrCrash(run, limits);
    if (ruling) {
      const name = `${one.name}, ${turned}`;
      return { case: { ...one, name, input, reach }, run, ruling };
    }
    const wrong = mismatch(problem, printed(passed.run.stdout), printed(run.stdout));
    if (wrong) {
      const [at, word, other] = wrong;
      const words = `${shownWord(word)}, but ${shownWord(other)}`;
      const detail = `word ${at + 1}: ${words} for the input ${turned}`;
      return { ...passed, ruling: { verdict: "WA", detail, twin: { ...twin, run } } };
    }
  }
  return twins.length > 0 ? { ...passed, ruling: { ...ACCEPTED, checkedBy: "symmetry" } } : passed;
}

/** Lets the reference say which of a pair is wrong, if it can. It throws if the file's claim is. */
export async function settled(
  { problem, oracle }: Context,
  pair: Result,
  runner: Runner,
): Promise<Result> {
  const twin = pair.ruling.twin!;
  const first = { ...pair.case, ...await oracle.answers(pair.case.input, runner, "hurried") };
  const second = { ...twin, ...await oracle.answers(twin.input, runner, "hurried") };
  if (first.expected === undefined || second.expected === undefined) return pair;
  refuseAsymmetry(problem, first, second);
  for (const [{ input, expected }, run] of [[first, pair.run], [second, twin.run]] as const) {
    const detail = await oracle.fault({ input, expected }, run.stdout, runner);
    if (!detail) continue;
    return { case: { ...first, input, expected }, run, ruling: { verdict: "WA", detail } };
  }
  return pair;
}
