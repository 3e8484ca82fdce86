/**
 * The command line that every solver's `main.ts` shares.
 * @module
 */
import { InputError } from "./input/errors.ts";
import type { Explained } from "./problem/problem.ts";
import { Shell, type Solver, type Streams } from "./command/shell.ts";

/** A solver with what its flags need. */
export interface Command<Board> extends Solver<Board> {
  /** The problem, its input format and an example, for `--help`. */
  help: string;
  /** Loads the code behind `--explain`, `--json` and `--svg`. */
  explainer(): Promise<{ explain(board: Board): Iterable<Explained> }>;
}

/** Runs a solver as this process, and exits. */
export async function main<Board>(command: Command<Board>): Promise<never> {
  const streams: Streams = {
    read: readStandardInput,
    write: (bytes) => Deno.stdout.writeSync(bytes),
    writeError: (bytes) => Deno.stderr.writeSync(bytes),
    interactive: Deno.stdin.isTerminal(),
  };
  if (Deno.args.length > 0) {
    // Loading a module takes as long as solving a small board, so the plain run loads few.
    const { runWithFlags } = await import("./command/flags.ts");
    Deno.exit(await runWithFlags(command, Deno.args, streams));
  }
  const shell = new Shell(command.name, streams);
  Deno.exit(await shell.run((reader) => shell.answer(command, reader)));
}

function readStandardInput(into: Uint8Array): number {
  try {
    return Deno.stdin.readSync(into) ?? 0;
  } catch (error) {
    throw new InputError(`cannot read standard input: ${(error as Error).message}`);
  }
}
