/** The search and the shrinker against the wrong solutions. */
import assert from "node:assert/strict";
import { libraryOf } from "@gridproof/grid-core/kit";
import { judging, kept } from "../judge/testing.ts";
import { PROBLEMS } from "../problem/built_in.ts";
import { lines } from "../problem/compare.ts";
import { boardSize } from "../problem/input.ts";
import { Search } from "./search.ts";

for (const problem of PROBLEMS.filter(({ wrong }) => wrong)) {
  const wrong = problem.wrong!;

  Deno.test(`${problem.name}: the search alone catches each small mistake, which is then shrunk`, async () => {
    for (const seed of [1, 2]) {
      const cases = await kept(problem, new Search(problem, seed).cases().take(500));
      assert.equal(await judging(problem, wrong.solve).firstFailure(cases), undefined);
      for (const [mistake, verdict] of Object.entries(wrong.verdicts)) {
        if (wrong.needSize[mistake]) continue;
        const trial = judging(problem, (words) => wrong.solve(words, mistake));
        const first = await trial.firstFailure(cases);
        assert.equal(first?.verdict, verdict, mistake);
        const { input, expected } = await trial.shrink(first);
        assert.ok(boardSize(problem, input).split(" x ").every((side) => +side <= 10), mistake);
        assert.equal(
          expected,
          lines(
            problem.solver.reference!(libraryOf(problem.solver).parse(input, { strict: true })),
          ),
        );
        assert.ok(expected.split("\n").length <= 3, mistake);
      }
    }
  });
}
