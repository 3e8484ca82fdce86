/** Judges offer Python with CPython and with PyPy, so a TLE stands only if it comes with both. */
import { type Case, recipeOf } from "../cases/case.ts";
import type { Problem } from "../problem/problem.ts";
import { CompileError } from "../run/build/build.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Program } from "../run/process/runner.ts";
import { results, type Trial } from "./results.ts";
import type { Ruling } from "./verdict.ts";

export const WITH_PYPY = "judged with PyPy, as CPython is too slow";

/**
 * Tries PyPy on the cases on which CPython was too slow. If it gets to the end of one, this gives its
 * `program`, with which the caller judges all again, since a real judge would use one of the two for
 * every case. Otherwise this gives its `ruling` on the first.
 */
export async function tryPyPy(
  problem: Problem,
  trial: Trial,
  timeouts: Case[],
  pool: Pool,
  signal?: AbortSignal,
): Promise<{ program?: Program; ruling?: Ruling }> {
  const { faster } = trial.program;
  if (!faster || timeouts.length === 0) return {};
  let program: Program;
  try {
    program = await pool.use(faster, { signal });
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    return { ruling: { verdict: "CE", detail: error.message.split("\n").at(-1)! } };
  }
  let ruling: Ruling | undefined;
  const again = results(problem, { ...trial, program }, timeouts.map(recipeOf), pool, signal);
  for await (const { verdict, detail, run } of again) {
    if (verdict === "AC" || verdict === "WA") return { program };
    const said = verdict === "RE" && run.stderr.trim().split("\n").at(-1);
    ruling ??= { verdict, detail: said || detail };
  }
  return { ruling };
}
