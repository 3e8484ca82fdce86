/**
 * Keeps builds between runs, each as one file. Programs run from a copy, so nothing that happens to
 * the cache can harm them: a build that is gone or damaged is only made again.
 */
import { fail } from "node:assert";
import { createHash } from "node:crypto";
import { chmodSync, readFileSync, statSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { removeTree } from "../../cleanup.ts";
import { filesUnder, list, read, replace } from "../../files.ts";
import { attempt } from "../../attempt.ts";

const MAX_BUILDS = 300;

/** Copies the build that is stored under a key into a folder. Says whether there was one. */
export function restore(key: string, folder: string): boolean {
  const files = attempt((): [name: string, base64: string][] => {
    utimesSync(pathOf(key), new Date(), new Date());
    return JSON.parse(readFileSync(pathOf(key), "utf8"));
  });
  if (!files) return false;
  for (const [name, base64] of files) {
    replace(join(folder, name), Uint8Array.fromBase64(base64));
    chmodSync(join(folder, name), 0o700);
  }
  return true;
}

/** Stores a folder's files under a key, and drops the builds that were used longest ago. */
export function store(key: string, folder: string): void {
  // A cache that cannot be written costs only time.
  attempt(() => {
    const files = filesUnder(folder, fail).map(({ name, path }) => [name, read(path).toBase64()]);
    replace(pathOf(key), JSON.stringify(files));
    const newestFirst = list(cacheFolder()).map((name) => join(cacheFolder(), name))
      .map((path) => ({ path, usedAt: statSync(path).mtimeMs }))
      .sort((one, other) => other.usedAt - one.usedAt);
    for (const { path } of newestFirst.slice(MAX_BUILDS)) removeTree(path);
  });
}

function pathOf(key: string): string {
  return join(cacheFolder(), `${createHash("sha256").update(key).digest("hex").slice(0, 32)}.json`);
}

function cacheFolder(): string {
  return resolve(Deno.env.get("XDG_CACHE_HOME") || join(homedir(), ".cache"), "gridproof");
}
