import assert from "node:assert/strict";
import { exec, GRIDPROOF } from "../testing.ts";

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
