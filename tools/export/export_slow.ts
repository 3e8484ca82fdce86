/** The packages against each format's rules, and against Hydro's own reader. */
import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { list, ROOT } from "../files.ts";
import { PROBLEMS } from "../problem/testing.ts";
import { cacheIn, exec, FIXTURES, GRIDPROOF, gridproof, scratch } from "../testing.ts";
import { pythonVerdicts } from "./testing.ts";

const VALIDATOR = "input_validators/format.py";

const example = (name: string) => join(FIXTURES, "examples", name, `${name}.yaml`);

/** Unpacked by `unzip`, which shares no code with the writer. */
function exported(...args: string[]) {
  const folder = scratch();
  const { status, stderr } = gridproof(folder, "export", ...args, "--out", "p.zip");
  assert.equal(status, 0, stderr);
  assert.equal(exec(["unzip", "-q", "p.zip", "-d", "p"], { cwd: folder.path }).status, 0);
  const root = join(folder.path, "p");
  const files = (readdirSync(root, { recursive: true }) as string[]).filter((name) =>
    Deno.statSync(join(root, name)).isFile
  ).sort();
  return {
    ...folder,
    root,
    files,
    notes: stderr,
    text: (name: string) => folder.read(`p/${name}`),
  };
}

function assertIcpcRules({ root, files, text }: ReturnType<typeof exported>) {
  for (const name of files) {
    assert.match(name, /^(\w[\w.-]*(\/|$))+$/);
    assert.match(text(name), /^$|^[^\r\ufeff]*\n$/, name);
  }
  for (
    const part of [
      "problem.yaml",
      "problem_statement/problem.en.tex",
      "data/sample/",
      "data/secret/",
      "submissions/accepted/",
    ]
  ) {
    assert.ok(files.some((name) => name.startsWith(part)), part);
  }
  assert.match(text("problem_statement/problem.en.tex"), /^\\problemname\{/);
  const inputs = files.filter((name) => name.endsWith(".in"));
  const runs = inputs.map((name) => {
    for (const end of name.includes("secret") ? [".ans", ".desc"] : [".ans"]) {
      assert.ok(files.includes(name.replace(/\.in$/, end)));
    }
    const group = name.replace(/[^/]*$/, "testdata.yaml");
    const argument = files.includes(group) && parse(text(group)).input_validator_flags || "";
    return { source: text(VALIDATOR), argument, texts: [text(name)] };
  });
  const verdicts = pythonVerdicts(runs);
  assert.deepEqual(inputs.filter((_, at) => !verdicts[at][0]), []);
  // Starting Python for each input would take most of the time, so only one goes as a judge's does.
  assert.equal(exec(["python3", join(root, VALIDATOR)], { input: text(inputs[0]) }).status, 42);
}

for (const { name, limits } of PROBLEMS) {
  Deno.test(`${name} as an ICPC package keeps the rules, and its submissions lie under their verdicts`, () => {
    using it = exported(name, "--format", "icpc");
    assertIcpcRules(it);
    assert.equal(it.text("domjudge-problem.ini"), `timelimit = ${limits.seconds}\n`);
    assert.equal(parse(it.text("problem.yaml")).limits.memory, limits.mebibytes);
    const expected = {
      bishop: ["time_limit_exceeded/rescans", "wrong_answer/steps"],
      misholovac: ["wrong_answer/race"],
      portal: ["wrong_answer/walks"],
    }[name]!;
    for (const file of ["accepted/textbook", ...expected]) {
      assert.ok(it.files.includes(`submissions/${file}.cpp`), `${it.files.slice(-5)}`);
    }
  });
}

Deno.test("--scored makes a group of each subtask", () => {
  using it = exported(
    example("islands"),
    "--format",
    "icpc",
    "--scored",
    "--solutions",
    join(FIXTURES, "examples/islands/wrong"),
  );
  assertIcpcRules(it);
  assert.deepEqual(
    ["01", "02"].map((group) => parse(it.text(`data/secret/group${group}/testdata.yaml`)).range),
    ["0 30", "0 70"],
  );
  assert.ok(!it.files.some((name) => Deno.lstatSync(join(it.root, name)).isSymlink));
  assert.ok(it.files.includes("submissions/partially_accepted/bitcount.cpp"));
});

Deno.test("a checker and a validator are carried, and speak the package's exit codes", () => {
  using it = exported(example("route"), "--format", "icpc");
  assertIcpcRules(it);
  assert.equal(parse(it.text("problem.yaml")).validation, "custom");
  const [rules, checker] = ["input_validators/rules", "output_validators/checker"].map((folder) =>
    join(it.root, folder)
  );
  for (const folder of [rules, checker]) assert.equal(exec([join(folder, "build")]).status, 0);
  assert.deepEqual(
    ["2 2\n..\n..\n", "2 2\n.#\n#.\n"].map((input) => exec([join(rules, "run")], { input }).status),
    [42, 43],
  );
  using files = scratch({ in: "2 2\n..\n..\n", ans: "RD\n" });
  const check = (input: string) =>
    exec([join(checker, "run"), "in", "ans", "."], { input, cwd: files.path }).status;
  assert.deepEqual([check("DR"), check("RLRD")], [42, 43]);
  assert.match(files.read("judgemessage.txt"), /2 are enough/);
});

Deno.test("Hydro's own reader takes the subtasks, which keep within its caps and convict the wrong solutions", () => {
  using reader = scratch({
    "read.cjs": `require("@hydrooj/utils/lib/register");
      const { normalizeSubtasks } = require("@hydrooj/utils/lib/utils");
      const [folder, json] = process.argv.slice(2);
      require("@hydrooj/utils/lib/cases").default(JSON.parse(json)).then((config) =>
        console.log(JSON.stringify(normalizeSubtasks(config.subtasks, (name) => require("fs").realpathSync(folder + "/" + name), config.time, config.memory))));`,
  });
  assert.equal(
    exec(["npm", "install", "--no-audit", "--no-fund", "--prefix", ".", "@hydrooj/utils@1.4.13"], {
      cwd: reader.path,
    }).status,
    0,
  );
  for (const { name, subtasks, limits, wrong } of PROBLEMS) {
    using it = exported(name, "--format", "hydro");
    const config = JSON.stringify(parse(it.text(`${name}/testdata/config.yaml`)));
    const { stdout, stderr } = exec(["node", "read.cjs", join(it.root, name, "testdata"), config], {
      cwd: reader.path,
    });
    assert.match(stdout, /^\[/, stderr);
    const read: { score: number; type: string; cases: { time: number; memory: number }[] }[] = JSON
      .parse(stdout);
    assert.deepEqual(
      read.map(({ score, type }) => [score, type]),
      subtasks.map(({ points }) => [points, "min"]),
    );
    const cases = read.flatMap(({ cases }) => cases);
    assert.equal(cases.length * limits.seconds, 60);
    assert.ok(
      cases.every(({ time, memory }) =>
        time === 1000 * limits.seconds && memory === Math.min(512, limits.mebibytes)
      ),
    );
    const known = Object.keys(wrong!.verdicts).length;
    assert.match(
      it.notes,
      new RegExp(`cases are left out.*--no-caps.*reject ${known} of the ${known} `),
    );
    assert.match(it.text(`${name}/problem_en.md`), /## Input.*## Output.*```input1/s);
  }
});

Deno.test("Luogu's zip is flat, and only a solution that passes every case gets 100", () => {
  using it = exported("portal", "--format", "luogu");
  const config = Object.entries<{ score: number; subtaskId: number; memoryLimit: number }>(
    parse(it.text("config.yml")),
  );
  assert.deepEqual(it.files, [
    "config.yml",
    ...config.flatMap(([name]) => [name, name.replace(".in", ".out")]),
  ]);
  assert.ok(
    config.every(([name, { score, memoryLimit }]) =>
      /^[a-z]+\d+\.in$/.test(name) && score >= 1 && memoryLimit === 262144
    ),
  );
  const points = [0, 1, 2, 3].map((id) =>
    config.reduce((sum, [, { score, subtaskId }]) => sum + (subtaskId === id ? score : 0), 0)
  );
  assert.deepEqual(points, [20, 40, 10, 30]);
});

Deno.test("with --scored, each of Luogu's cases carries all its subtask's points", () => {
  using it = exported("portal", "--format", "luogu", "--scored", "--time-limit", "40");
  const cases = Object.values<Record<string, number>>(parse(it.text("config.yml")));
  assert.equal(cases.length, 9);
  for (const { score, subtaskId, timeLimit } of cases) {
    assert.deepEqual([score, timeLimit], [[20, 40, 10, 30][subtaskId], 40_000]);
  }
});

Deno.test("a package has the same bytes anywhere, replaces no file unasked, and is refused if it would judge wrongly", () => {
  using folder = scratch({ "p.zip": "mine" });
  using caches = scratch();
  const run = (TZ: string, ...args: string[]) =>
    exec([...GRIDPROOF, "export", ...args], {
      cwd: folder.path,
      env: { ...cacheIn(join(caches.path, TZ)), TZ },
    });
  const args = ["misholovac", "--format", "hydro", "--out"];
  assert.match(run("UTC", ...args, "p.zip").stderr, /is there already; --force/);
  assert.equal(folder.read("p.zip"), "mine");
  run("UTC", ...args, "p.zip", "--force");
  run("Asia/Tokyo", ...args, "q.zip");
  assert.deepEqual(
    ...["p.zip", "q.zip"].map((name) => Deno.readFileSync(join(folder.path, name))) as [
      Uint8Array,
      Uint8Array,
    ],
  );
  assert.match(
    run("UTC", example("route"), "--format", "luogu").stderr,
    /takes only a checker in C\+\+/,
  );
  assert.ok(list(folder.path).length === 2 && !existsSync(join(folder.path, "route.zip")));
});

Deno.test("with no reference, a Kattis checker is still packed as one", () => {
  for (const [answer, keys] of [["4\n", ""], ["possible\n", "solutions: { s.py: AC }"]]) {
    using problem = scratch({
      "p.yaml": `input: N\nvalues:\n  N: 3..6\nchecker: c.cpp\ntests: t\n${keys}`,
      "c.cpp": `#include <fstream>
        #include <iostream>
        int main(int, char **args) { int n, got = 0; std::ifstream(args[1]) >> n; std::cin >> got; return got == n ? 42 : 43; }`,
      ...{ "s.py": "print(input())", "t/a.in": "4\n", "t/a.out": answer, "wrong": "5\n" },
    });
    const inProblem = (...command: string[]) => exec(command, { cwd: problem.path }).status;
    assert.equal(gridproof(problem, "export", "p.yaml", "--format", "hydro").status, 0);
    assert.equal(inProblem("sh", "-c", "unzip -qj p.zip '*/checker.cpp' && g++ checker.cpp"), 0);
    const statuses = ["t/a.in", "wrong"].map((got) =>
      inProblem("./a.out", "t/a.in", got, "t/a.out")
    );
    assert.deepEqual(statuses, [0, 1], answer);
  }
});

Deno.test("programs are packed with their own files, and built as they were here", () => {
  using problem = scratch({
    "p/p.yaml":
      "input: N\nvalues:\n  N: 1..99\nreference: ref.cpp\nchecker: check.cpp\nvalidator: valid.py\n",
    "p/ref.cpp": '#include <lib/io>\nint main() { printf("%d\\n", number(stdin)); }',
    // It is a Kattis checker, and only C++14 takes it.
    "p/check.cpp": `#include <lib/io>
      int main(int, char **args) throw(int) { return number(stdin) == number(fopen(args[2], "r")) ? 42 : 43; }`,
    "p/lib/io": '#include "../../common.cpp"',
    "common.cpp":
      '#include <cstdio>\nint number(FILE *file) { int n = -1; fscanf(file, "%d", &n); return n; }',
    "p/valid.py": "import rules\nraise SystemExit(42 if rules.holds(int(input())) else 43)",
    "p/rules.py": "holds = lambda n: n != 7",
    "ans": "5\n",
  });
  using it = exported(join(problem.path, "p/p.yaml"), "--format", "icpc");
  const at = (name: string) => join(it.root, name);
  assert.ok(it.files.every((name) => !/^output_validators\/checker\/.*\//.test(name)));
  assert.equal(exec([at("output_validators/checker/build")]).status, 0);
  const statuses = (program: string, ...args: string[]) =>
    ["5\n", "7\n"].map((input) =>
      exec([at(program), ...args], { input, cwd: problem.path }).status
    );
  assert.deepEqual(statuses("output_validators/checker/run", "ans", "ans", "."), [42, 43]);
  assert.deepEqual(statuses("input_validators/rules/run"), [42, 43]);
  const alone = exec(["sh", "-c", "g++ *.cpp && ./a.out"], {
    input: "5",
    cwd: at("submissions/accepted/ref"),
  });
  assert.equal(alone.stdout, "5\n", alone.stderr);
});

Deno.test("a fourth problem that is made as the manual says can be exported", () => {
  using clone = scratch({
    "packages/twice/deno.json":
      '{ "name": "@gridproof/twice", "exports": { "./problem": "./problem.ts" } }',
    "packages/twice/twice.yaml": "input: N\nvalues:\n  N: 1..1000\nsamples: ../../fixtures/twice\n",
    "packages/twice/problem.ts": `export const twice = {
      name: "twice",
      read: (reader) => [reader.integer("N", 1, 1000)],
      solve: (N) => [2 * N],
    };`,
    "fixtures/twice/sample-1.in": "4\n",
    "fixtures/twice/sample-1.out": "8\n",
  });
  for (const part of ["deno.json", "deno.lock", "packages", "tools"]) {
    cpSync(join(ROOT, part), join(clone.path, part), { recursive: true });
  }
  const insert = (name: string, after: string, text: string) =>
    Deno.writeTextFileSync(join(clone.path, name), clone.read(name).replace(after, after + text));
  insert("deno.json", '"workspace": [', '"./packages/twice",');
  insert(
    "tools/problem/built_in.ts",
    "}[] = [",
    '{ solver: (await import("@gridproof/twice/problem")).twice },',
  );
  for (const format of ["icpc", "hydro", "luogu"]) {
    const command = [
      Deno.execPath(),
      "run",
      "-A",
      "tools/main.ts",
      "export",
      "twice",
      "--force",
      "--format",
      format,
    ];
    const { stdout, stderr } = exec(command, { cwd: clone.path });
    assert.match(stdout, /^Wrote "twice.zip"/m, stderr);
  }
});

Deno.test("an ICPC package is refused, not thinned, if no solution keeps its limits", () => {
  using folder = scratch({
    "p.yaml": "input: N\nvalues:\n  N: 1..9\nreference: r.c\ntime-limit: 0.1\n",
    "r.c":
      "#include <stdio.h>\n#include <time.h>\nint main() { if (getchar() == 57) while (clock() < 3e5); }",
  });
  const { status, stderr } = gridproof(folder, "export", "p.yaml", "--format", "icpc");
  assert.equal(status, 2);
  assert.match(stderr, /needs an accepted submission.*"r.c" gets TLE/s);
});
