import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { setTimeout } from "node:timers/promises";
import { Random } from "@gridproof/grid-core/kit";
import type { Input } from "../format/mod.ts";
import { fileOf } from "../format/testing.ts";
import { inOrder } from "../judge/order.ts";
import { judging } from "../judge/testing.ts";
import { printed } from "../problem/compare.ts";
import type { Problem } from "../problem/problem.ts";
import { problemOf } from "../problem/testing.ts";
import { Pool } from "../run/process/pool.ts";
import { scratch } from "../testing.ts";
import { Archive } from "./archive.ts";
import { type Case, caseOf, eachInputOnce, MAX_AT_ONCE, type Recipe, recipeOf } from "./case.ts";
import { fixedCases } from "./fixed.ts";
import { Search } from "./search.ts";
import { suiteOf } from "./suite.ts";

const isBlock = ({ days }: { days: number[][] }) =>
  days.every((week, row) => week.every((day, at) => day === days[0][0] + 7 * row + at)) &&
  (days[0][0] - 1) % 7 + days[0].length <= 7;
const calendar = () =>
  problemOf(
    fileOf(
      "N M\ndays",
      "N: 2..300\nM: 2..7\ndays: { rows: N, columns: M, numbers: 1..1e9 }",
    ),
    (input: Input) => [isBlock(input as never) ? "Yes" : "No"],
  );
const given = (text: string, expected = "Yes\n", group: Case["group"] = "sample") =>
  recipeOf({ group, name: text, about: "", input: Buffer.from(text), expected });
const SAMPLE = given("2 3\n2 3 4\n9 10 11\n");

/** Makes the cases as a judge does that has so many under way at once. */
async function made(problem: Problem, recipes: Iterable<Recipe>, atOnce = 1) {
  const cases: Case[] = [];
  const running: (Case | undefined)[] = [];
  for (const recipe of recipes) {
    running.push(await caseOf(problem, recipe, undefined!));
    if (running.at(-1)) cases.push(running.at(-1)!);
    const done = running.length === atOnce && running.shift();
    if (done) done.onAnswer?.(done.input, done.expected!);
  }
  return cases;
}

async function run(
  problem: Problem,
  count: number,
  { seed = 1, atOnce = 1, isForked = true } = {},
) {
  const plan = { lastFailure: [], quick: [SAMPLE], atLimits: (await fixedCases(problem))[1] };
  return made(problem, inOrder(new Search(problem, seed), { ...plan, isForked, count }), atOnce);
}
const textsOf = (cases: Case[]) => cases.map(({ input }) => printed(input));

Deno.test("a sample leads the search to rare answers, and those grow to full size", async () => {
  const cases = await run(calendar(), 1500);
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
  const [alone, together, other] = await Promise.all(
    [{}, { atOnce: MAX_AT_ONCE }, { seed: 2 }].map((how) =>
      run(calendar(), 300, how).then(textsOf)
    ),
  );
  assert.deepEqual(together, alone);
  assert.notDeepEqual(other, alone);
});

Deno.test("a counted floor of valid small cases comes before any full-size one", async () => {
  const floorOf = (cases: Case[]) => cases.findIndex(({ group }) => group === "fullSize") - 1;
  assert.equal(floorOf(await run(calendar(), 1400)), 1250);
  assert.equal(floorOf(await run(calendar(), 300, { isForked: false })), 250);
  assert.equal(floorOf(await run(calendar(), 50)), 50);

  const sides = (await run(calendar(), 1400)).map(({ input }) => parseInt(printed(input)));
  assert.deepEqual([Math.max(...sides.slice(0, 1001)), Math.max(...sides.slice(0, 1251))], [
    10,
    257,
  ]);

  const picky = calendar();
  picky.oracle.refusal = (input) => Promise.resolve(input.length % 2 ? undefined : "even");
  const floor = floorOf(await run(picky, 900, { isForked: false }));
  assert.ok(floor > 215 && floor <= 250, `${floor}`);
});

Deno.test("a count is needed to repeat only the cases that the clock has a say in", async () => {
  const problem = calendar();
  const search = new Search(problem, 1);
  const plan = { lastFailure: [], quick: [SAMPLE], atLimits: [], isForked: false };
  const recipes = [...inOrder(search, plan)].filter(({ name }) => name);
  assert.deepEqual([recipes[250].countToRepeat, recipes.at(-1)!.countToRepeat], [undefined, 5000]);
  assert.equal((await run(problem, 400)).at(-1)!.countToRepeat, 400);
});

Deno.test("no case gets past the validator, not even a grown one", async () => {
  const problem = calendar();
  problem.oracle.refusal = (input) =>
    Promise.resolve(parseInt(printed(input)) > 99 ? "too high" : undefined);
  assert.ok(textsOf(await run(problem, 600)).every((text) => parseInt(text) <= 99));
});

Deno.test("where the reference is too slow, the search learns from the program's answers", async () => {
  const problem = calendar();
  problem.oracle.answers = () => Promise.resolve(undefined);
  const trial = judging(problem, () => [7]);
  const heard: string[] = [];
  const onAnswer = (_: Uint8Array, answer: string) => heard.push(answer);
  await trial.firstFailure([{ ...SAMPLE, hasAnswers: false, onAnswer }]);
  assert.deepEqual(heard, ["7\n"]);
});

Deno.test("a search ends when it has made every input", async () => {
  const problem = problemOf(fileOf("N", "N: 1..9"), () => [1]);
  const search = new Search(problem, 1);
  assert.equal(
    textsOf(await made(problem, search.cases())).sort().join(""),
    "1\n2\n3\n4\n5\n6\n7\n8\n9\n",
  );
  assert.ok(search.isExhausted);
});

Deno.test("of two equal inputs the earlier one stays, however slow, and a given one always", async () => {
  const slow = given("1", "", "small");
  const recipes = [
    { ...slow, make: () => setTimeout(20).then(() => slow.make(undefined!)) },
    given("1", "", "fullSize"),
    given("1", "", "own"),
  ];
  const tests = await Promise.all([...eachInputOnce(recipes)].map(({ make }) => make(undefined!)));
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

Deno.test("a suite gains the search's best cases, and is the same for any number of cores", async () => {
  const suiteWith = async (cores: number) => {
    using pool = new Pool(cores);
    const problem = problemOf(
      fileOf(
        "N\ng",
        'N: 1..500\ng: { rows: 1, columns: N, cells: "abc" }',
        "subtasks: { points: 100, values: { N: 1..77 } }",
      ),
      ({ g }: { g: string[] }) => [g[0].split("abc").length - 1],
    );
    return await suiteOf(problem, { pool });
  };
  const suite = await suiteWith(1);
  assert.deepEqual(textsOf(await suiteWith(3)), textsOf(suite));
  assert.ok(
    textsOf(suite.filter(({ name }) => name === "subtask 1: grown 1"))[0].startsWith("77\n"),
  );
  const most = (group: string) =>
    Math.max(...suite.filter((one) => one.group === group).map(({ expected }) => +expected!));
  assert.ok(most("grown") > 2 * most("fullSize"), `${most("grown")}`);
});

Deno.test("a suite's search starts again with smaller sides or numbers if the reference is too slow", async () => {
  using pool = new Pool(2);
  for (const [isSlow, grows] of [[/^(9|\d\d)/, false], [/\d{7}/, true]] as const) {
    const problem = calendar();
    const { answers } = problem.oracle;
    problem.oracle.answers = (input, runner) =>
      isSlow.test(printed(input)) ? Promise.resolve(undefined) : answers(input, runner);
    const suite = await suiteOf(problem, { pool });
    const found = suite.filter(({ name }) => name.startsWith("found"));
    assert.ok(found.length > 0 && found.every(({ expected }) => expected !== undefined));
    assert.equal(suite.some(({ group }) => group === "grown"), grows);
  }
});

Deno.test("where answers are only Yes and No, a suite has cases that only just miss", async () => {
  using pool = new Pool(2);
  using folder = scratch({ "1.in": "2 3\n2 3 4\n9 10 11\n" });
  const suite = await suiteOf({ ...calendar(), fixtures: folder.path }, { pool });
  const isOneDayOff = (text: string) => {
    const days = text.trim().split("\n").slice(1).map((row) => row.split(" ").map(Number));
    const off = days.flatMap((week, row) =>
      week.filter((day, at) => day !== days[0][0] + 7 * row + at)
    );
    return off.length === 1;
  };
  assert.ok(textsOf(suite.filter(({ name }) => name.startsWith("near miss"))).some(isOneDayOff));
});

Deno.test("a suite whose answers would fill the memory is refused", async () => {
  using pool = new Pool(1);
  const problem = calendar();
  // A repeat takes no memory until it is read.
  problem.oracle.answers = () => Promise.resolve("x".repeat(200 << 20));
  await assert.rejects(suiteOf(problem, { pool }), /answers take over 1500 MiB/);
});

Deno.test("a fixed case comes again after the search, whose reference was hurried", async () => {
  const groups = ["search", "search", "fullSize", "fullSize", "search"] as const;
  const recipes = eachInputOnce(groups.map((group) => given("1\n", "", group)));
  assert.deepEqual((await made(calendar(), recipes)).map(({ group }) => group), [
    "search",
    "fullSize",
  ]);
});
