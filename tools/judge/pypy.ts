/** Judges offer Python with CPython and with PyPy, so a TLE stands only if it comes with both. */
import { recipeOf } from "../cases/case.ts";
import type { Problem } from "../problem/problem.ts";
import { CompileError } from "../run/build/build.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Program } from "../run/process/runner.ts";
import { type Result, results, type Trial } from "./results.ts";

export const WITH_PYPY = "judged with PyPy, as CPython is too slow";

/**
 * The program as PyPy runs it, if that gets to the end of a case on which CPython was too slow. The
 * caller then judges all again, since a real judge would use one of the two for every case.
 */
export async function withPyPy(
  problem: Problem,
  trial: Trial,
  timeouts: Result[],
  pool: Pool,
  signal?: AbortSignal,
): Promise<Program | undefined> {
  const { faster } = trial.program;
  if (!faster || timeouts.length === 0) return undefined;
  const program = await pool.use(faster, { signal }).catch((error) => {
    if (!(error instanceof CompileError)) throw error;
    timeouts[0].withPyPy = { verdict: "CE", detail: error.message.split("\n").at(-1)! };
  });
  if (!program) return undefined;
  const again = results(problem, { ...trial, program }, timeouts.map(recipeOf), pool, signal);
  for await (const { verdict, detail, input, run } of again) {
    if (verdict === "AC" || verdict === "WA") return program;
    const said = verdict === "RE" && run.stderr.trim().split("\n").at(-1);
    const timeout = timeouts.find((one) => one.input === input) ?? timeouts[0];
    timeout.withPyPy = { verdict, detail: said || detail };
  }
}
