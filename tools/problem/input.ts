import { InputError, Reader } from "@gridproof/grid-core";
import { quote, sourceOf } from "@gridproof/grid-core/internal";
import type { Answer, Explained, GridProblem, Solver } from "@gridproof/grid-core/kit";
import { boardsIn } from "@gridproof/grid-core/kit";
import type { Format, Input, Keeper, Reach, ReadOptions } from "../format/mod.ts";
import { keepAll, keepText, largestGrid, reachOf, readInput, write } from "../format/mod.ts";

/** The tools need only a solver's `read` and `solve`. They use the rest where it is there. */
export type AnySolver =
  & Solver<unknown, Answer>
  & Partial<Omit<GridProblem<unknown, unknown>, "solve">>;

type Described = { format: Format; solver?: AnySolver };

/**
 * A file's input as data. The format is tried before a solver's reader, as it alone goes on past a
 * rule to stop. With no solver the limits are not held by default, since a sample may break them.
 */
export function inputOf(
  { format, solver }: Described,
  file: string | Uint8Array,
  keep: Keeper = keepAll,
  { ignoresLimits } = { ignoresLimits: !solver },
): Input {
  const read = (text: string | Uint8Array, options: ReadOptions): Input => {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    return readInput(format, new Reader(sourceOf(bytes), () => {}), keep, options);
  };
  if (!solver?.write || !solver.toPuzzle) return read(file, { ignoresLimits });
  const lenient = { ignoresLimits: true, ignoresPlaces: true };
  return unlessInvalid(() => read(file, { ignoresLimits })) ??
    read(solver.write(solver.toPuzzle(boardsIn(solver, file))), lenient);
}

/** One of an input's answers, counted from 0, with its reasons. */
export function explainedAt(
  solver: AnySolver,
  input: string | Uint8Array,
  answer: number,
): Explained | undefined {
  for (const board of boardsIn(solver, input)) {
    for (const explained of solver.explain!(board)) if (answer-- === 0) return explained;
  }
}

/** What `work` gives, or the fault that it finds in its input. */
export function orFault<Result>(work: () => Result): Result | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The same, with nothing for a fault. */
export function unlessInvalid<Result>(work: () => Result): Result | undefined {
  const result = orFault(work);
  return result instanceof InputError ? undefined : result;
}

/** Names a file in the faults that `work` finds. */
export function inFile<Result>(path: string, work: () => Result): Result {
  const result = orFault(work);
  if (result instanceof InputError) throw new InputError(`${quote(path)}: ${result.message}`);
  return result;
}

export function bytesOf(format: Format, data: Input): Uint8Array {
  return new TextEncoder().encode(write(format, data));
}

/** A setter's input in its exact form. It may be untidy, but must have no more data than its format asks for. */
export function tidied(format: Format, file: Uint8Array): { input: Uint8Array; reach?: Reach } {
  const reach = reachIn(format, file);
  if (reach) return { input: file, reach };
  let notes = 0;
  const reader = new Reader(sourceOf(file), () => notes++);
  const input = bytesOf(format, readInput(format, reader, keepText(format)));
  const before = notes;
  reader.noteLeftovers();
  if (notes > before) throw new InputError("there is more data after the expected end");
  return { input };
}

/** The sizes of an input, or nothing if it does not keep to the format. */
export function reachIn(format: Format, input: Uint8Array): Reach | undefined {
  return unlessInvalid(() => reachOf(format, input));
}

/** Whether an input can be held as data, which takes up to 200 bytes a line. */
export function fitsInMemory(input: Uint8Array): boolean {
  return input.reduce((lines, byte) => lines + +(byte === 0x0a), 0) <= 600_000;
}

/** The sides of an input's largest grid, in words. */
export function boardSize(problem: Described, input: Uint8Array): string {
  const [rows, columns] = largestGrid(problem.format, (keep) => inputOf(problem, input, keep));
  return rows > 0 ? `${rows} x ${columns}` : `${input.length} bytes`;
}
