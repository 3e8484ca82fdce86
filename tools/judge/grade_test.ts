import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { contextFor } from "../cases/testing.ts";
import { limitsFromFlags } from "../commands/flags.ts";
import { fileOf } from "../format/testing.ts";
import { printed } from "../problem/compare.ts";
import { problemOf } from "../problem/testing.ts";
import { limitsOfSource } from "../run/limits.ts";
import type { Program, Runner } from "../run/process/runner.ts";
import { grade, onSuite } from "./grade.ts";
import { hintsOn } from "./hints.ts";

const problem = problemOf(
  fileOf("N", "N: 1..9", "subtasks: [{ points: 20 }, { points: 30 }, { points: 50 }]"),
  () => [],
);

/** A program here is its verdict on each case. */
const runner = {
  run: ({ command }: Program, input: Uint8Array) => {
    const verdict = command[+printed(input)];
    return {
      stdout: verdict === "AC" ? input : new Uint8Array(),
      stderr: "ImportError: numpy",
      stderrStart: "",
      exitCode: +(verdict === "RE"),
      stopped: verdict === "TLE" ? "cpu" : undefined,
      seconds: 0,
      cpuSeconds: 0,
    };
  },
} as unknown as Runner;
const context = contextFor(problem, runner);

/** Each case is given by its subtasks. */
function graded(cases: number[][], verdicts: string, withPyPy?: string) {
  const suite = cases.map((subtasks, at) => ({
    ...{ group: "small" as const, name: `${at}`, about: "", subtasks },
    ...{ input: Buffer.from(`${at}\n`), expected: `${at}\n` },
  }));
  const faster = withPyPy ? () => Promise.resolve({ command: withPyPy.split(" ") }) : undefined;
  const program = { command: verdicts.split(" "), faster };
  return grade(context, program, { limits: problem.limits }, onSuite(context, suite));
}

Deno.test("a case is skipped only once all its subtasks are lost", async () => {
  const { score, marks } = await graded([[1, 2], [0], [0, 1], [0, 1], [2]], "AC WA WA AC AC");
  assert.deepEqual([score.total, marks.map((mark) => mark.case.name).join("")], [50, "0124"]);
});

Deno.test("a source gets its language's limits, unless a flag gives one for all", () => {
  const { limits } = problemOf(
    fileOf(
      "N",
      "N: 1..9",
      "time-limit: { default: 1, python: 3000ms }\nmemory-limit: { default: 64, java: 1GB }",
    ),
    () => [],
  );
  const of = (path: string, flags = {}) => {
    const { seconds, mebibytes } = limitsOfSource(limitsFromFlags(limits, flags), path);
    return `${seconds} ${mebibytes}`;
  };
  assert.deepEqual(["a.PY", "A.java", "a.cc", "a.pas"].map((path) => of(path)), [
    "3 64",
    "1 1024",
    "1 64",
    "1 64",
  ]);
  assert.deepEqual(["a.py", "A.java"].map((path) => of(path, { "time-limit": 2 })), [
    "2 64",
    "2 1024",
  ]);
  for (
    const [limit, message] of [
      ["{ python: 3 }", /time-limit needs a default/],
      ["{ default: 1, pyton: 3 }", /did you mean "python"/],
      ["{ default: 1, java: fast }", /time-limit needs a number/],
    ] as const
  ) {
    assert.throws(
      () => problemOf(fileOf("N", "N: 1..9", `time-limit: ${limit}`), () => []),
      message,
    );
  }
});

Deno.test("after a TLE a score is the better of CPython's and PyPy's, and never a mix", async () => {
  for (
    const [cpython, pypy, expected] of [
      ["AC AC TLE", "AC AC AC", [100, "AC", true]],
      ["AC AC TLE", "AC AC WA", [50, "WA", true]],
      ["AC AC TLE", "RE AC AC", [80, "RE", true]],
      ["AC TLE AC", "AC AC RE", [70, "TLE", false]],
      ["AC AC TLE", "AC AC TLE", [50, "TLE", false]],
      ["AC AC WA", "AC AC AC", [50, "WA", false]],
    ] as const
  ) {
    const { score, verdict, isPyPy } = await graded([[0], [1], [2]], cpython, pypy);
    assert.deepEqual([score.total, verdict, !!isPyPy], expected, `${cpython}, ${pypy}`);
  }
});

Deno.test("a TLE that PyPy cannot help says why", async () => {
  const { failure, trial } = await graded([[0]], "TLE", "RE");
  assert.match(
    `${hintsOn(failure!, trial!)}`,
    /With PyPy it gets RE \(ImportError: numpy\)/,
  );
});
