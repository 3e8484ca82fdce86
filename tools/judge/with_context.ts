/** Gives a command its context, and shows what the problem's own programs failed on, if they do. */
import { quote } from "@gridproof/grid-core/internal";
import { type Context, contextOf, type ContextOptions } from "../cases/context.ts";
import { refusalOf } from "../cases/make.ts";
import { smallest } from "../cases/smallest.ts";
import { Fault, shown, showProgress } from "../output.ts";
import { printed } from "../problem/compare.ts";
import { CheckerFault } from "../problem/file/checker.ts";
import { exhibitOf } from "../problem/file/named_program.ts";
import { Disagreement } from "../problem/oracle.ts";
import type { Problem, Test } from "../problem/problem.ts";
import { Screen } from "../run/fork/screen.ts";
import { Pool } from "../run/process/pool.ts";
import type { Runner } from "../run/process/runner.ts";

const SHRINK_SECONDS = 15;

export async function withContext<Output>(
  problem: Problem,
  { jobs, signal, ...options }: ContextOptions & { jobs?: number; signal?: AbortSignal },
  work: (context: Context) => Promise<Output>,
): Promise<Output> {
  using pool = new Pool(jobs, signal);
  const context = contextOf(problem, pool, options);
  try {
    return await work(context);
  } catch (error) {
    showProgress("");
    if (error instanceof Disagreement) throw await exhibited(context, error);
    if (!(error instanceof CheckerFault)) throw error;
    throw new Fault(error.message, [
      ...error.details,
      ...exhibitOf("The input", error.input, "checker"),
      ...exhibitOf("The output", error.output, "checker", ".got"),
    ]);
  }
}

async function exhibited(context: Context, error: Disagreement): Promise<Fault> {
  // If shrinking meets another fault, the first input still shows this one.
  const { message, path, test, output } = await shrunk(context, error).catch(() => error);
  return new Fault(`${message}; your program is not to blame`, [
    ...exhibitOf("For this input", test.input, "reference"),
    ...shown(`${quote(context.problem.programs.reference!)} answers:`, test.expected!, 4),
    ...shown(`${quote(path)} answers:`, printed(output), 4),
    "Mend the one that is wrong. If the second is meant only for small inputs, make it exit with 1 on others.",
  ]);
}

async function shrunk(context: Context, first: Disagreement): Promise<Disagreement> {
  const faultOn = async ({ input }: Test, runner: Runner): Promise<Disagreement | undefined> => {
    try {
      if (await refusalOf(context, input, runner)) return undefined;
      await context.oracle.answers(input, runner, "hurried");
    } catch (error) {
      if (error instanceof Disagreement) return error;
      throw error;
    }
  };
  await using screen = new Screen();
  const forked: typeof faultOn = (test, runner) => faultOn(test, screen.forking(runner));
  const { find } = await smallest(context, first.test.input, forked, { seconds: SHRINK_SECONDS });
  // What forked runs find, ordinary ones must repeat.
  return find && await context.pool.use((runner) => faultOn(find.test, runner)) || first;
}
