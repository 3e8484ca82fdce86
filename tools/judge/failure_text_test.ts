import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { fileOf } from "../format/testing.ts";
import { problemOf } from "../problem/testing.ts";
import { describeFailure } from "./failure_text.ts";
import type { Result } from "./trial.ts";

function described(file: string, input: string, expected: string, output: string) {
  const problem = problemOf(file, () => []);
  const failure = {
    case: { name: "", about: "", input: Buffer.from(input), expected, shrunk: "fully" },
    run: { stdout: Buffer.from(output), stderr: "", stderrStart: "" },
    ruling: { verdict: "WA", detail: "" },
  } as unknown as Result;
  return describeFailure(problem, failure, { program: { command: [""] }, limits: problem.limits })
    .join("\n");
}

const COLUMN = fileOf("N\nrepeat N\n  x", "N: 1..999\nx: 0..9");

Deno.test("a short input is shown whole, however many or long its lines", () => {
  assert.ok(
    described(COLUMN, `50\n${"7\n".repeat(50)}`, "1\n", "2\n").includes("  7\n".repeat(50)),
  );
  const word = "a".repeat(150);
  assert.ok(
    described(fileOf("S", "S: { letters: ab, length: 150 }"), `${word}\n`, "1\n", "2\n").includes(
      word,
    ),
  );
  assert.match(
    described(COLUMN, `500\n${"7\n".repeat(500)}`, "1\n", "2\n"),
    /N = 500, 1,004 bytes; too long/,
  );
});

Deno.test("the outputs are shown from the first line that is wrong", () => {
  const start = "1 1\n".repeat(9);
  assert.match(
    described(COLUMN, "1\n7\n", `${start}1 2\n3\n`, `${start}1 5\n3\n`),
    /Expected output:\n {2}From line 10:\n {2}1 2\n {2}3\nYour output:\n {2}From line 10:\n {2}1 5\n {2}3$/,
  );
  assert.match(
    described(COLUMN, "1\n7\n", `${start}3\n`, start),
    /Your output:\n {2}From line 9:\n {2}1 1$/,
  );
  assert.match(
    described(COLUMN, "1\n7\n", "1\n2\n3\n4\n5\n6\n", "1 2 3 4 5 7\n"),
    /Expected output:\n {2}From line 6:\n {2}6\nYour output:\n {2}1 2 3 4 5 7$/,
  );
  assert.match(
    described(COLUMN, "1\n7\n", start, `${start}3\n`),
    /Your output:\n {2}From line 10:\n {2}3$/,
  );
});

Deno.test("each test of a shrunk input is drawn with its number, and of many the last", () => {
  const file = fileOf("T\nrepeat T\n  g", 'T: 1..9\ng: { rows: 1, columns: 2, cells: ".#" }');
  const drawn = (tests: number) =>
    `${
      described(file, `${tests}\n${".#\n".repeat(tests)}`, "1\n", "2\n").match(/(?<=\(board )\d/g)
    }`;
  assert.deepEqual([drawn(1), drawn(3), drawn(6)], ["null", "1,2,3", "3,4,5,6"]);
  const withLineEach = described(file, `6\n${".#\n".repeat(6)}`, "1\n".repeat(6), "1 1 1 1 2 1");
  assert.deepEqual(withLineEach.match(/\(board \d\)/g), ["(board 5)"]);
});

Deno.test("a size that each test has anew is given as the most of them", () => {
  const file = fileOf("T\nrepeat T\n  N\n  repeat N\n    x", "T: 1..999\nN: 1..9\nx: 0..9");
  const input = `90\n${"1\n7\n".repeat(89)}2\n7\n7\n`;
  assert.match(described(file, input, "1\n", "2\n"), /T = 90, N up to 2, /);
});
