/** Scores one source file on the suite. */
import { recipeOf } from "../cases/case.ts";
import type { SuiteCase } from "../cases/suite.ts";
import type { Problem } from "../problem/problem.ts";
import { type Build, build, type BuildOptions, CompileError } from "../run/build/build.ts";
import type { Limits } from "../run/limits.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Run } from "../run/process/runner.ts";
import { type Result, results } from "./results.ts";
import { type Score, scoreOf } from "./score.ts";
import type { Verdict } from "./verdict.ts";

export interface Grade {
  /** The verdict of the first failing case, or else AC. */
  verdict: Verdict;
  score: Score;
  /** The cases that were run, in order. */
  marks:
    (SuiteCase & { verdict: Verdict; run: Pick<Run, "seconds" | "cpuSeconds" | "mebibytes"> })[];
  /** One of these two is there. */
  program?: Build;
  compilerMessage?: string;
  failure?: Result;
}

export interface Terms extends Pick<BuildOptions, "othersSources"> {
  limits: Limits;
  pool: Pool;
  goesOnAfter?: Verdict[];
}

/** A case is skipped once all its subtasks are lost, unless `goesOnAfter` says that their failures are cheap. */
export async function grade(
  problem: Problem,
  suite: SuiteCase[],
  path: string,
  { limits, pool, goesOnAfter = [], othersSources }: Terms,
): Promise<Grade> {
  let program: Build;
  try {
    program = await pool.use((runner) => build(path, { ...limits, othersSources }, runner));
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const score = scoreOf(problem, suite.map(({ subtasks }) => ({ subtasks, verdict: "CE" })));
    return { verdict: "CE", score, marks: [], compilerMessage: error.message };
  }

  const marks: Grade["marks"] = [];
  const lost = new Set<number>();
  let failure: Result | undefined;
  for (const one of suite) {
    if (lost.size > 0 && one.subtasks.every((subtask) => lost.has(subtask))) continue;
    const [result] = await Array.fromAsync(
      results(problem, { program, limits }, [recipeOf(one)], pool),
    );
    const { verdict, run: { seconds, cpuSeconds, mebibytes } } = result;
    marks.push({ ...one, verdict, run: { seconds, cpuSeconds, mebibytes } });
    if (verdict === "AC") continue;
    failure ??= result;
    if (!goesOnAfter.includes(verdict)) one.subtasks.forEach((subtask) => lost.add(subtask));
  }
  const score = scoreOf(problem, marks);
  return { verdict: failure?.verdict ?? "AC", score, marks, program, failure };
}
