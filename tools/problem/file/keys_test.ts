import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { prepared } from "./testing.ts";

Deno.test("ignore-case passes Yes for YES, also beside a tolerance", async () => {
  using it = await prepared("ignore-case: true\ntolerance: 0.1");
  const test = { input: Buffer.from("1\n"), expected: "YES 1 k\n" };
  const fault = (output: string) => it.problem.oracle.fault(test, Buffer.from(output), undefined!);
  assert.equal(await fault("Yes 1.05 K"), undefined);
  assert.equal(await fault("Yep 1 k"), "answer 1: expected YES, got Yep");
  assert.equal(await fault("yes 1"), "answer 3: expected k, got nothing");
  assert.match((await fault("yes 1 \u212a"))!, /^answer 3/);
  await assert.rejects(
    prepared("ignore-case: true\nchecker: c.js"),
    /line 4: .* leave out ignore-case/,
  );
  await assert.rejects(prepared("ignore-case: yes"), /line 4: expected true or false/);
});
