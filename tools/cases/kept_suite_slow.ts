/** A suite is made once, and again after a change to anything that it depends on. */
import assert from "node:assert/strict";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { list, replace, ROOT } from "../files.ts";
import { cacheIn, exec, scratch } from "../testing.ts";

const FILES = {
  "p.yaml": `input: N
values: { N: 1..9 }
reference: [ref.c, other.py]
validator: valid.py
samples: samples
tests: secret
generators: ["gen.py"]
solutions:
  ref.c: AC
`,
  "ref.c": `#include <stdio.h>\n#include "factor.h"
    int main() { int n; scanf("%d", &n); printf("%d\\n", FACTOR * n); }`,
  "factor.h": "#define FACTOR 2",
  "other.py": "exit(1)",
  "valid.py": "import banned\nexit(int(input()) == banned.n)",
  "banned.py": "n = 0",
  "gen.py": "print(3)",
  "samples/1.in": "1\n",
  "samples/1.out": "2\n",
  "secret/a.in": "5\n",
};

/** `made` gives the suite as "INPUT:ANSWER ...", all that was said, and whether the cache gained a suite. */
function workshop(files: Record<string, string> = {}) {
  const folder = scratch({ ...FILES, ...files });
  const at = (...names: string[]) => join(folder.path, ...names);
  const suites = () =>
    list(at("gridproof")).filter((name) => folder.read(`gridproof/${name}`).includes("shortfalls"));
  let before = 0;
  return {
    ...folder,
    edit: (name: string, from: string | RegExp, to: string) =>
      replace(at(name), folder.read(name).replace(from, to)),
    made(root = ROOT, env = {}, ...prefix: string[]) {
      rmSync(at("out"), { recursive: true, force: true });
      const command = ["run", "-A", join(root, "tools/main.ts"), "gen", "p.yaml", "--suite", "out"];
      const { status, stdout, stderr } = exec([...prefix, Deno.execPath(), ...command], {
        cwd: folder.path,
        env: { ...cacheIn(folder.path), ...env },
      });
      assert.equal(status, 0, stderr);
      const pairs = list(at("out")).filter((name) => name.endsWith(".in")).map((name) =>
        [name, name.replace(/in$/, "out")].map((file) => +folder.read(`out/${file}`)).join(":")
      );
      const isNew = suites().length > before;
      before = suites().length;
      const said = stdout + stderr + folder.read("out/index.tsv");
      return { pairs: [...new Set(pairs)].sort().join(" "), said, isNew };
    },
  };
}

const pairsOf = (factor: number, numbers = [1, 2, 3, 4, 5, 6, 7, 8, 9]) =>
  numbers.map((n) => `${n}:${factor * n}`).join(" ");

Deno.test("a kept suite gives the same cases and report, and runs no generator", () => {
  // It ignores its seed, which earns a warning, and gives another input on each run.
  using it = workshop({
    "gen.py": "import random\nprint(random.randint(1, 9))",
    "other.py": "print(2 * int(input()))",
  });
  it.edit("p.yaml", "gen.py", "gen.py {seed}");
  it.edit("p.yaml", "1..9", "1..20");
  const first = it.made();
  assert.match(first.said, /agreed with the first reference on \d\d.*validator refused 0 of \d/s);
  it.edit("p.yaml", "  ref.c: AC", "  ref.c: AC\n  other.py: AC\nauthor: The authors");
  assert.deepEqual([first.isNew, it.made()], [true, { ...first, isNew: false }]);
});

Deno.test("a change to the file, a program, a header, a module or a test makes the suite again", () => {
  using it = workshop();
  assert.equal(it.made().pairs, pairsOf(2));
  const most = [1, 2, 3, 4, 5, 6, 7, 8];
  const changes: [file: string, from: string, to: string, pairs: string, said?: RegExp][] = [
    ["p.yaml", "1..9", "1..8", pairsOf(2, most)],
    ["ref.c", "FACTOR * n", "n == 1 ? 2 : FACTOR", "1:2 2:2 3:2 4:2 5:2 6:2 7:2 8:2"],
    ["factor.h", "2", "7", "1:2 2:7 3:7 4:7 5:7 6:7 7:7 8:7"],
    ["banned.py", "0", "8", "1:2 2:7 3:7 4:7 5:7 6:7 7:7"],
    ["other.py", "exit(1)", "print(2 if input() == '1' else 7)", "", /agreed/],
    ["gen.py", "3", "4", ""],
    ["secret/a.in", "5", "6", ""],
    ["samples/1.out", "2", "2 ", ""],
  ];
  for (const [file, from, to, pairs, said = /./] of changes) {
    it.edit(file, from, to);
    const after = it.made();
    assert.deepEqual([after.isNew, pairs && after.pairs], [true, pairs], file);
    assert.match(after.said, said);
  }
});

Deno.test("a change to gridproof's own code makes the suite again", () => {
  using it = workshop();
  using release = scratch();
  for (const part of ["deno.json", "deno.lock", "packages", "tools"]) {
    cpSync(join(ROOT, part), join(release.path, part), { recursive: true });
  }
  const isNew = [it.made(release.path).isNew, it.made(release.path).isNew];
  Deno.writeTextFileSync(join(release.path, "tools/cases/suite.ts"), "\n", { append: true });
  assert.deepEqual([...isNew, it.made(release.path).isNew], [true, false, true]);
});

Deno.test("a suite that a stall has cut down is not kept", () => {
  using it = workshop({
    "p.yaml": "input: N\nvalues: { N: 1..9 }\nreference: [ref.c, a.c]",
    "a.c": `#include <stdio.h>\n#include <unistd.h>\n#include <sys/resource.h>
      int main() { int n; scanf("%d", &n); if (n == 5 && getpriority(0, 0) == 19) sleep(99); printf("%d", 2 * n); }`,
  });
  const [stalled, later] = [it.made(ROOT, {}, "nice", "-n", "39"), it.made()];
  assert.deepEqual([stalled.isNew, later.isNew, later.pairs], [false, true, pairsOf(2)]);
});

Deno.test("the suite of a reference in any language is kept until that changes", () => {
  for (
    const [name, source] of Object.entries({
      "a.py": "import sys, collections as c\nfrom math import gcd\nprint(2 * int(input()))",
      "a.js": 'console.log(2 * require("fs").readFileSync("/dev/stdin", "utf8"))',
      "a.go": 'package main\nimport "fmt"\nfunc main() { var n int; fmt.Scan(&n); fmt.Print(2*n) }',
      "a.rs": `fn main() { let line = std::io::stdin().lines().next().unwrap().unwrap();
        print!("{}", 2 * line.parse::<i32>().unwrap()) }`,
      "a.java": `class A { public static void main(String[] args) {
        System.out.print(2 * new java.util.Scanner(System.in).nextInt()); } }`,
    })
  ) {
    using it = workshop({
      [name]: source,
      "p.yaml": `input: N\nvalues: { N: 1..9 }\nreference: ${name}`,
    });
    const [first, second] = [it.made(), it.made()];
    assert.deepEqual([first.isNew, second.isNew, second.pairs], [true, false, pairsOf(2)], name);
    it.edit(name, /2(?= ?\*)/, "3");
    assert.equal(it.made().pairs, pairsOf(3), name);
  }
});

Deno.test("a reference that may use files from elsewhere gets no stale answers", () => {
  using library = scratch();
  const path = JSON.stringify(join(library.path, "mine.py"));
  for (
    const start of ["from mine import n", `exec(open(${path}).read())`, "n = __import__('mine').n"]
  ) {
    const problem = "input: N\nvalues: { N: 1..9 }\nreference: a.py";
    using it = workshop({ "p.yaml": problem, "a.py": `${start}\nprint(n * int(input()))` });
    for (const n of [2, 30]) {
      replace(join(library.path, "mine.py"), `n = ${n}`);
      assert.equal(it.made(ROOT, { PYTHONPATH: library.path }).pairs, pairsOf(n), start);
    }
  }
});

Deno.test("a file that a header or a generator's argument names leaves nothing stale", () => {
  using library = scratch();
  const path = join(library.path, "k");
  using header = workshop({
    "factor.h": `int k() { return getc(fopen("${path}", "r")) - '0'; }\n#define FACTOR k()`,
    "p.yaml": "input: N\nvalues: { N: 1..9 }\nreference: ref.c",
  });
  using argument = workshop({ "gen.py": "import sys\nprint(open(sys.argv[1]).read())" });
  argument.edit("p.yaml", "gen.py", `gen.py '${path}'`);
  for (const k of [2, 3]) {
    replace(path, `${k}`);
    assert.deepEqual([header.made().pairs, argument.made().isNew], [pairsOf(k), false]);
  }
});
