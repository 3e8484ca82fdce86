import type { Reader } from "../input/reader.ts";
import type { Scene } from "../render/scene.ts";
import type { Cell } from "../structures/grid.ts";
import type { Random } from "../structures/random.ts";
import type { Answered, Explained } from "./explained.ts";

/** What is printed on a line of its own. */
export type Answer = number | bigint | string;

/** The least that a problem must give to be run. */
export interface Solver<Board, Result extends Answer = number> {
  /** The command's name. */
  name: string;
  /**
   * Yields each board of an input as soon as it is read. It is good until the next. With
   * `reader.strict`, it holds the input to the statement. The first `blanked` boards have been
   * answered by a kernel, and only blank lines are left of them.
   */
  read(reader: Reader, blanked?: number): Iterable<Board>;
  /** A board's answers, in order. Solving may overwrite the board. */
  solve(board: Board): Result[];
}

/** A kind of input that can be generated at any size. */
export interface InputFamily<Data> {
  /** One word, as given to `--family`. */
  name: string;
  /** What it looks like, and after "; catches" the mistake that it is meant for, if any. */
  about: string;
  /**
   * The judge runs all but `bulk`, which has more questions than the statement allows, and runs
   * `extreme` only at full size. The benchmark runs `typical`, for its mean, `worst` and `bulk`.
   */
  kind: "typical" | "worst" | "tricky" | "bulk" | "extreme";
  /** Makes an input whose boards are at most `size`, 2 or more, on a side. */
  make(random: Random, size: number): Data;
}

/** A question that a person plays by choosing cells. */
export interface Game {
  /** Whom one may play as. */
  sides: string[];
  /** How things stand after some cells were chosen, each from the choices of its turn. */
  turn(side: number, chosen: readonly Cell[]): {
    scene: Scene;
    /** None once the game is over. */
    choices: Cell[];
    /** The best choice, and what best play leads to. */
    hint: { cell?: Cell; text: string };
    /** The cell that the player moves from. */
    from?: Cell;
    /** Why a cell is not among the choices. It is asked only while there are some. */
    refusal?(cell: Cell): string;
  };
}

/** A solver with all that its library, the tools and the playground can use. */
export interface GridProblem<Puzzle, Board, Explanation extends Answered = Answered>
  extends Solver<Board> {
  /** The boards of an input as plain data. */
  toPuzzle(boards: Iterable<Board>): Puzzle;
  /** Plain data as an input. Throws on a value of the wrong shape. */
  write(puzzle: Puzzle): string;
  /** What messages and pictures call the cells, the symbols and the repeats of its problem file. */
  labels: Readonly<Record<string, string>>;
  /** How its judge compares output; word by word by default. */
  comparison?: "words" | "lines";
  /** Kinds of input, in place of those that follow from its problem file. */
  families: readonly InputFamily<Puzzle>[];
  /** The longest side that `read` takes. */
  maxSize: number;
  /** The same answers as `solve`, by the algorithm as it is taught. */
  plain(board: Board): number[];
  /** An input's answers, by playing the rules to the letter. For small boards. */
  reference(puzzle: Puzzle): number[];
  /** The longest side that `reference` answers in a moment. */
  referenceSize: number;
  /** Each answer of a board, with its reasons. */
  explain(board: Board): Iterable<Explained<Explanation>>;
  /** The question behind one of a board's answers, counted from 0, as a game to play. */
  game(board: Board, answer: number): Game;
  /** Throws a `ReplayError` unless an input's explanations keep the rules. */
  replay(puzzle: Puzzle, explanations: readonly Explanation[]): void;
}

/** A plausible solution with one mistake at a time, for testing the judge. */
export interface WrongSolutions<Mistake extends string = string> {
  /** How the judge must reject each mistake. */
  verdicts: Record<Mistake, "WA" | "RE" | "TLE" | "MLE">;
  /** For some mistakes, what the whole suite must give in place of that: a score, or any rejection. */
  claims?: Partial<Record<Mistake, number | "rejected">>;
  /** The mistakes that no board of 10 × 10 shows, each with a family that does at full size. */
  needSize: Partial<Record<Mistake, string>>;
  /** With no mistake, it is right. */
  solve(tokens: string[], mistake?: Mistake): number[];
}
