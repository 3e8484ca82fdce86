/** Each problem's main.ts, as a process. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { VERSION } from "@gridproof/grid-core/internal";
import { libraryOf, Random } from "@gridproof/grid-core/kit";
import { ROOT, solverCommand } from "./files.ts";
import { PROBLEMS } from "./problem/testing.ts";
import { exec, FIXTURES, scratch } from "./testing.ts";

const [bishop, , portal] = PROBLEMS;

for (const problem of PROBLEMS.filter(({ solver }) => solver.explain)) {
  const { solver, name } = problem;
  const command = solverCommand(problem);
  const [input, stdout] = ["in", "out"].map((end) =>
    Deno.readTextFileSync(join(FIXTURES, name, `sample-1.${end}`))
  );

  Deno.test(`${name} answers from any folder, offline, and from a file that PowerShell wrote`, () => {
    using folder = scratch();
    const options = { cwd: folder.path, env: { DENO_DIR: folder.path, FORCE_COLOR: "1" } };
    const offline = command.toSpliced(2, 0, "--cached-only");
    const saved = Buffer.from(`\ufeff${input.replaceAll("\n", " \r\n")}`, "utf16le");
    assert.deepEqual(exec(offline, { ...options, input: saved }), {
      status: 0,
      stdout,
      stderr: "",
    });
    assert.deepEqual(exec([...offline, "--strict"], { ...options, input }), {
      status: 0,
      stdout,
      stderr: "",
    });
    assert.equal(exec([...command, "--strict"], { input: saved }).status, 2);
  });

  Deno.test(`${name} prints what its API gives`, async () => {
    const library = libraryOf(solver);
    const puzzle = library.parse(input);
    const output = (flag: string) => exec([...command, flag], { input }).stdout;
    assert.deepEqual(
      output("--json").trimEnd().split("\n").map((line) => JSON.parse(line)),
      library.explain(puzzle),
    );
    assert.equal(output("--explain"), library.toText(puzzle));
    assert.equal(output("--svg"), await library.toSvg(puzzle));
  });

  Deno.test(`${name}'s help has an example that is true`, () => {
    const help = exec([...command, "--help"]).stdout;
    const [, indent, answers, table] = /^(Input: +)Example \(answers? (.*)\):\n((?:.+\n)+)/m.exec(
      help,
    )!;
    const example = table.split("\n").map((line) => line.slice(indent.length)).join("\n");
    assert.equal(solver.reference!(libraryOf(solver).parse(example)).join(", "), answers);
    assert.equal(exec([...command, "--version"]).stdout, `${name} ${VERSION}\n`);
  });

  Deno.test(`${name} draws every family`, async () => {
    const library = libraryOf(solver);
    for (const { make } of solver.families.filter(({ kind }) => kind !== "bulk")) {
      const small = make(new Random(1), 30);
      for (const text of [library.toText(small), await library.toSvg(small)]) {
        assert.doesNotMatch(text.replace(/base64,[^"]*/g, ""), /NaN|undefined|Infinity/);
      }
    }
  });
}

Deno.test("a file may replace standard input, given permission", () => {
  const path = join(FIXTURES, "bishop", "sample-1.in");
  const command = solverCommand(bishop);
  assert.equal(exec([...command.toSpliced(2, 0, "--allow-read"), path]).stdout, "3\n");
  const refused = exec([...command, path]);
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /^bishop: error: .*--allow-read.*\n$/);
});

Deno.test("a bad command line gets one message and status 2", () => {
  const command = solverCommand(bishop).toSpliced(2, 0, "--allow-read");
  for (
    const [args, message] of [
      [["--jsn\x1b"], 'unknown flag "--jsn\\x1b"; see --help'],
      [["--json=1"], '--json takes no value, found "1"; see --help'],
      [["--svg", "--json"], "--json and --svg cannot be used together; see --help"],
      [["a", "b"], 'expected one file, found another: "b"; see --help'],
      [["missing.in"], 'cannot read "missing.in": No such file or directory'],
      [["."], 'cannot read ".": Is a directory'],
    ] as const
  ) {
    assert.deepEqual(exec([...command, ...args]), {
      status: 2,
      stdout: "",
      stderr: `bishop: error: ${message}\n`,
    });
  }
});

Deno.test("portal answers the maps before a bad one, in every form", () => {
  for (
    const [flags, answer] of [[[], /^0\n$/], [["--json"], /"answer":0/], [
      ["--explain"],
      /answer is 0/,
    ], [["--svg"], /answer is 0.*<\/svg>/s]] as const
  ) {
    const { status, stdout, stderr } = exec([...solverCommand(portal), ...flags], {
      input: "2\n1\n.\n1\n?\n",
    });
    assert.equal(status, 2);
    assert.match(stdout, answer);
    assert.match(stderr, /^portal: error: line 5, column 1: .*\n$/);
  }
});

Deno.test("a closed output pipe ends the program quietly", () => {
  const pipeline = [
    "bash",
    "-o",
    "pipefail",
    "-c",
    '"$@" --json < in | head -n 1',
    "bash",
    ...solverCommand(portal),
  ];
  using folder = scratch({ in: "100000\n" + "1\n.\n".repeat(100_000) });
  assert.deepEqual(exec(pipeline, { cwd: folder.path }), {
    status: 0,
    stdout: '{"answer":0,"jumps":[]}\n',
    stderr: "",
  });
});

Deno.test("the packages have one version", async () => {
  for (const { home } of PROBLEMS) {
    const manifest = await import(`../${home}/deno.json`, { with: { type: "json" } });
    assert.equal(manifest.default.version, VERSION);
  }
});

Deno.test("too many answers for a picture are refused before any is explained", async () => {
  // The first map alone would be refused for its size.
  const maps = [1501, ...Array(100).fill(1)].map((size) => Array(size).fill(".".repeat(size)));
  const { status, stdout, stderr } = exec([...solverCommand(portal), "--svg"], {
    input: portal.solver.write({ maps }),
  });
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /at most 100 answers/);
  await assert.rejects(libraryOf(portal.solver).toSvg({ maps }), /at most 100 answers/);
  assert.match(await libraryOf(portal.solver).toSvg({ maps: maps.slice(1) }), /Map 100:/);
});

Deno.test("--strict answers the maps before a fault, and no board that has one", () => {
  const strictly = (problem: typeof portal, input: string) =>
    exec([...solverCommand(problem), "--strict"], { input });
  assert.equal(strictly(portal, "2\n2\n..\n..\n2\n.. \n..\n").stdout, "0\n");
  assert.deepEqual(strictly(bishop, "2\n1 1\n2 2\n..\n..\n\n").stdout, "");
});

Deno.test("a clone runs in a folder whose name looks like a pattern", () => {
  using folder = scratch();
  for (const part of ["deno.json", "deno.lock", "packages"]) {
    cpSync(join(ROOT, part), join(folder.path, "a[1]", part), { recursive: true });
  }
  const command = [Deno.execPath(), "run", join(folder.path, "a[1]", bishop.home, "main.ts")];
  assert.equal(exec(command, { input: "2\n1 1\n2 2\n..\n..\n" }).stdout, "1\n");
});

Deno.test("--answer picks one answer in every form, and --bare hides its solution", () => {
  const input = Deno.readTextFileSync(join(FIXTURES, "portal", "sample-2.in"));
  const run = (...flags: string[]) => exec([...solverCommand(portal), ...flags], { input });
  assert.equal(
    run("--answer", "2").stdout,
    Deno.readTextFileSync(join(FIXTURES, "portal", "sample-2.out")).replace(/^.*\n/, ""),
  );
  assert.equal(run("--answer=2", "--json").stdout, run("--json").stdout.replace(/^.*\n/, ""));
  assert.deepEqual(run("--answer", "2", "--svg").stdout.match(/>Map \d(?=.*<\/text>)/g), [
    ">Map 2",
  ]);
  for (const form of ["--svg", "--explain"]) {
    assert.match(run(form, "--bare").stdout, /Question 2.*start/s);
    assert.doesNotMatch(run(form, "--bare").stdout, /answer|jump|portal|walk|shot/i);
  }
  for (const flags of [["--answer", "3"], ["--answer", "0"], ["--bare"], ["--bare", "--json"]]) {
    assert.deepEqual([run(...flags).status, run(...flags).stdout], [2, ""]);
  }
});

Deno.test("a plain run makes Deno read few files, as each costs time", () => {
  for (const { home } of PROBLEMS) {
    const { stdout } = exec([Deno.execPath(), "info", "--json", join(ROOT, home, "main.ts")]);
    const { roots, modules } = JSON.parse(stdout);
    const read = new Set(roots);
    for (const file of read) {
      const { dependencies = [] } = modules.find(({ specifier }: { specifier: string }) =>
        specifier === file
      );
      for (const { code } of dependencies) {
        if (code?.specifier.startsWith("file:")) read.add(code.specifier);
      }
    }
    assert.ok(read.size > 20 && read.size <= 40, `${home}: ${read.size}`);
  }
});
