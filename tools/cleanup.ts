/** What must happen however this process ends. */
import { rmSync } from "node:fs";
import { constants } from "node:os";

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
  return { path, ...atTheEnd(() => rmSync(path, { recursive: true, force: true })) };
}
