import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

const GROWING_TABLES = `
  import { scratch } from ${JSON.stringify(import.meta.resolve("./scratch.ts"))};
  const take = scratch(Uint8Array);
  for (let mebibytes = 10; mebibytes <= 20; mebibytes++) take(mebibytes << 20);
  // The second collection waits for the first to free its buffers.
  gc();
  gc();
  console.log(String(Deno.memoryUsage().external >> 20));`;

Deno.test("tables that a larger map has outgrown can be freed before the run ends", () => {
  const args = ["eval", "--no-config", "--v8-flags=--expose-gc", GROWING_TABLES];
  const held = parseInt(spawnSync(Deno.execPath(), args, { encoding: "utf8" }).stdout);
  assert.ok(held < 50, `${held} MiB are held`);
});
