import assert from "node:assert/strict";
import { join } from "node:path";
import { filesUnder, list, replace } from "./files.ts";
import { scratch } from "./testing.ts";

Deno.test("folders are told apart where files have no exact number, as in a standalone binary", () => {
  using folder = scratch({ "a/b/c.in": "", "d/e.in": "" });
  Deno.symlinkSync("..", join(folder.path, "a/b/loop"));
  const { statSync } = Deno;
  try {
    for (const ino of [null, 0, 2 ** 60]) {
      Deno.statSync = (path) => ({ ...statSync(path), ino });
      assert.deepEqual(filesUnder(folder.path, assert.fail).map(({ name }) => name), [
        "a/b/c.in",
        "d/e.in",
      ]);
    }
  } finally {
    Deno.statSync = statSync;
  }
});

Deno.test("a write that fails leaves the old file, and nothing else", () => {
  using folder = scratch({ a: "old" });
  assert.throws(() => replace(join(folder.path, "a"), 7 as never), /cannot write/);
  assert.deepEqual([list(folder.path), folder.read("a")], [["a"], "old"]);
});
