import assert from "node:assert/strict";
import { fileOf } from "../format/testing.ts";
import { printed } from "../problem/compare.ts";
import { problemOf } from "../problem/testing.ts";
import { Pool } from "../run/process/pool.ts";
import { scratch } from "../testing.ts";
import type { Case } from "./case.ts";
import { contextOf } from "./context.ts";
import { casesToStore } from "./stored.ts";
import { storable, suiteOf } from "./suite.ts";
import { calendar } from "./testing.ts";

const textsOf = (cases: Case[]) => cases.map(({ input }) => printed(input));

Deno.test("a suite has thousands of searched cases, and is the same for any number of cores", async () => {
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
    return await suiteOf(contextOf(problem, pool));
  };
  const suite = await suiteWith(1);
  assert.deepEqual(textsOf(await suiteWith(3)), textsOf(suite));
  assert.ok(
    textsOf(suite.filter(({ name }) => name === "subtask 1: grown 1"))[0].startsWith("77\n"),
  );
  assert.ok(suite.filter(({ group }) => group === "search").length > 3000);
  const most = (group: string) =>
    Math.max(...suite.filter((one) => one.group === group).map(({ expected }) => +expected!));
  assert.ok(most("grown") > 2 * most("fullSize"), `${most("grown")}`);
});

Deno.test("a suite's search starts again with smaller sides or numbers if the reference is too slow", async () => {
  using pool = new Pool(2);
  for (const [isSlow, grows] of [[/^(9|\d\d)/, false], [/\d{7}/, true]] as const) {
    const context = contextOf(calendar(), pool);
    const answers = context.oracle.answers.bind(context.oracle);
    context.oracle.answers = (input, ...rest) =>
      isSlow.test(printed(input)) ? Promise.resolve({}) : answers(input, ...rest);
    const suite = await suiteOf(context);
    const found = suite.filter(({ group }) => group === "search");
    assert.ok(found.length > 0 && found.every(({ expected }) => expected !== undefined));
    assert.equal(suite.some(({ group }) => group === "grown"), grows);
  }
});

Deno.test("where answers are only Yes and No, the first few stored cases have one that only just misses", async () => {
  using pool = new Pool(2);
  using folder = scratch({ "1.in": "2 3\n2 3 4\n9 10 11\n" });
  const context = contextOf({ ...calendar(), fixtures: folder.path }, pool);
  const stored = await casesToStore(context, storable(context, await suiteOf(context)));
  const isOneDayOff = (text: string) => {
    const days = text.trim().split("\n").slice(1).map((row) => row.split(" ").map(Number));
    const off = days.flatMap((week, row) =>
      week.filter((day, at) => day !== days[0][0] + 7 * row + at)
    );
    return off.length === 1;
  };
  assert.ok(textsOf(stored.slice(0, 49)).some(isOneDayOff));
});

Deno.test("a searched case is stored if it is needed, and with an answer that was asked for anew", async () => {
  using pool = new Pool(1);
  const context = contextOf(calendar(), pool);
  const suite = storable(context, await suiteOf(context));
  const usual = new Set(textsOf(await casesToStore(context, suite)));
  const needed = suite.find(({ input }) => !usual.has(printed(input)))!;
  context.oracle.answers = () => Promise.resolve({ expected: "anew\n" });
  const stored = await casesToStore(context, suite, [needed]);
  assert.equal(stored.find(({ input }) => input === needed.input)?.expected, "anew\n");
});

Deno.test("a suite whose answers would fill the memory is refused", async () => {
  using pool = new Pool(1);
  const context = contextOf(calendar(), pool);
  const expected = "x\n".repeat(50 << 20);
  context.oracle.answers = () => Promise.resolve({ expected });
  await assert.rejects(suiteOf(context), /answers take over 1500 MiB/);
});
