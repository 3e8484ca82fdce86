import { InputError, Reader } from "@gridproof/grid-core";
import { keepAll, type Keeper, readInput, sourceOf } from "@gridproof/grid-core/internal";
import {
  type Answer,
  type Answered,
  type GridProblem,
  type Input,
  libraryOf,
} from "@gridproof/grid-core/kit";

export type AnyProblem = GridProblem<Input, unknown, Answered, Answer>;

/** A file's input as data. The format is tried first, as it alone goes on past a rule to stop. */
export function inputOf(
  { problem }: { problem: AnyProblem },
  file: string | Uint8Array,
  keep: Keeper = keepAll,
): Input {
  const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
  const read = (): Input => readInput(problem.format, new Reader(sourceOf(bytes), () => {}), keep);
  return problem.read ? unlessInvalid(read) ?? libraryOf(problem).parse(bytes) : read();
}

/** What `work` gives, or nothing if it finds a fault in its input. */
export function unlessInvalid<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}
