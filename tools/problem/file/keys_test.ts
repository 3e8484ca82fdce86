import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Context } from "../../cases/context.ts";
import { fixedCases } from "../../cases/fixed.ts";
import { withSubtasks } from "../../cases/suite.ts";
import { validatorFiles } from "../../export/programs.ts";
import { judgeCase } from "../../judge/results.ts";
import { exec, scratch } from "../../testing.ts";
import { prepared } from "./testing.ts";

Deno.test("ignore-case passes Yes for YES, also beside a tolerance", async () => {
  using it = await prepared("ignore-case: true\ntolerance: 0.1");
  const test = { input: Buffer.from("1\n"), expected: "YES 1 k\n" };
  const fault = (output: string) => it.oracle.fault(test, Buffer.from(output), undefined!);
  assert.equal(await fault("Yes 1.05 K"), undefined);
  assert.equal(await fault("Yep 1 k"), "word 1: expected YES, got Yep");
  assert.equal(await fault("yes 1"), "word 3: expected k, got nothing");
  assert.match((await fault("yes 1 \u212a"))!, /^word 3/);
  await assert.rejects(
    prepared("ignore-case: true\nchecker: c.js"),
    /line 4: .* leave out ignore-case/,
  );
  await assert.rejects(prepared("ignore-case: yes"), /line 4: expected true or false/);
});

const FILES = "files: [a.in, a.out]";

function ruling(
  context: Context,
  command: string[],
  folder?: string,
) {
  const trial = { program: { command, folder }, limits: context.problem.limits };
  const one = {
    group: "own" as const,
    name: "",
    about: "",
    input: Buffer.from("4\n"),
    expected: "4",
  };
  return context.pool.use((runner) => judgeCase(context, trial, one, runner));
}

Deno.test("with files, a program may use them, the streams or both", async () => {
  using it = await prepared(FILES);
  for (
    const [script, verdict, wrote] of [
      ["cat a.in >a.out; echo debug", "AC"],
      ["true", "WA"],
      ["cat", "AC"],
      ["cat a.in; : >a.out", "AC"],
      ["cat >a.out; chmod 0 a.out", "AC"],
      ["cat; echo 5 >a.out", "WA"],
      ["cat; mkfifo a.out", "AC"],
      ["cat >b.out", "WA", "b.out"],
      ["cat; dd of=a.out bs=1 seek=17000000 </dev/null", "OLE"],
      ["dd of=a.out bs=1 seek=17000000 </dev/null; sleep 99", "OLE"],
    ]
  ) {
    const result = await ruling(it, ["sh", "-c", script!]);
    assert.deepEqual([result.ruling.verdict, result.run.wrote], [verdict, wrote], script);
    assert.ok(result.run.seconds < 5, script);
  }
});

Deno.test("with files, a command finds the user's folder but for those two, which stay as they are", async () => {
  using it = await prepared(FILES, {
    "me/a.in": "mine",
    "me/a.out": "4",
    "me/run": "#!/bin/sh\ncat a.in >a.out",
    "up": "#!/bin/sh\nexec ./run",
  });
  const runs = ["./run", "../up", "true"].map((name) => ruling(it, [name], `${it.folder.path}/me`));
  assert.deepEqual((await Promise.all(runs)).map(({ ruling }) => ruling.verdict), [
    "AC",
    "AC",
    "WA",
  ]);
  assert.deepEqual(["me/a.in", "me/a.out"].map(it.folder.read), ["mine", "4"]);
  assert.match(it.folder.read("me/run"), /cat/);
});

Deno.test("the reference may use the files, whose names must be plain and differ", async () => {
  using it = await prepared(`${FILES}\nreference: r.js`, {
    "r.js": 'Deno.copyFileSync("a.in", "a.out")',
  });
  assert.equal(
    (await it.pool.use((runner) => it.oracle.answers(Buffer.from("4\n"), runner, "suite")))
      .expected,
    "4\n",
  );
  for (const names of ["a", "[a, A]", "[a, b, c]", "[../a, b]", "[a, ..]", "[a, 'b\\c']"]) {
    await assert.rejects(prepared(`files: ${names}`), /line 4: expected .* for files/, names);
  }
});

const READ = "const n = +await new Response(Deno.stdin.readable).text();";

Deno.test("a subtask's validator picks its cases, and those made for it are retried", async () => {
  using it = await prepared(
    "subtasks: [{ points: 30, validator: odd.js }, { points: 30, validator: odd.js, values: { N: 1..4 } }, { points: 40 }]",
    { "odd.js": `${READ} if (n === 8) nope(); Deno.exit(n % 2 ? 0 : 1)` },
  );
  const { problem, pool } = it;
  const subtasksOf = (n: number) =>
    pool.use((runner) => withSubtasks(it, { input: Buffer.from(`${n}\n`) } as never, runner)).then((
      { subtasks },
    ) => subtasks);
  assert.deepEqual(await Promise.all([2, 3, 5].map(subtasksOf)), [[2], [0, 1, 2], [0, 2]]);
  await assert.rejects(subtasksOf(8), /the validator ".*odd.js" failed .* not to blame/);

  const texts = ["11\n", "2\n", "3\n"];
  const families = [{
    name: "f",
    about: "",
    kind: "extreme" as const,
    text: () => texts.shift()!,
  }];
  const recipe = (await fixedCases({ ...it, problem: { ...problem, families } }))[1].find((
    { name },
  ) => name.startsWith("subtask 1"))!;
  assert.deepEqual((await pool.use(recipe.make))?.input, new TextEncoder().encode("3\n"));

  const files = validatorFiles(
    it.oracle.validatorOf(problem.subtasks[0])!.build,
    "v",
    () => {},
    "subtask1",
  );
  using packed = scratch(files as Record<string, string>);
  const status = (input: string, flag: string) =>
    exec([`${packed.path}/v/run`, flag], { input }).status;
  assert.deepEqual([status("2", "subtask1"), status("3", "subtask1"), status("", "subtask10")], [
    43,
    42,
    42,
  ]);
  await assert.rejects(
    prepared("subtasks:\n  - { points: 100, validator: no.js }"),
    /line 5: there is no/,
  );
});
