/** A problem file's claim that the answer stays the same when an input is turned. */
import { Buffer } from "node:buffer";
import { printable, quote } from "@gridproof/grid-core/internal";
import { turned, type TurnName, validate } from "../format/mod.ts";
import { shown } from "../output.ts";
import { firstWrongWord, printed } from "../problem/compare.ts";
import { bytesOf, fitsInMemory, reachIn } from "../problem/input.ts";
import { Contradiction, type Problem, type Test } from "../problem/problem.ts";
import { Screen } from "../run/fork/screen.ts";
import type { Runner } from "../run/process/runner.ts";
import { type Case, isGiven, keyOf, type Recipe } from "./case.ts";
import { explore, inParallel, type Workers } from "./explore.ts";

/** An input's image under a turn. */
export interface Twin {
  turn: TurnName;
  input: Uint8Array;
}

export const TURNED: Record<TurnName, string> = {
  "mirror": "mirrored left to right",
  "flip": "flipped top to bottom",
  "transpose": "transposed",
  "half-turn": "turned half round",
};

const CASES_TO_HOLD = { forked: 200, ordinary: 50 };
/** The reference has answered the case, so it is worth waiting for the twin. */
const TWIN_PATIENCE_SECONDS = 10;
const BOUNDS = [{ side: 6 }, { side: 6, digits: 3 }, { side: 3, digits: 2 }];

/**
 * The valid images of a case that differ from it: by one `turn` if that is named, by all for a given
 * case, and otherwise the first that there is, starting from a turn that depends on the input.
 */
export async function twinsOf(
  problem: Problem,
  one: Case,
  runner: Runner,
  turn?: TurnName,
): Promise<Twin[]> {
  const { format, symmetry = [], oracle } = problem;
  if (symmetry.length === 0 || !reachIn(problem, one.input) || !fitsInMemory(one.input)) return [];
  const data = validate(format, one.input);
  const first = isGiven(one) ? 0 : keyOf(one.input).charCodeAt(0) % symmetry.length;
  const twins: Twin[] = [];
  for (const next of turn ? [turn] : [...symmetry.slice(first), ...symmetry.slice(0, first)]) {
    const input = bytesOf(format, turned(format, data, next));
    const isOld = [one, ...twins].some((other) => Buffer.compare(other.input, input) === 0);
    if (isOld || !reachIn(problem, input) || await oracle.refusal(input, runner)) continue;
    twins.push({ turn: next, input });
    if (!isGiven(one)) break;
  }
  return twins;
}

/** The first place where the outputs for two twins differ. Each may be off by the tolerance. */
export function mismatch(
  { comparison }: Problem,
  one: string,
  other: string,
): ReturnType<typeof firstWrongWord> {
  const tolerance = comparison.tolerance && 3 * comparison.tolerance;
  return firstWrongWord(one, other, { ...comparison, tolerance });
}

/** Tries the claim on the reference, with the `samples` and some small cases, and throws if it fails. */
export async function holdToSymmetry(
  problem: Problem,
  samples: Recipe[],
  workers: Workers,
): Promise<void> {
  if (!problem.symmetry || !problem.programs.reference) return;
  const forks = workers.forks !== false && problem.oracle.isForkable();
  const count = CASES_TO_HOLD[forks ? "forked" : "ordinary"];
  const { cases } = await explore(problem, samples, count, BOUNDS, workers);
  await using screen = forks ? new Screen() : undefined;
  const shortestFirst = cases.sort((one, other) => one.input.length - other.input.length);
  await inParallel(shortestFirst, workers, async (one, ordinary) => {
    const runner = screen?.forking(ordinary) ?? ordinary;
    for (const twin of await twinsOf(problem, one, runner)) {
      const answer = await problem.oracle.answers(twin.input, runner, TWIN_PATIENCE_SECONDS);
      refuseAsymmetry(problem, one, twin, answer);
    }
  });
}

/** Throws if the reference's answers for a test and for its twin differ. */
export function refuseAsymmetry(
  problem: Problem,
  { input, expected }: Test,
  twin: Twin,
  twinsAnswer: string | undefined,
): void {
  if (expected === undefined || twinsAnswer === undefined) return;
  if (!mismatch(problem, expected, twinsAnswer)) return;
  throw new Contradiction(
    `${quote(problem.file!)} claims the symmetry ${twin.turn}, but the reference ${
      quote(problem.programs.reference!)
    } does not have it; your program is not to blame`,
    [
      ...shown("For this input:", printed(input), 12),
      ...shown("it answers:", expected, 4),
      ...shown(`For the same, ${TURNED[twin.turn]}:`, printed(twin.input), 12),
      ...shown("it answers:", twinsAnswer, 4),
      "Mend the reference, or take that turn out of symmetry.",
    ].map(printable),
  );
}
