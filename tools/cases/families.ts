import {
  type Family,
  type Fields,
  generalFamilies,
  refit,
  validate,
  write,
} from "../format/mod.ts";
import { warn } from "../output.ts";
import type { Problem } from "../problem/problem.ts";

/** A problem's families, or else those of any format; within a subtask's `format` if one is given. */
export function familiesOf(problem: Problem, format = problem.format): Family[] {
  if (problem.families && format === problem.format) return problem.families;
  return problem.families?.map((family) => {
    const text: Family["text"] = (random, size) => {
      const input = validate(problem.format, new TextEncoder().encode(family.text(random, size)));
      return write(format, refit(format, input, { part: input as Fields, values: {} }));
    };
    return { ...family, text };
  }) ?? generalFamilies(format, (shortfall) => noteShortfall(problem, shortfall));
}

/** Tells the user at once that the cases are weaker than they look, and keeps that for the report. */
export function noteShortfall({ shortfalls }: Problem, shortfall: string): void {
  if (!shortfalls?.has(shortfall)) warn(`warning: ${shortfall}`);
  shortfalls?.add(shortfall);
}
