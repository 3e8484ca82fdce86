/** Searches each subtask that a wrong solution has passed for a case that convicts it. */
import { count } from "@gridproof/grid-core/kit";
import { type Case, eachInputOnce, type Recipe } from "../cases/case.ts";
import { familiesOf } from "../cases/families.ts";
import { generated, ifWithin } from "../cases/generated.ts";
import { Search } from "../cases/search.ts";
import { type Answered, PATIENCE_SECONDS, subtasksWith } from "../cases/suite.ts";
import { within } from "../cases/within.ts";
import type { Graded } from "../judge/claims.ts";
import { grade, regraded, type Terms } from "../judge/grade.ts";
import { inOrder } from "../judge/order.ts";
import { results } from "../judge/results.ts";
import { type Failure, shrink } from "../judge/shrink.ts";
import { showProgress } from "../output.ts";
import type { Problem } from "../problem/problem.ts";
import { Screen } from "../run/fork/screen.ts";

export interface Effort extends Terms {
  seed: number;
  /** How many small cases each search makes. */
  count?: number;
}

/** How one search ended. */
export interface Finding {
  solution: Graded;
  /** Counted from 0. */
  subtask: number;
  passed: number;
  failure?: Failure;
  /** The failure as a test, unless the reference is too slow for it. */
  test?: Answered;
}

export const USUAL_COUNT = { forked: 3000, ordinary: 400 };
const SHRINK_SECONDS = 10;
/** How many more full-size cases each of the setter's generators gives. */
const GENERATOR_SEEDS = 4;

/** Returns the grades as they are with all the tests that it has found. */
export async function searchSurvivors(
  problem: Problem,
  suite: Answered[],
  before: Graded[],
  effort: Effort,
  onFinding: (finding: Finding) => void,
): Promise<Graded[]> {
  const all = before.map((solution) => ({ ...solution }));
  for (const solution of all) {
    // The last is usually the widest, and the first ones are those that a solution is meant to pass.
    for (const subtask of [...problem.subtasks.keys()].reverse()) {
      if (!survives(solution, subtask)) continue;
      const finding = await search(problem, suite, solution, subtask, effort);
      onFinding(finding);
      if (!finding.test) continue;
      // It may convict others too, or in other subtasks, which saves searching there.
      for (const one of all.filter(({ grade }) => grade.program)) {
        const { marks } = await grade(problem, [finding.test], one.grade.program!, effort);
        one.grade = regraded(problem, one.grade, [...one.grade.marks, ...marks]);
      }
    }
  }
  return all;
}

/** A score says that some subtasks are meant to pass, so it is enough to come down to it. */
function survives({ claim = "AC", grade: { score } }: Graded, subtask: number): boolean {
  const isMeantToFail = typeof claim === "number" ? score.total > claim : claim !== "AC";
  return isMeantToFail && score.subtasks[subtask].verdict === "AC";
}

async function search(
  whole: Problem,
  suite: Answered[],
  solution: Graded,
  subtask: number,
  { limits, pool, seed, ...effort }: Effort,
): Promise<Finding> {
  const problem = within(whole, whole.subtasks[subtask]);
  const program = solution.grade.program!;
  const known = suite.filter(({ subtasks }) => subtasks.includes(subtask));
  const isForked = !!program.forkable && problem.oracle.isForkable();
  const search = new Search(problem, seed);
  search.adoptPassed(known);
  const recipes = inOrder(search, {
    ...{ lastFailure: [], quick: [], isForked },
    atLimits: moreAtLimits(problem, suite, seed),
    count: effort.count ?? USUAL_COUNT[isForked ? "forked" : "ordinary"],
  });

  await using screen = new Screen();
  const trial = { program, limits, screen };
  let passed = 0;
  try {
    let first;
    for await (const result of results(problem, trial, eachInputOnce(recipes, known), pool)) {
      if (result.verdict !== "AC") {
        first = result;
        break;
      }
      showProgress(`${solution.name}, subtask ${subtask + 1}: ${count(++passed, "case")} passed`);
    }
    if (!first) return { solution, subtask, passed };
    const failure = await shrink(problem, trial, first, { pool, seconds: SHRINK_SECONDS });
    const { input, name, about } = failure;
    const test = await pool.use(async (runner): Promise<Answered | undefined> => {
      const expected = failure.expected ??
        await whole.oracle.answers(input, runner, PATIENCE_SECONDS);
      if (expected === undefined) return undefined;
      const subtasks = await subtasksWith(whole, { input }, runner);
      return { group: "test", name, about, input, expected, subtasks };
    });
    return { solution, subtask, passed, failure, test };
  } finally {
    showProgress("");
  }
}

/** The suite has few full-size cases, all of one seed. These are of every family, and of other seeds. */
function moreAtLimits(problem: Problem, suite: Case[], seed: number): Recipe[] {
  const { size } = problem;
  const generators = new Map(suite.map(({ family, reseeded }) => [family, reseeded]));
  const ofSetter = [...generators.values()].filter((reseeded) => reseeded !== undefined)
    .flatMap((reseeded) =>
      Array.from(
        { length: GENERATOR_SEEDS },
        (_, at) => ifWithin(problem, reseeded(GENERATOR_SEEDS * seed + at, size)),
      )
    );
  const families = familiesOf(problem).filter(({ kind }) => kind !== "bulk");
  return [
    ...ofSetter,
    ...families.map((family) => generated(problem, "fullSize", family, size, seed)),
  ];
}
