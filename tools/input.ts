import { InputError } from "@gridproof/grid-core";
import {
  type Answer,
  type Answered,
  type GridProblem,
  type Input,
  libraryOf,
} from "@gridproof/grid-core/kit";

export type AnyProblem = GridProblem<Input, unknown, Answered, Answer>;

/** A file's input as data. The format is tried first, as it alone goes on past a rule to stop. */
export function inputOf({ problem }: { problem: AnyProblem }, file: string | Uint8Array): Input {
  const asFormat = libraryOf({ name: problem.name, format: problem.format, solve: () => [] });
  return unlessInvalid(() => asFormat.parse(file)) ?? libraryOf(problem).parse(file);
}

/** What `work` gives, or nothing if it finds a fault in its input. */
export function unlessInvalid<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}
