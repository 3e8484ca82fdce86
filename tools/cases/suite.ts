/** The cases that no seed changes, with their answers and subtasks. One suite serves marking and every export. */
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import { fits } from "../format/mod.ts";
import { showProgress, warn } from "../output.ts";
import type { Problem, Test } from "../problem/problem.ts";
import type { Runner } from "../run/process/runner.ts";
import { type Case, caseOf, eachInputOnce, isGiven, type Recipe } from "./case.ts";
import { Tally } from "./evidence.ts";
import { evidenceLines } from "./evidence_text.ts";
import { explore, inParallel, type Workers } from "./explore.ts";
import { fixedCases } from "./fixed.ts";
import { ifWithin, noCase } from "./generated.ts";
import { holdToSymmetry } from "./symmetry.ts";
import { weaknessesOf } from "./weaknesses.ts";
import { isNarrower, within } from "./within.ts";

export interface SuiteCase extends Case {
  /** Those whose limits it keeps, counted from 0. */
  subtasks: number[];
}

export type Answered = SuiteCase & { expected: string };

/** How long a slow reference gets for a case that is to be kept. */
export const PATIENCE_SECONDS = 20;
/** How many cases the search makes for a suite, and how many of each kind it adds. */
const SEARCH = { cases: 500, small: 12, nearMisses: 40, grown: 6, grownInSubtask: 3 };
const IN_SUBTASK = { cases: 200, small: 10, nearMisses: 10 };
const BOUNDS = [{}, { digits: 4 }, { side: 8, digits: 4 }, { side: 4, digits: 2 }];
/** They are all in memory at once. */
const MAX_ANSWERS_MIB = 1500;
/** Fewer inputs than this are no test of a program. */
export const FEWEST_TESTS = 10;

/** The fixed cases, and then the best that a search with a fixed seed finds. */
async function suiteRecipes(problem: Problem, workers: Workers): Promise<Recipe[]> {
  const [quick, atLimits] = await fixedCases(problem);
  await holdToSymmetry(problem, quick.filter(isGiven), workers);
  // Not the setter's tests, or a new one could change the search and so take a good case away.
  const parents = quick.filter(({ group }) => ["sample", "trap", "generator"].includes(group));
  const hasAnswers = problem.solver || problem.programs.reference;
  const bounds = hasAnswers ? BOUNDS : [];
  const { search } = await explore(problem, parents, SEARCH.cases, bounds, workers);
  if (hasAnswers && !search) {
    warn("warning: the reference is too slow for the search, so the suite has none of its cases");
  }
  const found = !search ? [] : [
    ...search.best(SEARCH.small),
    ...search.nearMisses(SEARCH.nearMisses),
    ...search.grown(SEARCH.grown),
    ...problem.subtasks.flatMap(({ format }, at) =>
      search.grown(format === problem.format ? 0 : SEARCH.grownInSubtask, format)
        .map((recipe) => ({ ...recipe, name: `subtask ${at + 1}: ${recipe.name}` }))
    ),
  ];
  const ofSubtasks = search ? await foundInSubtasks(problem, parents, workers) : [];
  return [...eachInputOnce([...quick, ...atLimits, ...found, ...ofSubtasks])];
}

/** Few cases of the main search fall into a narrow subtask, such as one with two rows, so each gets its own. */
async function foundInSubtasks(
  whole: Problem,
  parents: Recipe[],
  workers: Workers,
): Promise<Recipe[]> {
  const found: Recipe[] = [];
  for (const [at, subtask] of whole.subtasks.entries()) {
    if (!isNarrower(whole, subtask)) continue;
    const problem = within(whole, subtask);
    const own = parents.map((recipe) => ifWithin(problem, recipe));
    const { search } = await explore(problem, own, IN_SUBTASK.cases, BOUNDS, workers);
    const best = [
      ...search?.best(IN_SUBTASK.small) ?? [],
      ...search?.nearMisses(IN_SUBTASK.nearMisses) ?? [],
    ];
    found.push(...best.map((recipe) => ({ ...recipe, name: `subtask ${at + 1}: ${recipe.name}` })));
  }
  return found;
}

export async function suiteOf(problem: Problem, workers: Workers): Promise<SuiteCase[]> {
  const recipes = await suiteRecipes(problem, workers);
  let length = 0;
  const suite = await inParallel(recipes, workers, async (recipe, runner) => {
    showProgress(`making ${recipe.name}`);
    const one = await caseOf(problem, recipe, runner, PATIENCE_SECONDS);
    if ((length += one?.expected?.length ?? 0) > MAX_ANSWERS_MIB << 20) {
      throw new InputError(
        `the suite's answers take over ${MAX_ANSWERS_MIB} MiB; narrow the limits`,
      );
    }
    return one && { ...one, subtasks: await subtasksWith(problem, one, runner) };
  });
  if (suite.length === 0) throw noCase(problem);
  return suite;
}

/** What the cases that are `kept` of a `suite` test, in words. */
export function worthOf(
  problem: Problem,
  suite: Case[],
  kept = suite,
): { lines: string[]; weaknesses: string[] } {
  const { evidence } = new Tally(problem, kept);
  const isSlow = suite.some(({ expected }) => expected === undefined);
  const isAllKept = kept.length >= suite.filter(({ isOutsideLimits }) => !isOutsideLimits).length;
  const remedy = isAllKept
    ? undefined
    : isSlow
    ? "Name a reference that is fast enough for all cases."
    : "Some cases are left out; --no-caps keeps them.";
  return {
    lines: evidenceLines(problem, evidence),
    weaknesses: weaknessesOf(problem, evidence, { fewest: FEWEST_TESTS, remedy }),
  };
}

/** The cases that can be stored: those within the limits and with answers. */
export function storable({ programs }: Problem, all: SuiteCase[]): Answered[] {
  for (const { name } of all.filter(({ isOutsideLimits }) => isOutsideLimits)) {
    warn(`note: the sample ${quote(name)} is left out, as it is outside the limits`);
  }
  const suite = all.filter(({ isOutsideLimits }) => !isOutsideLimits);
  const answered = suite.filter((one): one is Answered => one.expected !== undefined);
  const why = programs.reference
    ? "the reference is too slow for them"
    : "the problem file names no reference";
  if (answered.length === 0) throw new InputError(`no case has answers: ${why}`);
  if (answered.length < suite.length) {
    warn(`warning: ${count(suite.length - answered.length, "case")} left out: ${why}`);
  }
  return answered;
}

/** The subtasks whose limits a case keeps and whose validators take it, counted from 0. */
export async function subtasksWith(
  problem: Problem,
  { input, isOutsideLimits }: Test,
  runner: Runner,
): Promise<number[]> {
  if (isOutsideLimits) return [];
  const found: number[] = [];
  for (const [at, subtask] of problem.subtasks.entries()) {
    const isWithin = subtask.format === problem.format || fits(subtask.format, input);
    if (isWithin && !await problem.oracle.refusal(input, runner, subtask)) found.push(at);
  }
  return found;
}

/** Nobody could earn the points of a subtask that has no case. */
export function refuseEmptySubtask(problem: Problem, cases: { subtasks: number[] }[]): void {
  const empty = problem.subtasks.findIndex((_, at) =>
    !cases.some(({ subtasks }) => subtasks.includes(at))
  );
  if (empty < 0) return;
  throw new InputError(
    `subtask ${empty + 1} has no case, so nobody could earn its points; ` +
      "its values must lie within the problem's, and pass the problem's validator and its own, where there are any",
  );
}
