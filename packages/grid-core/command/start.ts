import { chained, withByteLimit } from "../input/scanner.ts";
import { type Handover, recalled } from "../kernel/host.ts";
import type { Answer, Solver } from "../problem/problem.ts";
import { type Command, Shell } from "./shell.ts";
import { denoStreams, type Streams } from "./streams.ts";

/** Runs a solver as this process, from where its kernel stopped if it did, and exits. */
export async function start<Board>(command: Command<Board>, handover?: Handover): Promise<never> {
  const streams = denoStreams();
  if (Deno.args.length > 0) {
    // Loading a module takes as long as solving a small board, so the plain run loads few.
    const { runWithFlags } = await import("./flags.ts");
    Deno.exit(await runWithFlags(command, Deno.args, streams));
  }
  Deno.exit(await runPlainly(command, streams, handover));
}

/** The run with no arguments. Returns the exit status. */
export function runPlainly<Board>(
  solver: Solver<Board, Answer>,
  streams: Streams,
  handover?: Handover,
): Promise<number> {
  const isComplete = handover?.kernel.isComplete();
  const read = handover
    ? chained(recalled(handover.kernel), withByteLimit(streams.read, handover.bytesRead))
    : streams.read;
  const shell = new Shell(solver.name, { ...streams, read }, handover?.unwritten);
  return shell.run((reader) =>
    isComplete ? reader.endInput() : shell.answer(solver, reader, handover?.answered)
  );
}
