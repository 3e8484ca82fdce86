import { statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { isFile } from "../files.ts";

const POLL_MS = 150;

/**
 * Does `work` now and after each change to some files, cutting short what is under way. It polls,
 * since many editors save by replacing a file, which ends a watch on it.
 */
export async function onEachSave(
  paths: () => string[],
  work: (signal: AbortSignal) => Promise<void>,
): Promise<never> {
  for (;;) {
    const [stamps, began] = [new Map<string, string>(), Date.now()];
    const hasChanged = (): boolean =>
      paths().filter((path) => {
        const { mtimeMs = 0, ctimeMs, size, ino } =
          isFile(path) && statSync(path, { throwIfNoEntry: false }) || {};
        const [before, now] = [stamps.get(path), [mtimeMs, ctimeMs, size, ino].join()];
        stamps.set(path, now);
        // The work may find a path, and the user save it, before our first look at it.
        return before === undefined ? mtimeMs > began : before !== now;
      }).length > 0;
    hasChanged();
    const changed = new AbortController();
    const working = work(changed.signal);
    const pause = (): Promise<void> => setTimeout(POLL_MS);
    do await Promise.race([pause(), working.then(pause)]); while (!hasChanged());
    changed.abort();
    await working;
    // A save may take several writes.
    do await pause(); while (hasChanged());
  }
}
