/** The large cases, on real processes. */
import assert from "node:assert/strict";
import { gridproof, judged, scratch } from "../testing.ts";

/** It sums the lengths of the runs of equal numbers, unless `slip` counts them anew. */
const counting = (slip = "") =>
  `#include <stdio.h>
  volatile int x[100001];
  int main() { int q, run = 0; long long sum = 0; scanf("%d", &q);
    for (int at = 1, read; at <= q; at++) {
      scanf("%d", &read); x[at] = read; run = x[at] == x[at - 1] ? run + 1 : 1; ${slip}; sum += run; }
    printf("%lld\\n", sum); }`;

const RUNS = {
  "p.yaml": `input: |
  Q
  repeat Q
    x
values: { Q: 1..1e5, x: 1..1e6 }
time-limit: 0.5
reference: right.c
tests: secret
solutions: { slow.c: TLE }`,
  "secret/a.in": "1\n1\n",
  "right.c": `// The reference.\n${counting()}`,
  "slow.c": counting(
    "if (read > 499990 && read < 500010) for (run = 1; x[at - run] == x[at]; run++);",
  ),
};

Deno.test("a program that is slow only on one query repeated is hunted down, and a right one is not", () => {
  using folder = scratch({ ...RUNS, "other.c": counting() });
  const { stdout, status } = gridproof(folder, "judge", "p.yaml", "slow.c", "--count", "250");
  assert.equal(status, 1, stdout);
  assert.match(
    stdout,
    /^Failed on .*x always in the middle.*time limit.*\n.*\nOn inputs of this kind it took/,
  );
  assert.doesNotMatch(stdout, /Repeat this run/);
  assert.equal(new Set(folder.read("failure.in").trim().split("\n").slice(1)).size, 1);
  assert.equal(judged(folder, "p.yaml", "other.c", "--count", "250").verdict, "AC");
});

Deno.test("check hunts a slow solution that the suite passes, and --add saves the find", () => {
  using folder = scratch({
    ...RUNS,
    "p.yaml": RUNS["p.yaml"].replace("right.c", "zero.c"),
    "zero.c": "int main() {}",
    "slow.c": RUNS["slow.c"].replace(/printf.*;/, ""),
  });
  const { stdout, status } = gridproof(folder, "check", "p.yaml", "--add", "--count", "9");
  assert.equal(status, 0, stdout);
  assert.match(
    stdout,
    /"slow.c" passes the tests, but gets TLE .*\n +The case: .*x always in the middle/,
  );
  assert.equal(
    new Set(folder.read("secret/against-slow-1.in").trim().split("\n").slice(1)).size,
    1,
  );
});

Deno.test("a program that comes near a limit is told so on the last line", () => {
  using folder = scratch({
    "p.yaml": "input: N\nvalues: { N: 1..2 }\ntime-limit: 2\nmemory-limit: 100",
    "a.in": "1\n",
    "a.py": 'import time\nheld = b"x" * (72 << 20)\nwhile time.process_time() < 1.5: pass',
  });
  assert.match(
    gridproof(folder, "judge", "p.yaml", "a.py", "--cases", "a.in").stdout,
    /\nAC: .*, but it needs [789]\d% of the time limit, and it needs [789]\d% of the memory limit, and the tests are weak.*\n$/,
  );
});

Deno.test("the suite has a case whose answer overflows 15 bits, which only a zigzag gives", () => {
  // How many free cells have just one free neighbour across, and just one up or down.
  const corners = (type: string) =>
    `#include <stdio.h>
    char g[303][303];
    int main() { int n; ${type} count = 0; scanf("%d", &n);
      for (int r = 1; r <= n; r++) scanf("%s", g[r] + 1);
      for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++)
        count += g[r][c] == 46 && (g[r][c - 1] == 46) != (g[r][c + 1] == 46) && (g[r - 1][c] == 46) != (g[r + 1][c] == 46);
      printf("%d\\n", count); }`;
  using folder = scratch({
    "p.yaml":
      'input: |\n  N\n  g\nvalues: { N: 1..300, g: { rows: N, columns: N, cells: ".#" } }\nreference: int.c',
    "int.c": corners("int"),
    "short.c": corners("short"),
  });
  assert.equal(judged(folder, "p.yaml", "short.c", "--all", "--shrink-time", "0").score, 0);
});
