/** The account of a problem's subtasks, in Markdown. */
import { describeLimits, type Format } from "../format/mod.ts";
import type { Problem, Subtask } from "./problem.ts";

export function subtaskAccount(problem: Pick<Problem, "format" | "subtasks">): string {
  const items = problem.subtasks.map((subtask, at) =>
    `${at + 1}. ${subtask.points} points: ${subtaskLimits(problem.format, subtask)}.\n`
  );
  return items.length > 1 ? items.join("") : "";
}

/** What a subtask adds to the limits of the `whole` problem. */
export function subtaskLimits(whole: Format, { format, validator }: Subtask): string {
  const usual = describeLimits(whole);
  const limits = describeLimits(format).filter((sentence) => !usual.includes(sentence));
  if (validator) limits.push("a further condition holds");
  return limits.join("; ") || "no further limits";
}
