/** Temporary folders, which are removed however this process ends. */
import { chmodSync, readdirSync, rmSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";

const SIGNALS = Deno.build.os === "windows"
  ? ["SIGINT"] as const
  : ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

const removals = new Set<() => void>();
const listeners = new Map(
  SIGNALS.map((signal) => [signal, (): never => Deno.exit(128 + constants.signals[signal])]),
);

// The newest goes first, since its program may be at work in an older one too.
addEventListener("unload", () => [...removals].reverse().forEach((remove) => remove()));

/** A folder that lasts until it is disposed of, or else until exit, even by Ctrl-C. First `stop` ends the programs that may be filling it. */
export function temporaryFolder(stop?: () => void): Disposable & { path: string } {
  const path = Deno.makeTempDirSync({ prefix: "gridproof-" });
  const remove = (): void => {
    if (!removals.delete(remove)) return;
    stop?.();
    removeTree(path);
    if (removals.size === 0) listeners.forEach((exit, on) => Deno.removeSignalListener(on, exit));
  };
  if (removals.size === 0) listeners.forEach((exit, on) => Deno.addSignalListener(on, exit));
  removals.add(remove);
  return { path, [Symbol.dispose]: remove };
}

/** Removes as much of a folder as it can, even where a program has locked it. It never throws. */
export function removeTree(path: string): void {
  const unlock = (folder: string): void => {
    chmodSync(folder, 0o700);
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (entry.isDirectory()) unlock(join(folder, entry.name));
    }
  };
  for (const prepare of [() => {}, unlock]) {
    try {
      prepare(path);
      return rmSync(path, { recursive: true, force: true });
    } catch {
      // What is left over is in nobody's way.
    }
  }
}
