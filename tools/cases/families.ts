import {
  type Fields,
  generalFamilies,
  type GeneralFamily,
  refit,
  validate,
  write,
} from "@gridproof/grid-core/internal";
import type { Format, Input, Random } from "@gridproof/grid-core/kit";
import type { AnyProblem } from "../problem/input.ts";

/** A problem's families, or else those of any format; within a subtask's `format` if one is given. */
export function familiesOf(
  problem: AnyProblem,
  format = problem.format,
): GeneralFamily[] {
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

/** Each subtask's points and format. One with no limits of its own has the problem's very format. */
export function subtasksOf({ format, subtasks }: AnyProblem): { points: number; format: Format }[] {
  return (subtasks ?? [{ points: 100, values: {} }]).map(({ points, values }) => ({
    points,
    format: Object.keys(values).length === 0
      ? format
      : { ...format, values: { ...format.values, ...values } },
  }));
}
