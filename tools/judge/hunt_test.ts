import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { contextFor } from "../cases/testing.ts";
import { fileOf } from "../format/testing.ts";
import { printed } from "../problem/compare.ts";
import { problemOf } from "../problem/testing.ts";
import type { Cutoffs, Run } from "../run/process/runner.ts";
import { withGrowth } from "./growth.ts";
import { huntResults } from "./hunt.ts";
import { reportJson } from "./report.ts";
import type { Result } from "./trial.ts";

const trial = { program: { command: [] }, limits: { seconds: 2, mebibytes: 256 } };

/** Hunts a made-up program. `timesOf` gives its CPU time and its time by the clock. */
async function hunted(
  file: string,
  timesOf: (input: string) => [number, number?],
  slowest = "",
  count?: number,
  answerTo = (_input: string) => "1",
) {
  const run = (_: unknown, input: Uint8Array, cutoffs: Cutoffs) => {
    const [cpuSeconds, seconds = cpuSeconds] = timesOf(printed(input));
    const stopped = cpuSeconds > cutoffs.cpuSeconds ? "cpu" : undefined;
    const ending = {
      stdout: Buffer.from(answerTo(printed(input))),
      stderr: "",
      stderrStart: "",
      exitCode: 0,
    };
    return Promise.resolve(
      { ...ending, cpuSeconds, seconds, stopped, mebibytes: 1 } as unknown as Run,
    );
  };
  const context = contextFor(problemOf(file, () => [1]), { run });
  const given = { name: "given", input: Buffer.from(slowest), reach: new Map() };
  const first = { case: given, run: { cpuSeconds: slowest ? 1.8 : 0.01 } } as unknown as Result;
  const passed: Result[] = [];
  for await (const result of huntResults(context, trial, { seed: 1, count }, first)) {
    if (result.ruling.verdict === "AC") passed.push(result);
    else return { passed, failure: await withGrowth(context, trial, result) };
  }
  return { passed };
}

const QUERIES = fileOf("Q\nrepeat Q\n  x", "Q: 1..3000\nx: 1..999");
const repeatsIn = (input: string) => input.match(/^500$/gm)?.length ?? 0;

Deno.test("a hunted TLE says what the input is like, and how the time grew", async () => {
  const timesOf = (input: string): [number] => [10 * (repeatsIn(input) / 3000) ** 2];
  const { failure } = await hunted(QUERIES, timesOf, "");
  assert.equal(failure!.ruling.detail, "ran for more than 2 s");
  assert.equal(failure!.case.about, "x always in the middle of its range; otherwise random values");
  assert.equal(printed(failure!.case.input), `3000\n${"500\n".repeat(3000)}`);
  assert.match(failure!.ruling.growth!, /0.41 s at 20% .* 2.02 s at 45% .* about 4 times as long/);
  assert.deepEqual(await hunted(QUERIES, timesOf, "", 200), { passed: [] });
});

Deno.test("no growth is stated where a shorter input of the kind took longer", async () => {
  const timesOf = (input: string): [number] => {
    const repeats = repeatsIn(input);
    return [repeats === 3000 ? 9 : repeats > 1000 && repeats < 1500 ? 0.01 : repeats / 3000];
  };
  const { failure } = await hunted(QUERIES, timesOf, "");
  assert.equal(failure!.ruling.verdict, "TLE");
  assert.equal(failure!.ruling.growth, undefined);
});

Deno.test("a hunted TLE must come again, by a wide margin or on a machine that is not busy", async () => {
  const verdictOn = async (...times: [number, number?][]) => {
    const timesOf = (input: string): [number, number?] =>
      repeatsIn(input) === 3000 && times.shift() || [repeatsIn(input) / 1e4];
    const { failure } = await hunted(QUERIES, timesOf);
    assert.deepEqual(times, []);
    return failure?.ruling.verdict ?? "AC";
  };
  assert.equal(await verdictOn([9], [1.9]), "AC");
  assert.equal(await verdictOn([9], [2.1], [1.9]), "AC");
  const waiting = (input: string): [number, number?] =>
    repeatsIn(input) === 3000 ? [3.9, 8] : [repeatsIn(input) / 1e4];
  const { passed, failure } = await hunted(QUERIES, waiting);
  assert.equal(failure, undefined);
  assert.ok(passed.some(({ run }) => run.cpuSeconds === 3.9));
  assert.equal(await verdictOn([9], [2.1], [2.1]), "TLE");
  assert.equal(await verdictOn([9], [4.1, 8]), "TLE");
});

Deno.test("an AC says if it went over the limit on a busy machine, or came near it", () => {
  const risksAt = (cpuSeconds: number) => {
    const slowest = { case: { name: "a" }, run: { cpuSeconds, seconds: 9 } };
    const grade = { verdict: "AC", trial, marks: [] };
    const report = { problem: {}, grade, outcome: { slowest }, weaknesses: [] };
    return `${(reportJson(report as never) as { risks: string[] }).risks}`;
  };
  assert.match(risksAt(2.1), /^it went over the time limit while the machine was busy/);
  assert.equal(risksAt(1.5), "it needs 75% of the time limit");
  assert.equal(risksAt(1.4), "");
});

Deno.test("the slowest case is turned, wherever it came from", async () => {
  const file = fileOf("g", 'g: { rows: 3, columns: 3, cells: "abcdefghi" }');
  const { failure } = await hunted(
    file,
    (input) => [input === "ghi\ndef\nabc\n" ? 9 : 0],
    "abc\ndef\nghi\n",
  );
  assert.equal(failure!.case.name, "given, flipped top to bottom");
});

Deno.test("a wrong answer on a probe ends the hunt", async () => {
  const answerTo = (input: string) => repeatsIn(input) > 9 && repeatsIn(input) < 3000 ? "2" : "1";
  const { failure } = await hunted(QUERIES, () => [0], "1\n1\n", undefined, answerTo);
  assert.equal(failure!.ruling.verdict, "WA");
  assert.match(failure!.case.name, /^probe/);
});

Deno.test("once its time is up, a hunt runs only its best find", async () => {
  let [now, runs] = [0, 0];
  performance.now = () => now;
  try {
    const { passed } = await hunted(QUERIES, () => (runs++, now += 2000, [0.01]));
    assert.equal(passed.length, 1);
    assert.ok(runs < 15, `${runs}`);
  } finally {
    Reflect.deleteProperty(performance, "now");
  }
});
