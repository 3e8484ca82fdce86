/** `deno task build`: the submissions and the npm package. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { replace } from "../files.ts";
import { print } from "../output.ts";
import { PROBLEMS, VERSION } from "../usage.ts";
import { assemble, bundle, COMMANDS, DIST, run, task } from "./commands.ts";

function buildSubmission(name: string): void {
  const entry = join(DIST, `${name}.ts`);
  replace(
    entry,
    `import { read } from "../packages/${name}/parse.ts";
     import { solve } from "../packages/${name}/solve.ts";
     import { submit } from "../tools/ship/submission.ts";
     submit({ name: "${name}", read, solve });`,
  );
  const heading =
    `// ${name}, built by gridproof ${VERSION} (MIT licence). Runs under Deno and Node.`;
  replace(join(DIST, "submit", `${name}.js`), `${heading}\n"use strict";\n${bundle(entry)}`);
  rmSync(entry);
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
  for (const { name } of PROBLEMS) buildSubmission(name);
  buildPackage();
});
