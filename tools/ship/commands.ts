import { cpSync } from "node:fs";
import { join, relative } from "node:path";
import { replace, ROOT } from "../files.ts";
import { warnOf } from "../output.ts";
import { assemblePage } from "../playground/assemble.ts";
import { PAGE_PATH } from "../playground/given.ts";
import { PROBLEMS } from "../problem/built_in.ts";
import { bundle } from "./bundle.ts";

export const DIST: string = join(ROOT, "dist");

/** What is shipped. The tools run other programs and read `/proc`, so they need every permission. */
export const COMMANDS: { name: string; source: string; permission: string }[] = [
  ...PROBLEMS.map(({ name, home }) => ({
    name,
    source: join(ROOT, home, "main.ts"),
    permission: "--allow-read",
  })),
  { name: "gridproof", source: join(ROOT, "tools", "main.ts"), permission: "--allow-all" },
];

/** What the tools read at run time, from the root. */
export const DATA: string[] = PROBLEMS.flatMap((
  { fixtures, solutions, statement },
) => [fixtures, solutions, statement].filter((path) => path !== undefined))
  .map((path) => relative(ROOT, path));

/** Fills a folder with `bin/NAME.js` for each command, and with the tools' data. */
export function assemble(folder: string): void {
  for (const { name, source, permission } of COMMANDS) {
    const path = join(folder, "bin", `${name}.js`);
    // A deno.json or package.json near the user's files must not change how these run.
    const launcher =
      `#!/usr/bin/env -S deno run --no-config --no-lock --no-npm --ext=js ${permission}`;
    replace(path, `${launcher}\n${bundle(source)}`);
    if (Deno.build.os !== "windows") Deno.chmodSync(path, 0o755);
  }
  for (const path of DATA) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  replace(join(folder, PAGE_PATH), assemblePage());
  cpSync(join(ROOT, "LICENSE"), join(folder, "LICENSE"));
}

/** Runs a task, and shows a fault as one line. */
export function task(work: () => void): void {
  try {
    work();
  } catch (error) {
    warnOf(error);
    Deno.exit(2);
  }
}
