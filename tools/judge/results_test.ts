import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { contextOf } from "../cases/context.ts";
import { fileOf } from "../format/testing.ts";
import { problemOf } from "../problem/testing.ts";
import type { Pool } from "../run/process/pool.ts";
import type { Run, Runner } from "../run/process/runner.ts";
import { confirmed } from "./results.ts";
import type { Verdict } from "./verdict.ts";

const problem = problemOf(fileOf("N", "N: 1..9"), () => [7]);
const runOf = (output: string) =>
  ({
    stdout: Buffer.from(output),
    stderr: "",
    exitCode: 0,
    seconds: 0,
    cpuSeconds: 0,
  }) as unknown as Run;

/** The verdict that stands after a first one, where further runs print some `outputs` in turn. */
async function after(
  verdict: Verdict,
  first: Partial<Run>,
  isScreened: boolean,
  outputs: string[],
) {
  const runner = { run: () => Promise.resolve(runOf(outputs.shift()!)) } as unknown as Runner;
  const use: Pool["use"] = (work, options) => {
    assert.ok(options?.alone);
    return Promise.resolve(work(runner));
  };
  const result = await confirmed(
    contextOf(problem, { size: 2, use } as Pool),
    { program: { command: [] }, limits: problem.limits },
    {
      case: { group: "search", name: "", about: "", input: Buffer.from("1\n"), expected: "7\n" },
      run: { ...runOf("8"), ...first },
      ruling: { verdict, detail: "" },
    },
    isScreened,
  );
  assert.deepEqual(outputs, []);
  return result?.ruling.verdict;
}

Deno.test("a time that is only just over gets one more run, alone", async () => {
  assert.equal(await after("TLE", {}, false, ["7"]), "AC");
  assert.equal(await after("TLE", { stopped: "cpu" }, false, []), "TLE");
});

Deno.test("a forked run's failure counts if one of six ordinary runs repeats it", async () => {
  assert.equal(await after("WA", { isForked: true }, true, [..."777778"]), "WA");
  assert.equal(await after("WA", { isForked: true }, true, [..."777777"]), "AC");
});

Deno.test("an ordinary run's failure stands, once the answers are confirmed", async () => {
  assert.equal(await after("WA", {}, true, []), "WA");
});
