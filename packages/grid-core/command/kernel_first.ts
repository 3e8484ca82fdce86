/**
 * The start of a command that has a kernel. Compiling the parser takes longer than solving
 * most boards, so clean input goes straight to the kernel, and the rest is loaded only if needed.
 * @module
 */
import type { Command } from "./shell.ts";
import type { Handover, Kernel } from "../kernel/host.ts";
import { ATOMIC_BYTES, FINISHED, WANTS_MORE, WINDOW_BYTES } from "../kernel/protocol.ts";

/** The parser takes over from here, since it enforces the limit on length. */
const MAX_KERNEL_BYTES = 1 << 28;

/** Runs a solver as this process, and exits. @internal */
export async function kernelFirst<Board>(
  kernel: Kernel,
  load: () => Promise<{ command: Command<Board> }>,
): Promise<never> {
  const handover = answerIfPlain(kernel);
  const [{ start }, { command }] = await Promise.all([import("./start.ts"), load()]);
  return start(command, handover);
}

/** Exits once the kernel has answered a plain run. Otherwise says how far it came, if it began. @internal */
export function answerIfPlain(kernel: Kernel): Handover | undefined {
  if (Deno.args.length > 0 || Deno.stdin.isTerminal()) return undefined;
  return race(kernel, Deno.stdin, Deno.stdout) ?? Deno.exit(0);
}

/** Answers a fresh kernel's input for as long as it is clean. Gives nothing at its end. @internal */
export function race(
  kernel: Kernel,
  input: { readSync(into: Uint8Array): number | null },
  output: { writeSync(bytes: Uint8Array): number },
): Handover | undefined {
  const progress = { kernel, bytesRead: 0, answered: 0, unwritten: "" };
  let status = WANTS_MORE;
  try {
    while (status === WANTS_MORE && progress.bytesRead < MAX_KERNEL_BYTES) {
      const held = kernel.heldBytes();
      const start = kernel.windowAddress() + held;
      const room = new Uint8Array(kernel.memory.buffer, start, WINDOW_BYTES - held);
      const received = input.readSync(room) ?? 0;
      progress.bytesRead += received;
      status = kernel.feed(received);
      const count = kernel.answerCount();
      if (count === 0) continue;
      progress.answered += count;
      progress.unwritten =
        new Int32Array(kernel.memory.buffer, kernel.answersAddress(), count).join("\n") + "\n";
      while (progress.unwritten) {
        const end = progress.unwritten.lastIndexOf("\n", ATOMIC_BYTES - 1) + 1;
        const written = output.writeSync(
          new TextEncoder().encode(progress.unwritten.slice(0, end)),
        );
        progress.unwritten = progress.unwritten.slice(written);
      }
    }
    if (status === FINISHED) return undefined;
  } catch (error) {
    // The parser's reader tries a stream again, and knows what to say if it fails again.
    if (error instanceof WebAssembly.RuntimeError) throw error;
  }
  return progress;
}
