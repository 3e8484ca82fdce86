/** A setter's way from declarations to a package. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { list } from "../files.ts";
import { exec, gridproof, judged, scratch } from "../testing.ts";

/** It prints the sum of a list, unless `slip` changes it. */
const summing = (slip = "") =>
  `#include <stdio.h>
  int main() { int n, a[99], sum = 0; scanf("%d", &n);
    for (int at = 0; at < n; at++) scanf("%d", a + at), sum += a[at];
    ${slip}; printf("%d\\n", sum); }`;

const SUBTASKS = "subtasks: [{ points: 30, values: { N: 5..6 } }, points: 70]";
const problem = (keys: string) => ({
  "p.yaml": `input: |
  N
  list
values: { N: 1..50, list: { rows: 1, columns: N, numbers: 0..9 } }
${keys}`,
  "right.c": summing(),
  // The suite convicts it on long lists, but has no such short one.
  "rare.c": summing("sum += n > 40 || n > 2 && a[0] == 5 && a[1] == 3 && a[2] == 4"),
  "short.c": summing("sum += n > 6"),
  "secretly.c": summing(
    "sum += n > 5 && a[0] == 3 && a[1] == 1 && a[2] == 4 && a[3] == 1 && a[4] == 5 && a[5] == 9",
  ),
});

function unzipped({ path }: { path: string }) {
  const unzip = (flag: string, ...names: string[]) =>
    exec(["unzip", flag, join(path, "p.zip"), ...names]).stdout;
  return new Map(unzip("-Z1").trimEnd().split("\n").map((name) => [name, unzip("-p", name)]));
}

Deno.test("a survivor's test is found within its subtask, saved beside the others, and packed", () => {
  using folder = scratch({
    ...problem(
      `${SUBTASKS}\nreference: right.c\ntests: secret\nsolutions: { rare.c: 0, short.c: 30 }\nauthor: A\nlicence: CC BY-SA 4.0`,
    ),
    "secret/against-rare-1.in": "1\n8\n",
    "secret/big.txt": "",
  });
  const exporting = ["export", "p.yaml", "--format", "icpc", "--scored"];
  const refused = gridproof(folder, ...exporting, "--force");
  assert.match(
    refused.stderr,
    /1 declaration fails.*"rare.c" is declared to score 0, but scores 30/s,
  );
  assert.match(refused.stderr, /big.txt" is not used/);
  assert.deepEqual([refused.status, existsSync(join(folder.path, "p.zip"))], [2, false]);

  const first = gridproof(folder, "check", "p.yaml");
  assert.equal(first.status, 1, first.stderr);
  assert.match(first.stdout, /^rare.c +0 points +WA +AC +WA +30 .* NO$/m);
  assert.match(first.stdout, /^short.c +30 points +WA +AC +WA +30 .* yes$/m);
  assert.match(first.stdout, /Subtask 1 \(30 points\) has .* They reach N = 6\.\n/);
  assert.doesNotMatch(first.stdout, /"short.c" passes/);
  assert.equal(list(join(folder.path, "secret")).length, 2);

  assert.equal(gridproof(folder, "check", "p.yaml", "--add").status, 0);
  // Three numbers would do, but the subtask needs five.
  assert.equal(folder.read("secret/against-rare-2.in"), "5\n5 3 4 0 0\n");
  assert.equal(folder.read("secret/against-rare-1.in"), "1\n8\n");
  assert.match(
    gridproof(folder, "check", "p.yaml").stdout,
    /Checked 2 declarations: none fails\.\n$/,
  );

  assert.equal(gridproof(folder, ...exporting).status, 0);
  const files = unzipped(folder);
  assert.deepEqual([...files.keys()].filter((name) => /^submissions.*c$/.test(name)), [
    "submissions/accepted/right.c",
    "submissions/wrong_answer/rare.c",
    "submissions/partially_accepted/short.c",
  ]);
  const { author, license } = parse(files.get("problem.yaml")!);
  assert.deepEqual([author, license], ["A", "cc by-sa"]);
  for (const input of ["1\n8\n", "5\n5 3 4 0 0\n"]) {
    assert.match([...files].find(([, text]) => text === input)![0], /^data\/secret\//);
  }
});

Deno.test("tests and generators reach every command, and are varied and shrunk", () => {
  const generator = `#include <stdio.h>
    #include <stdlib.h>
    int main(int count, char **args) { srand(atoi(args[1])); int n = atoi(args[2]);
      printf("%d\\n3 1 4 1 5 9", n < 6 ? 6 : n);
      while (n-- > 6) printf(" %d", rand() % 10);
      puts(""); }`;
  for (const key of ["tests: secret", 'generators: ["g.c {seed} {size}"]']) {
    using folder = scratch({
      ...problem(`${SUBTASKS}\nreference: right.c\n${key}`),
      "secret/pi.in": "8\n3 1 4 1 5 9 2 6\n",
      "g.c": generator,
      "class/ana.c": problem("")["secretly.c"],
      "near.c": summing(
        "sum += n > 5 && a[0] == 3 && a[1] == 1 && a[2] == 4 && a[3] == 1 && a[4] == 5 && a[5] != 9",
      ),
    });
    assert.equal(judged(folder, "p.yaml", "secretly.c", "--seed", "1").verdict, "WA");
    assert.equal(folder.read("failure.in"), "6\n3 1 4 1 5 9\n");
    assert.match(judged(folder, "p.yaml", "near.c", "--seed", "1").failure.case, /^variation/);
    assert.match(
      gridproof(folder, "mark", "p.yaml", "class").stdout,
      key[0] === "t" ? /ana: 30,/ : /ana: 0,/,
    );
    gridproof(folder, "gen", "p.yaml", "--suite", "s");
    assert.match(folder.read("s/index.tsv"), /\t(pi|g.c 3 50)\t/);
  }
});

Deno.test("a declaration that cannot hold is explained, and what cannot run gives status 2", () => {
  using folder = scratch({
    ...problem(
      `${SUBTASKS}\nreference: right.c\nsolutions: { short.c: AC, rare.c: TLE, typo.c: rejected, right.c: WA, low.c: 70 }`,
    ),
    "typo.c": "int main() { oops }",
    "low.c": summing("sum += n > 6"),
  });
  const { status, stdout } = gridproof(folder, "check", "p.yaml", "--count", "0");
  assert.equal(status, 1);
  for (
    const line of [
      /"short.c" is declared AC, but gets WA on /,
      /"rare.c" is declared TLE, but gets WA on /,
      /"typo.c" is declared rejected, but does not compile:\n.*typo.c/,
      /"right.c" is declared WA, but passes the tests/,
      /"low.c" is declared to score 70, but scores 30/,
      /5 declarations: 5 fail\.\n$/,
    ]
  ) assert.match(stdout, line);
  assert.match(
    gridproof(folder, "check", "p.yaml", "--add").stderr,
    /--add needs .* tests: secret/,
  );
  Deno.removeSync(join(folder.path, "typo.c"));
  const missing = gridproof(folder, "check", "p.yaml");
  assert.equal(missing.status, 2);
  assert.match(missing.stderr, /typo.c/);
});

Deno.test("a package whose caps drop the case that a declaration needs is refused", () => {
  using folder = scratch({
    ...problem(
      "reference: right.c\ntime-limit: 30\nsolutions: { zero.c: WA, odd.c: WA, nine.c: WA }",
    ),
    ...Object.fromEntries(
      Object.entries({ zero: "sum == 0", odd: "sum == 1", nine: "sum == 450" }).map((
        [name, when],
      ) => [`${name}.c`, summing(`sum += ${when}`)]),
    ),
  });
  const exporting = ["export", "p.yaml", "--format", "hydro"];
  assert.match(
    gridproof(folder, ...exporting).stderr,
    /On the cases that the package has room for, "\w+.c" is declared WA/,
  );
  assert.equal(gridproof(folder, ...exporting, "--no-caps").status, 0);
});

Deno.test("a declared score must hold as Hydro and Luogu add it up", () => {
  const wrongAt = (n: number) =>
    `#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", n == ${n} ? 0 : n); }`;
  using folder = scratch({
    "p.yaml": `input: N
values: { N: 1..100 }
subtasks: [{ points: 50, values: { N: 1..50 } }, { points: 50, values: { N: 40..100 } }]
time-limit: 30
reference: right.c
solutions: { fifty.c: 0, last.c: WA, also.c: WA }`,
    ...{
      "right.c": wrongAt(0),
      "fifty.c": wrongAt(50),
      "last.c": wrongAt(100),
      "also.c": wrongAt(100),
    },
  });
  const exported = (...flags: string[]) =>
    gridproof(folder, "export", "p.yaml", "--format", ...flags);
  // There is room for two cases: 50 in the first subtask, and 100 in the second.
  assert.match(exported("hydro").stderr, /"fifty.c" is declared to score 0, but scores 50/);
  assert.match(exported("luogu").stderr, /"fifty.c" is declared to score 0, .* --scored/);
  assert.equal(exported("luogu", "--scored").status, 0);
});

Deno.test("references that disagree stop every command, with the smallest input", () => {
  using folder = scratch({ ...problem("reference: [right.c, short.c]"), "class/ana.c": summing() });
  for (
    const [command, ...rest] of [["judge", "right.c"], ["check"], ["mark", "class"], [
      "gen",
      "--suite",
      "s",
    ], ["export", "--format", "luogu"]]
  ) {
    const { status, stderr } = gridproof(folder, command, "p.yaml", ...rest);
    assert.equal(status, 2);
    assert.match(
      stderr,
      /"right.c" and "short.c" disagree; your program is not to blame\n.*\n +7\n +0 0 0 0 0 0 0\n +"right.c" answers:\n +0\n +"short.c" answers:\n +1\n/,
    );
  }
});

Deno.test("a second reference checks as far as it reaches, and by a checker both ways", () => {
  const outcome = (keys: string, count = "200") => {
    using folder = scratch({
      ...problem(keys),
      "small.c": summing("if (n > 6) return 1; while (n == 6);"),
      "broken.py": "import nothing",
      "more.c": summing("sum++"),
      // It takes any number up to the answer.
      "less.py":
        "import sys\ngot, want = (int(open(name).read()) for name in sys.argv[2:])\nsys.exit(not 0 <= got <= want)",
    });
    const { stdout, stderr } = gridproof(folder, "judge", "p.yaml", "right.c", "--count", count);
    return stdout + stderr;
  };
  assert.match(
    outcome("reference: [right.c, small.c]"),
    /"small.c" agreed .* on \d\d+ inputs, of up to 12 bytes.*AC: /s,
  );
  assert.match(
    outcome("reference: [right.c, broken.py]", "0"),
    /"broken.py" answered no input \(.*nothing/,
  );
  assert.match(outcome("reference: [more.c, right.c]\nchecker: less.py"), /disagree/);
});

Deno.test("a built-in problem's declarations hold", () => {
  const { status, stdout } = gridproof({ path: "." }, "check", "misholovac");
  assert.equal(status, 0, stdout);
  assert.match(stdout, /^cat-must-move +WA +WA .*^textbook.cpp +AC +AC .*: none fails\.\n$/ms);
});

Deno.test("a package gains the searched case that alone convicts a solution, and holds the declaration on it", () => {
  using folder = scratch({
    ...problem("reference: right.c\nsolutions: { one.c: WA }"),
    "one.c": summing("sum += n == 6 && sum == 25"),
  });
  const convicts = (text: string) => {
    const [n, ...list] = text.trim().split(/\s+/).map(Number);
    return n === 6 && list.reduce((sum, one) => sum + one, 0) === 25;
  };
  const { status, stderr } = gridproof(folder, "export", "p.yaml", "--format", "hydro");
  assert.equal(status, 0, stderr);
  assert.ok([...unzipped(folder).values()].some(convicts));
});

Deno.test("a package with one set of limits is held to those, and a failure on a twin does not count in it", () => {
  using folder = scratch({
    "p.yaml":
      "input: N\nvalues: { N: 1..2 }\nreference: r.c\ntime-limit: { default: 0.2, python: 3 }\nsolutions: { s.py: AC }",
    "r.c": "int main() {}",
    "s.py": "import time\nwhile time.process_time() < 0.4: pass",
    "twins.yaml": `input: g\nvalues: { g: { rows: 1, columns: 2, cells: ".#" } }
symmetry: mirror\ntests: t\nsolutions: { t.py: RE }`,
    ...{ "t/a.in": ".#\n", "t/a.out": "1\n", "t.py": 'assert input() == ".#"\nprint(1)' },
  });
  const exported = (file: string, format: string) =>
    gridproof(folder, "export", file, "--force", "--format", format);
  assert.equal(exported("p.yaml", "hydro").status, 0);
  assert.match(exported("p.yaml", "icpc").stderr, /"s.py" is declared AC, but gets TLE/);
  assert.match(
    exported("twins.yaml", "hydro").stderr,
    /"t.py" is declared RE, but passes the tests/,
  );
});
