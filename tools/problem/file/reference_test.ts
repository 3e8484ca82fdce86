/** What a verdict rests on where the reference is slow, prints much, or is the program itself. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { contextOf } from "../../cases/context.ts";
import { testsIn } from "../../cases/folder.ts";
import { caseOf } from "../../cases/make.ts";
import { savedCases } from "../../cases/saved.ts";
import { suiteOf } from "../../cases/suite.ts";
import { call, outcomeOf } from "../../commands/testing.ts";
import { fileOf } from "../../format/testing.ts";
import { judgeOnce } from "../../judge/run.ts";
import type { Runner } from "../../run/process/runner.ts";
import { scratch } from "../../testing.ts";
import { problemOf } from "../testing.ts";
import type { Patience } from "./reference.ts";
import { prepared } from "./testing.ts";

const FILE = "input: N\nvalues:\n  N: 1..9\nreference: r.js\n";
const ON_ONE = ["p.yaml", "--cases", "a.in", "--shrink-time", "0"];

Deno.test("the limit on output follows from the answer", async () => {
  using folder = scratch({
    "p.yaml": `${FILE}time-limit: 20`,
    "r.js": "Deno.pid; console.log('y'.repeat(17 << 20))",
    "a.in": "1\n",
  });
  const on = (script: string) => outcomeOf(folder, ...ON_ONE, "--", "sh", "-c", script);
  const { verdict, unchecked } = await on(`head -c ${17 << 20} /dev/zero | tr '\\0' y`);
  assert.deepEqual([verdict, unchecked], ["AC", 0]);
  assert.equal((await on("yes")).failure.detail, "printed more than 50 MiB");
});

Deno.test("a reference is hurried only in a search, and keeps nobody waiting for a test of theirs", async () => {
  using it = await prepared("reference: r.js", { "r.js": "Deno.pid", "t/a.in": "1\n" });
  const given: number[] = [];
  const run: Runner["run"] = (_, __, { cpuSeconds }) => {
    given.push(+cpuSeconds.toFixed(1));
    return Promise.resolve({ exitCode: 0, stdout: Buffer.from("1"), cpuSeconds: 0 } as never);
  };
  const make = () => Promise.resolve({ input: Buffer.from("1\n") });
  for (
    const recipe of [
      ...savedCases(it, await testsIn(`${it.folder.path}/t`, assert.fail), "own"),
      ...(["test", "fullSize", "search"] as const).map((group) => ({
        group,
        name: "",
        about: "",
        make,
      })),
    ]
  ) await caseOf(it, recipe, { run, folder: "" });
  await it.oracle.answers(Buffer.from("1\n"), { run, folder: "" }, "suite");
  assert.deepEqual(given, [10, 2, 2, 0.5, 20]);
});

Deno.test("judge --all waits as long for the reference as mark does", async () => {
  using it = await prepared("");
  const problem = problemOf(fileOf("N", "N: 1..2"), () => []);
  const [mark, all]: Patience[][] = [[], []];
  const asking = (log: typeof mark) => {
    const context = contextOf(problem, it.pool);
    context.oracle.answers = (
      _,
      __,
      patience,
    ) => (log.push(patience), Promise.resolve({ expected: "1\n" }));
    return context;
  };
  await suiteOf(asking(mark));
  const terms = { limits: problem.limits };
  await judgeOnce(asking(all), { solution: ["echo", "1"], terms, all: true, shrinkSeconds: 0 });
  assert.ok(mark.includes("suite"));
  assert.deepEqual(all, mark);
});

Deno.test("a program that is the reference, or a copy of it, gets no confident AC", async () => {
  const source = "Deno.pid;\nconsole.log('1');\n";
  using folder = scratch({
    "p.yaml": FILE,
    "r.js": source,
    "copy.js": source.replaceAll("\n", "\r\n\r\n"),
    "other.js": source.replace("console", "  console"),
    "a.in": "1\n",
  });
  const isWarned = async (...program: string[]) =>
    /is the reference itself/.test((await outcomeOf(folder, ...ON_ONE, ...program)).warnings[0]);
  const programs = [["r.js"], ["copy.js"], ["--", Deno.execPath(), "run", "r.js"], ["other.js"]];
  assert.deepEqual(await Array.fromAsync(programs, (words) => isWarned(...words)), [
    true,
    true,
    true,
    false,
  ]);
  Deno.writeTextFileSync(`${folder.path}/a.out`, "1\n");
  assert.equal(await isWarned("r.js"), false);
});

Deno.test("an answer that is not UTF-8 is refused, since other bytes would pass for it", async () => {
  using folder = scratch({
    "p.yaml": FILE,
    "q.yaml": FILE.replace(/reference.*/, ""),
    "r.js": "Deno.stdout.writeSync(Uint8Array.of(0xc4))",
    "a.in": "1\n",
    "a.out": Uint8Array.of(0xc4),
  });
  for (
    const [file, message] of [["p.yaml", /"r.js" printed text that is not UTF-8/], [
      "q.yaml",
      /"a.out" is not UTF-8/,
    ]] as const
  ) {
    const { status, stderr } = await call(
      folder,
      "judge",
      file,
      "--cases",
      "a.in",
      "--",
      "printf",
      "\\305",
    );
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

Deno.test("a sample that the reference agrees with keeps all its lines", async () => {
  const answer = "~~~\n\n~ ~\n~~~\n";
  using it = await prepared("reference: r.js", {
    "r.js": `Deno.pid; console.log(${JSON.stringify(answer.trim())})`,
    "s/1.in": "1\n",
    "s/1.out": answer,
  });
  const [{ make }] = savedCases(
    it,
    await testsIn(`${it.folder.path}/s`, assert.fail),
    "sample",
  );
  assert.equal((await it.pool.use(make))!.expected, answer);
});

Deno.test("a reference in JavaScript gets no argument", async () => {
  using it = await prepared("reference: r.js", { "r.js": "console.log(`${Deno.args.length}`)" });
  const { expected } = await it.pool.use((runner) =>
    it.oracle.answers(Buffer.from("1\n"), runner, "usual")
  );
  assert.equal(expected, "0\n");
});
