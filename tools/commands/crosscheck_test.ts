import assert from "node:assert/strict";
import { bishop } from "@gridproof/bishop/problem";
import { PROBLEMS } from "../problem/testing.ts";
import { scratch } from "../testing.ts";
import { checkGenerated, disagreement } from "./crosscheck.ts";
import { call } from "./testing.ts";

const INPUT = "2\n1 1\n2 2\n..\n..\n";

async function crosscheck(files: Record<string, string>, ...program: string[]) {
  using folder = scratch(files);
  const { status, stdout } = await call(folder, "crosscheck", "--fixtures", ".", "--", ...program);
  return [status, ...stdout.trimEnd().split("\n")];
}

Deno.test("the cross-check passes a right fixture", async () => {
  assert.deepEqual(await crosscheck({ "bishop/a.in": INPUT, "bishop/a.out": "1\n" }), [
    0,
    "ok   bishop/a",
    "1 passed, 0 failed",
  ]);
});

Deno.test("the cross-check fails a wrong answer, a lone file and an unknown folder", async () => {
  const files = {
    "bishop/a.in": INPUT,
    "bishop/a.out": "2\n",
    "bishop/b.in": INPUT,
    "bishop/c.out": "1\n",
    "other/a.in": "",
  };
  assert.deepEqual(await crosscheck(files), [
    1,
    'FAIL bishop: "bishop/c.out" is not used: it has no input',
    "FAIL bishop/a: solver: wrong answer, word 1: expected 2, got 1",
    "FAIL bishop/b: it has no file of answers",
    "FAIL other: no problem has this name",
    "0 passed, 4 failed",
  ]);
});

Deno.test("the reference catches a solver and a fixture that are wrong together", async () => {
  assert.deepEqual(await crosscheck({ "bishop/a.in": INPUT, "bishop/a.out": "2\n" }, "echo", "2"), [
    1,
    "FAIL bishop/a: reference: word 1: expected 2, got 1",
    "0 passed, 1 failed",
  ]);
});

Deno.test("the cross-check fails when it finds no fixtures", async () => {
  assert.deepEqual(await crosscheck({}), [1, "FAIL .: no fixtures", "0 passed, 1 failed"]);
});

Deno.test("a fault in any one way to get answers is found, with no fixture to show it", () => {
  const input = "3\n1 1\n1 3\n...\n...\n...\n";
  const faultWith = (change: Partial<typeof bishop>) =>
    disagreement({ ...bishop, ...change }, () => input);
  const explainedAs = (answer: number) => () => [{
    explanation: { answer, route: null },
    scene: () => assert.fail(),
  }];
  assert.equal(faultWith({}), undefined);
  assert.equal(faultWith({ solve: () => [7] }), "kernel: word 1: expected 2, got 7");
  assert.equal(faultWith({ plain: () => [7] }), "plain solver: word 1: expected 2, got 7");
  assert.equal(faultWith({ explain: explainedAs(7) }), "explanation: word 1: expected 2, got 7");
  assert.equal(
    faultWith({ explain: explainedAs(2) }),
    "ReplayError: only the answer -1 has no route",
  );
});

Deno.test("the reference meets long routes too, so one that says 7 for 6 is caught", () => {
  const seen = new Set<number>();
  const faults: unknown[] = [];
  const solver: typeof bishop = {
    ...bishop,
    reference: (puzzle) =>
      bishop.reference!(puzzle).map((answer) => (seen.add(answer), answer === 6 ? 7 : answer)),
  };
  checkGenerated({ ...PROBLEMS[0], solver, size: 40 }, 1, 24, (_, fault) => faults.push(fault));
  assert.match(faults.join(), /expected 7, got 6/);
  for (let answer = 1; answer <= 12; answer++) assert.ok(seen.has(answer), `${answer}`);
});
