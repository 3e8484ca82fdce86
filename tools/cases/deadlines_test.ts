/** Slow programs, on a clock that each case moves on. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { fileOf } from "../format/testing.ts";
import { searchResults } from "../judge/results.ts";
import { printed } from "../problem/compare.ts";
import { problemOf } from "../problem/testing.ts";
import { inOrder } from "../run/process/in_order.ts";
import type { Run } from "../run/process/runner.ts";
import type { Case, Recipe } from "./case.ts";
import { Deadlines } from "./deadlines.ts";
import { Tally } from "./evidence.ts";
import { fixedCases } from "./fixed.ts";
import { type Progress, searching } from "./schedule.ts";
import { Search } from "./search.ts";
import { contextFor } from "./testing.ts";
import { weaknessesOf } from "./weaknesses.ts";

const problem = problemOf(
  fileOf("N X\nA", "N: 1..300\nX: 1..1e6\nA: { rows: 1, columns: N, numbers: 1..9 }"),
  ({ X }: { X: number }) => [X],
);

async function judged(
  secondsFor: (x: number) => number,
  { count, given = [] }: { count?: number; given?: Recipe[] } = {},
) {
  let now = 0;
  const context = contextFor(problem, {
    run(_, input) {
      const x = +printed(input).split(/\s/)[1];
      now += secondsFor(x);
      return Promise.resolve(
        { stdout: Buffer.from(`${x}`), exitCode: 0, seconds: 0 } as unknown as Run,
      );
    },
  });
  // One case at a time, as on one core.
  const { use } = context.pool;
  let last: Promise<unknown> = Promise.resolve();
  context.pool.use = (work) => (last = last.then(() => use(work))) as never;
  const [quick, atLimits] = await fixedCases(context);
  const deadlines = count ? undefined : new Deadlines(() => now);
  const progress: Progress = {};
  const schedule = { seed: 1, count, deadlines, quick: [...given, ...quick], atLimits };
  const trial = { program: { command: [] }, limits: problem.limits };
  const all = searchResults(context, trial, schedule, progress);
  const cases = await Array.fromAsync(all, (result) => result.case);
  const evidence = { ...new Tally(context, cases).evidence, leftOut: deadlines?.leftOut };
  const [weakness] = weaknessesOf(context, evidence, { fewest: 150 });
  return { cases, seconds: now, weakness, count: progress.countToRepeat };
}

const inputsOf = (cases: Case[]) => new Set(cases.map(({ input }) => printed(input)));

Deno.test("a slow program gets cases of every size in time, and the count brings them all again", async () => {
  const whole = await judged(() => 1, { count: 250 });
  assert.equal(whole.weakness, undefined);
  assert.match((await judged(() => 1.5)).weakness, /tiny cases: \d/);
  for (const each of [0.06, 0.2, 1.5]) {
    const { cases, seconds, weakness, count } = await judged(() => each);
    assert.ok(seconds < 33, `${seconds}`);
    assert.ok(["middle", "fullSize"].every((group) => cases.some((one) => one.group === group)));
    assert.match(
      weakness,
      /^some cases were left out for lack of time \(.*search: \d/,
    );
    assert.equal(count, 250);
    assert.deepEqual(inputsOf(cases).difference(inputsOf(whole.cases)), new Set());
  }
});

Deno.test("a program that is slow only on large numbers gets many cases with small ones", async () => {
  const { cases } = await judged((x) => x > 999 ? 1.5 : 0);
  assert.ok(cases.filter(({ group }) => group === "search").length >= 100);
});

Deno.test("the user's own cases are never left out, and leave time for ours", async () => {
  const given = Array.from({ length: 50 }, (_, at): Recipe => ({
    ...{ group: "own", name: "", about: "" },
    make: () => Promise.resolve({ input: Buffer.from(`1 ${at + 1}\n1\n`) }),
  }));
  const { own, small, fullSize } = Object.groupBy(
    (await judged(() => 1, { given })).cases,
    ({ group }) => group,
  );
  assert.deepEqual([own?.length, small?.length, fullSize?.length], [50, 4, 6]);
});

Deno.test("the last full-size cases do without a reference that is the slower program", () => {
  for (const [referenceSeconds, spared] of [[5, true], [1, false]] as const) {
    let now = 0;
    const deadlines = new Deadlines(() => now);
    const recipe = { group: "fullSize", make: () => {} } as unknown as Recipe;
    deadlines.tell(
      { ...recipe, expected: "", referenceSeconds } as unknown as Case,
      { seconds: 1 } as Run,
    );
    assert.equal(deadlines.inTime(recipe).hasAnswers, false);
    now = 28;
    const { hasAnswers, make } = deadlines.inTime(recipe);
    make(undefined!);
    assert.deepEqual([hasAnswers, deadlines.leftOut], [spared, spared ? { answers: 1 } : {}]);
  }
});

Deno.test("the tiny cases come although forking is given up during the search", async () => {
  const floors = [50, 10];
  const context = contextFor(problem);
  const schedule = {
    count: 50,
    tiny: new Search(context, 2),
    get floor() {
      return floors.shift();
    },
  };
  const attempt = (recipes: Iterable<Recipe>) =>
    inOrder(context.pool, recipes, (one) => Promise.resolve({ case: one as unknown as Case }));
  const cases = await Array.fromAsync(searching(new Search(context, 1), schedule, attempt));
  assert.equal(cases.length, 50 + 20);
});
