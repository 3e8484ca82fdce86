import {
  type Fields,
  generalFamilies,
  refit,
  validate,
  write,
} from "@gridproof/grid-core/internal";
import type { Format, Input, InputFamily } from "@gridproof/grid-core/kit";
import type { AnyProblem } from "../input.ts";

/** A problem's families, or else those of any format; within a subtask's `format` if one is given. */
export function familiesOf(
  problem: AnyProblem,
  format = problem.format,
): readonly InputFamily<Input>[] {
  if (!problem.families) return generalFamilies(format);
  if (format === problem.format) return problem.families;
  return problem.families.map((family) => ({
    ...family,
    make(random, size) {
      const text = new TextEncoder().encode(write(problem.format, family.make(random, size)));
      const input = validate(problem.format, text);
      return refit(format, input, { part: input as Fields, values: {} });
    },
  }));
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
