import { Buffer } from "node:buffer";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "../../attempt.ts";
import { isNamed } from "./named_files.ts";
import { MAX_OUTPUT_MIB, type Measures, type NamedFiles, type Run } from "./runner.ts";

const STDERR_TAIL_BYTES = 2000;
const STDERR_START_BYTES = 1 << 16;

/** Gathers what one run writes: to its standard streams, and in the folder where it runs. */
export class Output {
  readonly #began = Date.now();
  readonly #stdout = { chunks: [] as Uint8Array[], bytes: 0 };
  readonly #stderr = { start: [] as Uint8Array[], tail: Buffer.alloc(0), bytes: 0 };
  readonly #maxBytes: number;
  readonly #answerPath: string | undefined;

  constructor(readonly folder: string, readonly files?: NamedFiles, mebibytes = MAX_OUTPUT_MIB) {
    this.#maxBytes = mebibytes << 20;
    this.#answerPath = files && join(folder, files.output);
  }

  get isTooLong(): boolean {
    return Math.max(this.#stdout.bytes, this.#answerBytes) > this.#maxBytes;
  }

  addStdout(chunk: Uint8Array): void {
    this.#stdout.bytes += chunk.length;
    if (this.#stdout.bytes <= this.#maxBytes) this.#stdout.chunks.push(chunk);
  }

  addStderr(chunk: Uint8Array): void {
    const stderr = this.#stderr;
    if (stderr.bytes < STDERR_START_BYTES) stderr.start.push(chunk.subarray(0, STDERR_START_BYTES));
    stderr.tail = Buffer.concat([stderr.tail, chunk]).subarray(-STDERR_TAIL_BYTES);
    stderr.bytes += chunk.length;
  }

  /** Completes the record of a run that has ended. Too long an output counts as a stop. */
  toRun(measures: Measures): Run {
    const stdout = this.#answerInFile() ?? Buffer.concat(this.#stdout.chunks);
    return {
      ...measures,
      stopped: measures.stopped ?? (this.isTooLong ? "output" : undefined),
      stdout,
      stderr: this.#stderr.tail.toString(),
      stderrStart: Buffer.concat(this.#stderr.start).toString(),
      stderrBytes: this.#stderr.bytes,
      wrote: stdout.length === 0 ? attempt(() => this.#strayFile()) : undefined,
    };
  }

  /** Anything but a plain file counts as empty, since reading it might never end. */
  get #answerBytes(): number {
    const found = this.files && attempt(() => Deno.lstatSync(this.#answerPath!));
    return found?.isFile ? found.size : 0;
  }

  #answerInFile(): Uint8Array | undefined {
    if (this.#answerBytes === 0 || this.isTooLong) return undefined;
    // C's `open` may make a file with any mode at all.
    chmodSync(this.#answerPath!, 0o600);
    return readFileSync(this.#answerPath!);
  }

  /** Some other file than the named ones that the run wrote. */
  #strayFile(): string | undefined {
    // A file's clock is a few milliseconds behind.
    return [...Deno.readDirSync(this.folder)].find(({ name, isFile }) =>
      isFile && !isNamed(name, this.files) &&
      Deno.statSync(join(this.folder, name)).mtime!.getTime() >= this.#began - 10
    )?.name;
  }
}
