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
    /as CPython is too slow.*\nAC: accepted, 9 cases passed with PyPy/s,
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
