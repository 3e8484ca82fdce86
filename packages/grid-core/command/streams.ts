import { InputError } from "../input/errors.ts";
import type { Source } from "../input/scanner.ts";

/** Writes some of `bytes`, and returns how many. */
export type Sink = (bytes: Uint8Array) => number;

/** A runtime's standard streams. */
export interface Streams {
  read: Source;
  write: Sink;
  writeError: Sink;
  /** Whether a person types the input, and so should not have to end it. */
  interactive: boolean;
}

export function denoStreams(): Streams {
  return streamsOf({
    read: (into) => Deno.stdin.readSync(into) ?? 0,
    write: (bytes) => Deno.stdout.writeSync(bytes),
    writeError: (bytes) => Deno.stderr.writeSync(bytes),
    interactive: Deno.stdin.isTerminal(),
  });
}

/** A runtime's own calls, made to wait for a pipe that is not ready. */
export function streamsOf({ read, write, writeError, interactive }: Streams): Streams {
  return {
    read(into) {
      try {
        return patiently(read, into);
      } catch (error) {
        // Node on Windows throws at the end of a pipe.
        if ((error as { code?: string }).code === "EOF") return 0;
        throw new InputError(`cannot read standard input: ${(error as Error).message}`);
      }
    },
    write: (bytes) => patiently(write, bytes),
    writeError: (bytes) => patiently(writeError, bytes),
    interactive,
  };
}

export function writeAll(write: Sink, text: string): void {
  let bytes = new TextEncoder().encode(text);
  while (bytes.length > 0) bytes = bytes.subarray(write(bytes));
}

function patiently(transfer: Source | Sink, bytes: Uint8Array): number {
  for (;;) {
    try {
      return transfer(bytes);
    } catch (error) {
      const { code, name } = error as { code?: string; name: string };
      if (code !== "EAGAIN" && name !== "WouldBlock") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
