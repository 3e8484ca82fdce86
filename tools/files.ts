import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, quote, reasonOf } from "./usage.ts";

/** The folder that holds `fixtures`: a clone, or the one above an installed bundle. */
export const ROOT: string = dirname(dirname(Deno.realPathSync(fileURLToPath(import.meta.url))));
export const FIXTURES: string = join(ROOT, "fixtures");

/** The command that runs a problem's `main.ts` in the clone. */
export function solverCommand(problem: string): string[] {
  return [Deno.execPath(), "run", inClone("packages", problem, "main.ts")];
}

/** The path of a source file, which an installed `gridproof` does not carry. */
export function inClone(...parts: string[]): string {
  const path = join(ROOT, ...parts);
  if (existsSync(path)) return path;
  throw new InputError("this needs the sources: run it with `deno task` in a clone of gridproof");
}

/** The names in a folder, with numbers in their natural order. */
export function list(folder: string): string[] {
  return attempt("read", folder, () => [...Deno.readDirSync(folder)]).map(({ name }) => name)
    .sort(new Intl.Collator("en", { numeric: true }).compare);
}

export function read(path: string): Uint8Array {
  return attempt("read", path, () => Deno.readFileSync(path));
}

/** Makes a file and its folder. What had that name is replaced, never written through. */
export function replace(path: string, content: string | Uint8Array): void {
  attempt("write", path, () => {
    Deno.mkdirSync(dirname(path), { recursive: true });
    try {
      Deno.removeSync(path);
    } catch (error) {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
    }
    Deno.writeFileSync(
      path,
      typeof content === "string" ? new TextEncoder().encode(content) : content,
    );
  });
}

function attempt<Result>(verb: string, path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new InputError(`cannot ${verb} ${quote(path)}: ${reasonOf(error)}`);
  }
}
