import { spawnSync } from "node:child_process";
import { existsSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "@gridproof/grid-core";
import { quote, reasonOf } from "@gridproof/grid-core/internal";
import { attempt } from "./attempt.ts";
import { temporaryFolder } from "./cleanup.ts";

/** The folder that holds `fixtures`: a clone, or the one above an installed bundle. */
export const ROOT: string = dirname(dirname(Deno.realPathSync(fileURLToPath(import.meta.url))));

/** The command that runs a package's `main.ts` in the clone. */
export function solverCommand({ home }: { home: string }): string[] {
  return [Deno.execPath(), "run", inClone(home, "main.ts")];
}

/** The path of a source file, which an installed `gridproof` does not carry. */
export function inClone(...parts: string[]): string {
  const path = join(ROOT, ...parts);
  if (existsSync(path)) return path;
  throw new InputError("this needs the sources: run it with `deno task` in a clone of gridproof");
}

/** The names in a folder, with numbers in their natural order. */
export function list(folder: string): string[] {
  return tryTo("read", folder, () => [...Deno.readDirSync(folder)]).map(({ name }) => name)
    .sort(inOrder);
}

/** The same, or none if it cannot be read. */
export function namesIfAny(folder: string): string[] {
  return attempt(() => list(folder)) ?? [];
}

export function isFile(path: string): boolean {
  return !!attempt(() => statSync(path).isFile());
}

/** Whether a path is a folder's, or lies in that folder. Both are absolute. */
export function isWithin(path: string, folder: string): boolean {
  return join(path, sep).startsWith(join(folder, sep));
}

const inOrder = new Intl.Collator("en", { numeric: true }).compare;

export interface Entry {
  /** Its path from the folder that was searched, with "/" between the parts. */
  name: string;
  /** What to open, and what to call it in a message. They differ where a name is not UTF-8. */
  path: string;
  shown: string;
}

/** The files in a folder tree, but for hidden ones. `warn` hears of whatever cannot be read. */
export function filesUnder(root: string, warn: (message: string) => void, isDeep = true): Entry[] {
  const walk = (folder: string, prefix: string, above: string[]): Entry[] =>
    visibleIn(folder).flatMap(
      ([own, path]) => {
        const entry = { name: prefix + own, path, shown: join(root, prefix + own) };
        try {
          const kind = statSync(path);
          if (kind.isFile()) return [entry];
          const real = identityOf(path);
          const isNew = isDeep && kind.isDirectory() && !above.includes(real);
          return isNew ? walk(path, `${entry.name}/`, [...above, real]) : [];
        } catch (error) {
          warn(`warning: cannot read ${quote(entry.shown)}: ${reasonOf(error)}`);
          return [];
        }
      },
    );
  return walk(root, "", [tryTo("read", root, () => identityOf(root))]);
}

export function subfoldersOf(folder: string): [name: string, path: string][] {
  return visibleIn(folder).filter(([, path]) => existsSync(path) && statSync(path).isDirectory());
}

function visibleIn(folder: string): [name: string, path: string][] {
  return entriesOf(folder).filter(([name]) => !/^\.|^__(MACOSX|pycache__)$/.test(name));
}

/** The same for every path to one file. */
export function identityOf(path: string): string {
  const { dev, ino } = Deno.statSync(path);
  // A standalone binary's own files have no number, and Windows' are too long to be exact.
  return ino && Number.isSafeInteger(ino) ? `${dev} ${ino}` : Deno.realPathSync(path);
}

/** Deno cannot open a name that is not UTF-8, so a shell makes a link to each. Its bytes become %XX. */
function entriesOf(folder: string): [name: string, path: string][] {
  const names = list(folder);
  if (!names.some((name) => name.includes("\ufffd"))) {
    return names.map((name) => [name, join(folder, name)]);
  }
  const links = temporaryFolder().path;
  const script =
    `at=0; for file in "$1"/*; do ln -s "$file" "$2/$at"; at=$((at+1)); printf '%s/' "\${file##*/}"; done`;
  const { stdout } = spawnSync("/bin/sh", ["-c", script, "sh", resolve(folder), links], {
    encoding: "latin1",
  });
  return (stdout ?? "").split("/").slice(0, -1).map((bytes, at): [string, string] => {
    const escaped = bytes.replace(
      /[%\x80-\xff]/g,
      (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`,
    );
    const name = attempt(() => decodeURIComponent(escaped));
    if (name) return [name, join(folder, name)];
    // A source's language goes by its extension.
    const link = join(links, `${at}-${escaped.slice(-100).replaceAll("%", "")}`);
    Deno.renameSync(join(links, String(at)), link);
    return [escaped, link];
  }).sort(([one], [other]) => inOrder(one, other));
}

export function read(path: string): Uint8Array {
  return tryTo("read", path, () => Deno.readFileSync(path));
}

/** Makes a file and its folder. What had that name stays until the new file is whole, and is never written through. */
export function replace(path: string, content: string | Uint8Array): void {
  tryTo("write", path, () => {
    Deno.mkdirSync(dirname(path), { recursive: true });
    const draft = join(dirname(path), `.${crypto.randomUUID()}.part`);
    try {
      writeFileSync(draft, content);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** Does something to a file, and puts a failure in plain words. */
export function tryTo<Result>(verb: string, path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new InputError(`cannot ${verb} ${quote(path)}: ${reasonOf(error)}`);
  }
}
