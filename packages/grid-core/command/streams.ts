import { InputError } from "../input/errors.ts";
import { LF, type Source } from "../input/scanner.ts";
import { ATOMIC_BYTES } from "../kernel/protocol.ts";

/** Writes some of `bytes`, and returns how many. */
type Sink = (bytes: Uint8Array) => number;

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
    write: inAtomicPieces((bytes) => Deno.stdout.writeSync(bytes)),
    writeError: (bytes) => Deno.stderr.writeSync(bytes.subarray(0, ATOMIC_BYTES)),
    interactive: Deno.stdin.isTerminal(),
  });
}

/**
 * When a pipe fills, Deno throws without saying how much it wrote or buffered. So it gets only what
 * it passes straight on and a pipe takes whole: lines, or a full piece of one. The rest of an
 * unfinished line waits here, so output must end with a line break.
 */
function inAtomicPieces(write: Sink): Sink {
  const piece = new Uint8Array(ATOMIC_BYTES);
  let held = 0;
  return (bytes) => {
    const length = Math.min(ATOMIC_BYTES, held + bytes.length);
    piece.set(bytes.subarray(0, length - held), held);
    const ready = piece.lastIndexOf(LF, length - 1) + 1 || (length === ATOMIC_BYTES ? length : 0);
    const written = ready > 0 ? write(piece.subarray(0, ready)) : 0;
    const taken = ready > 0 ? Math.max(0, written - held) : bytes.length;
    piece.copyWithin(0, written, length);
    held += taken - written;
    return taken;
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
