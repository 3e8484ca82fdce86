/** Each flag of each command on a problem file, and most of them on the same problem built in. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../files.ts";
import { FIXTURES, gridproof, scratch, watching } from "../testing.ts";

const sample = (end: string) =>
  Deno.readTextFileSync(join(FIXTURES, "misholovac", `sample-1.${end}`));
const RIGHT = Deno.readTextFileSync(join(ROOT, "packages/misholovac/solutions/textbook.cpp"));
const FILES = {
  "misholovac.yaml": `${
    Deno.readTextFileSync(join(FIXTURES, "examples/misholovac.yaml"))
      .replace(/reference: .*/, "reference: class/ana.cpp").replaceAll("1..50", "1..21")
  }samples: t/misholovac\n`,
  "t/misholovac/a.in": sample("in"),
  "t/misholovac/a.out": sample("out"),
  "class/ana.cpp": RIGHT,
  "class/bob.c": '#include <stdio.h>\nint main() { puts("7"); }',
  "wild.c": "int a[1], at = 2; int main() { return a[at]; }",
  "hog.c": "#include <string.h>\nchar a[99 << 20]; int main() { memset(a, 1, sizeof a); }",
  "taken.zip": "",
};
const ONE = "--cases t --shrink-time 0";

/** A command line without its problem, what it must print, and a file that it must write. */
const USES: [string, RegExp, string?][] = [
  [
    "judge class/ana.cpp --seed 5 --count 3 --jobs 1 --no-fork",
    /--seed 5 --count 3 \(gridproof [\d.]+\)\.\n.*Give a larger --count/s,
  ],
  ["judge class/ana.cpp --cases t --search --count 3", /AC: accepted, \d\d cases/],
  ["judge class/ana.cpp --all", /Score: 100 of 100/],
  ["judge class/bob.c --json --out o --shrink-time 20", /"WA".*"shrunk":"fully"/, "o/failure.svg"],
  [`judge wild.c ${ONE} --sanitize`, /index 2 out of bounds/],
  [`judge wild.c ${ONE} --compile false`, /CE: /],
  [`judge wild.c ${ONE} --run yes`, /OLE: /],
  [`judge hog.c ${ONE} --memory-limit 50`, /more than 50 MiB/],
  [`judge ${ONE} --time-limit 0.1 -- sleep 9`, /more than 0.1 s/],
  ["validate t/misholovac/a.in", /: valid/],
  ["gen --list", /^open /m],
  ["gen --family open --size 3 --seed 2", /^[1-3] [1-3]\n/],
  ["gen --suite s", /Wrote \d+ cases/, "s/index.tsv"],
  [
    "mark class --out m --jobs 1 --shrink-time 0 --time-limit 9",
    /ana: 100, AC.*bob: 0, WA/s,
    "m/marks.csv",
  ],
  ["mark class --memory-limit 1 --pick x --encoding gbk --no-sandbox", /ana: 0, /],
  ["check --seed 3 --count 0 --jobs 2 --time-limit 9 --memory-limit 900", /: none fails/],
  ["check --add", /--add needs a problem file that names a folder/],
  [
    "export --format icpc --scored --solutions class --jobs 1",
    /scores groups.*Wrote/s,
    "misholovac.zip",
  ],
  [
    "export --format hydro --out taken.zip --force --time-limit 10 --memory-limit 600",
    /not 600.*"taken.zip": 6 cases/s,
  ],
  ["export --format hydro --no-caps --time-limit 20 --out all.zip", /: \d\d+ cases/],
  ["crosscheck --fixtures t --seed 2 --count 0", /ok +misholovac\/a\n1 passed/],
  ["bench --scale 0.01 --runs 1 --seed 4 --family open", /seed 4\n.*\nopen .* 1\.00/],
  ["bench --judge --small-cases", /have problems and programs of their own/],
  ["play --out page.html", /page.html|only the built-in problems/],
];

/** A built-in problem's suite is made anew each time. check_slow.ts and export_slow.ts use it. */
const FILE_ONLY = /^(check --seed|export|mark class --memory)/;

for (const problem of ["misholovac", "misholovac.yaml"]) {
  Deno.test(`${problem}: each flag works`, async (test) => {
    // In one folder, the file's suite is made only once.
    using folder = scratch(FILES);
    for (const [line, expected, file] of USES) {
      if (problem === "misholovac" && FILE_ONLY.test(line)) continue;
      await test.step(line, () => {
        const [command, ...flags] = line.split(" ");
        const { stdout, stderr } = gridproof(folder, command, problem, ...flags);
        assert.match(stderr + stdout, expected);
        assert.ok(!file || existsSync(join(folder.path, file)));
      });
    }
  });

  Deno.test(`${problem}: judge --watch`, async () => {
    using folder = scratch(FILES);
    await using watcher = watching(folder, problem, "class/bob.c", ...ONE.split(" "));
    assert.equal((await watcher.next()).verdict, "WA");
    Deno.writeTextFileSync(join(folder.path, "class/bob.c"), "int main() { return 1; }");
    assert.equal((await watcher.next()).verdict, "RE");
  });
}

Deno.test("no flag of any command is left out above", () => {
  const help = (...command: string[]) => gridproof({ path: "." }, ...command, "--help").stdout;
  // `init` takes no problem, so init_test.ts has its flags.
  const lines = ["judge --watch", "init --samples --statement", ...USES.map(([line]) => line)].map((
    line,
  ) => line.split(" "));
  for (const command of help().match(/(?<=^ {2})\w+/gm)!) {
    for (const flag of help(command).match(/(?<=^ {2})--[\w-]+/gm) ?? []) {
      assert.ok(
        lines.some((words) => words[0] === command && words.includes(flag)),
        `${command} ${flag}`,
      );
    }
  }
});
