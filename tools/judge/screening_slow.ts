/** Forked runs make the judge quicker, and change no verdict. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { contextFor, searched } from "../cases/testing.ts";
import { list } from "../files.ts";
import { fileOf } from "../format/testing.ts";
import { printed } from "../problem/compare.ts";
import { problemOf } from "../problem/testing.ts";
import { exec, GRIDPROOF, gridproof, judged, scratch } from "../testing.ts";

/** The number in the 40th case of a search with seed 1, after some samples. */
async function fortieth(...samples: number[]) {
  const problem = problemOf(fileOf("N", "N: 1..1e6"), ({ N }: { N: number }) => [2 * N]);
  const quick = samples.map((n) => ({
    ...{ group: "sample" as const, name: "", about: "" },
    make: () => Promise.resolve({ input: Buffer.from(`${n}\n`) }),
  }));
  const cases = await searched(contextFor(problem), 1, { quick, floor: 100, count: 100 });
  return +printed(cases[samples.length + 39].input);
}
const RARE = await fortieth();

/** A program that doubles a number after doing `first`. There `rare` and `forked` are known. */
const c = (first = "", last = 'printf("%d\\n", 2 * n);') =>
  `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <signal.h>\n#include <time.h>\n#include <unistd.h>
  int main() { int n; scanf("%d", &n); int rare = n == ${RARE}, forked = !!getenv("GRIDPROOF_FOLDER");
  ${first}; ${last} }`;
const python = (first = "pass") =>
  `import os, sys, time\nn = int(input())\nif n == ${RARE}:\n  ${first}\nprint(2 * n)`;

const FLAGS = ["--seed", "1", "--count", "400", "--time-limit", "0.5", "--memory-limit", "64"];

function problem(files: Record<string, string>, keys = "") {
  return scratch({
    "p.yaml": `input: N\nvalues:\n  N: 1..1e6\nreference: ref.c\n${keys}`,
    "ref.c": c(),
    "a.c": c(),
    "tmp/.keep": "",
    ...files,
  });
}

function judge(files: Record<string, string>, keys = "", ...flags: string[]) {
  using folder = problem(files, keys);
  const source = "a.py" in files ? ["a.py", "--run", "/usr/bin/python3 {source}"] : ["a.c"];
  const outcome = judged(folder, "p.yaml", ...source, ...FLAGS, ...flags);
  const saved = (name: string) => outcome.failure && +folder.read(name);
  return { ...outcome, input: saved("failure.in"), expected: saved("failure.out") };
}

const FAULTS: [verdict: string, detail: RegExp, c: string, python: string][] = [
  ["WA", /expected/, "n++", "n += 1"],
  ["TLE", /0.5 s/, "for (;;)", "while True: pass"],
  ["TLE", /0.5 s/, "sleep(600)", "time.sleep(600)"],
  ["OLE", /16 MiB/, 'for (;;) puts("a flood")', "while True: print('a flood' * 99)"],
  ["RE", /SIGSEGV/, "raise(SIGSEGV)", "os.kill(os.getpid(), 11)"],
  ["RE", /status 1/, "return 1", "1 / 0"],
  ["RE", /status 1/, "_exit(1)", "sys.exit('no')"],
  ["RE", /status 3/, "exit(3)", "sys.exit(3)"],
  [
    "MLE",
    /64 MiB/,
    "for (;;) *(volatile char *)malloc(999) = 1",
    "while True: sys.path.append(b'a' * n)",
  ],
  [
    "MLE",
    /64 MiB/,
    "for (int at = 0; at < 75000; at++) *(volatile char *)malloc(999) = 1",
    "held = b'a' * (70 << 20)",
  ],
];

for (const [verdict, detail, inC, inPython] of FAULTS) {
  for (const [name, source] of [["a.c", c(`if (rare) ${inC}`)], ["a.py", python(inPython)]]) {
    Deno.test(`${name} gets ${verdict} for "${name === "a.c" ? inC : inPython}" on one case among many`, () => {
      const outcome = judge({ [name]: source });
      assert.deepEqual([outcome.verdict, outcome.input], [verdict, RARE]);
      assert.match(outcome.failure.detail, detail);
      assert.ok(outcome.passed > 20);
      assert.equal(outcome.expected, 2 * RARE);
    });
  }
}

Deno.test("Java that is wrong on one case among many is caught", () => {
  using folder = problem({
    "a.java": `class A { static int n = new java.util.Scanner(System.in).nextInt();
      public static void main(String[] args) { System.out.print(n == ${RARE} ? 0 : 2 * n); } }`,
  });
  const { verdict } = judged(folder, "p.yaml", "a.java", "--seed", "1", "--count", "400");
  assert.deepEqual([verdict, +folder.read("failure.in")], ["WA", RARE]);
});

Deno.test("a slow program's AC says what was left out of the search that it can have", () => {
  const files = { "a.c": c("usleep(1000000)"), "s/1.in": "1\n", "s/1.out": "2\n" };
  using folder = problem(files, "samples: s");
  // Only the sample shows that this cannot be forked.
  const flags = ["--compile", "gcc -static -o {binary} {source}", "--jobs", "2"];
  const { verdict, evidence, warnings, count } = judged(folder, "p.yaml", "a.c", ...flags);
  assert.deepEqual([verdict, count, evidence.leftOut.search > 200], ["AC", 250, true]);
  assert.match(warnings[0], /some cases were left out for lack of time .*search: 2\d\d/);
});

Deno.test("the solution, the reference, the validator and the checker are all forked, unless --no-fork", () => {
  for (const flags of [[], ["--no-fork"]]) {
    using logs = scratch();
    const log = (role: string) => `fputc(48 + forked, fopen("${join(logs.path, role)}", "a"))`;
    const { verdict, warnings } = judge(
      {
        "a.c": c(log("solution")),
        "ref.c": c(log("reference")),
        "v.c": c(log("validator"), "return n == 3;"),
        "k.py": `import os, sys
open(${
          JSON.stringify(join(logs.path, "checker"))
        }, "a").write(str(+("GRIDPROOF_FOLDER" in os.environ)))
sys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())`,
      },
      "validator: v.c\nchecker: k.py\n",
      ...flags,
      ...["--count", flags.length > 0 ? "10" : "400"],
    );
    assert.equal(verdict, "AC");
    assert.doesNotMatch(`${warnings}`, /on the input/);
    for (const role of ["solution", "reference", "validator", "checker"]) {
      const [ordinary, forked] = ["0", "1"].map((way) => logs.read(role).split(way).length - 1);
      assert.ok(
        flags.length > 0 ? forked === 0 : forked > 300 && ordinary < 300,
        `${role}: ${forked}, ${ordinary}`,
      );
    }
  }
});

const ONLY_WHEN_FORKED: Record<string, [files: Record<string, string>, warning: RegExp]> = {
  "a wrong answer": [
    { "a.c": c("n += rare && forked") },
    RegExp(`(got WA, but ordinary runs did not,|two different results) on the input ${RARE}\\.`),
  ],
  "a crash": [{ "a.c": c("if (rare && forked) abort()") }, /"a.c" gave two different results/],
  "a hang": [{ "a.c": c("if (rare && forked) sleep(600)") }, /"a.c" gave two different results/],
  "a reference's wrong answer": [{ "ref.c": c("n += rare && forked") }, /got WA, but/],
  "a reference's crash": [{ "ref.c": c("if (rare && forked) abort()") }, /"ref.c" gave two/],
  "a validator's refusals": [{ "v.c": c("", "return forked && rare;") }, /"v.c" gave two/],
  "a validator's leniency": [
    { "v.c": c("", "return rare && !forked;"), "a.c": c("if (rare) abort()") },
    /got RE, but/,
  ],
};

for (const [what, [files, warning]] of Object.entries(ONLY_WHEN_FORKED)) {
  Deno.test(`${what} in forked runs alone convicts nobody, and is pointed out`, () => {
    const keys = "v.c" in files ? "validator: v.c\n" : "";
    const { verdict, warnings, passed } = judge(files, keys, "--count", "100");
    assert.deepEqual([verdict, passed > 95], ["AC", true]);
    assert.match(`${warnings}`, warning);
  });
}

Deno.test("a failure that ordinary runs repeat only now and then is still reported", () => {
  for (const [verdict, fault] of [["WA", "n++"], ["RE", "abort()"]]) {
    using logs = scratch();
    // It fails when forked, and in its third ordinary run on the rare case.
    const outcome = judge(
      {
        "a.c": c(`FILE *log = fopen("${join(logs.path, "log")}", "a");
        if (rare && !forked) fputc(0, log);
        if (rare && (forked || ftell(log) == 3)) ${fault}`),
      },
      "",
      "--jobs",
      "1",
      "--shrink-time",
      "0",
    );
    assert.deepEqual([outcome.verdict, outcome.passed < 100], [verdict, true]);
  }
});

Deno.test("a variable that was never set holds the same in both ways", () => {
  const source = `#include <stdio.h>
    int main() { int n; volatile unsigned long best[64]; scanf("%d", &n);
    if (n != ${RARE}) best[50] = -1;
    if (2UL * n < best[50]) best[50] = 2 * n;
    printf("%lu\\n", best[50]); }`;
  const [forked, ordinary] = [[], ["--no-fork"]].map((flags) =>
    judge({ "a.c": source }, "", "--count", "100", ...flags).verdict
  );
  assert.equal(forked, ordinary);
});

Deno.test("a fork's unset variables hold what the loader left, not zeros or the server's last reply", () => {
  // The loader leaves about 1,600 bytes, and a reply is numbers with spaces between them.
  const source = `#include <ctype.h>
    #include <stdio.h>
    int main() { int n, filled = 0, replies = 0; volatile unsigned char unset[8192];
    for (int at = 0; at < 8188; at++) {
      filled += unset[at] != 0;
      replies += isdigit(unset[at]) && isdigit(unset[at + 1]) && unset[at + 2] == ' ' &&
        isdigit(unset[at + 3]) && isdigit(unset[at + 4]);
    }
    scanf("%d", &n); printf("%d\\n", filled > 1000 && replies == 0 ? 2 * n : -1); }`;
  const { verdict, warnings } = judge({ "a.c": source }, "", "--count", "100");
  assert.equal(verdict, "AC");
  assert.doesNotMatch(`${warnings}`, /on the input/);
});

Deno.test("the server's registers do not reach a fork's unset variables", () => {
  using logs = scratch();
  const source = `#include <stdio.h>
    #include <stdlib.h>
    #include <unistd.h>
    int main() { int n; volatile unsigned char unset[8192]; unsigned long hash = 0;
    for (int at = 0; at < 8192; at++) hash = 31 * hash + unset[at];
    if (getenv("GRIDPROOF_FOLDER"))
      fprintf(fopen("${join(logs.path, "log")}", "a"), "%d %lx\\n", getppid(), hash);
    scanf("%d", &n); printf("%d\\n", 2 * n); }`;
  // The loader saves registers on the stack. This makes it do so alike on every x86 processor.
  const env = { GLIBC_TUNABLES: "glibc.cpu.hwcaps=-XSAVEC,-XSAVE" };
  using folder = problem({ "a.c": source });
  const command = [...GRIDPROOF, "judge", "p.yaml", "a.c", ...FLAGS, "--count", "100"];
  assert.match(exec(command, { cwd: folder.path, env }).stdout, /^AC: /m);
  const runs = logs.read("log").trim().split("\n");
  const servers = new Set(runs.map((run) => run.split(" ")[0]));
  assert.ok(runs.length > 90 && servers.size < 10);
  assert.equal(new Set(runs).size, servers.size);
});

Deno.test("a program that differs on a sample is not forked, so a mistake that forks hide is found", async () => {
  const rare = await fortieth(4242);
  const { verdict, input } = judge(
    {
      "a.c": c(`n += n == (forked ? 4242 : ${rare})`),
      "samples/1.in": "4242\n",
      "samples/1.out": "8484\n",
    },
    "samples: samples\n",
    "--jobs",
    "1",
  );
  assert.deepEqual([verdict, input], ["WA", rare]);
});

Deno.test("shrinking ends on an input that fails in an ordinary run, however forks behave", () => {
  for (const isWrong of ["forked ? n > 5 : n > 500", "!forked && n > 500", "n > 500"]) {
    const flags = ["--cases", "big.in"];
    const { failure, input } = judge(
      { "a.c": c(`n += ${isWrong}`), "big.in": "77777\n" },
      "",
      ...flags,
    );
    assert.deepEqual([failure.shrunk, input], ["fully", 501], isWrong);
  }
});

Deno.test("a slow or large case of the search is measured, and by an ordinary run", () => {
  const { verdict, slowest, peakMebibytes } = judge({
    "a.c": c(`if (rare) { while (clock() < CLOCKS_PER_SEC * (forked ? 0.3 : 0.1)); }
      if (n == ${
      RARE + 1
    }) for (int at = forked ? 50000 : 20000; at--;) *(volatile char *)malloc(999) = 1`),
  });
  assert.equal(verdict, "AC");
  assert.ok(slowest.cpuSeconds >= 0.08 && slowest.cpuSeconds < 0.25, `${slowest.cpuSeconds}`);
  assert.ok(peakMebibytes > 18 && peakMebibytes < 30, `${peakMebibytes}`);
});

Deno.test("a reference that is slow to start still has the time to confirm a failure", () => {
  const { verdict } = judge(
    {
      "ref.c": c("while (!forked && clock() < CLOCKS_PER_SEC * 0.2 * (1 + 9 * rare))"),
      "a.c": c("n += rare"),
    },
    "",
    "--shrink-time",
    "0",
  );
  assert.equal(verdict, "WA");
});

Deno.test("a validator that breaks down after many refusals is blamed", () => {
  using folder = problem({
    "v.py": python("undefined").replace("print(2 * n)", "sys.exit(n == 3)"),
  }, "validator: v.py\n");
  const { status, stderr } = gridproof(folder, "judge", "p.yaml", "a.c", ...FLAGS);
  assert.equal(status, 2);
  assert.match(stderr, /the validator "v.py" failed.*File "v.py".*NameError/s);
});

/** The processes that have a folder as their TMPDIR. */
function runningWith(folder: string) {
  const files = list("/proc").filter((pid) => +pid > 0).map((pid) => `/proc/${pid}/environ`);
  return exec(["grep", "-lsxzF", `TMPDIR=${folder}`, ...files]).stdout.match(/\d+/g) ?? [];
}

for (const end of ["the end", "Ctrl-C"]) {
  Deno.test(`forked runs leave no process and no file at ${end}`, async () => {
    using signs = scratch();
    using folder = problem({
      "a.c": c(`if (rare && forked) {
        if (fork() == 0) { setsid(); sleep(600); }
        fclose(fopen("left", "w")); fclose(fopen("${join(signs.path, "begun")}", "w"));
        ${end === "Ctrl-C" ? "sleep(600);" : ""} }`),
    });
    const TMPDIR = join(folder.path, "tmp");
    const [deno, ...args] = [
      ...GRIDPROOF,
      "judge",
      "p.yaml",
      "a.c",
      "--seed",
      "1",
      "--count",
      "400",
    ];
    const options = { args, cwd: folder.path, env: { TMPDIR }, stdout: "null" } as const;
    const child = new Deno.Command(deno, options).spawn();
    for (let tries = 0; tries < 3000 && list(signs.path).length === 0; tries++) {
      await setTimeout(10);
    }
    if (end === "Ctrl-C") {
      assert.ok(runningWith(TMPDIR).length >= 4);
      child.kill("SIGINT");
    }
    assert.equal((await child.status).code, end === "Ctrl-C" ? 130 : 0);
    assert.deepEqual([list(signs.path), list(TMPDIR), runningWith(TMPDIR)], [
      ["begun"],
      [".keep"],
      [],
    ]);
  });
}
