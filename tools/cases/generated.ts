/** Cases that we make ourselves, and so must hold to the problem's rules. */
import { quote } from "@gridproof/grid-core/internal";
import { Random } from "@gridproof/grid-core/kit";
import type { Family } from "../format/mod.ts";
import { Fault, warn } from "../output.ts";
import { reachIn } from "../problem/input.ts";
import type { Problem, Subtask, Test } from "../problem/problem.ts";
import type { Runner } from "../run/process/runner.ts";
import type { Label, Recipe } from "./case.ts";
import { noteShortfall } from "./families.ts";

/** After so many inputs that were all refused, the user should not wait without a word. */
const REFUSALS_TO_WARN = 30;
const MAX_REFUSALS = { tricky: 3, extreme: 12 };

export function generated(
  problem: Problem,
  group: Label["group"],
  family: Family,
  size: number,
  seed: number,
  subtask?: Subtask,
): Recipe {
  const make = async (runner: Runner): Promise<Test | undefined> => {
    const input = await validInput(problem, family, size, seed, runner, { subtask });
    return input && { input };
  };
  return { ...labelOf(family, size, seed), group, make };
}

export function labelOf(
  { name, about }: Family,
  size: number,
  seed: number,
): Omit<Label, "group"> {
  const [look] = about.split("; catches");
  return { name: `${name}, size ${size}, seed ${seed}`, about, look, family: name };
}

/** A family's first input that the problem's validator takes, and the `subtask`'s, if one soon comes. */
export async function validInput(
  problem: Problem,
  family: Family,
  size: number,
  seed: number,
  runner: Runner,
  {
    tries = MAX_REFUSALS[family.kind === "extreme" ? "extreme" : "tricky"],
    subtask,
  }: { tries?: number; subtask?: Subtask } = {},
): Promise<Uint8Array | undefined> {
  const random = new Random(seed);
  for (let refused = 0; refused < tries; refused++) {
    const text = family.text(random, size, refused % MAX_REFUSALS.extreme);
    const input = new TextEncoder().encode(text);
    if (await ifValid(problem, input, runner)) {
      if (!subtask || !await problem.oracle.refusal(input, runner, subtask)) return input;
    } else if (subtask && !problem.families && !reachIn(problem, input)) {
      noteShortfall(
        problem,
        `subtask ${
          problem.subtasks.indexOf(subtask) + 1
        } allows inputs that the problem does not, ` +
          "so it has fewer cases; its values replace the problem's, and must repeat keys such as distinct",
      );
    }
  }
}

/** An input as a test, unless the problem does not allow it. */
export async function ifValid(
  problem: Problem,
  input: Uint8Array,
  runner: Runner,
): Promise<Test | undefined> {
  if (!reachIn(problem, input)) return undefined;
  const { validation } = problem.oracle;
  const refusal = await problem.oracle.refusal(input, runner);
  validation.offered++;
  validation.refused += +!!refusal;
  validation.reason ??= refusal;
  const isAllRefused = !problem.isSubtask && validation.offered === validation.refused;
  if (isAllRefused && validation.refused === REFUSALS_TO_WARN) {
    warn(`warning: no input has been valid so far; of the first, ${validation.reason}`);
  }
  return refusal ? undefined : { input };
}

/** Where `problem` is one subtask, a valid input may lie outside it. */
export function ifWithin(problem: Problem, recipe: Recipe): Recipe {
  const make: Recipe["make"] = async (runner) => {
    const test = await recipe.make(runner);
    return test && await ifValid(problem, test.input, runner) && test;
  };
  return { ...recipe, make };
}

export function noCase({ programs, oracle }: Problem): Error {
  return new Fault("no case could be made: the validator refused every input", [
    `${quote(programs.validator ?? "")} must exit with 0 or 42 for a valid one.`,
    `Of the first, ${oracle.validation.reason}`,
  ]);
}
