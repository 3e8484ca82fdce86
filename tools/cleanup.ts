/** What must happen however this process ends. */
import { chmodSync, readdirSync, rmSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";

const SIGNALS = Deno.build.os === "windows"
  ? ["SIGINT"] as const
  : ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

const duties = new Set<() => void>();
const listeners = SIGNALS.map((signal) => ({
  signal,
  listener: (): never => Deno.exit(128 + constants.signals[signal]),
}));

addEventListener("unload", () => [...duties].reverse().forEach((duty) => duty()));

/** Does `duty` when the result is disposed of, or else at exit, even by Ctrl-C. */
export function atTheEnd(duty: () => void): Disposable {
  if (duties.size === 0) {
    listeners.forEach(({ signal, listener }) => Deno.addSignalListener(signal, listener));
  }
  duties.add(duty);
  return {
    [Symbol.dispose]() {
      if (!duties.delete(duty)) return;
      if (duties.size === 0) {
        listeners.forEach(({ signal, listener }) => Deno.removeSignalListener(signal, listener));
      }
      duty();
    },
  };
}

export function temporaryFolder(): Disposable & { path: string } {
  const path = Deno.makeTempDirSync({ prefix: "gridproof-" });
  return { path, ...atTheEnd(() => removeTree(path)) };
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
