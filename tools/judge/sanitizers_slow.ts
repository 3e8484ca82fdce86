/** The line at fault, from real compilers and runtimes. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { exec, GRIDPROOF, gridproof, judged, scratch } from "../testing.ts";

const PROBLEM = {
  "p.yaml": "input: N\nvalues: { N: 0..9 }\nreference: r.c\nsamples: .",
  "r.c": '#include <stdio.h>\nint main() { puts("1"); }',
  "1.in": "5\n",
  "1.out": "1\n",
};
const cpp = (line: string) =>
  `#include <cassert>\n#include <cstdio>\n#include <numeric>\n#include <vector>
  using namespace std;\nint b[9]; volatile int z;\nint main() { int n; scanf("%d", &n); vector<int> v(n);
  ${line}
  puts("1"); }`;

/** Each has its fault on line 8. */
const NATIVE: [line: string, verdict: string, message: RegExp][] = [
  ["z = v[n + 400000000];", "RE", /^an index is out of bounds$/],
  ["z = v.at(n);", "RE", /^an index is out of bounds$/],
  ["assert(n < 3);", "RE", /^Assertion .n < 3. failed$/],
  [
    'v.assign(2, 2e9); printf("%d", accumulate(v.begin(), v.end(), n));',
    "WA",
    /^signed integer overflow/,
  ],
  ["z = b[n - 1];", "AC", /^index -1 out of bounds/],
  ["int *p = new int[n]; z = p[n];", "AC", /^memory outside an array is used$/],
];

for (const [line, verdict, message] of NATIVE) {
  Deno.test(`the sanitizers name the line "${line}", and leave the verdict ${verdict}`, () => {
    using folder = scratch({ ...PROBLEM, "mine.cpp": cpp(line) });
    const outcome = judged(folder, "p.yaml", "mine.cpp", "--count", "50");
    assert.equal(outcome.verdict, verdict);
    const input = verdict === "AC" ? "sanitizer-fault.in" : "failure.in";
    assert.deepEqual({ ...outcome.fault, message: "" }, {
      file: "mine.cpp",
      line: 8,
      source: line,
      message: "",
      input,
    });
    assert.match(outcome.fault.message, message);
  });
}

Deno.test("a fault that passes by luck is on the last line, with its input, which is no sample", () => {
  using folder = scratch({
    ...PROBLEM,
    "mine.cpp": cpp("z = b[n - 1]; // \x1b[2J"),
    "leak.cpp": cpp("z = *new int(1);"),
  });
  const { stdout, status } = gridproof(folder, "judge", "p.yaml", "mine.cpp", "--count", "50");
  assert.equal(status, 0);
  assert.match(stdout, /^mine.cpp:8: index -1 .*\n +z = b\[n - 1\]; /);
  assert.ok(!stdout.includes("\x1b"));
  assert.match(
    stdout,
    /\nAC: .*, but the sanitizers find a fault at mine.cpp:8 on the input sanitizer-fault.in.*\n$/,
  );
  assert.equal(folder.read("sanitizer-fault.in"), "0\n");
  assert.equal(existsSync(join(folder.path, "failure.in")), false);
  const unsaved = gridproof(
    folder,
    "judge",
    "p.yaml",
    "mine.cpp",
    "--count",
    "50",
    "--out",
    "1.in",
  );
  assert.equal(unsaved.status, 0);
  assert.match(unsaved.stderr, /cannot .*1\.in/);
  const { fault, cases } = judged(folder, "p.yaml", "leak.cpp", "--all");
  assert.equal(fault, null);
  assert.doesNotMatch(JSON.stringify(cases), /sanitizer/);
  assert.equal(folder.read("sanitizer-fault.in"), "0\n", "--all has not tried it");
  judged(folder, "p.yaml", "leak.cpp", "--cases", "1.in");
  assert.equal(folder.read("sanitizer-fault.in"), "0\n", "nor has --cases");
  judged(folder, "p.yaml", "leak.cpp", "--count", "50");
  assert.equal(folder.read("sanitizer-fault.in.old"), "0\n");
});

Deno.test("an array that is too short only for the largest input is found, but a larger frame is no fault", () => {
  using folder = scratch({
    "p.yaml":
      "input: |\n  N\n  repeat N\n    a\nvalues: { N: 1..20000, a: 0..9 }\nreference: r.c\nmemory-limit: 32",
    "r.c": PROBLEM["r.c"],
    "short.cpp": cpp("static volatile char s[20000]; z = s[n];"),
    "deep.cpp": cpp(
      `auto f = [](auto f, int d) -> void { ${
        [..."abceghijklmopqrs"].map((name) => `volatile char ${name}[1]; ${name}[z] = 0;`).join(" ")
      } if (d) f(f, d - 1); z = a[z]; }; f(f, 20 * n);`,
    ),
  });
  const faultOf = (name: string) => {
    const { verdict, fault } = judged(folder, "p.yaml", name, "--count", "50");
    assert.equal(verdict, "AC");
    return fault?.message;
  };
  assert.match(faultOf("short.cpp"), /^index 20000 out of bounds/);
  assert.equal(faultOf("deep.cpp"), undefined);
});

Deno.test("the longest case meets the sanitizers too, since not every problem has the family largest", () => {
  using folder = scratch({
    "p.yaml": "input: |\n  N\n  repeat N\n    a\nvalues: { N: 1..20000, a: 0..9 }\nreference: r.c",
    "r.c": PROBLEM["r.c"],
    "t/1.in": `5000\n${"0\n".repeat(5000)}`,
    "mine.cpp": cpp("static volatile char s[5000]; z = s[n];"),
  });
  assert.match(judged(folder, "p.yaml", "mine.cpp", "--cases", "t").fault.message, /^index 5000 /);
});

Deno.test("the longest case meets the sanitizers even if it is short, and not among those kept", () => {
  const shorter = Array.from({ length: 200 }, (_, at) => [`t/${100 + at}.in`, `${100 + at}\n`]);
  using folder = scratch({
    "p.yaml": "input: N\nvalues: { N: 0..1000 }\nreference: r.c",
    "r.c": PROBLEM["r.c"],
    ...Object.fromEntries(shorter),
    "t/999.in": "1000\n",
    "mine.cpp": cpp("static volatile char s[1000]; z = s[n];"),
  });
  assert.match(judged(folder, "p.yaml", "mine.cpp", "--cases", "t").fault.message, /^index 1000 /);
});

Deno.test("the saved input is tried again, however long the small cases take", () => {
  const saved = `12345\n${"0\n".repeat(12345)}`;
  using folder = scratch({
    "p.yaml": "input: |\n  N\n  repeat N\n    a\nvalues: { N: 1..20000, a: 0..9 }\nreference: r.c",
    "r.c": PROBLEM["r.c"],
    "sanitizer-fault.in": saved,
    "mine.cpp": `#include <unistd.h>\n${
      cpp("if (n == 12345) z = b[n - 12346];\n#ifdef __SANITIZE_ADDRESS__\nusleep(500000);\n#endif")
    }`,
  });
  assert.match(judged(folder, "p.yaml", "mine.cpp", "--count", "50").fault.message, /^index -1/);
  assert.equal(folder.read("sanitizer-fault.in"), saved);
});

Deno.test("a trace that a program has caught and printed is not blamed for its wrong answer", () => {
  const source = "try: [][0]\nexcept IndexError: __import__('traceback').print_exc()\nprint(2)";
  using folder = scratch({ ...PROBLEM, "mine.py": source });
  const { verdict, fault } = judged(folder, "p.yaml", "mine.py", "--shrink-time", "0");
  assert.deepEqual([verdict, fault], ["WA", null]);
});

Deno.test("with no sanitizers the judge says so once, and the verdict stands", () => {
  const gcc = exec(["sh", "-c", "command -v gcc"]).stdout.trim();
  using folder = scratch({
    ...PROBLEM,
    "bin/gcc":
      `#!/bin/sh\ncase "$*" in *-fsanitize*) echo "cannot find -lasan" >&2; exit 1;; esac\nexec ${gcc} "$@"`,
  });
  const env = { PATH: `${folder.path}/bin:${Deno.env.get("PATH")}` };
  const { status, stderr } = exec([...GRIDPROOF, "judge", "p.yaml", "r.c"], {
    cwd: folder.path,
    env,
  });
  assert.equal(status, 0);
  assert.match(
    stderr,
    /^gridproof: note: the sanitizers are not installed .*cannot find -lasan\)\n$/,
  );
});

/** Each crashes on line 2, most of them within a library. */
const TRACED: Record<string, [source: string, message: RegExp]> = {
  "mine.py": ["def f():\n  __import__('json').loads('')\nf()", /^json.decoder.JSONDecodeError/],
  "Mine.java": [
    "public class Main { static void f() {\n new java.util.ArrayList<>().get(3); }\n public static void main(String[] a) { f(); } }",
    /^java.lang.IndexOutOfBoundsException: Index 3/,
  ],
  "Stack.java": [
    "public class Main { static void f() {\n new java.util.Stack<>().peek(); }\n public static void main(String[] a) { f(); } }",
    /^java.util.EmptyStackException/,
  ],
  "threaded.py": [
    "def f():\n  [][0]\n__import__('threading').Thread(target=f).start()",
    /^IndexError/,
  ],
  "mine.rs": [
    'fn main() {\n print!("{}", vec![0][std::env::args().count()]);\n}',
    /^index out of bounds/,
  ],
  "mine.go": [
    "package main\nfunc f(v []int) { println(v[3]) }\nfunc main() { f(nil) }",
    /^index out of range/,
  ],
  "mine.js": ["function f() {\n JSON.parse('');\n}\nf();", /^SyntaxError/],
  "mine.ts": ["function f() {\n JSON.parse('');\n}\nf();", /^SyntaxError/],
};

for (const [name, [source, message]] of Object.entries(TRACED)) {
  Deno.test(`the trace of ${name} leads to its own innermost frame`, () => {
    using folder = scratch({ ...PROBLEM, [name]: source });
    const { fault, failure } = judged(folder, "p.yaml", name, "--shrink-time", "0");
    assert.deepEqual([fault.line, fault.source], [2, source.split("\n")[1].trim()]);
    assert.match(fault.message, message);
    assert.equal(failure.hints[0], `${name}:2: ${fault.message}`);
  });
}
