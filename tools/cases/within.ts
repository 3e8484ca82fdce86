import { largestSide } from "../format/mod.ts";
import { reachIn } from "../problem/input.ts";
import type { Problem, Subtask } from "../problem/problem.ts";
import { familiesOf } from "./families.ts";

/** A subtask as a problem of its own, so that generating, shrinking and evidence all keep to it. */
export function within(problem: Problem, subtask: Subtask): Problem {
  const { oracle } = problem;
  const { format } = subtask;
  return {
    ...problem,
    format,
    isSubtask: true,
    size: largestSide(format),
    families: problem.families && familiesOf(problem, format),
    // A test needs answers, and a pair of twins has none.
    symmetry: [],
    oracle: {
      ...oracle,
      validation: { offered: 0, refused: 0 },
      // A subtask's values may allow what the problem's do not.
      refusal: async (input, runner) =>
        reachIn(problem, input)
          ? await oracle.refusal(input, runner) ?? await oracle.refusal(input, runner, subtask)
          : "it is outside the problem's limits",
    },
  };
}

/** Whether a subtask allows less than its problem does. */
export function isNarrower({ format }: Problem, subtask: Subtask): boolean {
  return subtask.format !== format || !!subtask.validator;
}
