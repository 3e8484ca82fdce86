import type { Cell } from "../structures/grid.ts";
import type { Random } from "../structures/random.ts";
import type { Scene } from "../render/scene.ts";
import type { Solver } from "../command/shell.ts";

/** One board of an input as plain data, in a shape that is the same for every problem. */
export interface Layout {
  /** The symbols, a string a row. */
  rows: readonly string[];
  /** The pairs of cells that the input asks about. */
  pairs: readonly (readonly [Cell, Cell])[];
}

/** What every explanation has. */
export interface Answered {
  /** What the plain run prints. */
  answer: number;
}

/** One answer with its reasons. It is good until the next is asked for. */
export interface Explained<Explanation extends Answered = Answered> {
  /** What `--json` prints. */
  explanation: Explanation;
  /** What `--explain` and `--svg` draw. */
  scene(): Scene;
}

/** A kind of input that can be generated at any size. */
export interface Family {
  /** One word, as given to `--family`. */
  name: string;
  /** What it looks like, or which mistake it catches. */
  about: string;
  /**
   * The judge runs all but `bulk`, which has more questions than the statement allows. The
   * benchmark runs all but `tricky`, and takes its mean over `typical`.
   */
  kind: "typical" | "worst" | "tricky" | "bulk";
  /** Makes an input whose boards are at most `size`, 2 or more, on a side. */
  make(random: Random, size: number): Layout[];
}

/** All that the tools know of a problem. */
export interface Problem<Board = unknown, Explanation extends Answered = Answered>
  extends Solver<Board> {
  /** What a submission may use. */
  limits: { seconds: number; mebibytes: number };
  /** The longest side of a board in the statement, and for this solver. */
  sizes: { statement: number; max: number };
  /** The symbols of plain floor and of a wall. */
  symbols: { floor: string; wall: string };
  /** Whether a board has as many rows as columns. */
  square: boolean;
  /** The kinds of input that can be generated. */
  families: readonly Family[];
  /** Each answer of a board, with its reasons. */
  explain(board: Board): Iterable<Explained<Explanation>>;
  /** A board as plain data. */
  toLayout(board: Board): Layout;
  /** An input in the statement's format. */
  write(layouts: readonly Layout[]): string;
  /** An input's answers, by playing the rules to the letter. For small boards. */
  reference(layouts: readonly Layout[]): number[];
  /** Throws a `ReplayError` unless an input's explanations keep the rules. */
  replay(layouts: readonly Layout[], explanations: readonly Explanation[]): void;
}
