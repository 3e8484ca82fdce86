import { InputError } from "../input/errors.ts";
import { Reader } from "../input/reader.ts";
import type { Source } from "../input/scanner.ts";

/** The least that a problem must give to be run. */
export interface Solver<Board> {
  /** The command's name. */
  name: string;
  /** Yields each board of an input as soon as it is read. It is good until the next. */
  read(reader: Reader): Iterable<Board>;
  /** A board's answers, in order. Solving may overwrite the board. */
  solve(board: Board): number[];
}

/** A runtime's standard streams. Each write returns how many bytes it took. */
export interface Streams {
  read: Source;
  write(bytes: Uint8Array): number;
  writeError(bytes: Uint8Array): number;
  /** Whether a person types the input, and so should not have to end it. */
  interactive: boolean;
}

const FLUSH_LENGTH = 1 << 16;

/** One run of a solver: its buffered output, its messages and its exit status. */
export class Shell {
  #name: string;
  #streams: Streams;
  #unwritten = "";

  constructor(name: string, streams: Streams) {
    this.#name = name;
    this.#streams = streams;
  }

  print(text: string): void {
    this.#unwritten += text;
    if (this.#unwritten.length >= FLUSH_LENGTH) this.#flush();
  }

  /** Prints the plain answers of every board. */
  answer<Board>(solver: Solver<Board>, reader: Reader): void {
    for (const board of solver.read(reader)) {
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

export function writeAll(write: (bytes: Uint8Array) => number, text: string): void {
  let bytes = new TextEncoder().encode(text);
  while (bytes.length > 0) bytes = bytes.subarray(write(bytes));
}
