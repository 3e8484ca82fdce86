/**
 * The start of a command that has a kernel, and whose `format` says what `--strict` accepts.
 * @module
 */
import type { Kernel } from "../kernel/host.ts";
import { answerIfPlain } from "./kernel_first.ts";
import type { Command } from "./shell.ts";

export { race } from "./kernel_first.ts";

/** Runs a solver as this process, and exits. Clean input goes straight to the kernel. */
export async function express<Board>(
  kernel: Kernel,
  load: () => Promise<{ command: Command<Board> }>,
): Promise<never> {
  const handover = answerIfPlain(kernel);
  const [{ start }, { command }] = await Promise.all([import("./start.ts"), load()]);
  return start(command, handover, () => import("../problem/strictly.ts"));
}
