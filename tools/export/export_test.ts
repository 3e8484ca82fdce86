import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { call } from "../commands/testing.ts";
import { load } from "../problem/file/load.ts";
import { scratch } from "../testing.ts";
import { uuidOf } from "./uuid.ts";

Deno.test("the UUID changes with the problem, and not with how its file is written", () => {
  const file = "input: |\n  N\n  repeat N\n    x\nvalues:\n  N: 1..1000\n  x: 1..2*N\n";
  const uuid = (text: string) => {
    using folder = scratch({ "p.yaml": text });
    return uuidOf(load(join(folder.path, "p.yaml")));
  };
  for (
    const same of [
      `# a comment\n\n${file}`,
      file.replace("1000", "1e3").replace("2*N", "2 * N"),
      file.replace(/( {2}N: .*\n)(.*\n)/, "$2$1"),
      `${file}time-limit: 3\n`,
    ]
  ) assert.equal(uuid(same), uuid(file));
  for (const other of [file.replace("1000", "999"), `${file}name: q\n`, `${file}rules: N < 9\n`]) {
    assert.notEqual(uuid(other), uuid(file));
  }
  const withY = (indent: string) => `${file.replace("    x\n", `    x\n${indent}y\n`)}  y: 1..2\n`;
  assert.notEqual(uuid(withY("  ")), uuid(withY("    ")));
  // Judges know a problem by it. Python's hashlib gave this for the name and the canonical keys.
  assert.equal(uuid(file), "18089926-f74b-85f7-868e-d400bf7b4532");
});

Deno.test("--force waives no declaration, and text that is not UTF-8 is not packed", async () => {
  const file = "input: N\nvalues:\n  N: 1..2\nreference: r.js\n";
  using folder = scratch({
    "p.yaml": `${file}solutions: { r.js: WA }`,
    "statement.yaml": `${file}statement: s.md`,
    "author.yaml": Buffer.from(`${file}author: Ren\xe9`, "latin1"),
    "s.md": Buffer.from("# Title\n\xc4\xe0\n", "latin1"),
    "r.js": "Deno.pid",
    "p.zip": "mine",
  });
  for (
    const [name, format, message] of [
      ["p.yaml", "hydro", /1 declaration fails, so nothing is written/],
      ["statement.yaml", "hydro", /line 2 of the statement "s.md" is not UTF-8/],
      ["statement.yaml", "icpc", /line 2 of the statement "s.md" is not UTF-8/],
      ["author.yaml", "icpc", /"author.yaml" is not UTF-8/],
    ] as const
  ) {
    const { status, stderr } = await call(
      folder,
      "export",
      name,
      "--format",
      format,
      "--force",
      "--out",
      "p.zip",
    );
    assert.deepEqual([status, folder.read("p.zip")], [2, "mine"]);
    assert.match(stderr, message);
  }
});

Deno.test("with no reference, a package needs answered tests of the setter's", async () => {
  using folder = scratch({
    "p.yaml": "input: N\nvalues:\n  N: 3..5\nsamples: s\ntests: t",
    ...{ "s/a.in": "3\n", "s/a.out": "9\n", "t/a.in": "4\n" },
  });
  const exporting = () => call(folder, "export", "p.yaml", "--format", "luogu");
  assert.match((await exporting()).stderr, /names no reference, so there is no answer/);
  Deno.writeTextFileSync(join(folder.path, "t/a.out"), "16\n");
  assert.match((await exporting()).stdout, /Wrote "p.zip": 2 cases/);
});
