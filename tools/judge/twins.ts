/** Judges by symmetry: a program that answers an input and its turned twin differently is wrong on one. */
import { mismatch, refuseAsymmetry, TURNED, twinsOf } from "../cases/symmetry.ts";
import { printed, shownWord } from "../problem/compare.ts";
import type { Problem } from "../problem/problem.ts";
import { cutoffsFor } from "../run/limits.ts";
import type { Runner } from "../run/process/runner.ts";
import type { Result, Trial } from "./results.ts";
import { misconduct } from "./verdict.ts";

/** Takes a case that has passed so far. If it once failed with a twin, the same turn is tried. */
export async function judgeTwins(
  problem: Problem,
  { program, limits }: Trial,
  passed: Result,
  runner: Runner,
): Promise<Result> {
  let result: Result = { ...passed, twin: undefined };
  for (const { turn, input } of await twinsOf(problem, passed, runner, passed.twin?.turn)) {
    const run = await runner.run(program, input, cutoffsFor(limits), problem.files);
    const ruling = misconduct(run, limits);
    if (ruling) {
      return { ...result, ...ruling, name: `${passed.name}, ${TURNED[turn]}`, input, run };
    }
    const wrong = mismatch(problem, printed(passed.run.stdout), printed(run.stdout));
    if (wrong) {
      const [at, one, other] = wrong;
      const detail = `answer ${at + 1}: ${shownWord(one)}, but ${shownWord(other)} for the input ${
        TURNED[turn]
      }`;
      return { ...result, verdict: "WA", detail, twin: { turn, input, run } };
    }
    result = { ...result, isTurned: true };
  }
  return result;
}

/** Lets the reference say which of a pair is wrong, if it can. It throws if the file's claim is. */
export async function settled<Failure extends Result>(
  problem: Problem,
  pair: Failure,
  runner: Runner,
): Promise<Failure> {
  const { oracle } = problem;
  const twin = pair.twin!;
  const expected = await oracle.answers(pair.input, runner);
  const twinsAnswer = await oracle.answers(twin.input, runner);
  if (expected === undefined || twinsAnswer === undefined) return pair;
  refuseAsymmetry(problem, { ...pair, expected }, twin, twinsAnswer);
  for (const [{ input, run }, answer] of [[pair, expected], [twin, twinsAnswer]] as const) {
    const detail = await oracle.fault({ input, expected: answer }, run.stdout, runner);
    if (detail) return { ...pair, input, run, expected: answer, detail, twin: undefined };
  }
  return pair;
}
