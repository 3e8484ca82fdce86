/** The cases and the shrinker against the wrong solutions. */
import assert from "node:assert/strict";
import { fileOf } from "../format/testing.ts";
import { judging } from "../judge/testing.ts";
import { printed } from "../problem/compare.ts";
import { boardSize } from "../problem/input.ts";
import { problemOf, PROBLEMS } from "../problem/testing.ts";
import { fixedCases } from "./fixed.ts";
import { withSubtasks } from "./suite.ts";
import { contextFor, made } from "./testing.ts";

const [bishop, , portal] = PROBLEMS;

Deno.test("shrinking never trades one verdict for another", async () => {
  const trial = judging(bishop, ([size]) => +size >= 4 ? [-7] : assert.fail());
  const { ruling: { verdict }, case: { input, shrunk } } = await trial.shrink(
    (await trial.firstFailure((await fixedCases(contextFor(bishop)))[0]))!,
  );
  assert.deepEqual([verdict, boardSize(bishop, input), shrunk], ["WA", "4 x 4", "fully"]);
});

Deno.test("traps come turned and mirrored", async () => {
  const names = (await fixedCases(contextFor(bishop)))[0].map(({ name }) => name).filter((name) =>
    name.startsWith("cross-a-visited-square")
  );
  assert.equal(names.length, 8);
  assert.ok(names.includes("cross-a-visited-square, turned 90, mirrored"));
});

Deno.test("each subtask has cases at its own limit, which catch every small mistake that can show there", async () => {
  const wrong = portal.wrong!;
  const context = contextFor(portal);
  const fixed = (await fixedCases(context)).flat().filter(({ group }) => group !== "fullSize");
  const cases = await Array.fromAsync(
    await made(context, fixed),
    (one) => withSubtasks(context, one, undefined!),
  );
  for (const [at, side] of [10, 100, 500].entries()) {
    const own = cases.filter(({ subtasks }) => subtasks.includes(at));
    assert.ok(own.some(({ input }) => boardSize(portal, input) === `${side} x ${side}`));
    const cannotShow = at === 2 ? /void|carries-on|last-map|outer-wall/ : /^$/;
    for (
      const mistake of Object.keys(wrong.verdicts).filter((name) =>
        !wrong.needSize[name] && !cannotShow.test(name)
      )
    ) {
      assert.ok(
        await judging(portal, (words) => wrong.solve(words, mistake)).firstFailure(own),
        `${mistake} in ${at + 1}`,
      );
    }
  }
});

Deno.test("the search varies earlier cases, and so reaches an answer that no family has", async () => {
  // Random boards are never one cell away from checkers, and the family of checkers is exact.
  const flaws = (rows: string[]) =>
    rows.flatMap((row, above) => [...row].filter((cell, left) => cell !== ".#"[(above + left) % 2]))
      .length;
  const problem = problemOf(
    fileOf("board", 'board: { rows: 9, columns: 9, cells: ".#" }'),
    ({ board }: { board: string[] }) => [Math.min(2, flaws(board))],
  );
  const trial = judging(problem, (rows) => [flaws(rows) < 2 ? 0 : 2]);
  const { name, input } = (await trial.search(1, { count: 1000 }))!.case;
  assert.match(name, /^variation/);
  assert.equal(flaws(printed(input).trim().split("\n")), 1);
});
