/** Runs a compiler or an interpreter for a build. */
import { temporaryFolder } from "../../cleanup.ts";
import type { Run, Runner, Sandbox } from "../process/runner.ts";
import { widened } from "../process/sandbox.ts";
import { ENVIRONMENT } from "./languages.ts";

const CUTOFFS = { cpuSeconds: 60, clockSeconds: 120, mebibytes: 4096, stackMebibytes: 64 };

/** The confined builds' temporary files, and Go's compiled library. No solution sees it as it runs. */
let shared: string | undefined;

export async function runTool(
  command: string[],
  runner: Runner,
  folder?: string,
  sandbox?: Sandbox,
): Promise<Run & { text: string }> {
  // A compiler that is stopped leaves its temporary files where we remove them.
  const scratch = sandbox ? shared ??= temporaryFolder().path : runner.folder;
  const env = { ...ENVIRONMENT, TMPDIR: scratch, ...sandbox && { GOCACHE: `${scratch}/go` } };
  const program = { command, env, folder, sandbox: sandbox && widened(sandbox, [], [scratch]) };
  const run = await runner.run(program, new Uint8Array(), CUTOFFS);
  return { ...run, text: new TextDecoder().decode(run.stdout) };
}
