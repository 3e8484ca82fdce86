import assert from "node:assert/strict";
import { Output } from "./output.ts";
import type { Measures } from "./runner.ts";

Deno.test("a run that passes the output limit and ends before the watchdog looks is stopped", () => {
  const output = new Output(".", undefined, 1);
  output.addStdout(new Uint8Array(1 << 20));
  assert.equal(output.toRun({} as Measures).stopped, undefined);
  output.addStdout(new Uint8Array(1));
  assert.equal(output.toRun({} as Measures).stopped, "output");
});
