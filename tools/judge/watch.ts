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
  const stampOf = (path: string): string => {
    const { mtimeMs, ctimeMs, size, ino } =
      isFile(path) && statSync(path, { throwIfNoEntry: false }) || {};
    return [mtimeMs, ctimeMs, size, ino].join();
  };
  for (;;) {
    const stamps = new Map<string, string>();
    const hasChanged = (): boolean =>
      paths().filter((path) => {
        const [before, now] = [stamps.get(path), stampOf(path)];
        stamps.set(path, now);
        return before !== undefined && before !== now;
      }).length > 0;
    hasChanged();
    const changed = new AbortController();
    const working = work(changed.signal);
    do await Promise.race([setTimeout(POLL_MS), working.then(() => setTimeout(POLL_MS))]); while (
      !hasChanged()
    );
    changed.abort();
    await working;
    // A save may take several writes.
    do await setTimeout(POLL_MS); while (hasChanged());
  }
}
