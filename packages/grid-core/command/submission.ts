import type { Solver } from "../problem/problem.ts";
import { Shell } from "./shell.ts";
import { denoStreams, type Streams, streamsOf } from "./streams.ts";

/** Solves standard input under Deno or Node, as a script or as a module. Arguments are ignored. */
export async function submit<Board>(solver: Solver<Board>): Promise<void> {
  const shell = new Shell(solver.name, "Deno" in globalThis ? denoStreams() : await nodeStreams());
  const status = await shell.run((reader) => shell.answer(solver, reader));
  ("Deno" in globalThis ? Deno : process).exit(status);
}

async function nodeStreams(): Promise<Streams> {
  // A name in a variable keeps the bundler from making this an import statement.
  const name = "node:fs";
  const { readSync, writeSync }: typeof import("node:fs") = await import(name);
  return streamsOf({
    read: (into) => readSync(0, into),
    write: (bytes) => writeSync(1, bytes),
    writeError: (bytes) => writeSync(2, bytes),
    interactive: false,
  });
}
