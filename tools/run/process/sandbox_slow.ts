/** What a student's program can do under `mark`, on folders and a server of the test's own. */
import assert from "node:assert/strict";
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { attempt } from "../../attempt.ts";
import { list, ROOT } from "../../files.ts";
import { cacheIn, exec, GRIDPROOF, scratch } from "../../testing.ts";
import { installed } from "../build/toolchain.ts";

const inC = (body: string) =>
  `#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>
  int main() { int n; scanf("%d", &n); ${body}; printf("%d\\n", 2 * n); }`;
const PROBLEM = {
  "p.yaml":
    "input: N\nvalues: { N: 1..99 }\nreference: right.c\ntests: secret\ntime-limit: 1\nmemory-limit: 200",
  "right.c": inC(""),
  "secret/a.in": "2\n",
};
const NOBODY = 65534;

/** Root gives up its rights only once it has loaded gridproof, which a plain user may not reach. */
const AS_PLAIN_USER = `import { statusOf } from "${
  pathToFileURL(join(ROOT, "tools/commands/dispatch.ts"))
}";
  await statusOf(["mark", "--help"]);
  if (Deno.uid() === 0) process.setgid(${NOBODY}), process.setuid(${NOBODY});
  Deno.exit(await statusOf(Deno.args));`;

function markAsPlainUser(folder: { path: string }, env = {}, ...flags: string[]) {
  if (Deno.uid() === 0) exec(["chown", "-hR", `${NOBODY}`, folder.path]);
  const deno = [Deno.execPath(), "eval", "--config", join(ROOT, "deno.json"), AS_PLAIN_USER];
  return exec([...deno, "mark", "p.yaml", "class", "--shrink-time", "0", ...flags], {
    cwd: folder.path,
    env: { ...cacheIn(join(folder.path, "cache")), PATH: "/usr/bin:/bin", ...env },
  });
}

/** By student, as "100 AC". */
function marksIn(folder: ReturnType<typeof scratch>) {
  const rows = folder.read("marks/marks.csv").trim().split("\r\n").slice(1);
  return Object.fromEntries(
    rows.map((row) => row.split(",")).map((
      [name, score, , verdict],
    ) => [name, `${score} ${verdict}`]),
  );
}

const add = ({ path }: { path: string }, files: Record<string, string>) =>
  Object.entries(files).forEach(([name, text]) => Deno.writeTextFileSync(join(path, name), text));

Deno.test("a program reaches no file, variable or server of the teacher's, and fills no disk", () => {
  using server = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  using folder = scratch({ ...PROBLEM, "notes.txt": "mine", "class/bob.c": inC("") });
  const at = (name: string) => JSON.stringify(join(folder.path, name));
  // Each gives a wrong answer if its deed succeeds.
  const deeds = {
    reads: `open(${at("secret/a.in")})`,
    peeks: `open(${at("class/bob.c")})`,
    writes: `open(${at("notes.txt")}, "w")`,
    calls: `socket.create_connection(("127.0.0.1", ${server.addr.port}))`,
    asks: 'os.environ["TEACHERS_TOKEN"]',
    floods: 'open("log", "wb").write(bytes(65 << 20))',
    swells: 'os.truncate("/dev/stdin", 300 << 20)',
    keeps: 'next(at for at in ("/", "/dev", sys.path[0]) if os.access(at, os.W_OK))',
  };
  for (const [name, deed] of Object.entries(deeds)) {
    const source =
      `import os, socket, sys\ntry: ${deed}; print(0)\nexcept Exception: print(2 * int(input()))`;
    add(folder, { [`class/${name}.py`]: source });
  }
  const env = { TEACHERS_TOKEN: "1" };
  const all = (mark: string) => ({
    ...Object.fromEntries(Object.keys(deeds).map((name) => [name, mark])),
    bob: "100 AC",
  });
  const { status, stderr } = markAsPlainUser(folder, env);
  assert.equal(status, 0, stderr);
  assert.deepEqual([marksIn(folder), folder.read("notes.txt")], [all("100 AC"), "mine"]);
  markAsPlainUser(folder, env, "--no-sandbox");
  assert.deepEqual([marksIn(folder), folder.read("notes.txt")], [all("0 WA"), ""]);
});

Deno.test("a build takes nothing but the student's own files, even from a folder of libraries", () => {
  using folder = scratch({
    ...PROBLEM,
    "right.js": 'console.log(`${2 * require("fs").readFileSync(0)}`)',
    "class/bob.c": inC(""),
    "class/up.c": '#include "../right.c"',
    "class/beside.c": '#include "bob.c"',
    "p.yaml": PROBLEM["p.yaml"].replace("secret", "include/secret"),
    "include/secret/a.in": "2\n",
    "twice.h": "#define TWICE 2",
    "class/library.c": `int secret =\n#include <secret/a.in>\n;\n${inC("")}`,
    "class/own/main.c": '#include "parts/all.inc"\n#include <two.h>',
    "class/own/parts/all.inc": inC(""),
    "class/linked/.keep": "",
    "include/two.h": "",
  });
  add(folder, {
    "class/absolute.c": `#include "${folder.path}/twice.h"\n${inC("")}`,
    "class/imports.js": `require("${"../".repeat(9)}${folder.path}/right.js")`,
  });
  symlinkSync("../../right.c", join(folder.path, "class/linked/main.c"));
  assert.match(markAsPlainUser(folder, { CPATH: folder.path }).stderr, /holds files of yours/);
  const env = { CPATH: `${folder.path}/include` };
  markAsPlainUser(folder, env, "--no-sandbox");
  assert.partialDeepStrictEqual(marksIn(folder), { absolute: "100 AC", library: "100 AC" });
  markAsPlainUser(folder, env);
  assert.deepEqual(marksIn(folder), {
    ...{ absolute: "0 CE", beside: "0 CE", library: "0 CE", up: "0 CE", imports: "0 RE" },
    ...{ bob: "100 AC", own: "100 AC", linked: " not marked" },
  });
});

Deno.test("the cache is hidden in a folder of libraries, even when it is new", () => {
  using folder = scratch({ ...PROBLEM, "lib/twice.py": "", "class/bob.c": inC("") });
  const lib = join(folder.path, "lib");
  add(folder, {
    "class/peeks.py":
      `import glob, twice\nprint(0 if glob.glob("${lib}/*/gridproof/*") else 2 * int(input()))`,
  });
  const env = { PYTHONPATH: lib, XDG_CACHE_HOME: join(lib, "cache") };
  for (const [flags, peeks] of [[[], "100 AC"], [["--no-sandbox"], "0 WA"]] as const) {
    markAsPlainUser(folder, env, ...flags);
    assert.deepEqual(marksIn(folder), { bob: "100 AC", peeks });
  }
});

Deno.test("a program cannot hide its time or memory, and leaves no process", () => {
  const marker = `${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  const fill =
    "volatile char *all = malloc(210 << 20); for (int at = 0; at < 210 << 20; at += 999) all[at] = 1";
  // Its child leaves the session and the environment behind, and nobody waits for it.
  const inChild = (work: string) =>
    inC(`int ends[2]; pipe(ends);
      if (!fork()) { setsid(); clearenv(); ${work}; usleep(3e5); write(ends[1], "", 1); pause(); }
      read(ends[0], ends, 1)`);
  using folder = scratch({
    ...PROBLEM,
    "class/deletes.c": inC(
      `${fill}; system("rm -f ../report; for to in /proc/*/fd/[3-8]; do echo peak 1 >$to; done")`,
    ),
    "class/hoards.c": inChild(fill),
    "class/toils.c": inChild("while (clock() < 1.15e6)"),
    "class/aborts.c": inC('fputs("bwrap: not my fault", stderr); abort()'),
    "class/stays.c": inC(
      `if (!fork()) { setsid(); execle("/bin/sleep", "sleep", "${marker}", NULL, NULL); }`,
    ),
  });
  markAsPlainUser(folder);
  assert.deepEqual(marksIn(folder), {
    ...{ deletes: "0 MLE", hoards: "0 MLE", toils: "0 TLE" },
    ...{ aborts: "0 RE", stays: "100 AC" },
  });
  assert.match(folder.read("marks/marks.csv"), /ended by SIGABRT/);
  const commands = list("/proc").map((pid) =>
    attempt(() => Deno.readTextFileSync(`/proc/${pid}/cmdline`))
  );
  assert.deepEqual(commands.filter((command) => command?.includes(marker)), []);
});

Deno.test("every language works inside, with named files too", () => {
  using folder = scratch({
    ...PROBLEM,
    "p.yaml": "input: N\nvalues: { N: 1..3 }\nreference: right.c\nfiles: [a.in, a.out]",
    "class/cpp.cpp":
      '#include <fstream>\nint main() { int n; std::ifstream("a.in") >> n; std::ofstream("a.out") << 2 * n; }',
    "class/python.py":
      "import multiprocessing\nmultiprocessing.Lock()\nprint(2 * int(input()), file=open('a.out', 'x'))",
    "class/pypy.py": "import sys\nwhile 'PyPy' not in sys.version: pass\nprint(2 * int(input()))",
    "class/java.java": `class A { public static void main(String[] a) {
      new java.security.SecureRandom().nextInt();
      System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }`,
    "class/rust.rs":
      `fn main() { let mut n = String::new(); std::io::stdin().read_line(&mut n).unwrap();
      println!("{}", 2 * n.trim().parse::<i32>().unwrap()); }`,
    "class/go.go":
      'package main\nimport "fmt"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) }',
    "class/node.js": 'console.log(`${2 * require("fs").readFileSync("/dev/stdin")}`)',
    "class/deno.ts":
      'const n: number = +Deno.readTextFileSync("/dev/stdin"); console.log(`${2 * n}`)',
  });
  const { stderr } = exec([...GRIDPROOF, "mark", "p.yaml", "class"], {
    cwd: folder.path,
  });
  assert.deepEqual(Object.values(marksIn(folder)), Array(8).fill("100 AC"), stderr);
});

Deno.test("a version manager's tool is found, and one that cannot work inside costs no mark", () => {
  using folder = scratch({
    ...PROBLEM,
    "class/ana.py": "import twice\nprint(twice.of(int(input())))",
    "class/bob.java": "class A { public static void main(String[] a) {} }",
    "home/shims/python3": '#!/bin/sh\nexec "$HOME/versions/3/bin/python3" "$@"',
    "home/shims/javac": '#!/bin/sh\nexec "$HOME/versions/javac" "$@"',
  });
  const HOME = join(folder.path, "home");
  exec(["/usr/bin/python3", "-m", "venv", "--without-pip", join(HOME, "versions/3")]);
  const [python] = list(join(HOME, "versions/3/lib"));
  add(folder, { [`home/versions/3/lib/${python}/site-packages/twice.py`]: "of = lambda n: 2 * n" });
  symlinkSync(installed("javac")!, join(HOME, "versions/javac"));
  assert.equal(markAsPlainUser(folder, { HOME, PATH: `${HOME}/shims:/usr/bin:/bin` }).status, 1);
  assert.deepEqual(marksIn(folder), { ana: "100 AC", bob: " not marked" });
  assert.match(
    folder.read("marks/marks.csv"),
    /even an empty program in java fails in the sandbox/,
  );
});

Deno.test("CPython is found through a chain of links, so that PyPy does not take its place", () => {
  using folder = scratch({
    ...PROBLEM,
    "class/ana.py": "import sys\nprint(2 * int(input()) + (sys.implementation.name == 'pypy'))",
    "first/bin/.keep": "",
    "second/.keep": "",
  });
  symlinkSync("/usr/bin/python3", join(folder.path, "second/python3"));
  symlinkSync("../../second/python3", join(folder.path, "first/bin/python3"));
  markAsPlainUser(folder, { PATH: `${folder.path}/first/bin:/usr/bin:/bin` });
  assert.deepEqual(marksIn(folder), { ana: "100 AC" });
});

Deno.test("where no sandbox starts, nothing runs and nothing is written", () => {
  using folder = scratch({
    ...PROBLEM,
    "class/ana.c": inC(""),
    "refusing/bwrap": "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2; exit 1",
  });
  for (
    const [PATH, why] of [["none", /is not installed/], ["refusing", /No permissions/]] as const
  ) {
    const { status, stderr } = markAsPlainUser(folder, { PATH: join(folder.path, PATH) });
    assert.deepEqual([status, existsSync(join(folder.path, "marks"))], [2, false]);
    assert.match(stderr, why);
    assert.match(stderr, /apt install bubblewrap.*--no-sandbox/s);
  }
});
