import { InputError, quote } from "../input/errors.ts";
import type { Answered, Explained, Layout, Problem } from "./problem.ts";
import { Reader } from "../input/reader.ts";
import { isCell, rule } from "./rules.ts";
import { sourceOf } from "../input/scanner.ts";
import { StrictReader } from "../input/strict_reader.ts";
import { Picture } from "../render/svg/document.ts";
import { drawText, type TextOptions } from "../render/text.ts";

/** How input is read. */
export interface ParseOptions {
  /** Accept only the statement's exact format and limits. */
  strict?: boolean;
  /** Takes each remark about input that was accepted, such as a skipped heading. */
  onNote?: (message: string) => void;
}

/** A problem's functions on plain data, with their arguments checked. */
export class Library<Board = unknown, Explanation extends Answered = Answered> {
  #problem: Problem<Board, Explanation>;

  /** Wraps a problem. */
  constructor(problem: Problem<Board, Explanation>) {
    this.#problem = problem;
  }

  /** Reads an input. */
  parse(input: string | Uint8Array, options: ParseOptions = {}): Layout[] {
    return Array.from(this.#read(input, options), (board) => this.#problem.toLayout(board));
  }

  /** An input's answers, in order. */
  answer(input: string | Uint8Array, options: ParseOptions = {}): number[] {
    return Array.from(this.#read(input, options), (board) => this.#problem.solve(board)).flat();
  }

  /** The answers, in order. */
  solve(layouts: readonly Layout[]): number[] {
    return this.use(layouts, (board) => this.#problem.solve(board)).flat();
  }

  /** An explanation for each answer. */
  explain(layouts: readonly Layout[]): Explanation[] {
    return Array.from(this.#explained(layouts), ({ explanation }) => explanation);
  }

  /** The answers drawn for a terminal. */
  toText(layouts: readonly Layout[], options?: TextOptions): string {
    return Array.from(this.#explained(layouts), ({ scene }) => drawText(scene(), options)).join(
      "\n",
    );
  }

  /** The answers drawn as one SVG document. */
  async toSvg(layouts: readonly Layout[]): Promise<string> {
    const picture = new Picture();
    for (const { scene } of this.#explained(layouts)) await picture.add(scene());
    return picture.toString();
  }

  /** Throws a `ReplayError` unless the explanations keep the rules. */
  replay(layouts: readonly Layout[], explanations: readonly Explanation[]): void {
    this.use(layouts, () => {});
    rule(Array.isArray(explanations), "expected an array of explanations");
    for (const one of explanations) {
      rule(typeof one === "object" && one !== null, "an explanation is not an object");
    }
    this.#problem.replay(layouts, explanations);
  }

  /** What `work` makes of each board. */
  use<Result>(layouts: readonly Layout[], work: (board: Board) => Result): Result[] {
    return Array.from(this.#boards(layouts), (board) => work(board));
  }

  *#explained(layouts: readonly Layout[]): Generator<Explained<Explanation>> {
    for (const board of this.#boards(layouts)) yield* this.#problem.explain(board);
  }

  /** The boards as the parser leaves them, to be used before the next is asked for. */
  *#boards(layouts: readonly Layout[]): Generator<Board> {
    checkShape(layouts);
    try {
      // Going through text holds data from code to the very rules and limits that files meet.
      yield* this.#read(this.#problem.write(layouts), {});
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.reason) : error;
    }
  }

  *#read(input: string | Uint8Array, { strict, onNote }: ParseOptions): Generator<Board> {
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    if (!(bytes instanceof Uint8Array)) throw new TypeError("expected a string or a Uint8Array");
    const reader = new (strict ? StrictReader : Reader)(sourceOf(bytes), onNote ?? (() => {}));
    yield* this.#problem.read(reader);
    reader.noteLeftovers();
  }
}

/** Refuses what would not read back as it was written. */
function checkShape(layouts: readonly Layout[]): void {
  for (const { rows, pairs } of layouts) {
    if (!Array.isArray(rows) || [...rows].some((row) => typeof row !== "string")) {
      throw new TypeError("expected a board's rows as an array of strings");
    }
    const bad = rows.findIndex((row) => !/^[!-~]+$/.test(row) || row.length !== rows[0].length);
    if (bad >= 0) {
      const found = `row ${bad + 1}, ${quote(rows[bad].slice(0, 40))}`;
      throw new InputError(`expected rows of one length with only symbols in them, found ${found}`);
    }
    if (![...pairs].every((pair) => isCell(pair?.[0]) && isCell(pair[1]))) {
      throw new TypeError("expected each cell as [row, column], two whole numbers");
    }
  }
}
