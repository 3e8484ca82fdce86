import assert from "node:assert/strict";
import { join } from "node:path";
import { SOLUTIONS } from "../bench/judge.ts";
import { exec, FIXTURES, GRIDPROOF, judged, toolsOnly } from "../testing.ts";

const BENCH = [...GRIDPROOF, "bench", "misholovac", "--scale", "0.01", "--runs", "1"];

Deno.test("the benchmark reports each program, and fails one that disagrees", () => {
  const { status, stdout, stderr } = exec([...BENCH, "--family", "open", "--", "echo", "7"]);
  assert.equal(status, 1);
  assert.match(stdout, /^misholovac, size 5, seed 1\n.*gridproof +\d.*floor +\d.*yours .* failed/s);
  assert.match(stderr, /open, yours: wrong answer/);
  assert.doesNotMatch(stderr, /, gridproof:/);
});

Deno.test("without g++ the benchmark says so, and runs the rest", () => {
  const { status, stdout, stderr } = exec([...BENCH, "--family", "open"], {
    env: { PATH: "/nowhere" },
  });
  assert.equal(status, 0);
  assert.match(stdout, /x floor\nopen +gridproof .* 1\.00 +[\d.]+\n +floor .* 1\.00\n/);
  assert.match(stderr, /g\+\+ is not installed/);
});

Deno.test("the judge's benchmark gives a rate in an installed language, and names the others", () => {
  using bin = toolsOnly("gcc", "as", "ld", "time");
  const { status, stdout, stderr } = exec([...GRIDPROOF, "bench", "--small-cases"], {
    env: { PATH: bin.path },
  });
  assert.equal(status, 0);
  assert.match(stdout, /^job +ours\nsmall cases a second in C +[1-9]\d*\n$/);
  assert.match(stderr, /leaving out small cases a second in Java: .*install a JDK/);
});

Deno.test("the benchmark's solution in each language passes the samples", () => {
  const path = join(FIXTURES, "examples", "wallbreak");
  for (const source of Object.values(SOLUTIONS)) {
    assert.equal(judged({ path }, "wallbreak.yaml", source, "--cases", "samples").verdict, "AC");
  }
});
