import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { drafted } from "./draft/statement/testing.ts";
import { list, ROOT, solverCommand } from "./files.ts";
import { PROBLEMS } from "./problem/testing.ts";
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

Deno.test("links in the docs lead to a file, and to a heading in it", () => {
  const pages = list(DOCS).filter((name) => name.endsWith(".md")).map((name) => join(DOCS, name));
  const anchorsIn = (path: string) =>
    Deno.readTextFileSync(path).match(/(?<=^#+ ).*/gm)!
      .map((heading) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));
  for (
    const page of [
      join(ROOT, "README.md"),
      join(ROOT, "CHANGELOG.md"),
      join(FIXTURES, "README.md"),
      ...pages,
    ]
  ) {
    const links = Deno.readTextFileSync(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)/g);
    for (const [link, file, anchor] of links) {
      const target = file ? join(dirname(page), file) : page;
      assert.ok(existsSync(target) && (!anchor || anchorsIn(target).includes(anchor)), page + link);
    }
  }
});

Deno.test("the README shows the draft that init makes today", () => {
  const { yaml } = drafted(
    Deno.readTextFileSync(join(FIXTURES, "examples/wallbreak/statement.md")),
  );
  const indented = yaml.replace(/^(?=.)/gm, "  ");
  assert.ok(Deno.readTextFileSync(join(ROOT, "README.md")).includes(indented), indented);
});

Deno.test("each problem's section has the limits that its code has", async () => {
  for (const { solver: problem, home, limits } of PROBLEMS.filter(({ solver }) => solver.maxSize)) {
    const page = Deno.readTextFileSync(join(DOCS, "solvers.md")).split(/^## /m)
      .find((section) => section.startsWith(problem.name))!
      .replaceAll(/(?<=\d),(?=\d)/g, "").replaceAll("\n", " ");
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
