/** `deno task compile`: a standalone binary for each command. Arguments go to `deno compile`. */
import { join } from "node:path";
import { COMMANDS, DIST, run, task } from "./commands.ts";

task(() => {
  for (const { name, source, permission } of COMMANDS) {
    const data = name === "gridproof" ? ["--include", "fixtures"] : [];
    // The only npm packages are the tests'.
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
