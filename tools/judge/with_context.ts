/** Gives a command its context, and shows what the problem's own programs failed on, if they do. */
import { quote } from "@gridproof/grid-core/internal";
import { type Context, contextOf, type ContextOptions } from "../cases/context.ts";
import { Fault, shown, showProgress } from "../output.ts";
import { printed } from "../problem/compare.ts";
import { CheckerFault } from "../problem/file/checker.ts";
import { exhibitOf } from "../problem/file/named_program.ts";
import { Disagreement } from "../problem/oracle.ts";
import type { Problem, Test } from "../problem/problem.ts";
import { Screen } from "../run/fork/screen.ts";
import { Pool } from "../run/process/pool.ts";
import { judgeCase } from "./results.ts";
import { shrink } from "./shrink.ts";

const SHRINK_SECONDS = 15;
/** A reference is not held to the problem's limits. */
const LIMITS = { seconds: 10, mebibytes: 2048 };

export async function withContext<Output>(
  problem: Problem,
  { jobs, signal, ...options }: ContextOptions & { jobs?: number; signal?: AbortSignal },
  work: (context: Context) => Promise<Output>,
): Promise<Output> {
  try {
    using pool = new Pool(jobs, signal);
    return await work(contextOf(problem, pool, options));
  } catch (error) {
    showProgress("");
    if (error instanceof Disagreement) throw await exhibited(problem, error);
    if (!(error instanceof CheckerFault)) throw error;
    throw new Fault(error.message, [
      ...error.details,
      ...exhibitOf("The input", error.input, "checker"),
      ...exhibitOf("The output", error.output, "checker", ".got"),
    ]);
  }
}

async function exhibited(problem: Problem, error: Disagreement): Promise<Fault> {
  // If shrinking meets another fault, the first input still shows this one.
  const { test, output } = await smallest(problem, error).catch(() => error);
  return new Fault(`${error.message}; your program is not to blame`, [
    ...exhibitOf("For this input", test.input, "reference"),
    ...shown(`${quote(problem.programs.reference!)} answers:`, test.expected!, 4),
    ...shown(`${quote(error.other.path)} answers:`, printed(output), 4),
    "Mend the one that is wrong. If the second is meant only for small inputs, make it exit with 1 on others.",
  ]);
}

/** Shrinks the input as a WA of the other reference. */
async function smallest(
  problem: Problem,
  error: Disagreement,
): Promise<{ test: Test; output: Uint8Array }> {
  using pool = new Pool();
  await using screen = new Screen();
  const context = { ...contextOf({ ...problem, symmetry: [] }, pool), oracle: error.oracle };
  const trial = { program: error.other, limits: LIMITS, screen };
  const one = { ...error.test, group: "own", name: "", about: "" } as const;
  const first = await pool.use((runner) => judgeCase(context, trial, one, runner));
  if (first.ruling.verdict !== "WA") return error;
  const { case: test, run } = await shrink(context, trial, first, SHRINK_SECONDS);
  return { test, output: run.stdout };
}
