/** Scores one source file on the suite. */
import { type Build, build, type BuildOptions, CompileError } from "../run/build/build.ts";
import type { Setting } from "../cases/cases.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Run } from "../run/process/runner.ts";
import { type Result, results, type Trial } from "./results.ts";
import { type Score, scoreOf } from "./score.ts";
import type { SuiteCase } from "../cases/suite.ts";
import type { Limits, Verdict } from "./verdict.ts";

export interface Grade {
  /** That of the first case that fails. */
  verdict: Verdict;
  score: Score;
  /** The cases that were run, in order. */
  marks:
    (SuiteCase & { verdict: Verdict; run: Pick<Run, "seconds" | "cpuSeconds" | "mebibytes"> })[];
  /** One of these two is there. */
  program?: Build;
  compilerMessage?: string;
  failure?: { result: Result; trial: Trial };
}

export interface Terms extends Pick<BuildOptions, "othersSources"> {
  limits: Limits;
  pool: Pool;
  goesOnAfter?: Verdict[];
}

/** A case is skipped once all its subtasks are lost, unless `goesOnAfter` says that their failures are cheap. */
export async function grade(
  setting: Setting,
  suite: SuiteCase[],
  path: string,
  { limits, pool, goesOnAfter = [], othersSources }: Terms,
): Promise<Grade> {
  const { problem, judge } = setting;
  let program: Build;
  try {
    program = await pool.use((runner) => build(path, { ...limits, othersSources }, runner));
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const score = scoreOf(problem, suite.map(({ subtasks }) => ({ subtasks, verdict: "CE" })));
    return { verdict: "CE", score, marks: [], compilerMessage: error.message };
  }
  const trial: Trial = { program, limits, judge, pool };
  const marks: Grade["marks"] = [];
  const lost = new Set<number>();
  let failure: Grade["failure"];
  for (const one of suite) {
    if (lost.size > 0 && one.subtasks.every((subtask) => lost.has(subtask))) continue;
    for await (const result of results(trial, [{ ...one, make: () => Promise.resolve(one) }])) {
      const { verdict, run: { seconds, cpuSeconds, mebibytes } } = result;
      marks.push({ ...one, verdict, run: { seconds, cpuSeconds, mebibytes } });
      if (verdict === "AC") continue;
      failure ??= { result, trial };
      if (!goesOnAfter.includes(verdict)) one.subtasks.forEach((subtask) => lost.add(subtask));
    }
  }
  return {
    verdict: failure?.result.verdict ?? "AC",
    score: scoreOf(problem, marks),
    marks,
    program,
    failure,
  };
}
