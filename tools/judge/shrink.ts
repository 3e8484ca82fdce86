import type { Context } from "../cases/context.ts";
import { smallest } from "../cases/smallest.ts";
import type { Test } from "../problem/problem.ts";
import type { Runner } from "../run/process/runner.ts";
import { answeredAnew, confirmed, judgeCase } from "./results.ts";
import type { Result, Trial } from "./trial.ts";
import { settled } from "./twins.ts";

/** Finds a smaller input with the same verdict. Of a pair, the reference may then say which is wrong. */
export async function shrink(
  context: Context,
  trial: Trial,
  first: Result,
  seconds: number,
): Promise<Result> {
  const { verdict } = first.ruling;
  const isShrinkable = seconds > 0 && (verdict === "WA" || verdict === "RE");
  const failure = isShrinkable ? await shrunk(context, trial, first, seconds) : first;
  return failure.ruling.twin
    ? context.pool.use((runner) => settled(context, failure, runner))
    : failure;
}

async function shrunk(
  context: Context,
  trial: Trial,
  first: Result,
  seconds: number,
): Promise<Result> {
  const [{ screen, program }, { ruling }, began] = [trial, first, performance.now()];
  // A mistake that forked runs do not show could not be shrunk by them.
  if (screen && program.forkable) {
    await context.pool.use((runner) =>
      judgeCase(context, trial, first.case, screen.comparing(runner))
    );
  }
  const failsAlike = async (test: Test, ordinary: Runner): Promise<Result | undefined> => {
    const runner = screen?.forking(ordinary) ?? ordinary;
    const smaller = { case: { ...first.case, ...test }, ruling };
    const one = await answeredAnew(context, smaller, runner, "hurried");
    const result = one && await judgeCase(context, trial, one, runner, { turn: ruling.twin?.turn });
    return result?.ruling.verdict === ruling.verdict ? result : undefined;
  };
  // A command shares its folder with its other runs.
  const bounds = { seconds, atOnce: program.folder ? 1 : undefined };
  const { find, isLate } = await smallest(context, first.case.input, failsAlike, bounds);
  if (!find) return first;
  const again = screen ? await confirmed(context, trial, find, true) : find;
  if (again?.ruling.verdict === ruling.verdict) {
    return { ...again, case: { ...again.case, shrunk: isLate ? "partly" : "fully" } };
  }
  const left = seconds - (performance.now() - began) / 1000;
  return shrunk(context, { ...trial, screen: undefined }, first, left);
}
