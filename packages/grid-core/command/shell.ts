import { InputError } from "../input/errors.ts";
import { Reader } from "../input/reader.ts";
import type { Explained } from "../problem/problem.ts";
import { type Streams, writeAll } from "./streams.ts";

/** The least that a problem must give to be run. */
export interface Solver<Board> {
  /** The command's name. */
  name: string;
  /**
   * Yields each board of an input as soon as it is read. It is good until the next. The first
   * `blanked` boards have been answered by a kernel, and only blank lines are left of them.
   */
  read(reader: Reader, blanked?: number): Iterable<Board>;
  /** A board's answers, in order. Solving may overwrite the board. */
  solve(board: Board): number[];
}

/** A solver with what its flags need. */
export interface Command<Board> extends Solver<Board> {
  /** The problem, its input format and an example, for `--help`. */
  help: string;
  /** Loads the code behind `--explain`, `--json` and `--svg`. */
  explainer(): Promise<{ explain(board: Board): Iterable<Explained> }>;
}

const FLUSH_LENGTH = 1 << 16;

/** One run of a solver: its buffered output, its messages and its exit status. */
export class Shell {
  #name: string;
  #streams: Streams;
  #unwritten: string;

  constructor(name: string, streams: Streams, unwritten = "") {
    this.#unwritten = unwritten;
    this.#name = name;
    this.#streams = streams;
  }

  print(text: string): void {
    this.#unwritten += text;
    if (this.#unwritten.length >= FLUSH_LENGTH) this.#flush();
  }

  /** Prints the plain answers of every board. */
  answer<Board>(solver: Solver<Board>, reader: Reader, blanked?: number): void {
    for (const board of solver.read(reader, blanked)) {
      const answers = solver.solve(board);
      if (answers.length > 0) this.print(answers.join("\n") + "\n");
    }
  }

  /** Lets `work` read the input, prints any fault as one message, and returns the exit status. */
  async run(work: (reader: Reader) => void | Promise<void>, Kind = Reader): Promise<number> {
    const { read, interactive } = this.#streams;
    const flushAndRead = (into: Uint8Array): number => {
      this.#flush();
      return read(into);
    };
    try {
      if (interactive) this.#say("waiting for input; paste it here, or see --help");
      const reader = new Kind(flushAndRead, (message) => this.#say(message));
      await work(reader);
      if (!interactive) reader.noteLeftovers();
    } catch (error) {
      return this.finish(error);
    }
    return this.finish();
  }

  /** Writes what is left, then the `fault` if there was one. Returns the exit status. */
  finish(fault?: unknown): number {
    try {
      this.#flush();
    } catch (error) {
      fault ??= error;
    }
    if (fault === undefined || (fault as { code?: string }).code === "EPIPE") return 0;
    this.#say(`error: ${(fault as Error).message}`);
    return fault instanceof InputError ? 2 : 1;
  }

  #flush(): void {
    const text = this.#unwritten;
    this.#unwritten = "";
    if (text) writeAll(this.#streams.write, text);
  }

  #say(message: string): void {
    this.#flush();
    try {
      writeAll(this.#streams.writeError, `${this.#name}: ${message}\n`);
    } catch {
      // Answers still matter when nobody listens to remarks.
    }
  }
}
