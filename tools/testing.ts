/** What the tools' tests share. */
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./files.ts";
import { verbatim } from "./judge/process/verbatim.ts";

export const GRIDPROOF = [Deno.execPath(), "run", "-A", join(ROOT, "tools", "main.ts")];

export function exec(
  command: string[],
  options: { input?: string | Uint8Array; cwd?: string; env?: Record<string, string> } = {},
) {
  const [program, ...args] = verbatim(command);
  const env = { ...process.env, ...options.env };
  const { status, stdout, stderr } = spawnSync(program, args, {
    input: "",
    ...options,
    env,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}

/** A folder with some files in it, for `using`. */
export function scratch(files: Record<string, string> = {}) {
  const path = Deno.makeTempDirSync({ prefix: "gridproof test " });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content, { mode: 0o755 });
  }
  return {
    path,
    read: (name: string) => Deno.readTextFileSync(join(path, name)),
    [Symbol.dispose]: () => rmSync(path, { recursive: true }),
  };
}
