/** Forked runs, with a script in place of a fork server. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { contextOf } from "../../cases/context.ts";
import { fileOf } from "../../format/testing.ts";
import { results } from "../../judge/results.ts";
import { printed } from "../../problem/compare.ts";
import { problemOf } from "../../problem/testing.ts";
import { cutoffsFor } from "../limits.ts";
import { OrdinaryRunner } from "../process/ordinary.ts";
import { Pool } from "../process/pool.ts";
import type { Program } from "../process/runner.ts";
import { Screen } from "./screen.ts";

const LIMITS = { seconds: 20, mebibytes: 64 };
const SERVER = `const cwd = Deno.env.get("GRIDPROOF_FOLDER");
const args = ["-c", "exec <../input >>../output; " + Deno.args[0]];
while (Deno.stdin.readSync(new Uint8Array(1))) {
  const { code } = new Deno.Command("sh", { args, cwd }).outputSync();
  console.log(256 * code + " 1 1");
}`;

/** It runs `script`, or when it is forked `forked`. */
function program(script: string, forked = script): Program {
  const command = ["sh", "-c", 'exec "$@" <&3 >&4', "sh", Deno.execPath(), "eval", SERVER, forked];
  const asServer = () => Promise.resolve({ command });
  return {
    command: ["sh", "-c", script],
    forkable: { name: "a.sh", runtime: "native" as const, asServer },
  };
}

async function runs(program: Program, ...inputs: string[]) {
  using ordinary = new OrdinaryRunner();
  await using screen = new Screen();
  const all = await Array.fromAsync(
    inputs.values().map((input) =>
      screen.forking(ordinary).run(program, Buffer.from(input), cutoffsFor(LIMITS))
    ),
  );
  return {
    outputs: all.map(({ stdout }) => printed(stdout)),
    forked: all.map(({ isForked }) => !!isForked),
    notes: screen.notes,
  };
}

Deno.test("forked runs stand once an ordinary one has agreed, and each sees only its own input", async () => {
  const inputs = ["1234567\n", "1234\n", "1\n"];
  assert.deepEqual(await runs(program("cat"), ...inputs), {
    outputs: inputs,
    forked: [false, true, true],
    notes: [],
  });
});

Deno.test("a program whose forked run prints or ends differently is not forked again", async () => {
  for (const forked of ["echo 9", "cat; exit 1"]) {
    const { outputs, notes, ...ways } = await runs(program("cat", forked), "1\n", "2\n");
    assert.deepEqual([outputs, ways.forked], [["1\n", "2\n"], [false, false]]);
    assert.match(`${notes}`, /^"a.sh" gave two different results on the input 1\./);
  }
});

Deno.test("an answer that is too long for a forked run comes whole from an ordinary one", async () => {
  const { outputs: [output], notes } = await runs(program("head -c 17000000 /dev/zero"), "");
  assert.deepEqual([output.length, notes], [17e6, []]);
});

Deno.test("a forked failure counts only if ordinary runs repeat it", async () => {
  const problem = problemOf(fileOf("N", "N: 1..9"), ({ N }: { N: number }) => [N]);
  const cases = ["1\n", "2\n", "3\n"].map((expected) => ({
    group: "search" as const,
    name: "",
    about: "",
    input: Buffer.from(expected),
    expected,
  }));
  for (const [ordinary, verdict, notes] of [["cat", "AC", 1], ["tr 2 7", "WA", 0]] as const) {
    using pool = new Pool(1);
    await using screen = new Screen();
    const trial = { program: program(ordinary, "tr 2 7"), limits: LIMITS, screen };
    const [, second] = await Array.fromAsync(results(contextOf(problem, pool), trial, cases));
    assert.deepEqual([second.ruling.verdict, second.run.isForked, screen.notes.length], [
      verdict,
      undefined,
      notes,
    ]);
  }
});
