import assert from "node:assert/strict";
import { join } from "node:path";
import { bishop } from "@gridproof/bishop/problem";
import { libraryOf } from "@gridproof/grid-core/kit";
import { setTimeout } from "node:timers/promises";
import { list, ROOT, solverCommand } from "../files.ts";
import { fileOf } from "../format/testing.ts";
import { exec, GRIDPROOF, gridproof, scratch, watching } from "../testing.ts";
import { call, outcomeOf } from "./testing.ts";

const SOLVER = solverCommand({ home: "packages/bishop" });
const sh = (script: string) => ["--", "sh", "-c", script];
const ONE_MOVE = "2\r\n1 1\r\n2 2\r\n..\r\n..\r\n";

Deno.test("a wrong answer is shrunk, explained and saved, from the user's folder under deno task", () => {
  using folder = scratch({
    "my solution": "#!/bin/sh\necho 3\n",
    "out/notes": "mine",
    "kept": "mine",
  });
  Deno.symlinkSync("../kept", join(folder.path, "out", "failure.in"));
  const task = [Deno.execPath(), "task", "--config", join(ROOT, "deno.json"), "judge", "bishop"];
  const { status, stdout } = exec([...task, "--out", "out", "--", "./my solution"], {
    cwd: folder.path,
    env: { INIT_CWD: folder.path },
  });
  assert.equal(status, 1);
  assert.match(
    stdout,
    /Input, shrunk:\n {2}2\n.*Expected output:.*Your output:\n {2}3\n.*goal.*\nWA: /s,
  );
  assert.deepEqual(list(join(folder.path, "out")), [
    "failure.got",
    "failure.in",
    "failure.out",
    "failure.svg",
    "notes",
  ]);
  const puzzle = libraryOf(bishop).parse(folder.read("out/failure.in"), { strict: true });
  assert.equal(folder.read("out/failure.out"), `${bishop.reference!(puzzle)}\n`);
  assert.equal(folder.read("out/failure.got"), "3\n");
  assert.match(folder.read("out/failure.svg"), /^<svg/);
  assert.equal(folder.read("kept"), "mine");
});

Deno.test("a crash is reported as JSON, and a timeout is saved unshrunk", async () => {
  using folder = scratch();
  const judge = (...args: string[]) => outcomeOf(folder, "bishop", "--seed", "5", ...args);
  const { verdict, seed, passed, failure } = await judge("--", "sh", "-c", "echo oops >&2; exit 4");
  assert.deepEqual([verdict, seed, passed], ["RE", 5, 0]);
  assert.deepEqual(failure, {
    case: "sample-1",
    detail: "exit status 4",
    hints: [],
    exitCode: 4,
    signal: null,
    stderr: "oops\n",
    shrunk: "fully",
    turn: null,
    files: ["failure.in", "failure.out", "failure.got", "failure.svg"],
  });
  Deno.removeSync(join(folder.path, "failure.in"));
  assert.equal((await judge("--time-limit", "0.1", ...sh("while :; do :; done"))).verdict, "TLE");
  assert.equal(
    folder.read("failure.in"),
    Deno.readTextFileSync(join(ROOT, "fixtures/bishop/sample-1.in")),
  );
});

Deno.test("a coach's cases are run, and an answer file that disagrees is pointed out", async () => {
  using folder = scratch({ "a.in": ONE_MOVE, "b.in": ONE_MOVE, "b.out": "\ufeff1\r\n" });
  const judge = () => call(folder, "judge", "bishop", "--cases", ".", "--", ...SOLVER);
  assert.match((await judge()).stdout, /AC: accepted, 2 cases passed/);
  assert.deepEqual(list(folder.path), ["a.in", "b.in", "b.out"]);

  Deno.writeTextFileSync(join(folder.path, "a.ans"), "5\n");
  const { status, stderr } = await judge();
  assert.equal(status, 1);
  assert.match(stderr, /"a.ans" disagrees with our solver/);
});

Deno.test("where the right output is nothing, the report says why", async () => {
  using folder = scratch({ "stop.in": "1\n2\n..\n.#\n" });
  const judge = ["judge", "portal", "--cases", ".", "--shrink-time", "0"];
  const { stdout } = await call(folder, ...judge, "--", "echo", "-1");
  assert.match(stdout, /the goal of map 1 is not ground, so answers stop here/);
});

Deno.test("a judge that cannot run says why, with status 2", async () => {
  using folder = scratch({
    "crlf.sh": "#!/bin/sh\r\necho 3\r\n",
    "bad/a.in": "2\n1 9\n",
    "none/a.txt": "",
  });
  for (
    const [args, message] of [
      [[], /expected a program after --/],
      [["./a.out"], /unexpected ".\/a.out"; a program goes after --/],
      [["--", "./a.out"], /cannot run ".\/a.out": No such file/],
      [["--", "mine.cpp"], /it is a source file, so leave out the --/],
      [["mine.cpp"], /cannot read "mine.cpp"/],
      [["--sanitize", "--", "true"], /go with a source file/],
      [["--", "./crlf.sh"], /cannot run ".\/crlf.sh"/],
      [["--", "echo 3; true"], /cannot run "echo 3; true"/],
      [["--time-limit", "0", "--", "true"], /--time-limit needs a number/],
      [["--cases", "bad", "--", "true"], /"bad\/a.in": line 2, column 3/],
      [["--cases", "none", "--", "true"], /has no NAME.in files/],
      [["--out", "crlf.sh", "--", "true"], /cannot write/],
    ] as const
  ) {
    const { status, stderr } = await call(folder, "judge", "bishop", ...args);
    assert.equal(status, 2);
    assert.match(stderr, message);
    assert.equal(stderr.split("\n").length, 2);
  }
});

const ONE = { "t/a.in": "2\n1 1\n2 2\n..\n..\n" };

Deno.test("--memory-limit and --time-limit are obeyed, and a guessed limit is called one", async () => {
  using folder = scratch({ ...ONE, "p/a.in": "1\n2\n..\n..\n" });
  const hog = sh("head -c 60000000 /dev/zero | tail | (sleep 0.2; cat > /dev/null); echo 1");
  assert.equal((await outcomeOf(folder, "bishop", "--cases", "t", ...hog)).verdict, "AC");
  const { verdict, failure } = await outcomeOf(
    folder,
    "bishop",
    "--cases",
    "t",
    "--memory-limit",
    "10",
    ...hog,
  );
  assert.deepEqual([verdict, failure.detail], ["MLE", "used more than 10 MiB"]);
  assert.doesNotMatch(`${failure.hints}`, /guess/);
  assert.match(
    `${
      (await outcomeOf(folder, "portal", "--cases", "p", "--", "tail", "/dev/zero")).failure.hints
    }`,
    /256 MiB is our guess/,
  );
});

Deno.test("a seed gives the same cases with any number of jobs, and another seed gives others", async () => {
  // A problem with few fixed cases keeps this quick.
  using folder = scratch({ "p.yaml": "input: N\nvalues:\n  N: 1..1e9\n" });
  const casesOf = async (seed: string, jobs: string) => {
    const log = `log-${seed}-${jobs}`;
    await outcomeOf(
      folder,
      "p.yaml",
      "--seed",
      seed,
      "--jobs",
      jobs,
      "--count",
      "40",
      ...sh(`cat >> ${log}`),
    );
    return folder.read(log).split("\n").sort().join();
  };
  assert.equal(await casesOf("1", "1"), await casesOf("1", "4"));
  assert.notEqual(await casesOf("2", "1"), await casesOf("1", "2"));
});

Deno.test("a command whose runs share a file is not failed for it", async () => {
  const ofSize = (
    size: number,
  ) => [
    `t/${size}.in`,
    `${size}\n1 1\n${size % 2 ? "1 2" : "2 2"}\n${(".".repeat(size) + "\n").repeat(size)}`,
  ];
  using folder = scratch(Object.fromEntries([2, 3, 4, 5, 6, 7].map(ofSize)));
  const racy = sh('cat > shared; sleep 0.1; grep -qx "1 2" shared && echo -1 || echo 1');
  assert.equal(
    (await outcomeOf(folder, "bishop", "--cases", "t", "--jobs", "3", ...racy)).verdict,
    "AC",
  );
});

Deno.test("portal's answers are compared by line, and bishop's by word", async () => {
  using folder = scratch({ ...ONE, "p/a.in": "2\n2\n..\n..\n2\n..\n..\n", "p/a.out": "0 0" });
  const on = (problem: string, cases: string, output: string) =>
    outcomeOf(folder, problem, "--cases", cases, "--shrink-time", "0", "--", "printf", output);
  assert.equal((await on("portal", "p", "0 \\r\\n0\\n\\n")).verdict, "AC");
  for (const output of ["0 0\\n", " 0\\n0", "0\\n\\n0", "0\\t\\n0"]) {
    assert.match((await on("portal", "p", output)).failure.detail, /only the layout differs/);
  }
  assert.equal((await on("bishop", "t", "\\n 1\\t")).verdict, "AC");
});

Deno.test("--cases takes a tree or a file, cleans its inputs, and accounts for every test file", async () => {
  const names = ["1.in", "secret/2.in", "3.IN", "in/4.txt", "input5.txt", "deep/er/6.in"];
  using folder = scratch({
    ...Object.fromEntries(names.map((name) => [`t/${name}`, `\ufeff### Input\r\n${ONE_MOVE}`])),
    ...Object.fromEntries(
      ["1.OUT", "out/4.txt", "output5.txt", "lone.ans"].map((
        name,
      ) => [`t/${name}`, "Sample Output\n```\n1\n```\n"]),
    ),
    "t/notes.md": "",
  });
  exec(["sh", "-c", String.raw`cp t/1.in "$(printf 't/caf\351.in')"; ln -s .. t/secret/loop`], {
    cwd: folder.path,
  });
  const strict = ["--", ...SOLVER, "--strict"];
  const { stdout, stderr } = await call(folder, "judge", "bishop", "--cases", "t", ...strict);
  exec(["sh", "-c", "rm t/caf*"], { cwd: folder.path });
  assert.match(stdout, /AC: accepted, 7 cases passed/);
  assert.deepEqual(stderr.match(/warning.*/g), [
    'warning: "t/lone.ans" is not used: it has no input',
  ]);
  assert.match(
    stderr,
    /"t\/caf%E9.in" is not in the statement's exact form; the program gets a clean copy/,
  );
  Deno.writeTextFileSync(join(folder.path, "t/output5.txt"), "9");
  assert.equal(
    (await outcomeOf(folder, "bishop", "--cases", "t/input5.txt", "--shrink-time", "0", ...strict))
      .failure
      .detail,
    "word 1: expected 9, got 1",
  );
});

Deno.test("the last failure is tried first, never overwritten as a case, and retired once fixed", async () => {
  using folder = scratch(ONE);
  await outcomeOf(folder, "bishop", "--", "echo", "3");
  const first = folder.read("failure.in");
  assert.equal(
    (await outcomeOf(folder, "bishop", "--shrink-time", "0", "--", "echo", "3")).failure.case,
    "the last failure",
  );
  assert.deepEqual(
    (await outcomeOf(folder, "bishop", "--cases", ".", "--", "echo", "4")).failure.files[0],
    "failure-2.in",
  );
  assert.equal(folder.read("failure.in"), first);
  assert.equal(
    (await outcomeOf(folder, "bishop", "--cases", "t", "--", "echo", "1")).verdict,
    "AC",
  );
  assert.deepEqual(
    list(folder.path).filter((name) => name.startsWith("failure.")),
    ["got", "in", "out", "svg"].map((end) => `failure.${end}.old`),
  );
});

Deno.test("the JSON verdict is printed, and safe, even if --out cannot be written", async () => {
  using folder = scratch({ ...ONE, file: "" });
  const { status, stdout, stderr } = await call(
    folder,
    "judge",
    "bishop",
    "--cases",
    "t",
    "--json",
    "--out",
    "file",
    ...sh("printf '\\302\\233' >&2"),
  );
  assert.deepEqual([status, JSON.parse(stdout).verdict, JSON.parse(stdout).failure.stderr], [
    2,
    "WA",
    "\u009b",
  ]);
  assert.match(stdout, /^[ -~]*\n$/);
  assert.match(stderr, /cannot write/);
});

Deno.test("a report fits a screen, leads with its cause, and diagnoses nothing that it has not seen", async () => {
  using folder = scratch({
    "big.in": (await call({ path: "." }, "gen", "portal", "--family", "sealed")).stdout,
  });
  const report = async (...args: string[]) =>
    (await call(folder, "judge", "portal", "--cases", "big.in", "--shrink-time", "0", ...args))
      .stdout;
  for (
    const [text, lead] of [
      [
        await report("--time-limit", "0.1", ...sh("while :; do :; done")),
        /^Failed .* time limit.*\nIt was stopped after .* CPU time, .* clock/,
      ],
      [
        await report(...sh("echo 5 > answer.txt")),
        /\nIt printed nothing, but wrote the file "answer.txt"/,
      ],
      [
        await report(...sh("yes debug | head -c 3000000 >&2; exit 1")),
        /\nIt wrote 3 MiB to standard error/,
      ],
    ] as const
  ) {
    assert.match(text, lead);
    assert.ok(text.split("\n").length <= 24, text);
    assert.doesNotMatch(text, /catches|--explain|--svg/);
  }
});

Deno.test("--all scores by subtask", async () => {
  using folder = scratch({
    "p.yaml":
      "input: N\nvalues:\n  N: 1..12\nreference: same.js\nsubtasks:\n  - { points: 30, values: { N: 1..9 } }\n  - points: 70\n",
    "same.js": "await Deno.stdin.readable.pipeTo(Deno.stdout.writable);",
  });
  const { verdict, score, subtasks, cases } = await outcomeOf(
    folder,
    "p.yaml",
    "--all",
    "--shrink-time",
    "0",
    "--",
    "cut",
    "-c1",
  );
  assert.deepEqual([verdict, score, subtasks.map(({ verdict }: { verdict: string }) => verdict)], [
    "WA",
    30,
    ["AC", "WA"],
  ]);
  // Of the searched cases, only those that fail are listed.
  assert.equal(subtasks[1].cases, 12);
  assert.equal(cases.filter(({ verdict }: { verdict: string }) => verdict === "WA").length, 3);
});

Deno.test("a source file is built outside the user's folder, and judged again on each save", async () => {
  using folder = scratch({ ...ONE, "my sol (1).TS": "let x: = 1" });
  const save = (text: string) => {
    Deno.writeTextFileSync(join(folder.path, "draft"), text);
    Deno.renameSync(join(folder.path, "draft"), join(folder.path, "my sol (1).TS"));
  };
  await using watcher = watching(folder, "bishop", "my sol (1).TS", "--cases", "t");
  const { next } = watcher;
  const { verdict, failure } = await next();
  assert.equal(verdict, "CE");
  assert.match(failure.stderr, /my sol \(1\).TS:1:8/);
  save("for (;;);");
  await setTimeout(800);
  save("console.log(String(1 as number))");
  assert.equal((await next()).verdict, "AC");
  assert.deepEqual(list(folder.path), ["my sol (1).TS", "t"]);
});

Deno.test("--watch takes the file that init writes, and follows it, its reference and a solution's helper", async () => {
  using folder = scratch({
    "t/a.in": "1 2 0\nSG\n",
    "ref.ts": "console.log('1')",
    "other.ts": "console.log('3')",
    "mine.ts": "import { answer } from './lib/helper.ts'; console.log(answer)",
    "lib/helper.ts": "export const answer = '1'",
  });
  const edit = (name: string, from: string, to: string) =>
    Deno.writeTextFileSync(join(folder.path, name), folder.read(name).replace(from, to));
  gridproof(folder, "init", "p");
  edit("p.yaml", "reference: brute.py", "reference: ref.ts");
  await using watcher = watching(folder, "p.yaml", "mine.ts", "--cases", "t", "--shrink-time", "0");
  assert.equal((await watcher.next()).verdict, "AC");
  for (
    const [name, from, to, verdict] of [
      ["lib/helper.ts", "1", "2", "WA"],
      ["ref.ts", "1", "2", "AC"],
      ["p.yaml", "ref.ts", "other.ts", "WA"],
    ]
  ) {
    edit(name, from, to);
    assert.equal((await watcher.next()).verdict, verdict, name);
  }
});

Deno.test("a missing compiler is status 2, and --run takes any language", async () => {
  using folder = scratch({ ...ONE, "a.cpp": "", "a.sh": "echo 1" });
  const { status, stderr } = exec([...GRIDPROOF, "judge", "bishop", "a.cpp"], {
    cwd: folder.path,
    env: { PATH: "/nowhere" },
  });
  assert.deepEqual([status, stderr], [
    2,
    'gridproof: error: cannot build "a.cpp": install g++, which is not on the PATH\n',
  ]);
  assert.equal(
    (await outcomeOf(folder, "bishop", "a.sh", "--cases", "t", "--run", "sh {source}")).verdict,
    "AC",
  );
  assert.equal(
    (await outcomeOf(
      folder,
      "bishop",
      "a.sh",
      "--cases",
      "t",
      "--compile",
      "false",
      "--run",
      "sh {source}",
    ))
      .verdict,
    "CE",
  );
});

Deno.test("a crash on the twin of a user's test loses that test's subtasks", async () => {
  const values = 'H: 1..5\nW: 1..5\nS: { rows: H, columns: W, cells: ".#" }';
  using folder = scratch({
    "p.yaml": fileOf("H W\nS", values, "symmetry: transpose"),
    "t/a.in": "1 2\n.#\n",
  });
  const flatOnly = sh('read h w; [ "$h" = 1 ] && echo 1');
  const { verdict, score, cases } = await outcomeOf(
    folder,
    "p.yaml",
    "--cases",
    "t",
    "--all",
    ...flatOnly,
  );
  assert.deepEqual([verdict, score, cases[0].case, cases[0].subtasks], ["RE", 0, "a, transposed", [
    1,
  ]]);
});
