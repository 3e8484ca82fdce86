/** Runs a compiler or an interpreter for a build. */
import type { Run, Runner } from "../process/runner.ts";
import { ENVIRONMENT } from "./languages.ts";

const CUTOFFS = { cpuSeconds: 60, clockSeconds: 120, mebibytes: 4096, stackMebibytes: 64 };

export async function runTool(
  command: string[],
  runner: Runner,
  folder?: string,
): Promise<Run & { text: string }> {
  // A compiler that is stopped leaves its temporary files where we remove them.
  const env = { ...ENVIRONMENT, TMPDIR: runner.folder };
  const run = await runner.run({ command, env, folder }, new Uint8Array(), CUTOFFS);
  return { ...run, text: new TextDecoder().decode(run.stdout) };
}
