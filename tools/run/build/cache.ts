/** Keeps builds between runs, each in a folder that appears whole or not at all. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, statSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { removeTree, temporaryFolder } from "../../cleanup.ts";

const DRAFT = "draft-";
const MAX_BUILDS = 300;
/** A draft of this age was left by a judge that was killed. */
const ABANDONED_MS = 24 * 3600 * 1000;

/** A folder to build in. It is removed when this process ends, unless it has been stored. */
export function newDraft(): Disposable & { path: string } {
  return temporaryFolder({ dir: cacheFolder(), prefix: DRAFT });
}

/** The folder that is stored under a key, if there is one. */
export function stored(key: string): string | undefined {
  const home = homeOf(key);
  if (!existsSync(home)) return undefined;
  utimesSync(home, new Date(), new Date());
  return home;
}

export function store(draft: string, key: string): string {
  try {
    renameSync(draft, homeOf(key));
  } catch (error) {
    // Another judge may have stored the same build meanwhile.
    if (!stored(key)) throw error;
  }
  return homeOf(key);
}

function homeOf(key: string): string {
  return join(cacheFolder(), createHash("sha256").update(key).digest("hex").slice(0, 32));
}

let cache: string | undefined;

function cacheFolder(): string {
  if (cache) return cache;
  try {
    const root = join(
      resolve(Deno.env.get("XDG_CACHE_HOME") || join(homedir(), ".cache")),
      "gridproof",
    );
    mkdirSync(root, { recursive: true });
    removeTree(Deno.makeTempDirSync({ dir: root, prefix: DRAFT }));
    const entries = readdirSync(root).map((name) => ({
      name,
      age: Date.now() - (statSync(join(root, name), { throwIfNoEntry: false })?.mtimeMs ?? 0),
    })).sort((one, other) => one.age - other.age);
    for (const [at, { name, age }] of entries.entries()) {
      if (name.startsWith(DRAFT) ? age > ABANDONED_MS : at >= MAX_BUILDS) {
        removeTree(join(root, name));
      }
    }
    return cache = root;
  } catch {
    return cache = temporaryFolder().path;
  }
}
