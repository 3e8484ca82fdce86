import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { temporaryFolder } from "../cleanup.ts";
import { replace, ROOT } from "../files.ts";

/** Runs a program to its end, and throws if it fails. */
export function run(program: string, args: string[], cwd = ROOT): void {
  const command = new Deno.Command(program, { args, cwd, stdout: "inherit", stderr: "inherit" });
  if (!command.outputSync().success) throw new Error(`${program} ${args[0]} failed`);
}

/** One file of JavaScript with all that `source` imports. */
export function bundle(source: string, ...flags: string[]): string {
  using folder = temporaryFolder();
  const output = join(folder.path, "bundle.js");
  run(Deno.execPath(), ["bundle", "--quiet", "--config=deno.json", ...flags, "-o", output, source]);
  return Deno.readTextFileSync(output);
}

/** The same for a source that is given as text. It imports by paths from the root, as "/packages/…". */
export function bundleText(text: string): string {
  using folder = temporaryFolder();
  const source = join(folder.path, "entry.ts");
  replace(source, text.replaceAll('from "/', () => `from "${pathToFileURL(ROOT).href}/`));
  // The bundler heads each part with its file's path.
  return bundle(source).replace(/^\/\/ .*\bentry\.ts\n/gm, "");
}
