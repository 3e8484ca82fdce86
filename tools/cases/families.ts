import {
  type Fields,
  generalFamilies,
  type GeneralFamily,
  refit,
  validate,
  write,
} from "@gridproof/grid-core/internal";
import type { Input, Random } from "@gridproof/grid-core/kit";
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
  }) ?? generalFamilies(format);
}
