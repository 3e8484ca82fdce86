/** Judges a function in this process, which is far quicker than a program. */
import type { Case, Recipe } from "../cases/case.ts";
import { type Schedule, searching } from "../cases/schedule.ts";
import { Search } from "../cases/search.ts";
import { contextFor } from "../cases/testing.ts";
import { validate } from "../format/mod.ts";
import { lines, printed } from "../problem/compare.ts";
import type { Problem } from "../problem/problem.ts";
import type { Run } from "../run/process/runner.ts";
import { results } from "./results.ts";
import { shrink } from "./shrink.ts";
import type { Result } from "./trial.ts";

export function judging(problem: Problem, solve: (words: string[]) => (number | string)[]) {
  const run = (_: unknown, input: Uint8Array) => {
    validate(problem.format, input);
    const quiet = {
      stdout: new Uint8Array(),
      stderr: "",
      stderrStart: "",
      exitCode: 0,
      signal: null,
      seconds: 0,
      cpuSeconds: 0,
      mebibytes: null,
    };
    try {
      return {
        ...quiet,
        stdout: new TextEncoder().encode(lines(solve(printed(input).trim().split(/\s+/)))),
      } as Run;
    } catch {
      return { ...quiet, exitCode: 1 } as Run;
    }
  };
  const context = contextFor(problem, { run: (...args) => Promise.resolve(run(args[0], args[1])) });
  const trial = { program: { command: [] }, limits: problem.limits };
  const firstOf = async (all: AsyncIterable<Result>) => {
    for await (const result of all) if (result.ruling.verdict !== "AC") return result;
  };
  return {
    context,
    shrink: (first: Result) => shrink(context, trial, first, 600),
    firstFailure: (cases: Iterable<Case | Recipe>) => firstOf(results(context, trial, cases)),
    search: (seed: number, schedule: Schedule, search = new Search(context, seed)) =>
      firstOf(searching(search, schedule, results.bind(null, context, trial))),
  };
}
