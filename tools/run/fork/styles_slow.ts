/** The programs that people write give the same answers when they are forked. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { printed } from "../../problem/compare.ts";
import { exec, scratch } from "../../testing.ts";
import { build, type BuildOptions } from "../build/build.ts";
import { cutoffsFor } from "../limits.ts";
import { OrdinaryRunner } from "../process/ordinary.ts";
import { ForkServer } from "./fork_server.ts";
import { Screen } from "./screen.ts";

const C = `#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>
#include <sys/mman.h>\n#include <sys/stat.h>\nint n;\n`;
const CPP = "#include <iostream>\n#include <thread>\nusing namespace std;\n";
const DOUBLE = 'scanf("%d", &n); printf("%d\\n", 2 * n);';

/** Each doubles a number. State that one run left to the next would show. */
const NATIVE: Record<string, [source: string, options?: Partial<BuildOptions>]> = {
  "work in a global constructor.cpp": [
    `${CPP}struct Job { Job() { int n; cin >> n; cout << 2 * n; } } job; int main() {}`,
  ],
  "work in the first constructor and a destructor.c": [
    `${C}__attribute__((constructor(101))) void first() { scanf("%d", &n); }
    __attribute__((destructor)) void last() { printf("%d", 2 * n); } int main() {}`,
  ],
  "unsynchronised streams and a global sum.cpp": [
    `${CPP}int sum; int main() { ios::sync_with_stdio(false); cin.tie(0);
    for (int n; cin >> n;) sum += 2 * n; cout << sum; }`,
  ],
  "fstat and mmap.c": [
    `${C}int main() { struct stat s; fstat(0, &s); char *text = mmap(0, s.st_size, PROT_READ, MAP_PRIVATE, 0, 0);
    for (int at = 0; at < s.st_size - 1; at++) n = 10 * n + text[at] - 48; printf("%d", 2 * n); }`,
  ],
  "freopen of the named files.c": [
    `${C}int main() { freopen("in.txt", "r", stdin); freopen("out.txt", "a", stdout); ${DOUBLE} }`,
  ],
  "freopen of the devices.c": [
    `${C}int main() { freopen("/dev/stdin", "r", stdin); freopen("/dev/stdout", "w", stdout); ${DOUBLE} }`,
  ],
  "exit.c": [`${C}int main() { ${DOUBLE} exit(0); }`],
  "_exit.c": [`${C}int main() { ${DOUBLE} fflush(stdout); puts("lost"); _exit(0); }`],
  "a command of its own.c": [`${C}int main() { system("read n; echo $((2 * n))"); }`],
  "a file that it leaves.c": [
    `${C}int main() { if (fopen("left", "r")) return 1; fopen("left", "w"); ${DOUBLE} }`,
  ],
  "deep recursion.c": [
    `${C}int deep(int left) { volatile char room[64] = {1}; return left ? deep(left - 1) * room[0] : 0; }
    int main() { ${DOUBLE} return deep(150000); }`,
  ],
  "threads.cpp": [`${CPP}int main() { int n; thread([&] { cin >> n; }).join(); cout << 2 * n; }`],
  "the sanitizers.c": [`${C}int main() { ${DOUBLE} }`, { sanitize: true }],
  "the sanitizers and streams.cpp": [
    `${CPP}int main() { int n; cin >> n; cout << 2 * n; }`,
    { sanitize: true },
  ],
  "a static and a thread.rs": [`static mut SUM: i32 = 0;
    fn main() { std::thread::spawn(|| unsafe {
    SUM += std::io::stdin().lines().next().unwrap().unwrap().parse::<i32>().unwrap();
    print!("{}", 2 * SUM) }).join().unwrap() }`],
  "a global and a goroutine.go": [`package main\nimport "fmt"\nvar sum int
    func main() { done := make(chan int); go func() { var n int; fmt.Scan(&n); sum += n; done <- 2 }()
    two := <-done; fmt.Print(two * sum) }`],
  "clang.c": [`${C}int main() { ${DOUBLE} }`, { compile: "clang -o {binary} {source}" }],
};

const PYTHON: Record<string, string> = {
  "input": "print(2 * int(input()))",
  "open(0)": "print(2 * int(open(0).read()))",
  "sys.stdin.buffer":
    "import sys\nsys.stdout.buffer.write(b'%d' % (2 * int(sys.stdin.buffer.read())))",
  "os.read": "import os\nos.write(1, b'%d' % (2 * int(os.read(0, os.fstat(0).st_size))))",
  "atexit": `import atexit, io, sys\nsys.stdout = held = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(held.getvalue()))\nprint(2 * int(input()))`,
  "a thread with a large stack": `import sys, threading, time
def deep(n): return deep(n - 1) if n else 2
def main(): time.sleep(0.01); print(deep(5000) * int(input()))
sys.setrecursionlimit(10**6); threading.stack_size(1 << 27); threading.Thread(target=main).start()`,
  "exit": "print(2 * int(input()))\nexit()\nprint('never')",
  "its own name and file": `import pickle, sys\nclass Two: n = 2
if __name__ == "__main__" and sys.argv == [__file__]: print(pickle.loads(pickle.dumps(Two())).n * int(input()))`,
  "a helper that reads the input": "import heapq as h, helper\nprint(2 * helper.n)",
  "an import that fails": "import sys\nprint(2 * int(input()))\nsys.exit(0)\nimport missing",
  "a change to a module": "import math\nmath.e += int(input())\nprint(2 * int(math.e - 2))",
  "the named files":
    "with open('out.txt', 'a') as out: print(2 * int(open('in.txt').read()), file=out)",
};

const java = (main: string, members = "") =>
  `import java.io.*; import java.util.*; class Main { ${members}
  static int read() { return new Scanner(System.in).nextInt(); }
  public static void main(String[] args) throws Exception { ${main} } }`;
const PRINT = "System.out.println(2 * read());";

const JAVA: Record<string, string> = {
  "static fields and initialisers": java(
    "System.out.print(sum += Inner.n);",
    "static long sum = 5000000000L; static { sum -= 5e9; } static class Inner { static int n = 2 * read(); }",
  ),
  "System.exit, and no finally after it": java(
    `try { ${PRINT} System.exit(0); } finally { System.out.print("never"); }`,
  ),
  "System.exit in a static initialiser": java("", `static { ${PRINT} System.exit(0); }`),
  "System.exit in a thread, by a method reference": java(
    `new Thread(() -> { ${PRINT} ((java.util.function.IntConsumer) System::exit).accept(0); }).start();`,
  ),
  "a thread with a large stack": java(
    'new Thread(null, () -> System.out.print(deep(500000) * read()), "", 1 << 27).start();',
    "static int deep(int n) { return n == 0 ? 2 : deep(n - 1); }",
  ),
  "deep recursion": java(
    "System.out.print(deep(500000) * read());",
    "static int deep(int n) { return n == 0 ? 2 : deep(n - 1); }",
  ),
  "FileDescriptor.in and out, closed": java(
    `try (Scanner in = new Scanner(new FileInputStream(FileDescriptor.in));
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out))) { out.print(2 * in.nextInt()); }`,
  ),
  "System.in and out, closed": java(`${PRINT} System.in.close(); System.out.close();`),
  "a writer that is never flushed": java(`${PRINT} new PrintWriter(System.out).print("lost");`),
  "a file that it leaves": java(`if (new File("left").createNewFile()) ${PRINT}`),
  "the named files": java(
    `System.setIn(new FileInputStream("in.txt"));
    System.setOut(new PrintStream(new FileOutputStream("out.txt", true))); ${PRINT}`,
  ),
  "an array of half the memory": java(PRINT, "static int[] array = new int[1 << 25];"),
};

/** Debian's numpy is for Debian's Python. */
const SYSTEM_PYTHON = { run: "/usr/bin/python3 {source}" };
const STYLES: typeof NATIVE = {
  ...NATIVE,
  ...Object.fromEntries(Object.entries(JAVA).map(([name, source]) => [`${name}.java`, [source]])),
  ...Object.fromEntries(
    Object.entries(PYTHON).flatMap(([name, source]) => [
      [`${name}.py`, [source]],
      [`${name}, in PyPy.py`, [source, { run: "pypy3 {source}" }]],
    ]),
  ),
  "a file that it never closes.py": ["out = open(1, 'w')\nprint(2 * int(input()), file=out)"],
  "numpy.py": [
    "import numpy as np\nprint(int((np.ones((200, 200)) @ np.ones((200, 200)))[0, 0]) // 100 * int(input()))",
    SYSTEM_PYTHON,
  ],
};

/** Gives each run's answer, and whether any was forked. */
async function screened(name: string, source: string, options?: Partial<BuildOptions>) {
  using folder = scratch({ [name]: source, "helper.py": "n = int(input())" });
  using runner = new OrdinaryRunner();
  await using screen = new Screen();
  const limits = { seconds: 10, mebibytes: 256 };
  const sandbox = options?.sandbox && { ...options.sandbox, shown: [folder.path] };
  const program = await build(join(folder.path, name), { ...limits, ...options, sandbox }, runner);
  const runs = [];
  for (const input of INPUTS) {
    const bytes = new TextEncoder().encode(`${input}\n`);
    const files = { input: "in.txt", output: "out.txt" };
    runs.push(
      await screen.forking(runner).run(
        // Whichever run is the slowest so far, it may stand.
        { ...program, isRoutine: () => true },
        bytes,
        cutoffsFor(limits),
        /named/.test(name) ? files : undefined,
      ),
    );
  }
  return {
    answers: runs.map(({ stdout, exitCode, stderr }) => exitCode === 0 ? +printed(stdout) : stderr),
    forked: runs.filter(({ isForked }) => isForked).length,
    notes: screen.notes,
  };
}

const INPUTS = [7, 123456, 3, 40, 5];
const answers = [14, 246912, 6, 80, 10];

for (const [name, [source, options]] of Object.entries(STYLES)) {
  Deno.test(`forking a program with ${name}`, async () => {
    assert.deepEqual(await screened(name, source, options), { answers, forked: 4, notes: [] });
  });
}

Deno.test("Java, Rust and Go are forked in the sandbox too", async () => {
  const sandbox = { shown: [], hidden: [] };
  for (
    const name of Object.keys(STYLES).filter((name) =>
      /(closed|named files)\.java$|\.(rs|go)$/.test(name)
    )
  ) {
    const outcome = await screened(name, STYLES[name][0], { sandbox });
    assert.deepEqual(outcome, { answers, forked: 4, notes: [] }, name);
  }
});

Deno.test("Java that reaches beyond its own run is run in the ordinary way, without a word", async () => {
  for (
    const main of [
      `Runtime.getRuntime().addShutdownHook(new Thread(() -> { ${PRINT} }));`,
      `${PRINT} Runtime.getRuntime().exit(0);`,
      `${PRINT} new Timer(true);`,
      `${PRINT} new Timer(); System.exit(0);`,
    ]
  ) assert.deepEqual(await screened("a.java", java(main)), { answers, forked: 0, notes: [] }, main);
});

Deno.test("what System.exit loses of a named file is not flushed by Java's server", async () => {
  const source = java(`int n = new Scanner(new File("in.txt")).nextInt();
    try (PrintWriter out = new PrintWriter("out.txt")) { out.print(2 * n); if (n == ${
    INPUTS[3]
  }) System.exit(0); }`);
  assert.deepEqual((await screened("the named files.java", source)).answers, answers.with(3, 0));
});

Deno.test("Java's server ends a run as an ordinary one ends, and serves the next", async () => {
  const faults: [string, object | undefined][] = [
    ["System.exit(3);", { exitCode: 3 }],
    ["throw new Exception();", { exitCode: 1 }],
    ["for (;;) held.add(new int[9999]);", { exitCode: 1 }],
    ["for (;;);", { stopped: "cpu" }],
    ["Thread.sleep(99999);", { stopped: "clock" }],
    ['new Thread(null, () -> deep(), "", 1 << 30).start();', { stopped: "memory" }],
    ['for (;;) System.out.print("flood".repeat(999));', undefined],
  ];
  const cases = faults.map(([fault], at) => `if (n == ${at}) { ${fault} }`).join("\n");
  const members =
    "static List<Object> held = new ArrayList<>(); static int deep() { return deep() + 1; }";
  using folder = scratch({
    "a.java": java(`int n = read(); ${cases} System.out.print(n);`, members),
  });
  using runner = new OrdinaryRunner();
  const limits = { seconds: 2, mebibytes: 128 };
  const program = await build(join(folder.path, "a.java"), limits, runner);
  await using server = new ForkServer((await program.forkable!.asServer(program, runner))!);
  const run = (n: number) => server.run(new TextEncoder().encode(`${n}`), cutoffsFor(limits));
  for (const [at, [fault, ending]] of faults.entries()) {
    const got = await run(at);
    assert.deepEqual(got, ending && { ...got, stopped: undefined, ...ending }, fault);
    assert.equal(printed((await run(99))!.stdout), "99");
  }
});

Deno.test("what cannot be forked runs in the ordinary way, without a word", async () => {
  for (
    const options of [{ compile: "gcc -static -o {binary} {source}" }, { run: "env {binary}" }]
  ) {
    assert.deepEqual(
      await screened("a.c", `${C}int main() { ${DOUBLE} }`, options),
      { answers, forked: 0, notes: [] },
    );
  }
});

/** What each forked run of a program wrote to standard error, which is not compared. */
async function saidByForks(name: string, source: string, runs: number, check = (_: string) => {}) {
  using folder = scratch({ [name]: source });
  using runner = new OrdinaryRunner();
  await using screen = new Screen();
  const limits = { seconds: 0.4, mebibytes: 256 };
  const options = { ...limits, ...name.endsWith(".py") && SYSTEM_PYTHON };
  const program = await build(join(folder.path, name), options, runner);
  const said = [];
  while (runs-- > 0) {
    const run = await screen.forking(runner).run(program, new Uint8Array(), cutoffsFor(limits));
    if (run.isForked) said.push(run.stderr);
    check(run.stderr);
  }
  assert.deepEqual(screen.notes, []);
  return said;
}

Deno.test("forks draw random numbers of their own, and meet several hash seeds", async () => {
  const source = `import numpy, random, sys
print(hash('a'), random.random(), numpy.random.random(), file=sys.stderr)`;
  const said = await saidByForks("a.py", source, 8 + 16 + 24);
  const distinct = [0, 1, 2].map((at) => new Set(said.map((line) => line.split(" ")[at])).size);
  assert.deepEqual(distinct, [3, said.length, said.length]);
});

Deno.test("the time of earlier forks does not count against a later one", async () => {
  const source = "#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC / 10); }";
  assert.ok((await saidByForks("a.c", source, 8 + 16)).length > 8);
});

Deno.test("a program that always leaves a process does not pile them up", async () => {
  const source = `${C}int main() { if (n = fork()) fprintf(stderr, "%d", n); else sleep(600); }`;
  const said = await saidByForks("a.c", source, 6, (pid) => {
    const state = exec(["sh", "-c", `sleep 0.2; cat /proc/${pid}/stat`]).stdout;
    assert.doesNotMatch(state, /\) [^Z]/);
  });
  assert.ok(said.length > 0);
});

Deno.test("a flood of debugging output is left to ordinary runs, without a word", async () => {
  const source =
    `${C}char text[1 << 20]; int main() { while (n++ < 40) write(2, text, sizeof text); }`;
  assert.deepEqual(await saidByForks("a.c", source, 3), []);
});

Deno.test("a static program is stopped for memory, though it was started as a server", async () => {
  using folder = scratch({
    "a.c": `${C}int main() { while (n++ < 400000) *(volatile char *)malloc(999) = 1; sleep(1); }`,
  });
  using runner = new OrdinaryRunner();
  const limits = { seconds: 10, mebibytes: 64 };
  const compile = "gcc -static -o {binary} {source}";
  const program = await build(join(folder.path, "a.c"), { ...limits, compile }, runner);
  await using server = new ForkServer((await program.forkable!.asServer(program, runner))!);
  assert.equal((await server.run(new Uint8Array(), cutoffsFor(limits)))?.stopped, "memory");
});
