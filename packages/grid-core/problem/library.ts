import type { Command } from "../command/shell.ts";
import type { Input } from "../format/format.ts";
import { readInput } from "../format/validate.ts";
import { write } from "../format/write.ts";
import { InputError } from "../input/errors.ts";
import { sourceOf } from "../input/scanner.ts";
import { Picture, refuseCrowd } from "../render/svg/document.ts";
import { drawText, type TextOptions } from "../render/text.ts";
import type { Answered, Explained } from "./explained.ts";
import type { Answer, GridProblem, Solver } from "./problem.ts";
import { Reader } from "../input/reader.ts";
import { formatReader } from "./strictly.ts";
import { isListOf, rule } from "./rules.ts";

/** How input is read. */
export interface ParseOptions {
  /** Accept only the statement's exact format and limits. */
  strict?: boolean;
  /** Takes each remark about input that was accepted, such as a skipped heading. */
  onNote?: (message: string) => void;
}

/** A problem with nothing left out that a library needs. */
export interface Complete<Puzzle, Board, Explanation extends Answered, Result extends Answer>
  extends Solver<Board, Result> {
  /** The boards of an input as plain data. */
  toPuzzle(boards: Iterable<Board>): Puzzle;
  /** Plain data as an input. Throws on a value of the wrong shape. */
  write(puzzle: Puzzle): string;
  /** Each answer of a board, with its reasons. */
  explain(board: Board): Iterable<Explained<Explanation>>;
  /** Throws a `ReplayError` unless the explanations keep the rules. */
  replay(puzzle: Puzzle, explanations: readonly Explanation[]): void;
}

/** A problem's functions on plain data, with their arguments checked. */
export class Operations<
  Puzzle,
  Board = unknown,
  Explanation extends Answered = Answered,
  Result extends Answer = number,
> {
  #problem: Complete<Puzzle, Board, Explanation, Result>;

  /** Wraps a problem. */
  constructor(problem: Complete<Puzzle, Board, Explanation, Result>) {
    this.#problem = problem;
    // A package exports these as functions.
    for (const name of ["parse", "solve", "explain", "toText", "toSvg", "replay"] as const) {
      this[name] = this[name].bind(this) as never;
    }
  }

  /** The same functions, for callers who hold a puzzle in another shape. */
  reshaped<Shape>(
    to: (puzzle: Puzzle) => Shape,
    from: (shape: Shape) => Puzzle,
  ): Operations<Shape, Board, Explanation, Result> {
    const problem = this.#problem;
    return new Operations({
      ...problem,
      toPuzzle: (boards) => to(problem.toPuzzle(boards)),
      write: (shape) => problem.write(from(shape)),
      replay: (shape, explanations) => problem.replay(from(shape), explanations),
    });
  }

  /** Reads an input. */
  parse(input: string | Uint8Array, options: ParseOptions = {}): Puzzle {
    return this.#problem.toPuzzle(this.#read(input, options));
  }

  /** An input's answers, in order. */
  answer(input: string | Uint8Array, options: ParseOptions = {}): Result[] {
    return Array.from(this.#read(input, options), (board) => this.#problem.solve(board)).flat();
  }

  /** The answers, in order. */
  solve(puzzle: Puzzle): Result[] {
    return this.use(puzzle, (board) => this.#problem.solve(board)).flat();
  }

  /** An explanation for each answer. */
  explain(puzzle: Puzzle): Explanation[] {
    return Array.from(this.explained(puzzle), ({ explanation }) => explanation);
  }

  /** The answers drawn for a terminal. */
  toText(puzzle: Puzzle, options?: TextOptions): string {
    return Array.from(this.explained(puzzle), ({ scene }) => drawText(scene(), options)).join("\n");
  }

  /** The answers drawn as one SVG document. */
  async toSvg(puzzle: Puzzle): Promise<string> {
    refuseCrowd(this.#problem, this.#boards(puzzle));
    const picture = new Picture();
    for (const { scene } of this.explained(puzzle)) await picture.add(scene());
    return picture.toString();
  }

  /** Throws a `ReplayError` unless the explanations keep the rules. */
  replay(puzzle: Puzzle, explanations: readonly Explanation[]): void {
    this.use(puzzle, () => {});
    rule(Array.isArray(explanations), "expected an array of explanations");
    rule(
      isListOf(explanations, (one) => typeof one === "object" && one !== null),
      "an explanation is not an object",
    );
    this.#problem.replay(puzzle, explanations);
  }

  /** What `work` makes of each board. */
  use<Made>(puzzle: Puzzle, work: (board: Board) => Made): Made[] {
    return Array.from(this.#boards(puzzle), (board) => work(board));
  }

  /** Each answer with its reasons, to be used before the next is asked for. */
  *explained(puzzle: Puzzle): Generator<Explained<Explanation>> {
    for (const board of this.#boards(puzzle)) yield* this.#problem.explain(board);
  }

  *#boards(puzzle: Puzzle): Generator<Board> {
    try {
      // Going through text holds data from code to the very rules and limits that files meet.
      yield* this.#read(this.#problem.write(puzzle), {});
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.reason) : error;
    }
  }

  *#read(input: string | Uint8Array, { strict, onNote }: ParseOptions): Generator<Board> {
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    if (!(bytes instanceof Uint8Array)) throw new TypeError("expected a string or a Uint8Array");
    const [source, note] = [sourceOf(bytes), onNote ?? ((): void => {})];
    const reader = strict
      ? formatReader(this.#problem.format, source, note)
      : new Reader(source, note);
    yield* this.#problem.read(reader);
    reader.noteLeftovers();
  }
}

/** A problem with the defaults for what it leaves out. */
function completed<Data extends Input, Board, Explanation extends Answered, Result extends Answer>(
  problem: GridProblem<Data, Board, Explanation, Result>,
): Complete<Data, Board, Explanation, Result> {
  const { name, format } = problem;
  const unexplained = (): never => {
    throw new InputError(`${name} has no explanations`);
  };
  return {
    read: (reader) => [readInput(format, reader) as Board],
    explain: unexplained,
    replay: unexplained,
    ...problem,
    toPuzzle: problem.toInput ?? ((boards) => [...boards][0] as Input as Data),
    write: (input) => write(format, input),
  };
}

/** The functions behind a problem's `mod.ts`. */
export function libraryOf<
  Data extends Input,
  Board,
  Explanation extends Answered,
  Result extends Answer,
>(
  problem: GridProblem<Data, Board, Explanation, Result>,
): Operations<Data, Board, Explanation, Result> {
  return new Operations(completed(problem));
}

/** What a problem's `main.ts` gives to `main`. */
export function commandOf<Data extends Input, Board, Result extends Answer>(
  problem: GridProblem<Data, Board, Answered, Result>,
): Command<Board, Result> {
  const complete = completed(problem);
  return {
    help: `Solves ${problem.name}.`,
    ...complete,
    explainer: () => Promise.resolve(complete),
  };
}
