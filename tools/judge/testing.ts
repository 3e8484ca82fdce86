/** Judges a function in this process, which is far quicker than a program. */
import { caseOf, type Recipe, recipeOf } from "../cases/case.ts";
import { validate } from "../format/mod.ts";
import { lines, printed } from "../problem/compare.ts";
import type { Problem } from "../problem/problem.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Run, Runner } from "../run/process/runner.ts";
import { type Result, results } from "./results.ts";
import { shrink } from "./shrink.ts";

/** Makes each case once, and tells the search its answer. */
export async function kept(problem: Problem, recipes: Iterable<Recipe>) {
  const cases = [];
  for (const recipe of recipes) {
    const one = await caseOf(problem, recipe, undefined!);
    one?.onAnswer?.(one.input, one.expected!);
    if (one) cases.push({ ...one, ...recipeOf({ ...one, onAnswer: undefined }) });
  }
  return cases;
}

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
  const pool = {
    size: 1,
    use: (work: (runner: Runner) => unknown) => Promise.resolve(work({ run } as unknown as Runner)),
  } as Pool;
  const trial = { program: { command: [] }, limits: problem.limits };
  return {
    shrink: (first: Result) => shrink(problem, trial, first, { pool, seconds: 600 }),
    async firstFailure(recipes: Iterable<Recipe>): Promise<Result | undefined> {
      for await (const result of results(problem, trial, recipes, pool)) {
        if (result.verdict !== "AC") return result;
      }
    },
  };
}
