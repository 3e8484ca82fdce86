import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { Random } from "@gridproof/grid-core/kit";
import { filesUnder } from "../../files.ts";
import { generalFamilies, validate } from "../../format/mod.ts";
import { FIXTURES } from "../../testing.ts";
import { load } from "./load.ts";

for (const { name, path } of filesUnder(join(FIXTURES, "examples"), assert.fail)) {
  if (!name.endsWith(".yaml")) continue;
  Deno.test(`${name}: each family is valid at small sizes, and the same on a second load`, () => {
    const [first, second] = [[2, 5, 20], [20, 5, 2]].map((sizes) => {
      const { format } = load(path);
      const texts = new Map<string, string>();
      for (const { name, text } of generalFamilies(format, assert.fail)) {
        for (const size of sizes) texts.set(`${name} ${size}`, text(new Random(size), size));
      }
      return { format, texts };
    });
    for (const text of first.texts.values()) validate(first.format, Buffer.from(text));
    assert.deepEqual(first.texts, second.texts);
  });
}
