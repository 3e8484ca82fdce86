/** A problem file's claim that the answer stays the same when an input is turned. */
import { Buffer } from "node:buffer";
import { printable, quote } from "@gridproof/grid-core/internal";
import { turned, type TurnName, validate } from "../format/mod.ts";
import { shown } from "../output.ts";
import { firstWrongWord, printed } from "../problem/compare.ts";
import { bytesOf, fitsInMemory } from "../problem/input.ts";
import { Contradiction, type Problem, type Test } from "../problem/problem.ts";
import { Screen } from "../run/fork/screen.ts";
import { inOrder } from "../run/process/in_order.ts";
import type { Runner } from "../run/process/runner.ts";
import { type Case, isGiven, keyOf, type Recipe } from "./case.ts";
import type { Context } from "./context.ts";
import { explore } from "./explore.ts";
import { ifFitting, refusalOf } from "./make.ts";

/** An input's image under a turn. */
export interface Twin extends Test {
  turn: TurnName;
}

export const TURNED: Record<TurnName, string> = {
  "mirror": "mirrored left to right",
  "flip": "flipped top to bottom",
  "transpose": "transposed",
  "half-turn": "turned half round",
};

const CASES_TO_HOLD = { forked: 200, ordinary: 50 };
const BOUNDS = [{ side: 6 }, { side: 6, digits: 3 }, { side: 3, digits: 2 }];

/**
 * The valid images of a case that differ from it: by one `turn` if that is named, by all for a given
 * case, and otherwise the first that there is, starting from a turn that depends on the input.
 */
export async function twinsOf(
  context: Context,
  one: Case,
  runner: Runner,
  turn?: TurnName,
): Promise<Twin[]> {
  const { format, symmetry = [] } = context.problem;
  if (symmetry.length === 0 || !one.reach || !fitsInMemory(one.input)) return [];
  const data = validate(format, one.input);
  const first = isGiven(one) ? 0 : keyOf(one.input).charCodeAt(0) % symmetry.length;
  const twins: Twin[] = [];
  for (const next of turn ? [turn] : [...symmetry.slice(first), ...symmetry.slice(0, first)]) {
    const input = bytesOf(format, turned(format, data, next));
    const isOld = [one, ...twins].some((other) => Buffer.compare(other.input, input) === 0);
    const test = !isOld && ifFitting(context, input);
    if (!test || await refusalOf(context, input, runner)) continue;
    twins.push({ ...test, turn: next });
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

/** Tries the claim on the reference, with the `samples` and some small cases for up to so many `seconds`, and throws if it fails. */
export async function holdToSymmetry(
  context: Context,
  samples: Recipe[],
  seconds = Infinity,
): Promise<void> {
  const { problem, oracle, pool } = context;
  if (!problem.symmetry || !problem.programs.reference) return;
  const forks = context.forks && oracle.isForkable;
  const count = CASES_TO_HOLD[forks ? "forked" : "ordinary"];
  const began = performance.now();
  const isPast = (share: number): boolean => performance.now() > began + 1000 * share * seconds;
  const { cases } = await explore(context, samples, count, BOUNDS, () => isPast(0.5));
  await using screen = forks ? new Screen() : undefined;
  const shortestFirst = cases.sort((one, other) => one.input.length - other.input.length);
  await Array.fromAsync(inOrder(pool, shortestFirst, async (one, ordinary) => {
    if (isPast(1)) return;
    const runner = screen?.forking(ordinary) ?? ordinary;
    for (const twin of await twinsOf(context, one, runner)) {
      // The reference has answered the case, so it is worth waiting for the twin.
      const answers = await oracle.answers(twin.input, runner, "saved");
      refuseAsymmetry(problem, one, { ...twin, ...answers });
    }
  }));
}

/** Throws if the reference's answers for a test and for its twin differ. */
export function refuseAsymmetry(problem: Problem, { input, expected }: Test, twin: Twin): void {
  if (expected === undefined || twin.expected === undefined) return;
  if (!mismatch(problem, expected, twin.expected)) return;
  throw new Contradiction(
    `${quote(problem.file!)} claims the symmetry ${twin.turn}, but the reference ` +
      `${quote(problem.programs.reference!)} does not have it; your program is not to blame`,
    [
      ...shown("For this input:", printed(input), 12),
      ...shown("it answers:", expected, 4),
      ...shown(`For the same, ${TURNED[twin.turn]}:`, printed(twin.input), 12),
      ...shown("it answers:", twin.expected, 4),
      "Mend the reference, or take that turn out of symmetry.",
    ].map(printable),
  );
}
