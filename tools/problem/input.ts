import { InputError, Reader } from "@gridproof/grid-core";
import {
  type Fields,
  keepAll,
  type Keeper,
  namesIn,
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
    readInput(
      ignoresLimits ? widened(format) : format,
      new Reader(sourceOf(bytes), () => {}),
      keep,
    );
  return solver?.read ? unlessInvalid(read) ?? libraryOf(solver).parse(bytes) : read();
}

/** The same layout and symbols, with any number allowed. */
function widened({ lines, values }: Format): Format {
  const wide = Object.entries(values).map((
    [name, value],
  ) => [name, "min" in value ? { ...value, min: "-1e40", max: "1e40" } : value]);
  return { lines, values: Object.fromEntries(wide) };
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

/** The sides of an input's largest grid, in words. */
export function boardSize(problem: Problem, input: Uint8Array): string {
  return largestBoard({ ...problem, problem }, input);
}

function largestBoard(subject: Problem & { problem: Problem }, input: Uint8Array): string {
  const { lines, values } = subject.problem.format;
  let [rows, columns] = [0, 0];
  const see = (height: number, width = 0): void => {
    if (height * width > rows * columns) [rows, columns] = [height, width];
  };
  const seeSymbols = (lines: Format["lines"], fields: Fields): void => {
    for (const name of namesIn(lines)) {
      if (values[name].kind !== "symbols") continue;
      const grid = fields[name] as string[];
      see(grid.length, grid[0]?.length);
    }
  };
  seeSymbols(
    lines,
    inputOf(subject, input, {
      times(repeat, count, make) {
        for (let at = 0; at < count; at++) seeSymbols(repeat.lines, make(at));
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
