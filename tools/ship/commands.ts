import { cpSync, existsSync } from "node:fs";
import { join, relative } from "node:path";
import { replace, ROOT } from "../files.ts";
import { assemblePage } from "../playground/assemble.ts";
import { PAGE_PATH } from "../playground/given.ts";
import { BUILT_IN_NAMES, builtIn } from "../problem/built_in.ts";
import { bundle, bundleText } from "./bundle.ts";

const PROBLEMS = BUILT_IN_NAMES.map(builtIn);

/** What is shipped. The tools run other programs and read `/proc`, so they need every permission. */
export const COMMANDS: { name: string; home?: string; source: string; permission: string }[] = [
  ...PROBLEMS.map(({ name, home }) => ({
    name,
    home,
    source: join(ROOT, home, "main.ts"),
    permission: "--allow-read",
  })),
  { name: "gridproof", source: join(ROOT, "tools", "main.ts"), permission: "--allow-all" },
];

/** What the tools read at run time, from the root. */
export const DATA: string[] = PROBLEMS
  .flatMap((one) => [one.file, one.fixtures, join(ROOT, one.home, "solutions"), one.statement])
  .flatMap((path) => path && existsSync(path) ? relative(ROOT, path) : []);

/** Fills a folder with `bin/NAME.js` for each command, and with the tools' data. */
export function assemble(folder: string): void {
  for (const { name, home, source, permission } of COMMANDS) {
    const path = join(folder, "bin", `${name}.js`);
    // A deno.json or package.json near the user's files must not change how these run.
    const launcher =
      `#!/usr/bin/env -S deno run --no-config --no-lock --no-npm --ext=js ${permission}`;
    const hasKernel = home && existsSync(join(ROOT, home, "kernel.wasm"));
    replace(path, `${launcher}\n${hasKernel ? inTwoFiles(home, path) : bundle(source)}`);
    if (Deno.build.os !== "windows") Deno.chmodSync(path, 0o755);
  }
  for (const path of DATA) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  replace(join(folder, PAGE_PATH), assemblePage());
  cpSync(join(ROOT, "LICENSE"), join(folder, "LICENSE"));
}

/**
 * Loading all of a solver takes longer than solving most boards. So this gives only what a plain
 * run needs, and writes the rest beside `path`, under a name that Deno cannot find before it must.
 */
function inTwoFiles(home: string, path: string): string {
  replace(
    path.replace(/js$/, "rest.js"),
    bundleText(`export { start } from "/packages/grid-core/command/start.ts";
      export { command } from "/${home}/command.ts";`),
  );
  // npm installs a link to the file.
  const plain = bundleText(
    `import { answerIfPlain } from "/packages/grid-core/command/kernel_first.ts";
    import * as kernel from "/${home}/kernel.wasm";
    const handover = answerIfPlain(kernel);
    const { pathToFileURL } = process.getBuiltinModule("node:url");
    const rest = Deno.realPathSync(import.meta.filename).replace(/js$/, "rest.js");
    const { start, command } = await import(pathToFileURL(rest).href);
    await start(command, handover);`,
  );
  // The bundler's way to decode the kernel makes Deno load `atob`, for an eighth of the whole run.
  return plain.replace(/Uint8Array\.from\(atob\((".*")\).*/, "Uint8Array.fromBase64($1);");
}
