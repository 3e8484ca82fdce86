/** `deno task install`: puts the commands on the PATH, in a form that outlives the clone. */
import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { run } from "./bundle.ts";
import { assemble, COMMANDS, task } from "./commands.ts";

task(() => {
  if (Deno.args.length > 0) {
    throw new Error("install takes no arguments; DENO_INSTALL_ROOT says where");
  }
  const given = resolve(Deno.env.get("DENO_INSTALL_ROOT") || join(homedir(), ".deno"));
  // Like Deno itself, accept the folder of commands as well as the one above it.
  const root = basename(given) === "bin" ? dirname(given) : given;
  const home = join(root, "lib", "gridproof");
  rmSync(home, { recursive: true, force: true });
  assemble(home);
  for (const { name, permission } of COMMANDS) {
    const script = join(home, "bin", `${name}.js`);
    const flags = ["--global", "--force", "--no-config", "--root", root, "--name", name];
    run(Deno.execPath(), ["install", ...flags, permission, script], home);
  }
});
