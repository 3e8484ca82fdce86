/** The cases that no seed changes, with their answers and subtasks. Every score comes from them, and so does every package. */
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import { showProgress } from "../output.ts";
import { reachIn } from "../problem/input.ts";
import { hasReference, type Problem } from "../problem/problem.ts";
import { Screen } from "../run/fork/screen.ts";
import { inOrder } from "../run/process/in_order.ts";
import type { Runner } from "../run/process/runner.ts";
import type { Case, Recipe } from "./case.ts";
import { eachInputOnce, forSubtask, isGiven, isSearched, keyOf } from "./case.ts";
import { type Context, narrowerParts } from "./context.ts";
import { Tally } from "./evidence.ts";
import { evidenceLines } from "./evidence_text.ts";
import { explore, huntByAnswers } from "./explore.ts";
import { fixedCases } from "./fixed.ts";
import { recipeOf } from "./hunt.ts";
import { caseOf, ifWithin, noCase } from "./make.ts";
import { holdToSymmetry } from "./symmetry.ts";
import { weaknessesOf } from "./weaknesses.ts";

/** A case of the suite that can be stored. */
export type Answered = Case & Required<Pick<Case, "expected" | "subtasks">>;

/** How many cases the search makes for a suite, how many of those are grown to full size, and how many are hunted. */
const SEARCH = { cases: 3000, grown: 6, hunted: 4 };
const IN_SUBTASK = { cases: 1000, grown: 3, hunted: 1 };
const BOUNDS = [{}, { digits: 4 }, { side: 8, digits: 4 }, { side: 4, digits: 2 }];
/** They are all in memory at once. */
const MAX_ANSWERS_MIB = 1500;
/** Fewer inputs than this are no test of a program. */
export const FEWEST_TESTS = 10;

/** The fixed, the grown and the hunted cases, and those of a search with a fixed seed. */
async function sourcesOf(context: Context): Promise<[recipes: Recipe[], searched: Case[]]> {
  const { problem, note } = context;
  const [quick, atLimits] = await fixedCases(context);
  await holdToSymmetry(context, quick.filter(isGiven));
  const recipes = [...quick, ...atLimits];
  if (!hasReference(problem)) return [recipes, []];
  // Not the setter's tests, which a student would then see in their variations.
  const parents = quick.filter(({ group }) => ["sample", "trap", "generator"].includes(group));
  const { search, within, cases } = await explore(context, parents, SEARCH.cases, BOUNDS);
  if (within !== BOUNDS[0]) {
    const loss = search ? "has only its smaller cases" : "has none of its cases";
    note(`warning: the reference is too slow for the search, so the suite ${loss}`);
  }
  if (!search) return [recipes, []];
  const probes = within === BOUNDS[0] ? await huntByAnswers(context, SEARCH.hunted) : [];
  const huntedIn = (part: Context, count: number): Recipe[] =>
    probes.slice(0, count).map((probe, at) => recipeOf(part, probe, at + 1));
  recipes.push(...search.grown(SEARCH.grown), ...huntedIn(context, SEARCH.hunted));
  for (const [at, { format }] of problem.subtasks.entries()) {
    if (format === problem.format) continue;
    recipes.push(...forSubtask(at, search.grown(IN_SUBTASK.grown, format)));
  }
  // Few cases of the main search fall into a narrow subtask, such as one with two rows, so each gets its own.
  for (const [at, part] of narrowerParts(context)) {
    recipes.push(...forSubtask(at, huntedIn(part, IN_SUBTASK.hunted)));
    const own = parents.map((recipe) => ifWithin(part, recipe));
    const found = await explore(part, own, IN_SUBTASK.cases, BOUNDS);
    if (found.search) cases.push(...forSubtask(at, found.cases));
  }
  return [recipes, cases.filter(isSearched)];
}

export async function suiteOf(context: Context): Promise<Case[]> {
  const [recipes, searched] = await sourcesOf(context);
  let length = 0;
  const make = async (recipe: Recipe, runner: Runner): Promise<Case | undefined> => {
    showProgress(`making ${recipe.name}`);
    const one = await caseOf(context, recipe, runner, "suite");
    if ((length += one?.expected?.length ?? 0) > MAX_ANSWERS_MIB << 20) {
      throw new InputError(`the answers take over ${MAX_ANSWERS_MIB} MiB; narrow the limits`);
    }
    return one && withSubtasks(context, one, runner);
  };
  // One at a time, since a slow reference skips a case if it has failed easier ones by then.
  const suite = await Array.fromAsync(inOrder(context.pool, recipes.map(eachInputOnce()), make, 1));
  showProgress("");
  const keys = new Set(suite.map(({ input }) => keyOf(input)));
  const fresh = searched.filter(({ input }) => !keys.has(keyOf(input)) && keys.add(keyOf(input)));
  await using screen = context.forks ? new Screen() : undefined;
  const place = (one: Case, runner: Runner): Promise<Case> =>
    withSubtasks(context, one, screen?.forking(runner) ?? runner);
  for await (const one of inOrder(context.pool, fresh, place)) suite.push(one);
  if (suite.length === 0) throw noCase(context);
  return suite;
}

/** What the cases that are `kept` of a `suite` test, in words. */
export function worthOf(
  context: Context,
  suite: Case[],
  kept = suite,
): { lines: string[]; weaknesses: string[] } {
  const { evidence } = new Tally(context, kept);
  const isSlow = suite.some(({ expected }) => expected === undefined);
  const fixed = suite.filter((one) => !isSearched(one) && !one.isOutsideLimits);
  const remedy = fixed.every((one) => kept.includes(one))
    ? undefined
    : isSlow
    ? "Name a reference that is fast enough for all cases."
    : "Some cases are left out; --no-caps keeps them.";
  return {
    lines: evidenceLines(context, evidence),
    weaknesses: weaknessesOf(context, evidence, { fewest: FEWEST_TESTS, remedy }),
  };
}

/** The cases that can be stored: those within the limits and with answers. */
export function storable({ problem, note }: Context, all: Case[]): Answered[] {
  for (const { name } of all.filter(({ isOutsideLimits }) => isOutsideLimits)) {
    note(`note: the sample ${quote(name)} is left out, as it is outside the limits`);
  }
  const suite = all.filter(({ isOutsideLimits }) => !isOutsideLimits);
  const answered = suite.filter((one): one is Answered => one.expected !== undefined);
  const why = problem.programs.reference
    ? "the reference is too slow for them"
    : "the problem file names no reference";
  if (answered.length === 0) throw new InputError(`no case has answers: ${why}`);
  if (answered.length < suite.length) {
    note(`warning: ${count(suite.length - answered.length, "case")} left out: ${why}`);
  }
  return answered;
}

/** A case with the subtasks whose limits it keeps and whose validators take it. */
export async function withSubtasks(
  { problem, oracle }: Context,
  one: Case,
  runner: Runner,
): Promise<Case & { subtasks: number[] }> {
  const subtasks: number[] = [];
  for (const [at, subtask] of one.isOutsideLimits ? [] : problem.subtasks.entries()) {
    const isWithin = subtask.format === problem.format || reachIn(subtask.format, one.input);
    if (isWithin && !await oracle.refusal(one.input, runner, subtask)) subtasks.push(at);
  }
  return { ...one, subtasks };
}

/** Nobody could earn the points of a subtask that has no case. */
export function refuseEmptySubtask(problem: Problem, cases: Pick<Case, "subtasks">[]): void {
  const empty = problem.subtasks.findIndex((_, at) =>
    !cases.some(({ subtasks }) => subtasks?.includes(at))
  );
  if (empty < 0) return;
  throw new InputError(
    `subtask ${empty + 1} has no case, so nobody could earn its points; ` +
      "its values must lie within the problem's, and pass the problem's validator and its own, where there are any",
  );
}
