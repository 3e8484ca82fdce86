/** `deno task build`: the submissions, the playground and the npm package. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { VERSION } from "@gridproof/grid-core/internal";
import { replace, ROOT } from "../files.ts";
import { print } from "../output.ts";
import { assemblePage } from "../playground/assemble.ts";
import { PAGE_PATH } from "../playground/given.ts";
import { BUILT_IN_NAMES, type BuiltIn, builtIn } from "../problem/built_in.ts";
import { bundleText, run } from "./bundle.ts";
import { assemble, COMMANDS, DIST, task } from "./commands.ts";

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

task(() => {
  if (Deno.args.length > 0) throw new Error("build takes no arguments");
  BUILT_IN_NAMES.map(builtIn).filter(({ solver }) => solver.plain).forEach(buildSubmission);
  replace(join(ROOT, PAGE_PATH), assemblePage());
  print(`Built ${PAGE_PATH}`);
  buildPackage();
});
