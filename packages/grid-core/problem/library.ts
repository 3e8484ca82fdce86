import { InputError } from "../input/errors.ts";
import { Reader } from "../input/reader.ts";
import { sourceOf } from "../input/scanner.ts";
import { StrictReader } from "../input/strict_reader.ts";
import { Picture, refuseCrowd } from "../render/svg/document.ts";
import { drawText, type TextOptions } from "../render/text.ts";
import type { Answered, Explained } from "./explained.ts";
import type { Answer, GridProblem, Solver } from "./problem.ts";
import { isListOf, rule } from "./rules.ts";

/** How input is read. */
export interface ParseOptions {
  /** Accept only the statement's exact format and limits. */
  strict?: boolean;
  /** Takes each remark about input that was accepted, such as a skipped heading. */
  onNote?: (message: string) => void;
}

/** A problem's functions on plain data, with their arguments checked. */
export interface Library<Puzzle, Board, Explanation> {
  /** Reads an input. */
  parse(input: string | Uint8Array, options?: ParseOptions): Puzzle;
  /** The answers, in order. */
  solve(puzzle: Puzzle): number[];
  /** An explanation for each answer. */
  explain(puzzle: Puzzle): Explanation[];
  /** The answers drawn for a terminal. */
  toText(puzzle: Puzzle, options?: TextOptions): string;
  /** The answers drawn as one SVG document. */
  toSvg(puzzle: Puzzle): Promise<string>;
  /** Throws a `ReplayError` unless the explanations keep the rules. */
  replay(puzzle: Puzzle, explanations: readonly Explanation[]): void;
  /** What `work` makes of each board. */
  use<Made>(puzzle: Puzzle, work: (board: Board) => Made): Made[];
}

/** Each board of an input. It is good until the next is asked for. */
export function* boardsIn<Board>(
  solver: Solver<Board, Answer>,
  input: string | Uint8Array,
  { strict, onNote = () => {} }: ParseOptions = {},
): Generator<Board> {
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
  if (!(bytes instanceof Uint8Array)) throw new TypeError("expected a string or a Uint8Array");
  const reader = new (strict ? StrictReader : Reader)(sourceOf(bytes), onNote);
  yield* solver.read(reader);
  reader.noteLeftovers();
}

/** An input's answers, in order. */
export function answersTo<Board, Result extends Answer>(
  solver: Solver<Board, Result>,
  input: string | Uint8Array,
  options?: ParseOptions,
): Result[] {
  return Array.from(boardsIn(solver, input, options), (board) => solver.solve(board)).flat();
}

/** The functions behind a problem's `mod.ts`. */
export function libraryOf<Puzzle, Board, Explanation extends Answered>(
  problem: GridProblem<Puzzle, Board, Explanation>,
): Library<Puzzle, Board, Explanation> {
  function* boardsOf(puzzle: Puzzle): Generator<Board> {
    try {
      // Going through text holds data from code to the very rules and limits that files meet.
      yield* boardsIn(problem, problem.write(puzzle ?? {} as Puzzle));
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.reason) : error;
    }
  }
  function* explained(puzzle: Puzzle): Generator<Explained<Explanation>> {
    for (const board of boardsOf(puzzle)) yield* problem.explain(board);
  }
  const use = <Made>(puzzle: Puzzle, work: (board: Board) => Made): Made[] =>
    Array.from(boardsOf(puzzle), (board) => work(board));

  return {
    use,
    parse: (input, options) => problem.toPuzzle(boardsIn(problem, input, options)),
    solve: (puzzle) => use(puzzle, problem.solve).flat(),
    explain: (puzzle) => Array.from(explained(puzzle), ({ explanation }) => explanation),
    toText: (puzzle, options) =>
      Array.from(explained(puzzle), ({ scene }) => drawText(scene(), options)).join("\n"),
    async toSvg(puzzle) {
      refuseCrowd(problem, boardsOf(puzzle));
      const picture = new Picture();
      for (const { scene } of explained(puzzle)) await picture.add(scene());
      return picture.toString();
    },
    replay(puzzle, explanations) {
      use(puzzle, () => {});
      rule(Array.isArray(explanations), "expected an array of explanations");
      const areObjects = isListOf(explanations, (one) => typeof one === "object" && one !== null);
      rule(areObjects, "an explanation is not an object");
      problem.replay(puzzle, explanations);
    },
  };
}
