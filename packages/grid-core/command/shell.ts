import { InputError } from "../input/errors.ts";
import { Reader } from "../input/reader.ts";
import type { Source } from "../input/scanner.ts";
import type { Explained } from "../problem/explained.ts";
import type { Answer, Solver } from "../problem/problem.ts";
import { type Streams, writeAll } from "./streams.ts";

/** A solver with what its flags need. */
export interface Command<Board, Result extends Answer = Answer> extends Solver<Board, Result> {
  /** The problem, its input format and an example, for `--help`. */
  help: string;
  /** Loads the code behind `--explain`, `--json` and `--svg`. */
  explainer?(): Promise<{ explain(board: Board): Iterable<Explained> }>;
}

/** Opens a reader on a source, with a function that takes its notes. */
export type Opener = (source: Source, note: (message: string) => void) => Reader;

const FLUSH_LENGTH = 1 << 16;

/** One run of a solver: its buffered output, its messages and its exit status. */
export class Shell {
  constructor(private name: string, private streams: Streams, private unwritten = "") {
  }

  print(text: string): void {
    this.unwritten += text;
    if (this.unwritten.length >= FLUSH_LENGTH) this.#flush();
  }

  /** Prints the plain answers of every board. */
  answer<Board>(solver: Solver<Board, Answer>, reader: Reader, blanked?: number): void {
    for (const board of solver.read(reader, blanked)) {
      const answers = solver.solve(board);
      if (answers.length > 0) this.print(answers.join("\n") + "\n");
    }
  }

  /** Lets `work` read the input, prints any fault as one message, and returns the exit status. */
  async run(
    work: (reader: Reader) => void | Promise<void>,
    open: Opener = (source, note) => new Reader(source, note),
  ): Promise<number> {
    const { read, interactive } = this.streams;
    const flushAndRead = (into: Uint8Array): number => {
      this.#flush();
      return read(into);
    };
    try {
      if (interactive) this.#say("waiting for input; paste it here, or see --help");
      const reader = open(flushAndRead, (message) => this.#say(message));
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
    const text = this.unwritten;
    this.unwritten = "";
    if (text) writeAll(this.streams.write, text);
  }

  #say(message: string): void {
    this.#flush();
    try {
      writeAll(this.streams.writeError, `${this.name}: ${message}\n`);
    } catch {
      // Answers still matter when nobody listens to remarks.
    }
  }
}
