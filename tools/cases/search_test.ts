import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { setTimeout } from "node:timers/promises";
import { Random } from "@gridproof/grid-core/kit";
import { fileOf } from "../format/testing.ts";
import { judging } from "../judge/testing.ts";
import { printed } from "../problem/compare.ts";
import { problemOf } from "../problem/testing.ts";
import { Pool } from "../run/process/pool.ts";
import { Archive } from "./archive.ts";
import { type Case, eachInputOnce, type Recipe } from "./case.ts";
import { type Context, contextOf } from "./context.ts";
import { fixedCases } from "./fixed.ts";
import type { Progress } from "./schedule.ts";
import { Search } from "./search.ts";
import { calendar, contextFor, made, searched } from "./testing.ts";

const given = (text: string, expected = "Yes\n", group: Case["group"] = "sample"): Recipe => ({
  ...{ group, name: text, about: "", hasAnswers: true },
  make: () => Promise.resolve({ input: Buffer.from(text), expected }),
});
const SAMPLE = given("2 3\n2 3 4\n9 10 11\n");

async function run(context: Context, count: number, { seed = 1, floor = 1250 } = {}) {
  const [, atLimits] = await fixedCases(context);
  return searched(context, seed, { quick: [SAMPLE], atLimits, floor, count, grown: 6 });
}
const alone = () => contextFor(calendar());
const textsOf = (cases: Case[]) => cases.map(({ input }) => printed(input));

Deno.test("a sample leads the search to rare answers, and those grow to full size", async () => {
  const cases = await run(alone(), 1500);
  const rare = cases.filter(({ expected }) => expected === "Yes\n");
  assert.ok(rare.length > 30, `${rare.length}`);
  assert.ok(
    textsOf(rare.filter(({ group }) => group === "grown")).some((text) => /^300 /.test(text)),
  );
  for (const some of Map.groupBy(cases, ({ group }) => group === "search").values()) {
    assert.equal(new Set(textsOf(some)).size, some.length);
  }
});

Deno.test("a seed gives the same cases however many run at once", async () => {
  using pool = new Pool(8);
  const crowded = contextOf(calendar(), pool);
  // The cases end in another order than they start in.
  crowded.oracle.refusal = (input) => setTimeout(input.length % 3, undefined);
  const [single, together, other] = await Promise.all(
    [run(alone(), 300), run(crowded, 300), run(alone(), 300, { seed: 2 })].map((cases) =>
      cases.then(textsOf)
    ),
  );
  assert.deepEqual(together, single);
  assert.notDeepEqual(other, single);
});

Deno.test("a counted floor of valid small cases comes before any full-size one", async () => {
  const floorOf = (cases: Case[]) => cases.findIndex(({ group }) => group === "middle") - 1;
  assert.equal(floorOf(await run(alone(), 1400)), 1250);
  assert.equal(floorOf(await run(alone(), 300, { floor: 250 })), 250);
  assert.equal(floorOf(await run(alone(), 50)), 50);

  const sides = (await run(alone(), 1400)).map(({ input }) => parseInt(printed(input)));
  assert.equal(Math.max(...sides.slice(0, 1001)), 10);
  assert.ok(sides.slice(1001, 1251).some((side) => side > 100));

  const picky = alone();
  picky.oracle.refusal = (input) => Promise.resolve(input.length % 2 ? undefined : "even");
  const floor = floorOf(await run(picky, 900, { floor: 250 }));
  assert.ok(floor > 215 && floor <= 250, `${floor}`);
});

Deno.test("a count repeats the search's cases, since the clock has a say in them", async () => {
  const context = alone();
  const progress: Progress = {};
  const counts: (number | undefined)[] = [];
  context.oracle.refusal = () => Promise.resolve(void counts.push(progress.countToRepeat));
  await searched(context, 1, { quick: [SAMPLE], floor: 250 }, progress);
  assert.deepEqual([counts[0], progress.countToRepeat], [5000, 5000]);
  await searched(context, 1, { floor: 250, count: 400 }, progress);
  assert.equal(progress.countToRepeat, 400);
});

Deno.test("no case gets past the validator, not even a grown one", async () => {
  const context = alone();
  context.oracle.refusal = (input) =>
    Promise.resolve(parseInt(printed(input)) > 99 ? "too high" : undefined);
  assert.ok(textsOf(await run(context, 600)).every((text) => parseInt(text) <= 99));
});

Deno.test("where the reference is too slow, the search learns from the program's answers", async () => {
  const trial = judging(calendar(), () => [7]);
  trial.context.oracle.answers = () => Promise.resolve({});
  const heard: unknown[] = [];
  const search = new Search(trial.context, 1);
  search.tell = (_, answer) => void heard.push(answer);
  await trial.search(1, {
    quick: [{ ...SAMPLE, make: () => Promise.resolve({ input: Buffer.from(SAMPLE.name) }) }],
    count: 0,
  }, search);
  assert.deepEqual(heard, ["7\n"]);
});

Deno.test("a search ends when it has made every input", async () => {
  const problem = problemOf(fileOf("N", "N: 1..9"), () => [1]);
  const progress: Progress = {};
  assert.equal(
    textsOf(await searched(contextFor(problem), 1, {}, progress)).sort().join(""),
    "1\n2\n3\n4\n5\n6\n7\n8\n9\n",
  );
  assert.ok(progress.isExhausted);
});

Deno.test("of two equal inputs the earlier one stays, however slow, and a given one always", async () => {
  const slow = given("1", "", "small");
  const recipes = [
    { ...slow, make: () => setTimeout(20).then(() => slow.make(undefined!)) },
    given("1", "", "fullSize"),
    given("1", "", "own"),
  ];
  const tests = await Promise.all(recipes.map(eachInputOnce()).map(({ make }) => make(undefined!)));
  assert.deepEqual(tests.map(Boolean), [true, false, true]);
});

Deno.test("the archive favours the greatest, the least and the rare over the usual", () => {
  const archive = new Archive<{ input: Uint8Array; answer: string }>();
  const answers = ["-7", "900", "SAFE", ...Array(500).fill(["1", "2", "3", "4", "5"]).flat()];
  for (const answer of answers) archive.add({ input: new Uint8Array(1), answer }, answer, "");
  assert.deepEqual(archive.best(3).map(({ answer }) => answer), ["900", "SAFE", "-7"]);
  const random = new Random(1);
  const picks = Array.from({ length: 400 }, () => archive.pick(random, "shorter").answer);
  for (const rare of answers.slice(0, 3)) {
    assert.ok(picks.filter((answer) => answer === rare).length > 50, rare);
  }
});

Deno.test("a fixed case comes again after the search, whose reference was hurried", async () => {
  const groups = ["search", "search", "fullSize", "fullSize", "search"] as const;
  const recipes = groups.map((group) => given("1\n", "", group)).map(eachInputOnce());
  assert.deepEqual((await made(alone(), recipes)).map(({ group }) => group), [
    "search",
    "fullSize",
  ]);
});
