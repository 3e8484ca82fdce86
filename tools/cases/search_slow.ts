/** The search and the shrinker against the wrong solutions. */
import assert from "node:assert/strict";
import { libraryOf } from "@gridproof/grid-core/kit";
import { judging } from "../judge/testing.ts";
import { lines } from "../problem/compare.ts";
import { boardSize } from "../problem/input.ts";
import { PROBLEMS } from "../problem/testing.ts";
import { exec, GRIDPROOF, scratch } from "../testing.ts";
import { contextFor, searched } from "./testing.ts";

for (const problem of PROBLEMS.filter(({ wrong }) => wrong)) {
  const wrong = problem.wrong!;

  Deno.test(`${problem.name}: the search alone catches each small mistake, which is then shrunk`, async () => {
    for (const seed of [1, 2, 3, 4, 5]) {
      const cases = await searched(contextFor(problem), seed, { floor: 500, count: 500 });
      assert.equal(await judging(problem, wrong.solve).firstFailure(cases), undefined);
      for (const [mistake, verdict] of Object.entries(wrong.verdicts)) {
        if (wrong.needSize[mistake]) continue;
        const trial = judging(problem, (words) => wrong.solve(words, mistake));
        const first = await trial.firstFailure(cases);
        assert.equal(first?.ruling.verdict, verdict, mistake);
        const { input, expected } = (await trial.shrink(first)).case;
        assert.ok(boardSize(problem, input).split(" x ").every((side) => +side <= 10), mistake);
        assert.equal(
          expected,
          lines(
            problem.solver.reference!(libraryOf(problem.solver).parse(input, { strict: true })),
          ),
        );
        assert.ok(expected!.split("\n").length <= 3, mistake);
      }
    }
  });
}

Deno.test("a search does not keep long answers in memory", () => {
  const square = (loop: string) =>
    `#include <stdio.h>\n#include <string.h>\nchar row[5001];
    int main() { int n; scanf("%d", &n); memset(row, 46, n); ${loop} puts(row); }`;
  using folder = scratch({
    "p.yaml": "input: N\nvalues:\n  N: 1..2100\nreference: a.c\n",
    "a.c": square("while (n--)"),
    "b.c": square("for (; n; n--)"),
  });
  const env = { DENO_V8_FLAGS: "--max-old-space-size=100" };
  for (const flag of ["--count=400", "--all"]) {
    const judging = [...GRIDPROOF, "judge", "p.yaml", "b.c", "--seed=1", flag];
    const { status, stderr } = exec(judging, { cwd: folder.path, env });
    assert.equal(status, 0, stderr);
  }
});
