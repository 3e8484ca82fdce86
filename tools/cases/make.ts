/** Makes cases from recipes, and holds those that we generate to the problem's rules. */
import { quote } from "@gridproof/grid-core/internal";
import { Random } from "@gridproof/grid-core/kit";
import type { Family } from "../format/mod.ts";
import { Fault } from "../output.ts";
import type { Patience } from "../problem/file/reference.ts";
import { reachIn } from "../problem/input.ts";
import type { Test } from "../problem/problem.ts";
import type { Runner } from "../run/process/runner.ts";
import type { Case, Label, Recipe } from "./case.ts";
import { type Context, noteShortfall } from "./context.ts";

/** After so many inputs that were all refused, the user should not wait without a word. */
const REFUSALS_TO_WARN = 30;
const MAX_REFUSALS = { tricky: 3, extreme: 12 };

/** Makes a case and finds its answers. */
export async function caseOf(
  { problem, oracle }: Context,
  { make, hasAnswers, ...label }: Recipe,
  runner: Runner,
  patience: Patience = label.group === "search" ? "hurried" : "usual",
): Promise<Case | undefined> {
  const test = await make(runner);
  if (!test) return undefined;
  const answers = hasAnswers ? {} : await oracle.answers(test.input, runner, patience);
  const reach = test.reach ?? reachIn(problem.format, test.input);
  return { ...label, ...test, ...answers, reach };
}

/** A family's first valid input, if one comes within some `tries`. See `Family` for the `exponent`. */
export function generated(
  context: Context,
  group: Label["group"],
  family: Family,
  size: number,
  seed: number,
  { tries = MAX_REFUSALS[family.kind === "extreme" ? "extreme" : "tricky"], exponent = 1 } = {},
): Recipe {
  const make: Recipe["make"] = async (runner) => {
    const random = new Random(seed);
    for (let refused = 0; refused < tries; refused++) {
      const text = family.text(random, size, refused % MAX_REFUSALS.extreme, exponent);
      const test = await ifValid(context, new TextEncoder().encode(text), runner);
      if (test) return test;
    }
  };
  const scaled = (by: number): Recipe =>
    generated(context, group, family, size, seed, { tries, exponent: by * exponent });
  return { ...labelOf(family, size, seed), group, make, scaled };
}

/** The same at a size that the user has chosen. A problem's own families may then go past the statement. */
export function onRequest(
  context: Context,
  family: Family,
  size: number,
  seed: number,
  tries?: number,
): Pick<Recipe, "make"> {
  if (!context.problem.families) return generated(context, "own", family, size, seed, { tries });
  const input = new TextEncoder().encode(family.text(new Random(seed), size));
  return { make: () => Promise.resolve({ input }) };
}

export function labelOf({ name, about }: Family, size: number, seed: number): Omit<Label, "group"> {
  return { name: `${name}, size ${size}, seed ${seed}`, about, family: name };
}

/** A generated input as a test, unless the problem does not allow it. The evidence counts these. */
export async function ifValid(
  context: Context,
  input: Uint8Array,
  runner: Runner,
): Promise<Test | undefined> {
  const { validation, part, note } = context;
  const test = ifFitting(context, input);
  if (!test) return undefined;
  const refusal = await refusalOf(context, input, runner);
  validation.offered++;
  validation.refused += +!!refusal;
  validation.reason ??= refusal;
  if (!part && validation.offered === REFUSALS_TO_WARN && validation.refused === REFUSALS_TO_WARN) {
    note(`warning: no input has been valid so far; of the first, ${validation.reason}`);
  }
  return refusal ? undefined : test;
}

/** An input as a test, if it keeps to the format. A subtask's values may allow what the problem's do not. */
export function ifFitting(context: Context, input: Uint8Array): Test | undefined {
  const { problem, part } = context;
  const { format } = part?.whole ?? problem;
  if (format !== problem.format && !reachIn(problem.format, input)) return undefined;
  const reach = reachIn(format, input);
  if (!reach && part && format !== problem.format) {
    const number = problem.subtasks.indexOf(part.subtask) + 1;
    noteShortfall(
      context,
      `subtask ${number} allows inputs that the problem does not, so it has fewer cases; ` +
        "its values replace the problem's, and must repeat keys such as distinct",
    );
  }
  return reach && { input, reach };
}

/** Why the problem's validator refuses an input, or within a subtask that subtask's own. */
export async function refusalOf(
  { oracle, part }: Context,
  input: Uint8Array,
  runner: Runner,
): Promise<string | undefined> {
  return await oracle.refusal(input, runner) ??
    (part && oracle.refusal(input, runner, part.subtask));
}

/** The same recipe for a `context` that is one subtask, where a valid input may lie outside it. */
export function ifWithin(context: Context, recipe: Recipe): Recipe {
  const make: Recipe["make"] = async (runner) => {
    const test = await recipe.make(runner);
    if (test && !test.isOutsideLimits && await ifValid(context, test.input, runner)) return test;
  };
  return { ...recipe, make };
}

export function noCase({ problem, validation }: Context): Error {
  return new Fault("no case could be made: the validator refused every input", [
    `${quote(problem.programs.validator ?? "")} must exit with 0 or 42 for a valid one.`,
    `Of the first, ${validation.reason}`,
  ]);
}
