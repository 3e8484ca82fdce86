/** The cases that the packages hold, on problems that need no compiler. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join, posix } from "node:path";
import { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core.js";
import { parse } from "yaml";
import { contextOf } from "../cases/context.ts";
import { fileOf } from "../format/testing.ts";
import type { Problem } from "../problem/problem.ts";
import { problemOf } from "../problem/testing.ts";
import { Pool } from "../run/process/pool.ts";
import { scratch } from "../testing.ts";
import { exportProblem } from "./export.ts";
import type { Request } from "./package.ts";

const WALLS = fileOf(
  "N\nboard",
  'N: 1..30\nboard: { rows: N, columns: N, cells: ".#" }',
  "name: walls\nsubtasks: [{ points: 30, values: { N: 1..4 } }, { points: 70 }]",
);
/** A fourth problem at its least: no statement, and no kept solutions. */
const walls = problemOf(
  WALLS,
  ({ board }: { board: string[] }) => [board.join("").replaceAll(".", "").length],
);

const requestOf = (problem: Problem, format: string, out: string) => ({
  ...{ format, out, limits: problem.limits },
  ...{ isScored: false, isCapped: true, isForced: false },
});

const inputsOf = (files: Record<string, string>) =>
  Object.keys(files).filter((name) => name.endsWith(".in")).map((name) => files[name]);

async function unzipped(path: string): Promise<Record<string, string>> {
  const reader = new ZipReader(new Uint8ArrayReader(Deno.readFileSync(path)), {
    useWebWorkers: false,
  });
  const files: Record<string, string> = {};
  for (const entry of await reader.getEntries()) {
    files[entry.filename] = entry.directory
      ? ""
      : Buffer.from(await entry.arrayBuffer()).toString();
  }
  return files;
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
    await exportProblem(contextOf(walls, pool), { ...requestOf(walls, format, out), isScored });
    const files = await unzipped(out);
    const text = (name: string) => files[name];
    const inputs = Object.keys(files).filter((name) => name.endsWith(".in"));
    const answers = inputs.map((name) => text(name.replace(/\.in$/, ending)));
    assert.deepEqual(answers, inputs.map((name) => `${text(name).split("#").length - 1}\n`));
    assert.ok(new Set(answers).size >= 10);
    if (format !== "icpc") return;
    assert.equal(new Set(inputs.map(text)).size < inputs.length, isScored);
    for (const name of inputs) assert.equal(files[`${posix.dirname(name)}/`], "");
  });
}

Deno.test("a subtask that no case fits is refused", async () => {
  using folder = scratch();
  using pool = new Pool(1);
  const problem = problemOf(WALLS.replace("1..4 ", "40..50 "), () => [0]);
  await assert.rejects(
    exportProblem(
      contextOf(problem, pool),
      requestOf(problem, "hydro", join(folder.path, "p.zip")),
    ),
    /subtask 1 has no case/,
  );
});

Deno.test("ignore-case goes into an ICPC package", async () => {
  using folder = scratch();
  using pool = new Pool(1);
  const problem = { ...walls, comparison: { ignoresCase: true, tolerance: 0.5 } };
  const out = join(folder.path, "walls.zip");
  await exportProblem(contextOf(problem, pool), requestOf(problem, "icpc", out));
  assert.equal(parse((await unzipped(out))["problem.yaml"]).validator_flags, "float_tolerance 0.5");
});

/** The files of a package. */
async function exported(
  problem: Problem,
  format: string,
  more: Partial<Request> = {},
  answer?: (input: Uint8Array) => string | undefined,
) {
  using folder = scratch();
  using pool = new Pool(1);
  const out = join(folder.path, "walls.zip");
  const context = contextOf(problem, pool);
  if (answer) {
    context.oracle.prepare = () => Promise.resolve();
    context.oracle.answers = (input) => Promise.resolve({ expected: answer(input) });
  }
  await exportProblem(context, { ...requestOf(problem, format, out), ...more });
  return await unzipped(out);
}

Deno.test("Luogu's cases add up to each subtask's points, and none is worth nothing", async () => {
  const scoresOf = async (more: Partial<Request>) => {
    const cases = Object.values<{ score: number; subtaskId: number }>(
      parse((await exported(walls, "luogu", more))["config.yml"]),
    );
    return [0, 1].map((id) =>
      cases.filter((one) => one.subtaskId === id).map(({ score }) => score)
    );
  };
  // With 15 s there is room for 24 cases, so the points do not divide evenly.
  const limits = { seconds: 15, mebibytes: 256 };
  for (const scores of [await scoresOf({}), await scoresOf({ limits })]) {
    assert.deepEqual(scores.map((some) => some.reduce((sum, score) => sum + score)), [30, 70]);
    assert.ok(scores.flat().every((score) => score >= 1));
  }
  const scored = await scoresOf({ limits, isScored: true });
  assert.deepEqual(scored.map((some) => new Set(some)), [new Set([30]), new Set([70])]);
});

Deno.test("Hydro's subtasks are all or nothing, and fit its 60 s in every language", async () => {
  const { time, time_limit_rate: rates, subtasks } = parse(
    (await exported(walls, "hydro"))["walls/testdata/config.yaml"],
  );
  // The languages to which Hydro's setting.yaml gives a rate of 2.
  assert.deepEqual(rates, { "java": 1, "kt": 1, "kt.jvm": 1 });
  assert.partialDeepStrictEqual(subtasks, [{ score: 30, type: "min" }, { score: 70, type: "min" }]);
  assert.deepEqual([time, subtasks[0].cases.length + subtasks[1].cases.length], ["2000ms", 30]);
});

Deno.test("Hydro carries each language's limits, and the slowest language fits its 60 s", async () => {
  const languages = { seconds: { python: 5, java: 3 }, mebibytes: { java: 1024 } };
  const limits = { seconds: 2, mebibytes: 256, languages };
  const files = await exported(walls, "hydro", { limits });
  const config = parse(files["walls/testdata/config.yaml"]);
  assert.partialDeepStrictEqual(config, {
    time: "2000ms",
    time_limit_rate: { "py.py3": 2.5, "py.pypy3": 2.5, "java": 1.5 },
    memory_limit_rate: { java: 2 },
  });
  assert.equal(inputsOf(files).length, 12);
});

Deno.test("separate tests are packed into one input, within a subtask's limits, and one test's list is not", async () => {
  const file = fileOf(
    "T\nrepeat T\n  a b",
    "T: 1..5000\na: 1..1e9\nb: 1..1e9",
    "subtasks: [{ points: 30, values: { T: 1..400, a: 1..99 } }, { points: 70 }]",
  );
  type Test = { a: number; b: number };
  const testsOf = (input: object): Test[] => Object.values(input).find(Array.isArray)!;
  const packsOf = async (solve: (tests: Test[]) => number[]) => {
    const files = await exported(
      problemOf(file, (input: object) => solve(testsOf(input))),
      "icpc",
      {
        isScored: true,
      },
    );
    return Object.keys(files).filter((name) =>
      /group01.*desc/.test(name) && /^pack/.test(files[name])
    )
      .map((name) =>
        [".in", ".ans"].map((end) => files[name.replace(".desc", end)].trim().split("\n"))
      );
  };
  const packs = await packsOf((tests) => tests.map(({ a, b }) => a % b));
  assert.ok(packs.flatMap(([, answers]) => answers).length > 3000);
  for (const [[count, ...lines], answers] of packs) {
    const tests = lines.map((line) => line.split(" ").map(Number));
    assert.ok(+count === tests.length && +count <= 400 && tests.every(([a]) => a <= 99));
    assert.deepEqual(answers, tests.map(([a, b]) => `${a % b}`));
  }
  assert.deepEqual(await packsOf((tests) => [tests.length]), []);
});

Deno.test("where few cases fit, those that convict a wrong solution are kept", async () => {
  const limits = { seconds: 6, mebibytes: 256 };
  const usual = inputsOf(await exported(walls, "hydro", { limits }));
  const rare = inputsOf(await exported(walls, "hydro", { isCapped: false }))
    .findLast((input) => !usual.includes(input))!;
  // Every other case convicts more solutions, but always the same two.
  const wrong = {
    verdicts: { rare: "WA", often: "WA", also: "WA" } as const,
    needSize: {},
    solve: (words: string[], mistake: string) => {
      const fails = (`${words.join("\n")}\n` === rare) === (mistake === "rare");
      return [fails ? -1 : words.join().split("#").length - 1];
    },
  };
  assert.ok(inputsOf(await exported({ ...walls, wrong }, "hydro", { limits })).includes(rare));
});

Deno.test("a package that would reject right programs or accept slow ones is refused", async () => {
  const slow = {
    ...walls,
    solver: undefined,
    programs: { reference: "brute.py", otherReferences: [] },
  };
  const onlySmall = (input: Uint8Array) => input.length > 900 ? undefined : "1\n";
  const files = { input: "a.in", output: "a.out" };
  for (const format of ["icpc", "hydro", "luogu"]) {
    await assert.rejects(exported({ ...walls, files }, format), /leave out the key files/);
    await assert.rejects(
      exported(slow, format, {}, onlySmall),
      /"brute.py" is too slow for \d+ cases/,
    );
    const unanswered = { ...slow, programs: { otherReferences: [] } };
    await assert.rejects(
      exported(unanswered, format, {}, onlySmall),
      /names no reference, so there is no answer/,
    );
  }
  const long = "1".repeat(33 << 20);
  const wordy = (input: Uint8Array) => input.length > 900 ? long : "1\n";
  await assert.rejects(
    exported(walls, "hydro", {}, wordy),
    /longer than the 32 MiB that Hydro lets/,
  );
});

Deno.test("a row of backticks does not end a sample in Hydro's statement", async () => {
  const files = await exported(walls, "hydro", {}, () => "```\n");
  assert.match(files["walls/problem_en.md"], /^````output1\n```\n````$/m);
});

Deno.test("under a judge's caps, each subtask keeps a case at all of its own limits", async () => {
  const file = fileOf(
    "N K\nboard",
    'N: 1..30\nK: 1..5\nboard: { rows: N, columns: K, cells: ".#" }',
    `name: walls
subtasks:
  - { points: 30, values: { N: 1..4 } }
  - { points: 20, values: { N: 1..17, K: 1..3 } }
  - { points: 50 }`,
  );
  const problem = problemOf(file, ({ board }: { board: string[] }) => [board.length]);
  const limits = { seconds: 20, mebibytes: 256 };
  const inputs = inputsOf(await exported(problem, "hydro", { limits }));
  assert.deepEqual(inputs.map((input) => input.split("\n")[0]), ["4 5", "17 3", "30 5"]);
});
