import {
  type Fields,
  generalFamilies,
  type GeneralFamily,
  refit,
  validate,
  write,
} from "@gridproof/grid-core/internal";
import type { Input, Random } from "@gridproof/grid-core/kit";
import { warn } from "../output.ts";
import type { Problem } from "../problem/problem.ts";

/** A problem's families, or else those of any format; within a subtask's `format` if one is given. */
export function familiesOf(problem: Problem, format = problem.format): GeneralFamily[] {
  return problem.families?.map((family) => {
    const make = (random: Random, size: number): Input => {
      const made = family.make(random, size);
      if (format === problem.format) return made;
      const input = validate(problem.format, new TextEncoder().encode(write(problem.format, made)));
      return refit(format, input, { part: input as Fields, values: {} });
    };
    return { ...family, make, text: (random, size) => write(format, make(random, size)) };
  }) ?? generalFamilies(format, (shortfall) => noteShortfall(problem, shortfall));
}

/** Tells the user at once that the cases are weaker than they look, and keeps that for the report. */
export function noteShortfall({ shortfalls }: Problem, shortfall: string): void {
  if (!shortfalls?.has(shortfall)) warn(`warning: ${shortfall}`);
  shortfalls?.add(shortfall);
}
