import type { Format, Input } from "../format/format.ts";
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
  /** What strict reading holds an input to. Without it, `read` must mind `reader.strict`. */
  format?: Format;
  /**
   * Yields each board of an input as soon as it is read. It is good until the next. The first
   * `blanked` boards have been answered by a kernel, and only blank lines are left of them.
   */
  read(reader: Reader, blanked?: number): Iterable<Board>;
  /** A board's answers, in order. Solving may overwrite the board. */
  solve(board: Board): Result[];
}

/** A kind of input that can be generated at any size. */
export interface InputFamily<Data> {
  /** One word, as given to `--family`. */
  name: string;
  /** What it looks like, or which mistake it catches. */
  about: string;
  /**
   * The judge runs all but `bulk`, which has more questions than the statement allows, and runs
   * `extreme` only at full size. The benchmark runs `typical`, for its mean, `worst` and `bulk`.
   */
  kind: "typical" | "worst" | "tricky" | "bulk" | "extreme";
  /** Makes an input whose boards are at most `size`, 2 or more, on a side. */
  make(random: Random, size: number): Data;
}

/** Points for solving all inputs within tighter limits. */
export interface Subtask {
  /** Out of 100. */
  points: number;
  /** What replaces the format's values of the same names. */
  values: Format["values"];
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

/** A problem. It needs a name, a format and `solve`; the rest adds to what the tools can do. */
export interface GridProblem<
  Data extends Input = Input,
  Board = Data,
  Explanation extends Answered = Answered,
  Result extends Answer = number,
> {
  /** The command's name. */
  name: string;
  /** Its input, with the statement's limits. */
  format: Format;
  /** A board's answers, in order. Without `read`, the board is the whole input as plain data. */
  solve(board: Board): Result[];
  /** A reader of its own, which may go past the statement's limits. It comes with `toInput`. */
  read?(reader: Reader, blanked?: number): Iterable<Board>;
  /** The boards that `read` gave, as plain data. */
  toInput?(boards: Iterable<Board>): Data;
  /** The problem, its input format and an example, for `--help`. */
  help?: string;
  /** What a submission may use: by default 2 s and 256 MiB, which are then a guess. */
  limits?: { seconds: number; mebibytes: number };
  /** How its judge compares output; word by word by default. */
  comparison?: "words" | "lines";
  /** By default one, of 100 points. */
  subtasks?: readonly Subtask[];
  /** Kinds of input, in place of those that follow from the format. */
  families?: readonly InputFamily<Data>[];
  /** The longest side that `read` takes, if that is more than the format's. */
  maxSize?: number;
  /** Whether its fixtures should also be tried mirrored and turned. */
  isSymmetric?: boolean;
  /** The same answers as `solve`, by the algorithm as it is taught. */
  plain?(board: Board): Result[];
  /** An input's answers, by playing the rules to the letter. For small boards. */
  reference?(input: Data): Result[];
  /** The longest side that `reference` answers in a moment; 6 by default. */
  referenceSize?: number;
  /** Each answer of a board, with its reasons. */
  explain?(board: Board): Iterable<Explained<Explanation>>;
  /** The question behind one of a board's answers, counted from 0, as a game to play. */
  game?(board: Board, answer: number): Game;
  /** Throws a `ReplayError` unless an input's explanations keep the rules. */
  replay?(input: Data, explanations: readonly Explanation[]): void;
}

/** A plausible solution with one mistake at a time, for testing the judge. */
export interface WrongSolutions<Mistake extends string = string> {
  /** How the judge must reject each mistake. */
  verdicts: Record<Mistake, "WA" | "RE" | "TLE" | "MLE">;
  /** The mistakes that no board of 10 × 10 shows, each with a family that does at full size. */
  needSize: Partial<Record<Mistake, string>>;
  /** With no mistake, it is right. */
  solve(tokens: string[], mistake?: Mistake): number[];
}
