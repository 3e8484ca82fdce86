/** What the tools' tests share. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT } from "./files.ts";
import { installed } from "./run/build/toolchain.ts";
import { verbatim } from "./run/process/verbatim.ts";

export const GRIDPROOF = [Deno.execPath(), "run", "-A", join(ROOT, "tools", "main.ts")];
/** Deno's own cache must not move with ours, or it would fetch every package again. */
const DENO_DIR = Deno.env.get("DENO_DIR") ??
  JSON.parse(exec([Deno.execPath(), "info", "--json"]).stdout).denoDir;
export const cacheIn = (path: string) => ({ DENO_DIR, XDG_CACHE_HOME: path });
// The tests and their children share a cache of builds, apart from the developer's.
// DENO_DIR is set first, since a test file that starts meanwhile reads it.
Object.assign(process.env, cacheIn(join(tmpdir(), "gridproof-test-cache")));
export const FIXTURES = join(ROOT, "fixtures");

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
export function scratch(files: Record<string, string | Uint8Array> = {}) {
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

/** A folder for the PATH that has only some tools, for `using`. */
export function toolsOnly(...names: string[]) {
  const bin = scratch();
  for (const name of names) symlinkSync(installed(name)!, join(bin.path, name));
  return bin;
}

/** Runs `gridproof` in a folder. */
export function gridproof({ path }: { path: string }, ...args: string[]) {
  return exec([...GRIDPROOF, ...args], { cwd: path });
}

/** The outcome of the judge's `--json`. */
export function judged(folder: { path: string }, ...args: string[]) {
  const { stdout, stderr } = gridproof(folder, "judge", "--json", ...args);
  assert.match(stdout, /^\{/, stderr);
  return JSON.parse(stdout);
}

/** A judge that runs with `--watch`, for `await using`. `next` gives each outcome in turn. */
export function watching(
  folder: { path: string; env?: Record<string, string> },
  ...flags: string[]
) {
  const [deno, ...args] = [...GRIDPROOF, "judge", "--watch", "--json", ...flags];
  const { path: cwd, env } = folder;
  const options = { args, cwd, env, stdout: "piped", stderr: "piped" } as const;
  // A save that goes unnoticed must fail the test, not hang it.
  const child = new Deno.Command(deno, { ...options, signal: AbortSignal.timeout(120_000) })
    .spawn();
  const lines = child.stdout.pipeThrough(new TextDecoderStream()).values();
  // After an error the judge prints no outcome, and waits for the next save.
  const complaint = (async () => {
    let said = "";
    for await (const text of child.stderr.pipeThrough(new TextDecoderStream())) {
      if ((said += text).includes("gridproof: error: ")) break;
    }
    return said;
  })();
  return {
    async next() {
      const line = await Promise.race([lines.next(), complaint.then(() => undefined)]);
      return JSON.parse(
        line?.value ?? assert.fail(`the judge gave no outcome: ${await complaint}`),
      );
    },
    async [Symbol.asyncDispose]() {
      await child[Symbol.asyncDispose]();
      await Promise.all([lines.return!(), complaint]);
    },
  };
}

/** Sets some variables of this process's environment, for `using`. */
export function withEnv(changes: Record<string, string>) {
  const stack = new DisposableStack();
  for (const [name, value] of Object.entries(changes)) {
    stack.adopt(
      Deno.env.get(name),
      (old) => old === undefined ? Deno.env.delete(name) : Deno.env.set(name, old),
    );
    Deno.env.set(name, value);
  }
  return stack;
}
