/** `deno task compile`: a standalone binary for each command. Arguments go to `deno compile`. */
import { join } from "node:path";
import { replace, ROOT } from "../files.ts";
import { assemblePage } from "../playground/assemble.ts";
import { PAGE_PATH } from "../playground/given.ts";
import { run } from "./bundle.ts";
import { COMMANDS, DATA, DIST, task } from "./commands.ts";

task(() => {
  replace(join(ROOT, PAGE_PATH), assemblePage());
  for (const { name, source, permission } of COMMANDS) {
    const data = name === "gridproof"
      ? [...DATA, PAGE_PATH].flatMap((path) => ["--include", path])
      : [];
    run(Deno.execPath(), [
      "compile",
      permission,
      "--exclude-unused-npm",
      ...data,
      ...Deno.args,
      "--output",
      join(DIST, name),
      source,
    ]);
  }
});
