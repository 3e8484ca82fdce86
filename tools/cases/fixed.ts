import { statSync } from "node:fs";
import { largestSide } from "../format/mod.ts";
import { warn } from "../output.ts";
import type { Problem, Subtask } from "../problem/problem.ts";
import { MAX_PARENT_BYTES, type Recipe } from "./case.ts";
import { familiesOf } from "./families.ts";
import { samplesIn, settersTests } from "./folder.ts";
import { generated } from "./generated.ts";
import { generatorsOf } from "./generators.ts";
import { savedCases, turnsOf } from "./saved.ts";
import { isNarrower } from "./within.ts";

export const FIXED_SEED = 1;
/** At a small size, a fixed set has each tricky family this many times. */
const SMALL = { size: 20, seeds: 4 };
/** For a problem with no traps of its own. */
const SMALL_FIXED_SIZES = [4, 9];

/** The cases that no seed changes: those that are quick to run, and those at the limits. */
export async function fixedCases(problem: Problem): Promise<[quick: Recipe[], atLimits: Recipe[]]> {
  const { fixtures, isTrap, families, subtasks } = problem;
  const tests = fixtures ? await samplesIn(fixtures, warn) : [];
  const samples = tests.filter(({ name }) => !isTrap?.(name));
  const traps = tests.filter(({ name }) => isTrap?.(name)).flatMap((trap) =>
    turnsOf(problem, trap)
  );
  const tricky = families ? [] : familiesOf(problem).filter(({ kind }) => kind === "tricky");
  const small = SMALL_FIXED_SIZES.filter((size) => size < problem.size).flatMap((size) =>
    tricky.map((family) => generated(problem, "small", family, size, FIXED_SEED))
  );
  const ofSubtasks = subtasks.flatMap((subtask, at) =>
    !isNarrower(problem, subtask) ? [] : atLimitsOf(problem, subtask)
      .map((recipe) => ({ ...recipe, name: `subtask ${at + 1}: ${recipe.name}` }))
  );
  const [quick, large] = await settersCases(problem);
  return [
    [...savedCases(problem, samples, "sample"), ...traps, ...quick, ...small],
    [...large, ...atLimitsOf(problem), ...ofSubtasks],
  ];
}

async function settersCases(problem: Problem): Promise<[quick: Recipe[], large: Recipe[]]> {
  const { quick = [], large = [] } = Object.groupBy(
    problem.tests ? await settersTests(problem.tests, warn) : [],
    ({ input }) => statSync(input.path).size <= MAX_PARENT_BYTES ? "quick" : "large",
  );
  const made = generatorsOf(problem).map((generator) => generator.fixedCases());
  return [
    [...savedCases(problem, quick, "test"), ...made.flatMap(([quick]) => quick)],
    [...savedCases(problem, large, "test"), ...made.flatMap(([, large]) => large)],
  ];
}

function atLimitsOf(problem: Problem, subtask?: Subtask): Recipe[] {
  const { format } = subtask ?? problem;
  const group = subtask ? "subtaskLimit" : "fullSize";
  const size = largestSide(format);
  return familiesOf(problem, format).flatMap((family) => {
    const isSmall = family.kind === "tricky" && size <= SMALL.size;
    const isJudged = family.kind !== "bulk" && (problem.families || family.kind === "extreme");
    const seeds = Array(isSmall ? SMALL.seeds : isJudged ? 1 : 0).keys();
    return Array.from(
      seeds,
      (at) => generated(problem, group, family, size, FIXED_SEED + at, subtask),
    );
  });
}
