import { InputError } from "@gridproof/grid-core";
import { fits } from "@gridproof/grid-core/internal";
import type { AnyProblem } from "../problem/input.ts";
import { subtasksOf } from "../cases/families.ts";
import type { Verdict } from "./verdict.ts";

export interface Score {
  /** Out of 100. */
  total: number;
  subtasks: { points: number; earned: number; cases: number; verdict: Verdict }[];
}

/** The subtasks whose limits an input keeps, counted from 0. */
export function subtasksWith(problem: AnyProblem, input: Uint8Array): number[] {
  return subtasksOf(problem).flatMap(({ format }, at) =>
    format === problem.format || fits(format, input) ? [at] : []
  );
}

/** Nobody could earn the points of a subtask that has no case. */
export function refuseEmptySubtask(problem: AnyProblem, cases: { subtasks: number[] }[]): void {
  const empty = subtasksOf(problem).findIndex((_, at) =>
    !cases.some(({ subtasks }) => subtasks.includes(at))
  );
  if (empty < 0) return;
  throw new InputError(
    `subtask ${empty + 1} has no case, so nobody could earn its points; ` +
      "its values must lie within the problem's, and pass the validator if there is one",
  );
}

/** A subtask earns its points if it has cases and all are accepted. Its verdict is its first other. */
export function scoreOf(
  problem: AnyProblem,
  marks: { subtasks: number[]; verdict: Verdict }[],
): Score {
  const subtasks = subtasksOf(problem).map(({ points }, at) => {
    const own = marks.filter(({ subtasks }) => subtasks.includes(at));
    const verdict = own.find(({ verdict }) => verdict !== "AC")?.verdict ?? "AC";
    return {
      points,
      earned: verdict === "AC" && own.length > 0 ? points : 0,
      cases: own.length,
      verdict,
    };
  });
  return { total: +subtasks.reduce((sum, { earned }) => sum + earned, 0).toFixed(6), subtasks };
}
