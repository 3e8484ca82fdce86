import assert from "node:assert/strict";
import { existsSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { replace } from "../../files.ts";
import { printed } from "../../problem/compare.ts";
import { scratch, withEnv } from "../../testing.ts";
import { cutoffsFor } from "../limits.ts";
import { OrdinaryRunner } from "../process/ordinary.ts";
import { build } from "./build.ts";
import { keep, recall } from "./cache.ts";

/** A folder with a C program, its cache, and a compiler that takes one header for the whole program. */
function workshop() {
  const folder = scratch({
    "a.c": "",
    "my header": "echo 1",
    "bin/gcc": `#!/bin/sh
      here=$(dirname "$0")/..
      case "$*" in *--version*) exit ;; *-M*) printf '%s\\n' 'main.o: my\\ header'; exit ;; esac
      echo built >>"$here/log"; cp "$here/my header" program; chmod +x program`,
  });
  const stack = new DisposableStack();
  stack.use(folder);
  stack.use(withEnv({ XDG_CACHE_HOME: folder.path, PATH: `${folder.path}/bin:/usr/bin:/bin` }));
  const runner = stack.use(new OrdinaryRunner());
  const limits = { seconds: 20, mebibytes: 64 };
  return {
    ...folder,
    cache: join(folder.path, "gridproof"),
    async built() {
      const program = await build(join(folder.path, "a.c"), limits, runner);
      return async () =>
        printed((await runner.run(program, new Uint8Array(), cutoffsFor(limits))).stdout);
    },
    [Symbol.dispose]: () => stack.dispose(),
  };
}

Deno.test("a build is used again only while all that its compiler read is unchanged", async () => {
  using it = workshop();
  const output = async () => (await it.built())();
  assert.deepEqual([await output(), await output(), it.read("log")], ["1\n", "1\n", "built\n"]);
  replace(join(it.path, "my header"), "echo 2");
  assert.equal(await output(), "2\n");
});

Deno.test("harm to the cache costs a new build, and nothing to a program in use", async () => {
  using it = workshop();
  for (
    const harm of [
      Deno.removeSync,
      (path: string) => Deno.truncateSync(path, 9),
      () => Deno.removeSync(it.cache, { recursive: true }),
    ]
  ) {
    const inUse = await it.built();
    for (const name of readdirSync(it.cache)) harm(join(it.cache, name));
    assert.deepEqual([await inUse(), await (await it.built())()], ["1\n", "1\n"]);
  }
  assert.equal(it.read("log"), "built\n".repeat(4));
});

Deno.test("the cache keeps the gibibyte that was used last, for its owner alone", () => {
  using it = workshop();
  keep("used", new Map([["a", Infinity]]));
  const [used] = readdirSync(it.cache);
  for (let age = 1; age <= 4; age++) {
    replace(join(it.cache, `${age}`), "");
    Deno.truncateSync(join(it.cache, `${age}`), 300 << 20);
    utimesSync(join(it.cache, `${age}`), 1000 - age, 1000 - age);
  }
  utimesSync(join(it.cache, used), 1, 1);
  assert.deepEqual(recall("used"), new Map([["a", Infinity]]));
  keep("new", 1);
  const kept = [used, "3", "4"].map((name) => existsSync(join(it.cache, name)));
  assert.deepEqual([kept, Deno.statSync(it.cache).mode! & 0o777], [[true, true, false], 0o700]);
});

Deno.test("an entry with one changed byte is not used", () => {
  using it = workshop();
  keep("key", "answer 1");
  const path = join(it.cache, readdirSync(it.cache)[0]);
  const bytes = Deno.readFileSync(path);
  bytes[bytes.lastIndexOf(0x31)]++;
  replace(path, bytes);
  assert.equal(recall("key"), undefined);
});
