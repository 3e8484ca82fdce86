import assert from "node:assert/strict";
import { join } from "node:path";
import { FailureFiles } from "../judge/failure_files.ts";
import { describeFailure } from "../judge/failure_text.ts";
import { judgeCase, results } from "../judge/results.ts";
import { shrink } from "../judge/shrink.ts";
import { printed } from "../problem/compare.ts";
import { prepared } from "../problem/file/testing.ts";
import { testsIn } from "./folder.ts";
import { caseOf } from "./make.ts";
import { savedCases } from "./saved.ts";
import { storable, withSubtasks } from "./suite.ts";

const FILE = `input: |
  H W
  g
values: { H: 1..2, W: 1..2, g: { rows: H, columns: W, cells: ".#" } }
reference: r.js
validator: v.js
`;

Deno.test("a sample outside the limits is run and reported, but neither scored nor stored", async () => {
  using it = await prepared("", {
    "p.yaml": FILE,
    "r.js": "console.log('7')",
    "v.js": "Deno.exit(1)",
    "s/big.in": "\ufeff1 3 \r\n.#.\r\n",
    "s/big.out": "7",
    "s/wrong.in": "1 3\n...\n",
    "s/wrong.out": "8",
    "s/short.in": "3 1\n.\n.\n",
    "s/symbol.in": "1 3\n.x.\n",
    "s/huge.in": "1000000000000 1000000000000\n.\n",
  });
  const { problem, pool, folder } = it;
  const made = async (name: string, group: "sample" | "own" = "sample") => {
    const [recipe] = savedCases(
      it,
      await testsIn(join(folder.path, `s/${name}.in`), assert.fail),
      group,
    );
    return (await pool.use((runner) => caseOf(it, recipe, runner)))!;
  };
  await assert.rejects(made("wrong"), /the reference disagrees/);
  await assert.rejects(made("short"), /short.in": line [34]/);
  await assert.rejects(made("symbol"), /symbol.in": line 2/);
  await assert.rejects(made("huge"), /huge.in": line \d/);
  await assert.rejects(made("big", "own"), /expected W/);

  const big = await made("big");
  assert.equal(printed(big.input), "1 3\n.#.\n");
  assert.deepEqual((await withSubtasks(it, big, undefined!)).subtasks, []);
  const other = { ...big, input: new Uint8Array(), isOutsideLimits: false, subtasks: [0] };
  assert.deepEqual(storable(it, [{ ...big, subtasks: [] }, other]), [other]);

  const slow = {
    program: { command: ["sh", "-c", "while :; do :; done"] },
    limits: { seconds: 0.05, mebibytes: 64 },
  };
  assert.deepEqual(await Array.fromAsync(results(it, slow, [big])), []);

  const trial = { program: { command: ["true"] }, limits: problem.limits };
  const result = await pool.use((runner) => judgeCase(it, trial, big, runner));
  const failure = await shrink(it, trial, result, 9);
  assert.match(
    describeFailure(problem, failure, trial).join("\n"),
    /outside the limits.*g, 1 x 3/s,
  );
  const files = new FailureFiles(folder.path);
  await files.save(problem, failure);
  assert.equal(await pool.use(files.lastFailure(it)[0].make), undefined);
  assert.ok(files.retire(problem, true));
});
