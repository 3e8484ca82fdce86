/** A solution's own files, the cache of builds, and other machines' compilers. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { list, replace } from "../../files.ts";
import {
  cacheIn,
  exec,
  GRIDPROOF,
  gridproof,
  judged,
  scratch,
  toolsOnly,
  watching,
} from "../../testing.ts";
import { installed } from "./toolchain.ts";

/** Its answer is 1. */
const CASE = { "a.in": "2\n1 1\n2 2\n..\n..\n" };
const ON_IT = ["bishop", "--cases", "a.in", "--shrink-time", "0"];
const PRINT = '#include <stdio.h>\nint main() { printf("%d\\n", ONE); }';

/** The first file is the source. The last has "= 1", on which the answer depends. */
const PROJECTS: Record<string, [files: Record<string, string>, ...flags: string[]]> = {
  "a header that a header finds in the source's folder": [{
    "a.c": `#include "lib/a.h"\n${PRINT}`,
    "lib/a.h": '#include "my $b#.h"',
    "my $b#.h": "const int ONE = 1;",
  }],
  "a library in brackets, beside a program with a standard header's name": [{
    "a.cpp":
      `#include <queue>\n#include <atcoder/all>\n#ifdef LOCAL\n#include "debug.h"\n#endif\n${PRINT}`,
    "debug.h": "",
    "queue": "\x7fELF",
    "atcoder/all": "#define NEXT <atcoder/dsu>\n#include NEXT",
    "atcoder/dsu": "const int ONE = 1;",
  }],
  "a header with a library header's name": [{
    "a.c": `#include "search.h"\n${PRINT}`,
    "search.h": "const int ONE = 1;",
  }],
  "a header with a library header's name, which another includes too": [{
    "a.c": `#include "error.h"\nconst int *one = &ONE;\n#include "more.h"\n${PRINT}`,
    "more.h": '#include "error.h"',
    "error.h": "#pragma once\nconst int ONE = 1;",
  }],
  "a library in brackets that reads a namesake of a header beside it": [{
    "a.cpp":
      `#if __has_include(<mine/all>)\n#include <mine/all>\n#endif\n#include "debug.h"\n${PRINT}`,
    "debug.h": "",
    "mine/all": "#include <vector>\nconst int ONE = 1;",
  }],
  "a header with a library header's name, by a macro": [{
    "a.c": `#define H "./error.h"\n#include H\n${PRINT}`,
    "error.h": "const int ONE = 1;",
  }],
  "a header with a library header's name, with which the library's would compile too": [{
    "a.c": `#include "search.h"\n#ifndef OWN\n#include "other.h"\n#endif\n${PRINT}`,
    "other.h": "const int ONE = 3;",
    "search.h": "#define OWN\nconst int ONE = 1;",
  }],
  "a header with a library header's name, and a library in brackets": [{
    "a.c": `#include "error.h"\n#include <mine.h>\n${PRINT}`,
    "error.h": "typedef int number;",
    "mine.h": "const number ONE = 1;",
  }],
  "an optional library in brackets, with a header of its own and an unused string.h": [{
    "a.cpp":
      `#include <cstring>\n#include "own.h"\n#if __has_include(<mine.h>)\n#include <mine.h>\n#else\nconst int ONE = 3;\n#endif\n${PRINT}`,
    "own.h": "",
    "string.h": "",
    "mine.h": "const int ONE = 1;",
  }],
  "a header in a folder with a wide space and a tab in its name": [{
    "A\u3000B\tC/a.c": `#include "b.h"\n${PRINT}`,
    "A\u3000B\tC/b.h": "const int ONE = 1;",
  }],
  "a header in a folder named program": [{
    "a.c": `#include "program/b.h"\n${PRINT}`,
    "program/b.h": "const int ONE = 1;",
  }],
  "a header in a folder whose name ends as a trigraph begins": [
    { "why??/a.c": `#include "b.h"\n${PRINT}`, "why??/b.h": "const int ONE = 1;" },
    ...["--compile", "gcc -std=c11 -o {binary} {source}"],
  ],
  "a library's header in quotes, beside a compiled program of its name": [{
    "a.cpp": `#include "queue"\n#include "b.h"\n${PRINT}`,
    "queue": "\x7fELF\0",
    "b.h": "const int ONE = 1;",
  }],
  "a header that -I finds": [
    { "src/a.c": `#include <a.h>\n${PRINT}`, "inc/a.h": "const int ONE = 1;" },
    ...["--compile", "gcc -I{folder}/../inc -o {binary} {source}"],
  ],
  "a second source": [
    { "a.c": `#include "b.h"\n${PRINT}`, "b.h": "extern int ONE;", "b.c": "int ONE = 1;" },
    ...["--compile", "gcc -o {binary} {source} {folder}/b.c"],
  ],
  "Python's modules, beside another solution with a standard module's name": [{
    "a.py": "import heapq, main as helper\nprint(heapq.nlargest(1, [helper.one])[0])",
    "heapq.py": "raise SystemExit(3)",
    "main.py": "from lib.deep import (\n  one,\n)",
    "lib/deep/__init__.py": "from ..number import one",
    "lib/number.py": "one = 1",
  }],
  "a Python module with a standard module's name": [{
    "a.py": "from numbers import one; print(one)",
    "numbers.py": "one = 1",
  }],
  "a Java class with a library class's name": [{
    "A.java":
      "import java.util.*; class A { public static void main(String[] a) { System.out.println(new Stack().size()); } }",
    "Stack.java": "class Stack { int count = 1; int size() { return count; } }",
  }],
  "a source that is included under the name main.c": [{
    "a.c": `#include "main.c"\n${PRINT}`,
    "main.c": "const int ONE = 1;",
  }],
  "a Python module under --run": [
    { "a.py": "import helper; print(helper.one)", "helper.py": "one = 1" },
    ...["--run", "python3 {source}"],
  ],
  "Java's classes": [{
    "school/task 1.java":
      "package school; import util.*; public class Main { public static void main(String[] a) { System.out.println(Helper.one()); } }",
    "school/Main.java": "another solution",
    "school/Helper.java":
      "package school; class Helper { static int one() { return util.Numbers.ONE; } }",
    "util/Numbers.java": "package util; public class Numbers { public static final int ONE = 1; }",
  }],
  "Rust's modules": [{
    "src/a.rs": 'mod helper; fn main() { println!("{}", helper::deep::ONE); }',
    "src/helper.rs": "pub mod deep;",
    "src/helper/deep.rs": 'include!("../../one.rs");',
    "one.rs": "pub const ONE: u8 = 1;",
  }],
  "Go's package and module": [{
    "a.go": 'package main\nimport "fmt"\nfunc main() { fmt.Println(one()) }',
    "other.go": "package main\nfunc main() {}",
    "go.mod": "module mine\ngo 1.18",
    "helper.go": 'package main\nimport "mine/lib"\nfunc one() int { return lib.One }',
    "lib/lib.go": "package lib\nconst One = 1",
  }],
  "Node's modules": [{
    "src/a.js": 'console.log(require("../lib").one * require("pack"))',
    "src/node_modules/pack/index.js": "module.exports = true",
    "lib/index.js": "exports.one = 1",
  }],
  "TypeScript's modules": [{
    "a.ts": 'import { one } from "./helper"; console.log(one)',
    "helper.ts": "export const one: number = 1",
  }],
};

for (const [name, [files, ...flags]] of Object.entries(PROJECTS)) {
  Deno.test(`${name}: it is found, and a change to it is never hidden`, async () => {
    using folder = scratch({ ...CASE, ...files });
    const [source, last] = [0, -1].map((at) => Object.keys(files).at(at)!);
    const before = exec(["find", "."], { cwd: folder.path }).stdout;
    // Or clang would stand in for a GCC that fails.
    using bin = toolsOnly("gcc", "g++", "as", "ld");
    const env = /\.c(pp)?$/.test(source) ? { PATH: bin.path } : undefined;
    await using watcher = watching({ ...folder, env }, ...ON_IT, source, ...flags);
    const { verdict, failure } = await watcher.next();
    assert.equal(verdict, "AC", JSON.stringify(failure));
    assert.equal(exec(["find", "."], { cwd: folder.path }).stdout, before);
    await setTimeout(400);
    replace(join(folder.path, last), files[last].replace("= 1", "= 2"));
    assert.equal((await watcher.next()).failure.detail, "word 1: expected 1, got 2");
  });
}

Deno.test("a neighbour with a library class's name does not spoil a Java source that stands alone", () => {
  using folder = scratch({
    ...CASE,
    "A.java":
      "import java.util.*; class A { public static void main(String[] a) { System.out.println(new Stack<Integer>().push(1)); } }",
    "Stack.java": "public class Stack {}",
  });
  assert.equal(judged(folder, ...ON_IT, "A.java").verdict, "AC");
});

Deno.test("a missing library is named, with the way to get it", () => {
  for (
    const [name, source, hint] of [
      ["a.cpp", "#include <atcoder/nothing>", /AtCoder Library is missing.*beside the source/],
      ["a.rs", "use proconio::input; fn main() {}", /crate proconio is missing.*cargo build/],
      ["a.py", "import sys; sys.path[:] = []; import numpy", /pip install numpy/],
    ] as const
  ) {
    using folder = scratch({ ...CASE, [name]: source });
    assert.match(gridproof(folder, "judge", ...ON_IT, name).stdout, hint);
  }
});

Deno.test("vector instructions compile", () => {
  using folder = scratch({
    ...CASE,
    // Any x86-64 of the last fifteen years has this one, but it is not in the default set.
    "a.cpp": Deno.build.arch === "x86_64"
      ? `#include <immintrin.h>\n#define ONE _mm_cvtsi128_si32(_mm_abs_epi32(_mm_set1_epi32(-1)))\n${PRINT}`
      : `#include <arm_neon.h>\n#define ONE vgetq_lane_s32(vabsq_s32(vdupq_n_s32(-1)), 3)\n${PRINT}`,
  });
  assert.equal(judged(folder, ...ON_IT, "a.cpp").verdict, "AC");
});

/** Judges with some scripts in place of the compilers. */
function verdictWith(compilers: Record<string, string>, source: string) {
  using folder = scratch({
    ...CASE,
    "a.cpp": source,
    ...Object.fromEntries(
      Object.entries(compilers).map((
        [name, script],
      ) => [`bin/${name}`, `#!/bin/sh\nPATH='${Deno.env.get("PATH")}'\n${script}`]),
    ),
  });
  const env = { PATH: join(folder.path, "bin") };
  const { stdout, stderr } = exec([...GRIDPROOF, "judge", ...ON_IT, "a.cpp"], {
    cwd: folder.path,
    env,
  });
  return stdout + stderr;
}

Deno.test("an old GCC uses the newest standard that it knows", () => {
  for (const [unknown, year] of [["2b", 2020], ["2[ab]", 2017]]) {
    const old =
      `case "$*" in *++${unknown}*) echo "unrecognized command line option" >&2; exit 1;; esac; exec g++ "$@"`;
    assert.match(
      verdictWith({ "g++": old }, `#define ONE (__cplusplus / 100 == ${year})\n${PRINT}`),
      /AC: /,
    );
  }
});

Deno.test("where g++ is clang, as on a Mac, Homebrew's GCC comes first and bits/stdc++.h is supplied", () => {
  assert.ok(installed("clang++"), "this test needs clang++ and libc++");
  const apple = { "g++": 'exec clang++ -stdlib=libc++ "$@"' };
  const source = (compiler: string) =>
    `#include <bits/stdc++.h>\nusing namespace std;\n#if${compiler} __clang__\n` +
    "int main() { set<long> all{__gcd(6, 9), __lg(15)}; cout << all.size(); }\n#endif";
  assert.match(verdictWith(apple, source("def")), /AC: /);
  assert.match(
    verdictWith({ ...apple, "g++-9": "exit 1", "g++-15": 'exec g++ "$@"' }, source("ndef")),
    /AC: /,
  );
});

Deno.test("judges may build one source at once, and one that is interrupted leaves nothing in the cache", async () => {
  using folder = scratch({ ...CASE, "a.c": `#define ONE 1\n${PRINT}` });
  const start = (...flags: string[]) => {
    const [deno, ...args] = [...GRIDPROOF, "judge", ...ON_IT, "a.c", ...flags];
    const env = cacheIn(folder.path);
    return new Deno.Command(deno, { args, cwd: folder.path, env, stdout: "null" }).spawn();
  };
  const ends = await Promise.all(Array.from({ length: 4 }, () => start().status));
  assert.deepEqual(ends.map(({ code }) => code), [0, 0, 0, 0]);

  const slow = start(
    "--compile",
    `sh -c 'touch "$0/begun"; while :; do touch $((n += 1)); done' {folder}`,
  );
  for (let tries = 0; tries < 1000 && !existsSync(join(folder.path, "begun")); tries++) {
    await setTimeout(20);
  }
  slow.kill("SIGINT");
  assert.equal((await slow.status).code, 130);
  // One build is with the sanitizers.
  assert.match(list(join(folder.path, "gridproof")).join(), /^\w{32},\w{32}$/);
});

for (
  const [source, files, name, text] of [
    [
      "a.c",
      { "a.c": `#include "inc/a.h"\n${PRINT}`, "inc/a.h": '#include "../b.h"' },
      "b.h",
      "#define ONE 1",
    ],
    ["a.py", { "a.py": "from lib.b import one; print(one)" }, "lib/b.py", "one = 1"],
  ] as const
) {
  Deno.test(`--watch sees ${name} come, which was missing`, async () => {
    using folder = scratch({ ...CASE, ...files });
    await using watcher = watching(folder, ...ON_IT, source);
    assert.notEqual((await watcher.next()).verdict, "AC");
    await setTimeout(400);
    replace(join(folder.path, name), text);
    assert.equal((await watcher.next()).verdict, "AC");
  });
}
