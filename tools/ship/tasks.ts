/** `deno task build`, `compile` and `install`. */
import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { VERSION } from "@gridproof/grid-core/internal";
import { replace, ROOT } from "../files.ts";
import { print, warnOf } from "../output.ts";
import { assemblePage } from "../playground/assemble.ts";
import { PAGE_PATH } from "../playground/given.ts";
import { BUILT_IN_NAMES, type BuiltIn, builtIn } from "../problem/built_in.ts";
import { bundleText, run } from "./bundle.ts";
import { assemble, COMMANDS, DATA } from "./commands.ts";

const DIST = join(ROOT, "dist");

function buildSubmission({ name, home }: BuiltIn): void {
  const code = bundleText(
    `import { solve } from "/${home}/solve.ts";
     import { read } from "/${home}/parse.ts";
     import { submit } from "/packages/grid-core/command/submission.ts";
     submit({ name: "${name}", read, solve });`,
  );
  const heading =
    `// ${name}, built by gridproof ${VERSION} (MIT licence). Runs under Deno and Node.`;
  // The bundler drops comments, and a student should read the idea first.
  const [idea] = /^\/\*\*[^]*?\*\/\n|/.exec(Deno.readTextFileSync(join(ROOT, home, "solve.ts")))!;
  replace(join(DIST, "submit", `${name}.js`), `${heading}\n${idea}"use strict";\n${code}`);
  print(`Built dist/submit/${name}.js`);
}

function buildPackage(): void {
  const folder = join(DIST, "package");
  rmSync(folder, { recursive: true, force: true });
  assemble(folder);
  const manifest = {
    name: "gridproof",
    version: VERSION,
    description:
      "Exact solvers and a local judge for grid contest problems. Needs Deno on the PATH.",
    license: "MIT",
    type: "module",
    bin: Object.fromEntries(COMMANDS.map(({ name }) => [name, `bin/${name}.js`])),
  };
  replace(join(folder, "package.json"), JSON.stringify(manifest, null, 2) + "\n");
  run("tar", ["-czf", `gridproof-${VERSION}.tgz`, "package"], DIST);
  rmSync(folder, { recursive: true });
  print(`Built dist/gridproof-${VERSION}.tgz`);
}

function buildPage(): void {
  replace(join(ROOT, PAGE_PATH), assemblePage());
  print(`Built ${PAGE_PATH}`);
}

function build(args: string[]): void {
  if (args.length > 0) throw new Error("build takes no arguments");
  BUILT_IN_NAMES.map(builtIn).filter(({ solver }) => solver.plain).forEach(buildSubmission);
  buildPage();
  buildPackage();
}

/** A standalone binary for each command. The arguments go to `deno compile`. */
function compile(args: string[]): void {
  buildPage();
  const data = [...DATA, PAGE_PATH].flatMap((path) => ["--include", path]);
  for (const { name, home, source, permission } of COMMANDS) {
    // A solver reads none of the data.
    const flags = [permission, "--exclude-unused-npm", ...home ? [] : data, ...args];
    run(Deno.execPath(), ["compile", ...flags, "--output", join(DIST, name), source]);
  }
}

/** Puts the commands on the PATH, in a form that outlives the clone. */
function install(args: string[]): void {
  if (args.length > 0) throw new Error("install takes no arguments; DENO_INSTALL_ROOT says where");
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
}

try {
  const [name, ...args] = Deno.args;
  ({ build, compile, install })[name]!(args);
} catch (error) {
  warnOf(error);
  Deno.exit(2);
}
