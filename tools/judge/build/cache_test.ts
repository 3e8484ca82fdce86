import assert from "node:assert/strict";
import { cacheIn, exec, scratch } from "../../testing.ts";

Deno.test("of two drafts of one build, the second gives way to the first", () => {
  using folder = scratch({
    "race.js": `import { newDraft, store } from "${import.meta.resolve("./cache.ts")}";
      const homes = ["first", "second"].map((text) => {
        const { path } = newDraft();
        Deno.writeTextFileSync(path + "/program", text);
        return store(path, "key");
      });
      console.log(homes[0] === homes[1], Deno.readTextFileSync(homes[1] + "/program"));`,
  });
  const env = { ...cacheIn(folder.path), NO_COLOR: "1" };
  const { stdout, stderr } = exec([Deno.execPath(), "run", "-A", "race.js"], {
    cwd: folder.path,
    env,
  });
  assert.equal(stdout, "true first\n", stderr);
  assert.equal([...Deno.readDirSync(`${folder.path}/gridproof`)].length, 1);
});
