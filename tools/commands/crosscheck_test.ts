import assert from "node:assert/strict";
import { exec, GRIDPROOF, scratch } from "../testing.ts";

const INPUT = "2\n1 1\n2 2\n..\n..\n";

function crosscheck(files: Record<string, string>, ...program: string[]) {
  using folder = scratch(files);
  const { status, stdout } = exec(
    [...GRIDPROOF, "crosscheck", "--fixtures", ".", "--", ...program],
    { cwd: folder.path },
  );
  return [status, ...stdout.trimEnd().split("\n")];
}

Deno.test("the cross-check passes a right fixture", () => {
  assert.deepEqual(crosscheck({ "bishop/a.in": INPUT, "bishop/a.out": "1\n" }), [
    0,
    "ok   bishop/a",
    "1 passed, 0 failed",
  ]);
});

Deno.test("the cross-check fails a wrong answer, a lone file and an unknown folder", () => {
  const files = {
    "bishop/a.in": INPUT,
    "bishop/a.out": "2\n",
    "bishop/b.in": INPUT,
    "bishop/c.out": "1\n",
    "other/a.in": "",
  };
  assert.deepEqual(crosscheck(files), [
    1,
    "FAIL bishop/a: solver: wrong answer, answer 1: expected 2, got 1",
    "FAIL bishop/b: b.out is missing",
    "FAIL bishop/c: c.in is missing",
    "FAIL other: no problem has this name",
    "0 passed, 4 failed",
  ]);
});

Deno.test("the reference catches a solver and a fixture that are wrong together", () => {
  assert.deepEqual(crosscheck({ "bishop/a.in": INPUT, "bishop/a.out": "2\n" }, "echo", "2"), [
    1,
    "FAIL bishop/a: reference: answer 1: expected 2, got 1",
    "0 passed, 1 failed",
  ]);
});

Deno.test("the cross-check fails when it finds no fixtures", () => {
  assert.deepEqual(crosscheck({}), [1, "FAIL .: no fixtures", "0 passed, 1 failed"]);
});
