import assert from "node:assert/strict";
import { cacheIn, exec, GRIDPROOF, scratch } from "../../testing.ts";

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

Deno.test("a build is used again only while all that its compiler read is unchanged", () => {
  using folder = scratch({
    "a.in": "2\n1 1\n2 2\n..\n..\n",
    "a.c": "",
    "my header": "echo 1",
    // It reads one header, which is the whole program.
    "bin/gcc": `#!/bin/sh
      case "$*" in *--version*) exit ;; *-M*) printf '%s\\n' 'main.o: my\\ header'; exit ;; esac
      echo built >>"$HERE/log"; cp "$HERE/my header" program; chmod +x program`,
  });
  const env = {
    ...cacheIn(folder.path),
    HERE: folder.path,
    PATH: `${folder.path}/bin:/usr/bin:/bin`,
  };
  const judge = [...GRIDPROOF, "judge", "bishop", "a.c", "--cases", "a.in", "--shrink-time", "0"];
  const status = () => exec(judge, { cwd: folder.path, env }).status;
  assert.deepEqual([status(), status(), folder.read("log")], [0, 0, "built\n"]);
  Deno.writeTextFileSync(`${folder.path}/my header`, "echo 2");
  assert.equal(status(), 1);
});
