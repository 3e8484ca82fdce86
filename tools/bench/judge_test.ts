import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Run } from "../run/process/runner.ts";
import { smallCases } from "./judge.ts";

Deno.test("a rate is near the truth even where the work that all runs share is long and uneven", async () => {
  for (const [short, long] of [[12, 12], [15, 12], [12, 15], [0.5, 0.6]]) {
    const rate = await smallCases("Right.java", 1)((words) => {
      const count = Number(words.split(" ").at(-1));
      const seconds = (count <= 250 ? short : long) + count / 500;
      const stdout: Uint8Array = Buffer.from(JSON.stringify({ passed: 100 + count }));
      return Promise.resolve({ stdout, seconds } as Run);
    });
    assert.ok(Math.abs(rate - 500) < 100, `${rate}`);
  }
});
