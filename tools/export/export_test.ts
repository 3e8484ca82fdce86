/** What the packages hold, on problems that need no compiler. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join, posix } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { parse } from "yaml";
import type { Format, Subtask } from "@gridproof/grid-core/kit";
import { problemOf, PROBLEMS } from "../problem/built_in.ts";
import { load } from "../problem/file/load.ts";
import type { AnyGridProblem } from "../problem/input.ts";
import { Pool } from "../run/process/pool.ts";
import { scratch } from "../testing.ts";
import { exportProblem } from "./export.ts";
import { uuidOf } from "./uuid.ts";

const upTo = (max: number) => ({ kind: "integer" as const, min: 1, max });
const format: Format = {
  lines: [["N"], ["board"]],
  values: { N: upTo(30), board: { kind: "symbols", rows: "N", columns: "N", cells: ".#" } },
};

/** A fourth problem at its least: no statement, and no kept solutions. */
const solver: AnyGridProblem = {
  name: "walls",
  format,
  subtasks: [{ points: 30, values: { N: upTo(4) } }, { points: 70, values: {} }],
  solve: (input) => [(input as { board: string[] }).board.join("").replaceAll(".", "").length],
};
const walls = problemOf(solver);

const orderOf = (problem: typeof walls, format: string, out: string) => ({
  ...{ problem, format, out, solutions: undefined, limits: problem.limits },
  ...{ isScored: false, isCapped: true, mayLink: true, isForced: false },
});

function unzipped(path: string): Record<string, string> {
  const files = Object.entries(unzipSync(Deno.readFileSync(path)));
  return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

for (
  const [format, ending, isScored] of [
    ["icpc", ".ans", false],
    ["icpc", ".ans", true],
    ["hydro", ".out", false],
    ["luogu", ".out", false],
  ] as const
) {
  Deno.test(`${format}${isScored ? ", scored" : ""}: each input comes with its own answer`, async () => {
    using folder = scratch();
    using pool = new Pool(1);
    const out = join(folder.path, "walls.zip");
    await exportProblem({ ...orderOf(walls, format, out), isScored }, pool);
    const files = unzipped(out);
    const isLink = (name: string) => files[name].startsWith("../");
    const text = (name: string) => files[isLink(name) ? posix.join(name, "..", files[name]) : name];
    const inputs = Object.keys(files).filter((name) => name.endsWith(".in"));
    const answers = inputs.map((name) => text(name.replace(/\.in$/, ending)));
    assert.deepEqual(answers, inputs.map((name) => `${text(name).split("#").length - 1}\n`));
    assert.ok(new Set(answers).size >= 10);
    if (format !== "icpc") return;
    const stored = inputs.filter((name) => !isLink(name));
    assert.equal(new Set(stored.map(text)).size, stored.length);
    assert.equal(stored.length < inputs.length, isScored);
    // In a zip's directory, an entry's mode stands six bytes before its name.
    const zip = Buffer.from(Deno.readFileSync(out));
    for (const name of inputs) {
      assert.equal(zip.readUInt16LE(zip.lastIndexOf(name) - 6), isLink(name) ? 0o120777 : 0o100644);
    }
    for (const name of inputs) assert.equal(files[`${posix.dirname(name)}/`], "");
  });
}

Deno.test("a subtask that no case fits is refused", async () => {
  using folder = scratch();
  using pool = new Pool(1);
  const subtasks: Subtask[] = [{ points: 30, values: { N: { ...upTo(50), min: 40 } } }, {
    points: 70,
    values: {},
  }];
  const problem = problemOf({ ...solver, subtasks });
  await assert.rejects(
    exportProblem(orderOf(problem, "hydro", join(folder.path, "p.zip")), pool),
    /subtask 1 has no case/,
  );
});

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
  // Judges know a problem by it.
  assert.equal(uuidOf(PROBLEMS[0]), "af1830ed-9c04-85f7-8d11-47c643d81e61");
});

Deno.test("ignore-case goes into an ICPC package", async () => {
  using folder = scratch();
  using pool = new Pool(1);
  const problem = { ...walls, comparison: { ignoresCase: true, tolerance: 0.5 } };
  const out = join(folder.path, "walls.zip");
  await exportProblem(orderOf(problem, "icpc", out), pool);
  assert.equal(parse(unzipped(out)["problem.yaml"]).validator_flags, "float_tolerance 0.5");
});
