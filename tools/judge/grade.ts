/** Scores one solution on the suite. */
import { type Case, recipeOf } from "../cases/case.ts";
import type { SuiteCase } from "../cases/suite.ts";
import type { Problem, Solution } from "../problem/problem.ts";
import { type Build, build, type BuildOptions, CompileError } from "../run/build/build.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Program, Run } from "../run/process/runner.ts";
import { tryPyPy } from "./pypy.ts";
import { type Result, results, type Trial } from "./results.ts";
import { type Score, scoreOf } from "./score.ts";
import type { Ruling, Verdict } from "./verdict.ts";

/** How a solution did on one case. */
export interface Mark extends SuiteCase, Ruling {
  run: Pick<Run, "seconds" | "cpuSeconds" | "mebibytes">;
}

export interface Grade {
  /** The verdict of the first failing case, or else AC. */
  verdict: Verdict;
  score: Score;
  /** The cases that were run, in order. */
  marks: Mark[];
  /** One of these two is there. */
  program?: Program;
  compilerMessage?: string;
  /** The same program, if it came from a source file. */
  build?: Build;
  failure?: Result;
  /** Whether PyPy has taken CPython's place. */
  isPyPy?: boolean;
}

export interface Terms
  extends Pick<BuildOptions, "othersSources" | "edit">, Pick<Trial, "limits" | "excuse"> {
  pool: Pool;
  goesOnAfter?: Verdict[];
}

/** Samples, and then small cases first: a counterexample is quick to shrink, and a slow program seldom runs long. */
export function inGradingOrder<One extends Case>(cases: One[]): One[] {
  const rank = ({ group, input }: Case): number => group === "sample" ? -1 : input.length;
  return cases.toSorted((one, other) => rank(one) - rank(other));
}

export async function grade(
  problem: Problem,
  suite: SuiteCase[],
  solution: Solution["program"],
  terms: Terms,
): Promise<Grade> {
  const { limits, excuse, pool, edit, othersSources } = terms;
  let built: Build | undefined;
  try {
    if (typeof solution === "string") {
      built = await pool.use((runner) =>
        build(solution, { ...limits, edit, othersSources }, runner)
      );
    }
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const score = scoreOf(problem, suite.map(({ subtasks }) => ({ subtasks, verdict: "CE" })));
    return { verdict: "CE", score, marks: [], compilerMessage: error.message };
  }

  const program = built ?? solution as Program;
  const usual = await gradeOf(problem, suite, program, terms);
  const timeouts = usual.marks.filter(({ verdict }) => verdict === "TLE");
  const pypy = await tryPyPy(problem, { program, limits, excuse }, timeouts, pool);
  if (usual.failure?.verdict === "TLE") usual.failure.withPyPy = pypy.ruling;
  const other = pypy.program && await gradeOf(problem, suite, pypy.program, terms);
  const isPyPy = !!other && other.score.total >= usual.score.total;
  return { ...isPyPy ? other : usual, build: built, isPyPy };
}

/** A case is skipped once all its subtasks are lost, unless `goesOnAfter` says that their failures are cheap. */
async function gradeOf(
  problem: Problem,
  suite: SuiteCase[],
  program: Program,
  { limits, excuse, pool, goesOnAfter = [] }: Terms,
): Promise<Grade> {
  const marks: Mark[] = [];
  const lost = new Set<number>();
  let failure: Result | undefined;
  for (const one of inGradingOrder(suite)) {
    if (lost.size > 0 && one.subtasks.every((subtask) => lost.has(subtask))) continue;
    const [result] = await Array.fromAsync(
      results(problem, { program, limits, excuse }, [recipeOf(one)], pool),
    );
    // A timeout on a sample that is outside the limits does not count.
    if (!result) continue;
    const { verdict, detail, run: { seconds, cpuSeconds, mebibytes } } = result;
    marks.push({ ...one, verdict, detail, run: { seconds, cpuSeconds, mebibytes } });
    if (verdict === "AC") continue;
    failure ??= result;
    if (!goesOnAfter.includes(verdict)) one.subtasks.forEach((subtask) => lost.add(subtask));
  }
  return { ...outcomeOf(problem, marks), program, failure };
}

/** The grade as it would be with other `marks`. */
export function regraded(problem: Problem, grade: Grade, marks: Mark[]): Grade {
  return grade.verdict === "CE"
    ? grade
    : { ...grade, ...outcomeOf(problem, inGradingOrder(marks)) };
}

function outcomeOf(problem: Problem, marks: Mark[]): Pick<Grade, "verdict" | "score" | "marks"> {
  const verdict = marks.find(({ verdict }) => verdict !== "AC")?.verdict ?? "AC";
  return { verdict, score: scoreOf(problem, marks), marks };
}
