/** Every language, with its real compiler. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { list } from "../../files.ts";
import { gridproof, judged, scratch } from "../../testing.ts";

const CASE = { "a.in": "2\n1 1\n2 2\n..\n..\n" };

/** Each prints 1 if it is told that it is being judged, after recursing far deeper than 8 MiB allow. */
const DEEP: Record<string, string> = {
  "my sol (1).c": `#include <stdio.h>
    #include <math.h>
    int deep(int n) { volatile char room[64] = {1}; return n ? deep(n - 1) * room[0] : room[0]; }
    int main() { volatile double one = ONLINE_JUDGE; printf("%d\\n", deep(1000000) * (int)cbrt(one)); }`,
  "-решение.CPP": `#include <iostream>
    #include "my lib.h"
    int deep(int n) { volatile char room[64] = {ONE}; return n ? deep(n - 1) * room[0] : room[0]; }
    int main() { std::cout << deep(1000000) * ONLINE_JUDGE; }`,
  "a.py": `import functools, os, sys\nsys.setrecursionlimit(10**7)\n@functools.lru_cache(None)\n` +
    `def deep(n): return deep(n - 1) if n else os.environ["ONLINE_JUDGE"]\nprint(deep(100000 if sys.version_info < (3, 12) else 300))`,
  "task 3.java": `package school; // public class Decoy {
    class Helper { static int deep(int n) { return n == 0 ? 1 : deep(n - 1) + deep(0) - 1; } }
    public final class Solution { static class In {} public static void main(String[] a) {
      System.out.println(System.getProperty("ONLINE_JUDGE") == null ? 0 : Helper.deep(1000000)); } }`,
  "a.b.rs":
    `fn deep(n: u32) -> u32 { let room = [1u32; 16]; if n == 0 { 1 } else { deep(n - 1) * unsafe { std::ptr::read_volatile(&room)[0] } } }
    fn main() { println!("{}", deep(500_000) * cfg!(ONLINE_JUDGE) as u32); }`,
  "a_test.go": `package main\nimport ("fmt"; "os")
    func deep(n int) int { if n == 0 { return len(os.Getenv("ONLINE_JUDGE")) }; return deep(n-1) * 1 }
    func main() { fmt.Println(deep(1000000)) }`,
  "node.js":
    `require("fs").readFileSync("/dev/stdin"); const deep = (n) => n ? deep(n - 1) * 1 : +process.env.ONLINE_JUDGE; console.log(deep(1e6));`,
  "module.js":
    `import { argv } from "node:process"; await 0; const deep = (n) => n ? deep(n - 1) * 1 : argv.length - 2; console.log(deep(1e6));`,
  "deno.js": `const deep = (n) => n ? deep(n - 1) * 1 : Deno.args.length; console.log(deep(1e6));`,
  "a.ts":
    `const deep = (n: number): number => n ? deep(n - 1) * 1 : Deno.args.length; console.log(deep(1e6));`,
  "required.ts":
    `const text: string = require("fs").readFileSync(0, "utf8"); console.log(+text[0] - 1);`,
};

for (const [name, source] of Object.entries(DEEP)) {
  Deno.test(`${name} is built as a judge would, however it was saved, and recurses deeply`, () => {
    const saved = Buffer.from(`\ufeff${source.replaceAll("\n", "\r\n")}\r\n`, "utf16le");
    using folder = scratch({ ...CASE, [name]: saved, "my lib.h": "#define ONE 1\n" });
    const { verdict, failure } = judged(folder, "bishop", `./${name}`, "--cases", "a.in");
    assert.equal(verdict, "AC", JSON.stringify(failure));
    assert.equal(list(folder.path).length, 3);
  });

  Deno.test(`${name} with a syntax error gets CE, and the compiler's message alone`, () => {
    using folder = scratch({ [name]: `${source}\n)(\n`, "my lib.h": "#define ONE 1\n" });
    const { status, stdout } = gridproof(folder, "judge", "bishop", `./${name}`);
    assert.equal(status, 1);
    assert.ok(stdout.includes(name) && stdout.endsWith("\nCE: compile error.\n"), stdout);
    assert.doesNotMatch(stdout, /gridproof-test-cache|Slowest|failure\./);
  });
}

Deno.test("--sanitize finds what the output does not show", () => {
  using folder = scratch({
    ...CASE,
    "a.cpp": '#include <cstdio>\nint a[2], n; int main() { scanf("%d", &n); a[n] = 0; puts("1"); }',
  });
  const judge = (...flags: string[]) =>
    judged(folder, "bishop", "a.cpp", "--cases", "a.in", "--shrink-time", "0", ...flags);
  assert.equal(judge().verdict, "AC");
  assert.match(
    `${judge("--sanitize").failure.hints}`,
    /^a.cpp:2: index 2 out of bounds/,
  );
});

Deno.test("where the stack cannot be made large, or runs out, the report says so", () => {
  using folder = scratch({
    ...CASE,
    "a.js": DEEP["node.js"],
    "a.py": "def f(): f()\nf()",
    "a.c": "int f(int n) { volatile int x = n; return f(n + 1) + x; } int main() { return f(0); }",
  });
  for (const program of [["--", "node", "a.js"], ["a.py"], ["a.c"]]) {
    const { verdict, failure } = judged(
      folder,
      "bishop",
      "--cases",
      "a.in",
      "--shrink-time",
      "0",
      "--memory-limit",
      "128",
      ...program,
    );
    assert.equal(verdict, "RE");
    assert.match(`${failure.hints}`, /stack/);
  }
});

Deno.test("a TLE under a guessed limit says how long the program needed", () => {
  using folder = scratch({
    "a.in": "1\n2\n..\n..\n",
    "a.py": "import time\nwhile time.process_time() < 2.3: pass\nprint(0)",
  });
  assert.match(
    judged(folder, "portal", "a.py", "--cases", "a.in").failure.hints.join(" "),
    /^It ended after 2\.[2-9]\d s of CPU time.* is our guess/,
  );
});
