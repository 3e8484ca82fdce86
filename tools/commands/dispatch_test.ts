import assert from "node:assert/strict";
import { call } from "./testing.ts";

const HERE = { path: "." };

Deno.test("every command's help fits 100 columns", async () => {
  const { stdout } = await call(HERE, "--help");
  for (const command of stdout.match(/(?<=^ {2})\w+/gm)!) {
    assert.doesNotMatch((await call(HERE, command, "--help")).stdout, /^.{101}/m);
  }
});

Deno.test("a seed of 0 counts as given", async () => {
  const { status, stderr } = await call(HERE, "gen", "bishop", "--list", "--seed", "0");
  assert.equal(status, 2);
  assert.match(stderr, /--size and --seed go with --family/);
});
