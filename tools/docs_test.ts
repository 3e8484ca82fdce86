import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { list, ROOT, solverCommand } from "./files.ts";
import { PROBLEMS } from "./problem/built_in.ts";
import { exec, FIXTURES } from "./testing.ts";

const DOCS = join(ROOT, "docs");

Deno.test("each picture is what --svg draws today for the fixture that it is named after", () => {
  const pictures = list(join(DOCS, "images")).filter((name) => name.endsWith(".svg"));
  assert.ok(pictures.length > 0);
  for (const picture of pictures) {
    const [problem, fixture] = picture.split(".");
    const input = Deno.readFileSync(join(FIXTURES, problem, `${fixture}.in`));
    assert.ok(
      exec([...solverCommand({ home: `packages/${problem}` }), "--svg"], { input }).stdout ===
        Deno.readTextFileSync(join(DOCS, "images", picture)),
      `deno run packages/${problem}/main.ts --svg < fixtures/${problem}/${fixture}.in > docs/images/${picture}`,
    );
  }
});

Deno.test("links in the docs lead somewhere", () => {
  const pages = list(DOCS).filter((name) => name.endsWith(".md")).map((name) => join(DOCS, name));
  for (const page of [join(ROOT, "README.md"), ...pages]) {
    for (const [, target] of Deno.readTextFileSync(page).matchAll(/\]\((?!https:)([^)#]+)/g)) {
      assert.ok(existsSync(join(dirname(page), target)), `${page}: ${target}`);
    }
  }
});

Deno.test("each problem's page has the limits that its code has", async () => {
  for (const { solver: problem, home, limits } of PROBLEMS.filter(({ solver }) => solver.maxSize)) {
    const page = Deno.readTextFileSync(join(DOCS, `${problem.name}.md`)).replaceAll(
      /(?<=\d),(?=\d)/g,
      "",
    );
    const constants = Object.entries(await import(`../${home}/limits.ts`)).filter(([name]) =>
      /^(MIN|MAX|STATEMENT)_/.test(name)
    );
    for (
      const [name, value] of [...constants, ["memory", `${limits.mebibytes} MiB`], [
        "time",
        `${limits.seconds} s`,
      ]]
    ) {
      assert.match(page, new RegExp(`\\b${value}\\b`), `${problem.name}: ${name}`);
    }
  }
});
