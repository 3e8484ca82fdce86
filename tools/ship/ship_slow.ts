/** Builds and installs from a copy of the tree. Needs Node, npm and micromamba; `deno task test:slow` runs it. */
import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { VERSION } from "@gridproof/grid-core/internal";
import { temporaryFolder } from "../cleanup.ts";
import { zipOf } from "../export/zip.ts";
import { list, ROOT } from "../files.ts";
import { PROBLEMS } from "../problem/testing.ts";
import { exec, GRIDPROOF, scratch } from "../testing.ts";
import { COMMANDS } from "./commands.ts";

function succeed(command: string[], options?: Parameters<typeof exec>[1]) {
  const { status, stdout, stderr } = exec(command, options);
  assert.equal(status, 0, `${command.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

const passesEveryFixture = (...program: string[]) =>
  succeed([...GRIDPROOF, "crosscheck", "--", ...program]);

Deno.test("shipping", async ({ step }) => {
  using folder = scratch();
  const at = (...parts: string[]) => join(folder.path, ...parts);
  cpSync(ROOT, at("clone"), {
    recursive: true,
    filter: (path) => ![".git", "dist"].includes(basename(path)) || path === ROOT,
  });
  const task = (name: string, env = {}, ...args: string[]) =>
    succeed([Deno.execPath(), "task", name, ...args], { cwd: at("clone"), env });
  task("build");
  task("install", { DENO_INSTALL_ROOT: at("deno") });

  await step("deno compile builds each command", () => {
    // With Deno standing in for its runtime nothing is downloaded, but the output does not run.
    // CI checks the types in a step of its own.
    task("compile", { DENORT_BIN: Deno.execPath() }, "--no-check");
    for (const { name } of COMMANDS) assert.ok(list(at("clone/dist")).includes(name));
    for (const { name, home } of PROBLEMS) {
      const kernel = readFileSync(join(ROOT, home, "kernel.wasm"));
      assert.ok(readFileSync(at("clone/dist", name)).includes(kernel), name);
    }
  });

  await step("submissions run under Deno 2.4.5, which AtCoder is reported to have", () => {
    using old = temporaryFolder();
    succeed(["micromamba", "create", "-qy", "-p", old.path, "-c", "conda-forge", "deno=2.4.5"]);
    passesEveryFixture(
      join(old.path, "bin/deno"),
      "run",
      "--no-config",
      "--no-lock",
      "--allow-all",
      at("clone/dist/submit/{problem}.js"),
    );
  });

  await step(
    "submissions are small, and run under Deno and Node, as scripts and as modules",
    () => {
      for (const { name } of PROBLEMS) {
        const built = at("clone/dist/submit", `${name}.js`);
        assert.ok(Deno.statSync(built).size < 30_000);
        for (const end of ["js", "cjs", "mjs"]) cpSync(built, at(`${name}.${end}`));
      }
      passesEveryFixture(Deno.execPath(), "run", at("{problem}.js"), "ONLINE_JUDGE", "ATCODER");
      passesEveryFixture("node", at("{problem}.cjs"));
      passesEveryFixture("node", at("{problem}.mjs"));
    },
  );

  succeed([
    "npm",
    "install",
    "--global",
    "--offline",
    "--prefix",
    at("npm"),
    at(`clone/dist/gridproof-${VERSION}.tgz`),
  ]);
  rmSync(at("clone"), { recursive: true });

  const HOMES = { deno: ["gridproof"], npm: ["node_modules", "gridproof"] };
  for (const way of ["deno", "npm"] as const) {
    await step(`commands installed by ${way} work once the clone is gone`, async () => {
      const bin = (name: string) => at(way, "bin", name);
      passesEveryFixture(bin("{problem}"));
      for (const { name } of PROBLEMS) {
        // A plain run loads only this file, so it must stay small.
        const plain = Deno.readTextFileSync(at(way, "lib", ...HOMES[way], "bin", `${name}.js`));
        assert.ok(plain.length < 15_000 && !plain.includes("atob"));
        const sample = join(ROOT, "fixtures", name, "sample-1");
        const untidy = Deno.readTextFileSync(`${sample}.in`).replace(/\n(?=.*\n$)/, "\n\n ");
        assert.equal(
          exec([bin(name)], { input: untidy }).stdout,
          Deno.readTextFileSync(`${sample}.out`),
        );
        assert.match(
          succeed([bin(name), "--svg", join(ROOT, "fixtures", name, "sample-1.in")]),
          /^<svg/,
        );
        const { status, stdout } = exec([bin("gridproof"), "judge", name, "--", "echo", "-5"], {
          cwd: folder.path,
        });
        assert.equal(status, 1);
        assert.match(stdout, /Failed on sample-1/);
        rmSync(at("failure.in"));
      }
      const gridproof = (...args: string[]) =>
        succeed([bin("gridproof"), ...args], { cwd: folder.path });
      gridproof("init", way);
      assert.match(gridproof("gen", `${way}.yaml`, "--family", "maze", "--size", "5"), /S.*\n/);
      assert.match(gridproof("play", "portal", "--out", `${way}.html`), /\.html\n$/);
      assert.match(
        gridproof("export", "misholovac", "--format", "hydro", "--out", `${way}.zip`),
        /30 cases/,
      );
      Deno.writeFileSync(at("class.zip"), await zipOf({ "ana.js": "console.log(-5)" }));
      assert.match(gridproof("mark", "misholovac", "class.zip"), /ana: 0, WA/);
    });
  }
});

Deno.test("the first command in a clone fetches only the packages that gridproof runs on", () => {
  using cache = scratch();
  succeed([...GRIDPROOF, "--version"], { env: { DENO_DIR: cache.path } });
  const npm = join(cache.path, "npm");
  const fetched = list(npm).flatMap((registry) => list(join(npm, registry))).join(" ");
  assert.match(fetched, /\byaml\b/);
  assert.doesNotMatch(fetched, /assemblyscript|binaryen|playwright|puppeteer|fast-check/);
});
