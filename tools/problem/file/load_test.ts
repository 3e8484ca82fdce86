import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { call, outcomeOf } from "../../commands/testing.ts";
import { list } from "../../files.ts";
import { inputAccount, validate } from "../../format/mod.ts";
import { FIXTURES, scratch } from "../../testing.ts";
import { PROBLEMS } from "../testing.ts";
import { load } from "./load.ts";
import type { Patience } from "./reference.ts";
import { loaded, prepared } from "./testing.ts";

const FILE = `input: |
  H W K
  maze
  repeat K
    one other
values:
  H: 1..9
  W: 2..2*H+1
  K: 0..3
  maze: { rows: H, columns: W, cells: ".#", once: S }
  one: { cell: maze, on: ".S" }
  other: { cell: maze, not: one, from: 0, order: column row }
`;

Deno.test("a problem file gives its format and defaults, however it was saved", () => {
  const problem = loaded(FILE);
  const { limits } = problem;
  assert.deepEqual([problem.name, limits.seconds, limits.mebibytes], ["p", 2, 256]);
  assert.deepEqual(Object.values(validate(problem.format, Buffer.from("1 3 1\nS.#\n1 2 2 0\n"))), [
    1,
    3,
    1,
    ["S.#"],
    [{ one: [1, 2], other: [1, 3] }],
  ]);
  const windows = `\ufeff${FILE.replaceAll("\n", "\r\n")}`;
  for (
    const saved of [
      windows,
      `${FILE}\`\`\`\n`,
      Buffer.from(windows, "utf16le"),
      FILE.replaceAll("\n", " \n"),
      FILE.replaceAll("  ", "\xa0\xa0"),
      FILE.replace("1..9", "1 .. 9 # rows"),
    ]
  ) {
    assert.equal(inputAccount(loaded(saved)), inputAccount(problem));
    assert.deepEqual(loaded(saved).format.origins, problem.format.origins);
  }
});

Deno.test("a limit may have a unit, and a backslash may be a symbol", () => {
  for (
    const [time, memory, expected] of [
      ["2000 ms", "262144 KB", [2, 256]],
      ["300s", "1GiB", [300, 1024]],
      ["120", "2048", [120, 2048]],
    ] as const
  ) {
    const { limits } = loaded(`${FILE}time-limit: ${time}\nmemory-limit: ${memory}`);
    assert.deepEqual([limits.seconds, limits.mebibytes], expected);
  }
  for (const cells of ["'.\\/'", '".\\\\/"']) {
    assert.partialDeepStrictEqual(loaded(FILE.replace('".#"', cells)).format.values.maze, {
      cells: ".\\/",
    });
  }
});

Deno.test("a mistake is reported with its line and what would be right", () => {
  const bomb = `a: &a [x, x, x, x]\n${
    [..."bcdefghijklmnopqrstuvwxyz"].map((name, at) =>
      `${name}: &${name} [${Array(4).fill(`*${String.fromCharCode(97 + at)}`)}]\n`
    ).join("")
  }`;
  for (
    const [right, wrong, message] of [
      [
        /$/,
        "refrence: a.py\n",
        /line 13: unknown key "refrence" in the file; did you mean "reference"\?/,
      ],
      [/$/, "time_limit: 2\n", /line 13: .*did you mean "time-limit"/],
      [/$/, "time-limit: 2h\n", /line 13: time-limit needs a number from 0.001 to 3600 s/],
      [/$/, "time-limit: 2000\n", /line 13: time-limit needs a unit .* 2000ms or 2000s/],
      [/$/, "memory-limit: 65536\n", /line 13: memory-limit needs a unit .* 65536KiB or/],
      ["input: |", "input:", /line 1: write "input: \|"/],
      ["input: |", "input: >- # the lines", /line 1: write "input: \|"/],
      ["input: |\n  H W K", "input: H W K # sizes", /line 1: write "input: \|"/],
      ['".#"', '".\\/"', /line 10: within double quotes YAML takes a backslash/],
      ['".#"', '".\\#"', /line 10: .*; within double quotes YAML takes a backslash/],
      ['".#"', '".\\_"', /line 10: .*; within double quotes YAML takes a backslash/],
      [/$/, "values: {}\n", /line 13: this key stands twice/],
      [/$/, bomb, /line 13: unknown key "a"/],
      [/$/, "subtasks: &s [*s]\n", /line 13: expected a map/],
      [/$/, "subtasks: [{ points: 60 }]\n", /line 13: .* add up to 60, not 100/],
      [
        /$/,
        "subtasks:\n  - points: 100\n    values: { Z: 1..2 }\n",
        /line 15: "Z" is not in input/,
      ],
      [/$/, `name: ${"[".repeat(20_000)}\n`, /line 1[34]: not valid YAML/],
      [
        'cells: ".#"',
        "cells: #.",
        /line 10: YAML reads this "#" as the start of a comment; put symbols in quotes/,
      ],
      ['cells: ".#"', "cells: . #", /line 10: YAML reads this "#"/],
      ['cells: ".#"', 'cells: ".#", fixed: { 1 1: # }', /line 10: YAML reads this "#"/],
      ["once: S", "once: *", /line 10: .*put symbols in quotes/],
      ["once: S", "once: .", /line 10: "\." stands once, so leave it out of cells/],
      ['".#"', '"a-z-"', /line 10: "-" stands twice in cells; symbols are taken literally/],
      ['".#"', '".\u0425"', /line 10: .*U\+0425/],
      ["columns: W", "colums: W", /line 10: .*did you mean "columns"/],
      [
        "once: S",
        "once: S, fixed: { 99 1: S }",
        /line 10: cannot make an input: the fixed cell \(99, 1\) is outside maze/,
      ],
      ["1..9", "9..1", /line 7: the range 9..1 of H is empty/],
      ["1..9", "1-9", /line 7: expected a range such as 1..100 for H, found "1-9"/],
      ["1..9", "H <= 9", /line 7: expected a range such as 1..100 for H, found "H <= 9"/],
      ["1..9", "1..W", /line 7: W does not come earlier/],
      ["1..9", "1..H", /line 7: H does not come earlier/],
      ["1..9", "1..h", /line 7: "h" is not a name in input, which has H, W/],
      ["1..9", "1..constructor", /line 7: "constructor" is not a name/],
      ["1..9", "1..1e40*9", /line 7: .* can pass 1e40/],
      ["1..9", "1e9..1e9", /line 10: cannot make an input: even the shortest is over 32 MiB/],
      ["0..3", "W+1..W", /line 9: cannot make an input: the range of K/],
      ["  K: 0..3\n", "", /line 2: K is not among the values/],
      ["K\n  maze", "K maze", /line 2: maze is a grid, so it needs a line of its own/],
      ["repeat K", "repeat maze", /line 4: maze is not an integer/],
      ["    one other", "  one other", /line 4: expected indented lines/],
      ["one other", "one one", /line 5: one stands twice/],
      ["H W K", "H, W, K", /line 2: expected names with spaces between them/],
      ['on: ".S"', 'on: "x"', /line 11: "x" is not a symbol of maze/],
      ["cell: maze, on", "cell: H, on", /line 11: H is not a grid/],
      ["from: 0", "from: 2", /line 12: expected 0 or 1/],
      [/[^]*/, "", /line 1: expected a map/],
    ] as const
  ) {
    assert.throws(
      () => loaded(FILE.replace(right, wrong)),
      { name: "InputError", message },
      wrong.slice(0, 50),
    );
  }
});

Deno.test("the problem files of our three problems take just the inputs that they do", () => {
  for (const problem of PROBLEMS) {
    const { fixtures } = problem;
    const { format } = load(join(FIXTURES, "examples", `${problem.name}.yaml`));
    for (const name of list(fixtures!)) {
      const verdicts = [problem.format, format].map((by) => {
        try {
          return !!validate(by, Deno.readFileSync(join(fixtures!, name)));
        } catch (error) {
          return (error as { line: number }).line;
        }
      });
      assert.equal(verdicts[0], verdicts[1], name);
    }
  }
});

Deno.test("init writes a file that gen and validate take, and replaces none", async () => {
  using folder = scratch({ "bad.in": "1 2 11\nSG\n" });
  assert.equal((await call(folder, "init", "mine")).status, 0);
  assert.match(
    (await call(folder, "init", "mine.yaml")).stderr,
    /cannot write "mine.yaml": File exists/,
  );
  Deno.writeTextFileSync(
    join(folder.path, "good.in"),
    (await call(folder, "gen", "mine.yaml", "--family", "spiral", "--size", "9")).stdout,
  );
  const validated = async (...args: string[]) =>
    Object.values(await call(folder, "validate", ...args));
  assert.deepEqual(await validated("mine.yaml", "good.in"), [0, "good.in: valid\n", ""]);
  assert.deepEqual((await validated("mine.yaml", "bad.in", "good.in")).slice(0, 2), [
    1,
    'bad.in: line 1, column 5: expected K (a whole number from 0 to 10), found "11"\ngood.in: valid\n',
  ]);
  assert.equal((await validated("mine.yaml", "none.in", "bad.in"))[0], 2);
  assert.deepEqual([
    (await validated("bishop", join(FIXTURES, "bishop/sample-1.in")))[0],
    (await validated("bishop", "good.in"))[0],
  ], [0, 1]);
  assert.match(
    (await call(folder, "judge", "mine.yaml", "--", "true")).stderr,
    /line \d+: there is no "brute.py" for reference/,
  );
});

const READ = "const n = +Deno.readTextFileSync('/dev/stdin');";
const TINY = "input: N\nvalues:\n  N: 1..1e9\nreference: programs\\ref.js\n";
const ECHO = { "sub/programs/ref.js": `${READ} console.log(String(n));` };

Deno.test("a fault of the reference, the validator or the checker is blamed on it, with status 2", async () => {
  for (
    const [keys, files, message] of [
      [
        "",
        { "sub/programs/ref.js": "Deno.exit(3)" },
        /the reference "sub\/programs\/ref.js" failed \(exit status 3\); your program is not to blame/,
      ],
      ["", { "sub/programs/ref.js": "Deno.)" }, /the reference .* does not compile/],
      [
        "samples: s",
        { "sub/s/1.in": "4\n", "sub/s/1.ans": "5\n" },
        /the reference disagrees with the sample "sub\/s\/1.ans"/,
      ],
      ["validator: v.js", { "sub/v.js": "Deno.args.nope()" }, /the validator "sub\/v.js" failed/],
      [
        "validator: v.js",
        { "sub/v.js": "Deno.env.get(BigInt('x'))" },
        /the validator "sub\/v.js" failed/,
      ],
      ["checker: c.js", { "sub/c.js": "Deno.exit(3)" }, /the checker "sub\/c.js" failed/],
      [
        "checker: c.js",
        { "sub/c.js": "Deno.exit(1)" },
        /the checker .* rejects the reference's own answer/,
      ],
    ] as const
  ) {
    using folder = scratch({ "sub/p.yaml": TINY + keys, ...ECHO, ...files });
    const { status, stdout, stderr } = await call(folder, "judge", "sub/p.yaml", "--", "cat");
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  }
});

Deno.test("a problem's name stays text in the picture", async () => {
  using folder = scratch({ "p.yaml": `${FILE}name: "<script>\\e[2J"\n` });
  const { stdout } = await call(folder, "judge", "p.yaml", "--", "false");
  assert.match(stdout, /<script>\\x1b\[2J: maze, 1 x 2\n.*\n 1 +\S+ +\S+\n/s);
  assert.match(folder.read("failure.svg"), /&#60;script&#62;\\x1b\[2J: maze/);
});

Deno.test("a failure on ranges that multiply past the cap points to totals", async () => {
  using folder = scratch({
    "p.yaml":
      "input: |\n  H W\n  g\nvalues:\n  H: 1..1e5\n  W: 1..1e5\n  g: { rows: H, columns: W, cells: . }\n",
    "a.in": `1100 1100\n${`${".".repeat(1100)}\n`.repeat(1100)}`,
  });
  assert.match(
    (await call(folder, "judge", "p.yaml", "--cases", "a.in", "--shrink-time", "0", "--", "false"))
      .stdout,
    /bounds a total/,
  );
});

Deno.test("a file's tolerance and limits reach the verdict", async () => {
  using folder = scratch({
    "sub/p.yaml": `${TINY}tolerance: 0.1\ntime-limit: 0.2\nmemory-limit: 20\n`,
    ...ECHO,
    "a.in": "100\n",
  });
  const fault = async (script: string) =>
    (await outcomeOf(
      folder,
      "sub/p.yaml",
      "--cases",
      "a.in",
      "--shrink-time",
      "0",
      "--",
      "sh",
      "-c",
      script,
    ))
      .failure?.detail;
  const scripts = ["echo 110", "echo 111", "while :; do :; done", "tail /dev/zero"];
  assert.deepEqual(await Array.fromAsync(scripts, fault), [
    undefined,
    "word 1: expected 100, got 111 (the tolerance is 0.1)",
    "ran for more than 0.2 s",
    "used more than 20 MiB",
  ]);
});

Deno.test("a timeout on a case that the reference was slow on says so", async () => {
  using folder = scratch({
    "sub/p.yaml": `${TINY}time-limit: 0.02\n`,
    "sub/programs/ref.js": "Deno.pid; while (performance.now() < 100);",
    "a.in": "1\n",
  });
  const { failure } = await outcomeOf(
    folder,
    "sub/p.yaml",
    "--cases",
    "a.in",
    "--",
    "sh",
    "-c",
    "while :; do :; done",
  );
  assert.match(`${failure.hints}`, /The reference was slow on this case too, at 0\.\d\d s/);
});

Deno.test("a reference that was too slow in a hurry is still tried with more patience", async () => {
  using made = await prepared("reference: ref.js", {
    "ref.js": `${READ} if (n < 3) throw "out of memory"; console.log(String(n));`,
  });
  const answer = (text: string, patience: Patience = "hurried") =>
    made.pool.use((runner) => made.oracle.answers(Buffer.from(text), runner, patience)).then((
      { expected },
    ) => expected);
  const answers = [
    await answer("1"),
    await answer("2"),
    await answer("3"),
    await answer("3", "suite"),
  ];
  assert.deepEqual(answers, [undefined, undefined, undefined, "3\n"]);
});
