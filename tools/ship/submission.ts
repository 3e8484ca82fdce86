import { Shell, type Solver, type Streams } from "../../packages/grid-core/command/shell.ts";

/** Solves standard input under Deno or Node, as a script or as a module. Arguments are ignored. */
export async function submit<Board>(solver: Solver<Board>): Promise<void> {
  const shell = new Shell(solver.name, "Deno" in globalThis ? denoStreams() : await nodeStreams());
  const status = await shell.run((reader) => shell.answer(solver, reader));
  ("Deno" in globalThis ? Deno : process).exit(status);
}

function denoStreams(): Streams {
  return {
    read: (into) => Deno.stdin.readSync(into) ?? 0,
    write: (bytes) => Deno.stdout.writeSync(bytes),
    writeError: (bytes) => Deno.stderr.writeSync(bytes),
    interactive: false,
  };
}

async function nodeStreams(): Promise<Streams> {
  // A name in a variable keeps the bundler from making this an import statement.
  const name = "node:fs";
  const { readSync, writeSync }: typeof import("node:fs") = await import(name);
  return {
    read: (into) => patiently(() => readSync(0, into)),
    write: (bytes) => patiently(() => writeSync(1, bytes)),
    writeError: (bytes) => patiently(() => writeSync(2, bytes)),
    interactive: false,
  };
}

/** Node throws where a pipe is not ready, and on Windows also where it has ended. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as { code?: string };
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
    }
  }
}
