import { InputError } from "../input/errors.ts";
import { LF, type Source } from "../input/scanner.ts";
import { ATOMIC_BYTES } from "../kernel/protocol.ts";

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
    write: sinkOf(Deno.stdout, 1),
    writeError: sinkOf(Deno.stderr, 2),
    interactive: Deno.stdin.isTerminal(),
  });
}

/**
 * When a pipe fills, Deno throws without saying how much it wrote. So it gets only pieces that a
 * pipe takes whole or not at all. `Deno.stdout` keeps back an unfinished line; Node's call does not.
 */
function sinkOf(stream: { writeSync: Sink }, descriptor: number): Sink {
  return (bytes) => {
    const piece = bytes.subarray(0, ATOMIC_BYTES);
    const lines = piece.subarray(0, piece.lastIndexOf(LF) + 1);
    return lines.length > 0
      ? stream.writeSync(lines)
      : process.getBuiltinModule("node:fs").writeSync(descriptor, piece);
  };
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
