import type { Problem } from "../problem/problem.ts";
import type { Verdict } from "./verdict.ts";

export interface Score {
  /** Out of 100. */
  total: number;
  subtasks: { points: number; earned: number; cases: number; verdict: Verdict }[];
}

/** A subtask earns its points if it has cases and all are accepted. Its verdict is its first other. */
export function scoreOf(
  problem: Problem,
  marks: { subtasks: number[]; verdict: Verdict }[],
): Score {
  const subtasks = problem.subtasks.map(({ points }, at) => {
    const own = marks.filter(({ subtasks }) => subtasks.includes(at));
    const verdict = own.find(({ verdict }) => verdict !== "AC")?.verdict ?? "AC";
    const earned = verdict === "AC" && own.length > 0 ? points : 0;
    return { points, earned, cases: own.length, verdict };
  });
  return { total: +subtasks.reduce((sum, { earned }) => sum + earned, 0).toFixed(6), subtasks };
}
