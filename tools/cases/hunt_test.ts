import assert from "node:assert/strict";
import { fileOf } from "../format/testing.ts";
import { printed } from "../problem/compare.ts";
import type { Problem } from "../problem/problem.ts";
import { problemOf } from "../problem/testing.ts";
import type { Run } from "../run/process/runner.ts";
import { huntByAnswers } from "./explore.ts";
import { fixedCases } from "./fixed.ts";
import { Hunt, recipeOf } from "./hunt.ts";
import { suiteOf } from "./suite.ts";
import { contextFor, made, searched } from "./testing.ts";

type Lists = { A: number[][]; B: number[][] };

/** How many stretches there are along which A rises while B falls. */
function stretches({ A: [A], B: [B] }: Lists) {
  let length = 0;
  return A.reduce(
    (sum, _, at) => sum + (length = A[at] > A[at - 1] && B[at] < B[at - 1] ? length + 1 : 1),
    0,
  );
}
const list = "{ rows: 1, columns: N, numbers: 1..1e6 }";
const twoLists = (solve: (lists: Lists) => number) =>
  problemOf(
    fileOf("N\nA\nB", `N: 1..2000\nA: ${list}\nB: ${list}`),
    (lists: Lists) => [solve(lists)],
  );
/** No order of one list alone, and no family, comes near it. */
const QUADRATIC = 2000 * 2000 / 9;

async function answersOf(problem: Problem, probes: Parameters<typeof recipeOf>[1][]) {
  const context = contextFor(problem);
  const cases = await made(context, probes.map((probe) => recipeOf(context, probe)));
  return cases.map(({ expected }) => +expected!);
}

for (const [measure, field] of [["seconds", "cpuSeconds"], ["mebibytes", "mebibytes"]] as const) {
  Deno.test(`a hunt climbs to the most ${measure}, which takes two choices at once`, async () => {
    const problem = twoLists(stretches), context = contextFor(problem);
    for (const seed of [1, 2, 3]) {
      const hunt = new Hunt(context, seed, 0.6);
      for (const probe of hunt.probes(300)) {
        const [one] = await made(context, [probe]);
        hunt.tell(one, "", { cpuSeconds: 0, [field]: +one.expected! } as unknown as Run);
      }
      const [most] = await answersOf(problem, [hunt.by(measure)[0]]);
      assert.ok(most > QUADRATIC, `seed ${seed}: ${most}`);
    }
  });
}

Deno.test("a hunt by answers alone beats the families, and gives up with a slow reference", async () => {
  const problem = twoLists(stretches), context = { ...contextFor(problem), forks: false };
  const fixed = await made(context, (await fixedCases(context))[1]);
  assert.ok(fixed.every(({ expected }) => +expected! < QUADRATIC / 10));
  const [most] = await answersOf(problem, await huntByAnswers(context, 4));
  assert.ok(most > QUADRATIC, `${most}`);
  let [asked, said] = [0, ""];
  context.note = (note) => said += note;
  context.oracle.answers = () => Promise.resolve(++asked < 9 ? { expected: "1" } : {});
  assert.deepEqual(await huntByAnswers(context, 4), []);
  assert.match(said, /too slow for the hunt/);
});

Deno.test("the suite has the cases that are hunted by answers", async () => {
  const suite = await suiteOf({ ...contextFor(twoLists(stretches)), forks: false });
  assert.ok(suite.some(({ group, expected }) => group === "hunt" && +expected! > QUADRATIC));
});

Deno.test("a hunt ends when a format has no further combination", () => {
  const hunt = new Hunt(contextFor(problemOf(fileOf("N", "N: 7"), () => [1])), 1, 1);
  assert.ok([...hunt.probes(300)].length < 20);
});

Deno.test("the fixed cases have every size and count up to a factor of two", async () => {
  const context = contextFor(
    problemOf(
      fileOf(
        "g\nQ\nrepeat Q\n  x",
        'g: { rows: 3, columns: 3, cells: ".#" }\nQ: 1..20000\nx: 0..999',
      ),
      () => [1],
    ),
  );
  const cases = await made(
    context,
    (await fixedCases(context))[1].filter(({ group }) => group === "middle"),
  );
  const counts = cases.map(({ reach }) => reach!.get("Q")!);
  for (let least = 100; least <= 10000; least *= 1.1) {
    assert.ok(counts.some((count) => count >= least && count < 2 * least), `${least}: ${counts}`);
  }
});

Deno.test("a search has hundreds of boards with a few hundred cells", async () => {
  const file = fileOf("H W\ng", 'H: 1..1000\nW: 1..1000\ng: { rows: H, columns: W, cells: ".#" }');
  const cases = await searched(contextFor(problemOf(file, () => [1])), 1, {
    floor: 1250,
    count: 3000,
  });
  const isPlain = ({ input, family, reach }: typeof cases[number]) =>
    family && reach!.get("g cells")! >= 200 && reach!.get("g cells")! < 1000 &&
    /#/.test(printed(input));
  assert.ok(cases.filter(isPlain).length > 150, `${cases.filter(isPlain).length}`);
});
