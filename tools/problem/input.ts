import { type Cell, InputError, Reader } from "@gridproof/grid-core";
import {
  type Fields,
  keepAll,
  type Keeper,
  keepText,
  namesIn,
  type Reach,
  reachOf,
  readInput,
  sourceOf,
  write,
} from "@gridproof/grid-core/internal";
import {
  type Answer,
  type Answered,
  type Format,
  type GridProblem,
  type Input,
  libraryOf,
} from "@gridproof/grid-core/kit";
import type { Problem } from "./problem.ts";

export type AnyGridProblem = GridProblem<Input, unknown, Answered, Answer>;

/**
 * A file's input as data. The format is tried before a solver's reader, as it alone goes on past a
 * rule to stop. With no solver the limits are not held by default, since a sample may break them.
 */
export function inputOf(
  { format, solver }: { format: Format; solver?: AnyGridProblem },
  file: string | Uint8Array,
  keep: Keeper = keepAll,
  { ignoresLimits } = { ignoresLimits: !solver },
): Input {
  const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
  const read = (): Input =>
    readInput(format, new Reader(sourceOf(bytes), () => {}), keep, { ignoresLimits });
  return solver?.read ? unlessInvalid(read) ?? libraryOf(solver).parse(bytes) : read();
}

/** What `work` gives, or nothing if it finds a fault in its input. */
export function unlessInvalid<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

export function bytesOf(format: Format, data: Input): Uint8Array {
  return new TextEncoder().encode(write(format, data));
}

/** A setter's input in its exact form. It may be untidy, but must have no more data than its format asks for. */
export function tidied(problem: Problem, file: Uint8Array): Uint8Array {
  if (reachIn(problem, file)) return file;
  const { format } = problem;
  let notes = 0;
  const reader = new Reader(sourceOf(file), () => notes++);
  const input = bytesOf(format, readInput(format, reader, keepText(format)));
  const before = notes;
  reader.noteLeftovers();
  if (notes > before) throw new InputError("there is more data after the expected end");
  return input;
}

const reaches = new WeakMap<Format, WeakMap<Uint8Array, Reach | undefined>>();

/** The sizes of an input, or nothing if it does not keep to the format. It is read only once. */
export function reachIn({ format }: Problem, input: Uint8Array): Reach | undefined {
  return reaches.getOrInsertComputed(format, () => new WeakMap())
    .getOrInsertComputed(input, () => unlessInvalid(() => reachOf(format, input)));
}

/** Whether an input can be held as data, which takes up to 200 bytes a line. */
export function fitsInMemory(input: Uint8Array): boolean {
  return input.reduce((lines, byte) => lines + +(byte === 0x0a), 0) <= 600_000;
}

/** The sides of an input's largest grid, in words. */
export function boardSize(problem: Problem, input: Uint8Array): string {
  const { lines, values } = problem.format;
  let [rows, columns] = [0, 0];
  const see = (height: number, width = 0): void => {
    if (height * width > rows * columns) [rows, columns] = [height, width];
  };
  const seeGrids = (lines: Format["lines"], fields: Fields): void => {
    for (const name of namesIn(lines)) {
      const [{ kind }, data] = [values[name], fields[name]];
      if (kind === "symbols") see((data as string[]).length, (data as string[])[0]?.length);
      if (kind === "board") see(...data as Cell);
    }
  };
  seeGrids(
    lines,
    inputOf(problem, input, {
      times(repeat, next) {
        for (let at = 0, time; (time = next(at)); at++) seeGrids(repeat.lines, time);
        return [];
      },
      rows(count, make) {
        for (let at = 0; at < count; at++) see(count, make(at).length);
        return [];
      },
    }) as Fields,
  );
  return rows > 0 ? `${rows} x ${columns}` : `${input.length} bytes`;
}
