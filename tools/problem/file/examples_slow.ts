/**
 * Each example's mistakes are convicted by the general cases, and another right program is
 * accepted. This is the gate for a change to the generator or the search.
 */
import assert from "node:assert/strict";
import { join } from "node:path";
import type { Case } from "../../cases/case.ts";
import { list } from "../../files.ts";
import { grade } from "../../judge/grade.ts";
import { results } from "../../judge/results.ts";
import { judgeOnce } from "../../judge/run.ts";
import { hasFailed, type Result, type Trial } from "../../judge/trial.ts";
import { withContext } from "../../judge/with_context.ts";
import { exec, FIXTURES, GRIDPROOF, gridproof, judged, scratch } from "../../testing.ts";
import { boardSize } from "../input.ts";
import { load } from "./load.ts";

const EXAMPLES = join(FIXTURES, "examples");
/** These fail only on large cases, which no seed changes. */
const NEED_FULL_SIZE = /^(16-bit-count|32-bit-co|stops-a|infinity|tries-every|slow-)/;

for (const name of list(EXAMPLES).filter((name) => !name.includes("."))) {
  const file = join(EXAMPLES, name, `${name}.yaml`);
  const problem = load(file);
  if (problem.solutions.length > 0) {
    Deno.test(`${name}: its declarations hold`, () => {
      const { status, stdout } = gridproof({ path: "." }, "check", file, "--count", "0");
      assert.equal(status, 0, stdout);
    });
    continue;
  }

  const { large = [], small = [] } = Object.groupBy(
    list(join(EXAMPLES, name, "wrong")),
    (mistake) => NEED_FULL_SIZE.test(mistake) ? "large" : "small",
  );

  // Making the full-size cases takes most of the time, so these programs share them.
  Deno.test(`${name}: a right program is accepted up to full size, and large mistakes are not`, () =>
    withContext(problem, {}, async (context) => {
      const [terms, cases] = [{ limits: problem.limits }, [] as Case[]];
      const { grade: { verdict }, evidence } = await judgeOnce(context, {
        solution: join(EXAMPLES, name, "right.cpp"),
        terms,
        search: { seed: 1, count: 60, lastFailure: [] },
        all: false,
        shrinkSeconds: 0,
        listener: { onResult: (result) => cases.push(result.case), onPyPy: assert.fail },
      });
      assert.equal(verdict, "AC");
      for (const { name, reached, limit } of evidence.sizes) assert.equal(reached, limit, name);

      async function* untilFailure(trial: Trial): AsyncGenerator<Result> {
        const fixed = cases.filter(({ group }) => group !== "grown" && group !== "hunt");
        for await (const result of results(context, trial, fixed)) {
          if (hasFailed(result)) return yield result;
        }
      }
      for (const mistake of large) {
        const source = join(EXAMPLES, name, "wrong", mistake);
        const { verdict } = await grade(context, source, terms, untilFailure);
        assert.equal(verdict, /^(tries-every|slow-)/.test(mistake) ? "TLE" : "WA", mistake);
      }
    }));

  for (const mistake of small) {
    Deno.test(`${name}: ${mistake} is convicted, on five seeds`, () => {
      using folder = scratch();
      // It fails only on more than 20 cells, so it is not shrunk here.
      const needsSize = mistake.startsWith("never-winds");
      const source = join(EXAMPLES, name, "wrong", mistake);
      const convicted = (seed: string, shrinkTime: string) => {
        const flags = ["--seed", seed, "--count", "1500", "--shrink-time", shrinkTime];
        const { verdict, failure } = judged(folder, file, source, ...flags);
        assert.equal(verdict, "WA", `seed ${seed}`);
        return failure.case;
      };
      const first = convicted("1", needsSize ? "0" : "120");
      assert.equal(gridproof(folder, "validate", file, "failure.in").status, 0);
      const [rows, columns] = boardSize(problem, Deno.readFileSync(join(folder.path, "failure.in")))
        .split(" x ");
      const size = columns ? +rows * +columns : folder.read("failure.in").length;
      assert.ok(needsSize || size <= 20, folder.read("failure.in"));
      // Every other case is the same for any seed.
      const isFromSearch = /^variation|, seed (?!1$)/.test(first);
      for (const seed of isFromSearch ? "2345" : "") convicted(seed, "0");
    });
  }
}

Deno.test("a TLE on a full-size graph is reported with a valid input", () => {
  using folder = scratch();
  const [file, source] = ["roads.yaml", "wrong/slow-bellman-ford.cpp"]
    .map((name) => join(EXAMPLES, "roads", name));
  const flags = ["--seed", "1", "--count", "0", "--shrink-time", "0"];
  assert.match(gridproof(folder, "judge", file, source, ...flags).stdout, /^TLE: /m);
  assert.equal(gridproof(folder, "validate", file, "failure.in").status, 0);
});

Deno.test("a validator that refuses nearly all is pointed out", () => {
  using folder = scratch({
    "p.yaml": "input: N\nvalues:\n  N: 1..1e9\nvalidator: v.c\n",
    "v.c": '#include <stdio.h>\nint main() { int n; scanf("%d", &n); return n != 5; }',
  });
  assert.match(
    `${judged(folder, "p.yaml", "--count", "300", "--seed", "1", "--", "true").warnings}`,
    /the validator refused \d+ of/,
  );
});

Deno.test("sixteen million lines are generated and checked in under 512 MiB", () => {
  using folder = scratch({
    "p.yaml":
      "input: |\n  T\n  repeat T\n    Q\n    repeat Q\n      x\nvalues:\n  T: 1..1e4\n  Q: 1..2e5\n  x: 0..9\n",
  });
  const gen = [...GRIDPROOF, "gen", "p.yaml", "--family", "largest"];
  const { stdout, stderr } = exec(["/usr/bin/time", "-f", "%M", ...gen], { cwd: folder.path });
  assert.ok(stdout.split("\n").length > 16e6);
  assert.ok(+stderr < 512 * 1024, stderr);
});
