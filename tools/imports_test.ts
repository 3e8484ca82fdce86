import assert from "node:assert/strict";
import { join, posix } from "node:path";
import { filesUnder, ROOT } from "./files.ts";

/** From the bottom up. The first few are helpers that any job may use. */
const LAYERS = [
  /^(cleanup|files|output|unzip)\.ts/,
  /^run\//,
  /^format\//,
  /^problem\//,
  /^(cases|draft)\//,
  /^judge\//,
  /^(check\/|mark\/|export\/|bench\/|playground\/|ship\/|usage\.ts)/,
  /^(commands\/|main\.ts)/,
];

Deno.test("imports go only down", () => {
  const layerOf = (name: string) => LAYERS.findIndex((layer) => layer.test(name));
  for (const { name, path } of filesUnder(join(ROOT, "tools"), assert.fail)) {
    if (!name.endsWith(".ts") || /(_tests?|_slow|testing)\.ts$/.test(name)) continue;
    assert.ok(layerOf(name) >= 0, `${name} is in no layer`);
    for (
      const [, target] of Deno.readTextFileSync(path).matchAll(/(?:from |import\(?) ?"(\..*?)"/g)
    ) {
      assert.ok(
        layerOf(posix.join(name, "..", target)) <= layerOf(name),
        `${name} imports ${target}`,
      );
    }
  }
});
