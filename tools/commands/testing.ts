/**
 * Runs `gridproof` in the test's own process, since starting Deno takes longer than most commands.
 * A process has one working folder, so tests that use this cannot go with `--parallel`.
 */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { statusOf } from "./dispatch.ts";

/** Gives what `gridproof` of ../testing.ts would. */
export async function call({ path }: { path: string }, ...args: string[]) {
  using stack = new DisposableStack();
  stack.adopt(Deno.cwd(), Deno.chdir);
  Deno.chdir(path);
  const [stdout, stderr] = [Deno.stdout, Deno.stderr].map((stream) => {
    const written: Buffer[] = [];
    const standIn = {
      writeSync: (bytes: Uint8Array) => (written.push(Buffer.from(bytes)), bytes.length),
      isTerminal: () => false,
    };
    Object.assign(stream, standIn);
    stack.defer(() => Object.keys(standIn).forEach((key) => Reflect.deleteProperty(stream, key)));
    return written;
  });
  const status = await statusOf(args);
  return { status, stdout: `${Buffer.concat(stdout)}`, stderr: `${Buffer.concat(stderr)}` };
}

/** The outcome of the judge's `--json`. */
export async function outcomeOf(folder: { path: string }, ...args: string[]) {
  const { stdout, stderr } = await call(folder, "judge", "--json", ...args);
  assert.match(stdout, /^\{/, stderr);
  return JSON.parse(stdout);
}
