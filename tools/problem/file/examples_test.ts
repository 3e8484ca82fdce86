import assert from "node:assert/strict";
import { join } from "node:path";
import { familiesOf } from "../../cases/families.ts";
import { filesUnder } from "../../files.ts";
import { FIXTURES } from "../../testing.ts";
import { load } from "./load.ts";
import { assertPinned, NEEDS_COMPILER, PINS } from "./pins.ts";

for (const file of PINS.keys().filter((file) => file !== NEEDS_COMPILER)) {
  Deno.test(`${file}: each family has its pinned bytes at small size`, () =>
    assertPinned(file, "small"));
}

Deno.test("every family of every example is pinned", () => {
  const folder = join(FIXTURES, "examples");
  const expected = filesUnder(folder, assert.fail).filter(({ name }) => name.endsWith(".yaml"))
    .flatMap(({ name, path }) => familiesOf(load(path)).map((family) => `${name}\t${family.name}`));
  const pinned = Deno.readTextFileSync(join(folder, "families.tsv")).match(/^\S+yaml\t\S+/gm)!;
  assert.deepEqual(pinned.sort(), expected.sort());
});
