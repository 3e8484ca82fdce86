/** `deno task compile`: a standalone binary for each command. Arguments go to `deno compile`. */
import { join } from "node:path";
import { COMMANDS, DATA, DIST, run, task } from "./commands.ts";

task(() => {
  for (const { name, source, permission } of COMMANDS) {
    const data = name === "gridproof" ? DATA.flatMap((path) => ["--include", path]) : [];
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
