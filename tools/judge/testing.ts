/** Judges a function in this process, which is far quicker than a program. */
import { validate } from "@gridproof/grid-core/internal";
import type { Recipe, Setting } from "../cases/cases.ts";
import { lines, printed } from "../problem/compare.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Run, Runner } from "../run/process/runner.ts";
import { type Result, results, type Trial } from "./results.ts";

export function trialOf(setting: Setting, solve: (words: string[]) => (number | string)[]): Trial {
  const run = (_: unknown, input: Uint8Array) => {
    validate(setting.problem.format, input);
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
  return { program: { command: [] }, limits: setting.limits, judge: setting.judge, pool };
}

export async function firstFailure(
  trial: Trial,
  recipes: Iterable<Recipe>,
): Promise<Result | undefined> {
  for await (const result of results(trial, recipes, 1)) if (result.verdict !== "AC") return result;
}
