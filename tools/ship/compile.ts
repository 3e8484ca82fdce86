/** `deno task compile`: a standalone binary for each command. Arguments go to `deno compile`. */
import { join } from "node:path";
import { replace, ROOT } from "../files.ts";
import { assemblePage } from "../playground/assemble.ts";
import { PAGE_PATH } from "../playground/given.ts";
import { run } from "./bundle.ts";
import { COMMANDS, DATA, DIST, task } from "./commands.ts";

task(() => {
  replace(join(ROOT, PAGE_PATH), assemblePage());
  const data = [...DATA, PAGE_PATH].flatMap((path) => ["--include", path]);
  for (const { name, home, source, permission } of COMMANDS) {
    // A solver reads none of the data.
    const flags = [permission, "--exclude-unused-npm", ...home ? [] : data, ...Deno.args];
    run(Deno.execPath(), ["compile", ...flags, "--output", join(DIST, name), source]);
  }
});
