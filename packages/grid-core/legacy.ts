/** The older interface of a problem, as rows and pairs. It is kept for the packages that use it. */
import { checkedRows } from "./format/kinds/symbols.ts";
import type { Answered, Explained } from "./problem/explained.ts";
import { Operations } from "./problem/library.ts";
import type { InputFamily, Solver } from "./problem/problem.ts";
import { isListOf } from "./problem/rules.ts";
import { type Cell, isCell } from "./structures/grid.ts";

/** One board of an input as plain data. */
export interface Layout {
  /** The symbols, a string a row. */
  rows: readonly string[];
  /** The pairs of cells that the input asks about. */
  pairs: readonly (readonly [Cell, Cell])[];
}

/** A kind of input that can be generated at any size. */
export interface Family extends InputFamily<Layout[]> {
  /** How the tools use it. */
  kind: "typical" | "worst" | "tricky" | "bulk";
}

/** A problem whose inputs are layouts. New packages give a `GridProblem`. */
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

/** The functions of a {@linkcode Problem}. New packages call `libraryOf`. */
export class Library<Board = unknown, Explanation extends Answered = Answered>
  extends Operations<readonly Layout[], Board, Explanation> {
  /** Wraps a problem. */
  constructor(problem: Problem<Board, Explanation>) {
    super({
      name: problem.name,
      read: (reader) => problem.read(reader),
      solve: (board) => problem.solve(board),
      explain: (board) => problem.explain(board),
      replay: (layouts, explanations) => problem.replay(layouts, explanations),
      toPuzzle: (boards) => Array.from(boards, (board) => problem.toLayout(board)),
      write(layouts) {
        for (const { rows, pairs } of layouts) {
          checkedRows(rows);
          if (isListOf<Cell[]>(pairs, (pair) => isCell(pair?.[0]) && isCell(pair[1]))) continue;
          throw new TypeError("expected each cell as [row, column], two whole numbers");
        }
        return problem.write(layouts);
      },
    });
  }

  /** Reads an input. */
  override parse(...input: Parameters<Operations<unknown>["parse"]>): Layout[] {
    return [...super.parse(...input)];
  }
}
