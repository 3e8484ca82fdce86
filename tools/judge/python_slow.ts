/** Right Python programs that need more than a plain `python3`. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { gridproof, judged, scratch } from "../testing.ts";

const FILES = {
  "p.yaml": "input: N\nvalues:\n  N: 1..9\nreference: r.c\ntime-limit: 1\n",
  "r.c": '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d\\n", n); }',
};
const slow = (rest: string) =>
  `import sys\nn = int(input())\nwhile n == 9 and sys.implementation.name == "cpython": pass\n${rest}`;

Deno.test("judge, --all and mark go on with PyPy where CPython is too slow, and say so", () => {
  using folder = scratch({ ...FILES, "class/ana.py": slow("print(n)") });
  const { status, stdout, stderr } = gridproof(folder, "judge", "p.yaml", "class/ana.py");
  assert.equal(status, 0);
  assert.match(
    stderr + stdout,
    /as CPython is too slow.*\nAC: accepted, \d+ cases passed with PyPy/s,
  );
  const { score, pypy } = judged(folder, "p.yaml", "class/ana.py", "--all");
  assert.deepEqual([score, pypy], [100, true]);
  gridproof(folder, "mark", "p.yaml", "class");
  assert.match(folder.read("marks/marks.csv"), /^ana,100,.*PyPy/m);
  assert.match(folder.read("marks/students/ana.html"), /judged with PyPy/);
});

Deno.test("PyPy's verdict counts only if it gets to the end, and then on every case", () => {
  for (
    const [rest, flags, expected] of [
      ["print(n + (n == 9))", [], "WA true"],
      ["print(n + (n < 9 and sys.implementation.name == 'pypy'))", [], "WA true"],
      ["assert n < 9; print(n)", [], "TLE false"],
      ["print(n)", ["--run", "python3 {source}"], "TLE false"],
    ] as const
  ) {
    using folder = scratch({ ...FILES, "a.py": slow(rest) });
    const { verdict, pypy } = judged(folder, "p.yaml", "a.py", "--shrink-time", "0", ...flags);
    assert.equal(`${verdict} ${pypy}`, expected, rest);
  }
});

Deno.test("a program may raise its stack, and name its own encoding", () => {
  for (
    const source of [
      "import resource as r\nr.setrlimit(r.RLIMIT_STACK, (2**29, -1))\nprint(input())",
      "# coding: cp1251\nprint(int(input()) + ord('\xc4') - 0x414)",
    ]
  ) {
    using folder = scratch({ ...FILES, "a.py": Buffer.from(source, "latin1") });
    const { verdict, warnings } = judged(folder, "p.yaml", "a.py");
    assert.deepEqual([verdict, warnings], ["AC", []], source);
  }
});

Deno.test("a program gets PyPy if it cannot start without, and only then", () => {
  for (
    const [start, name] of [
      ["import pypyjit", "pypy"],
      ['"""Fast."""\nimport os.path, pypyjit', "pypy"],
      ["'''\nimport pypyjit\n'''", "cpython"],
      ["import os; import pypyjit; pypyjit.set_param('max_unroll_recursion=-1')", "pypy"],
      ["from __pypy__.builders import StringBuilder", "pypy"],
      ["def main():\n  if 0: pass\n  import pypyjit\nmain()", "pypy"],
      ["if __name__ == '__main__':\n  import pypyjit", "pypy"],
      ["if 'PyPy' in sys.version:\r\n  import os\r\n\r\n  import pypyjit", "cpython"],
      ["def f():\n  try:\n    import pypyjit\n  except ImportError: pass\nf()", "cpython"],
      ["# import pypyjit\nimport os # ; import pypyjit", "cpython"],
      ["try:\n  import pypyjit\nexcept ImportError: pass", "cpython"],
      ["import contextlib\nwith contextlib.suppress(ImportError):\n  import pypyjit", "cpython"],
      ["try:\n  import os\nexcept ImportError:\n  import pypyjit", "cpython"],
      ["try: import os; import pypyjit\nexcept ImportError: pass", "cpython"],
    ]
  ) {
    const source =
      `import sys\n${start}\nassert sys.implementation.name == "${name}"\nprint(input())`;
    using folder = scratch({ ...FILES, "a.py": source });
    assert.equal(judged(folder, "p.yaml", "a.py").verdict, "AC", start);
  }
});

Deno.test("a score is the better of CPython's and PyPy's", () => {
  using folder = scratch({
    ...FILES,
    "p.yaml": `${FILES["p.yaml"]}subtasks: [{ points: 30, values: { N: 1..3 } }, { points: 70 }]`,
    "class/ana.py": slow("print(n + (n == 1 and sys.implementation.name == 'pypy'))"),
  });
  const { score, pypy } = judged(folder, "p.yaml", "class/ana.py", "--all", "--shrink-time", "0");
  assert.deepEqual([score, pypy], [30, false]);
  assert.match(gridproof(folder, "mark", "p.yaml", "class").stdout, /ana: 30, TLE/);
});

Deno.test("a reference goes on with PyPy too", () => {
  using folder = scratch({
    "p.yaml": FILES["p.yaml"].replace("r.c", "r.py"),
    "r.py": slow("print(n)"),
  });
  const { verdict, failure } = judged(folder, "p.yaml", "--", "tr", "9", "8");
  assert.deepEqual([verdict, failure.detail], ["WA", "word 1: expected 9, got 8"]);
});

Deno.test("a reference is not blamed for what fails only with PyPy", () => {
  const onlyInCPython = "assert sys.implementation.name == 'cpython'";
  for (
    const [rest, compared] of [
      [`if n < 9: ${onlyInCPython}\nprint(n)`, 2],
      [
        `import threading\ndef main(): ${onlyInCPython}; print(n)\nthreading.Thread(target=main).start()`,
        1,
      ],
    ] as const
  ) {
    using folder = scratch({
      ...{ "p.yaml": FILES["p.yaml"].replace("r.c", "r.py"), "r.py": slow(rest) },
      ...{ "t/1.in": "9\n", "t/2.in": "1\n" },
    });
    const { verdict, evidence } = judged(
      folder,
      "p.yaml",
      "--cases",
      "t",
      "--jobs",
      "1",
      "--",
      "cat",
    );
    assert.deepEqual([verdict, evidence.compared], ["AC", compared]);
  }
});

Deno.test("a reference whose thread crashes is blamed, although it exits with 0", () => {
  using folder = scratch({
    "p.yaml": FILES["p.yaml"].replace("r.c", "r.py"),
    "r.py": "import threading\nthreading.Thread(target=lambda: [][0]).start()",
  });
  const { status, stderr } = gridproof(folder, "judge", "p.yaml", "--", "cat");
  assert.equal(status, 2);
  assert.match(stderr, /"r.py" failed \(a thread crashed\)/);
});
