/**
 * Keeps builds and suites between runs, each as one file. All is used from a copy, so nothing that
 * happens to the cache can do harm: an entry that is gone or damaged is only made again.
 */
import { fail } from "node:assert";
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { chmodSync, mkdirSync, readFileSync, statSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { deserialize, serialize } from "node:v8";
import { removeTree } from "../../cleanup.ts";
import { filesUnder, list, read, replace } from "../../files.ts";
import { attempt } from "../../attempt.ts";

export const MAX_CACHE_BYTES = 1 << 30;
/** A smaller entry counts as this, so that the entries stay few. */
const LEAST_BYTES = 1 << 20;
const DIGEST_LENGTH = 64;

type Files = [name: string, bytes: Uint8Array][];

export function digestOf(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

export function recall<Value>(key: string): Value | undefined {
  return attempt(() => {
    utimesSync(pathOf(key), new Date(), new Date());
    const file = readFileSync(pathOf(key));
    const [digest, bytes] = [file.subarray(0, DIGEST_LENGTH), file.subarray(DIGEST_LENGTH)];
    return `${digest}` === digestOf(bytes) ? deserialize(bytes) : undefined;
  });
}

/** Keeps plain data under a key, and drops the entries that were used longest ago. */
export function keep(key: string, value: unknown): void {
  const bytes = serialize(value);
  // A cache that cannot be written costs only time.
  attempt(() => {
    makeCacheFolder();
    replace(pathOf(key), Buffer.concat([Buffer.from(digestOf(bytes)), bytes]));
    const newestFirst = list(cacheFolder()).map((name) => join(cacheFolder(), name))
      .map((path) => ({ path, file: statSync(path) }))
      .sort((one, other) => other.file.mtimeMs - one.file.mtimeMs);
    let total = 0;
    for (const { path, file } of newestFirst) {
      total += Math.max(LEAST_BYTES, file.size);
      if (total > MAX_CACHE_BYTES) removeTree(path);
    }
  });
}

/** Copies the build that is stored under a key into a folder. Says whether there was one. */
export function restore(key: string, folder: string): boolean {
  const files = recall<Files>(key);
  for (const [name, bytes] of files ?? []) {
    replace(join(folder, name), bytes);
    chmodSync(join(folder, name), 0o700);
  }
  return !!files;
}

export function store(key: string, folder: string): void {
  attempt(() => keep(key, filesUnder(folder, fail).map(({ name, path }) => [name, read(path)])));
}

export function cacheFolder(): string {
  return resolve(Deno.env.get("XDG_CACHE_HOME") || join(homedir(), ".cache"), "gridproof");
}

/** Only its owner may read it, since it holds the setter's secret tests. */
export function makeCacheFolder(): string {
  mkdirSync(cacheFolder(), { recursive: true });
  chmodSync(cacheFolder(), 0o700);
  return cacheFolder();
}

function pathOf(key: string): string {
  return join(cacheFolder(), digestOf(key).slice(0, 32));
}
