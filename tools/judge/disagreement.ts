/** Shows what a problem's own programs failed on: an output, or an input on which two references disagree. */
import { quote } from "@gridproof/grid-core/internal";
import { Fault, shown, showProgress } from "../output.ts";
import { printed } from "../problem/compare.ts";
import { exhibitOf } from "../problem/file/named_program.ts";
import { CheckerFault, Disagreement } from "../problem/problem.ts";
import { Screen } from "../run/fork/screen.ts";
import { Pool } from "../run/process/pool.ts";
import { judgeCase } from "./results.ts";
import { shrink } from "./shrink.ts";

const SHRINK_SECONDS = 15;
/** A reference is not held to the problem's limits. */
const LIMITS = { seconds: 10, mebibytes: 2048 };

/** Any other error comes back as it is. */
export async function withEvidence(error: unknown): Promise<unknown> {
  if (error instanceof CheckerFault) {
    return new Fault(error.message, [
      ...error.details,
      ...exhibitOf("The input", error.input, "checker"),
      ...exhibitOf("The output", error.output, "checker", ".got"),
    ]);
  }
  if (!(error instanceof Disagreement)) return error;
  const { problem, other } = error;
  showProgress("the references disagree; shrinking");
  // If shrinking meets another fault, the first input still shows this one.
  const { input, expected, output } = await smallest(error).catch(() => error.test);
  showProgress("");
  return new Fault(`${error.message}; your program is not to blame`, [
    ...exhibitOf("For this input", input, "reference"),
    ...shown(`${quote(problem.programs.reference!)} answers:`, expected, 4),
    ...shown(`${quote(other.path)} answers:`, printed(output), 4),
    "Mend the one that is wrong. If the second is meant only for small inputs, make it exit with 1 on others.",
  ]);
}

async function smallest({ problem, other, test }: Disagreement): Promise<Disagreement["test"]> {
  using pool = new Pool();
  await using screen = new Screen();
  const trial = { program: other, limits: LIMITS, screen };
  const one = { ...test, group: "own", name: "", about: "" } as const;
  const first = await pool.use((runner) => judgeCase(problem, trial, one, runner));
  if (first.verdict !== "WA") return test;
  const { input, expected, run } = await shrink({ ...problem, symmetry: [] }, trial, first, {
    pool,
    seconds: SHRINK_SECONDS,
  });
  return { input, expected: expected!, output: run.stdout };
}
