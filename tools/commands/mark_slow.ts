import assert from "node:assert/strict";
import { join } from "node:path";
import { zipOf } from "../export/zip.ts";
import { list } from "../files.ts";
import { exec, FIXTURES, GRIDPROOF, gridproof, judged, scratch } from "../testing.ts";

const program = (body: string) => `const n = +Deno.readTextFileSync('/dev/stdin'); ${body}`;
const RIGHT = program("console.log(`${2 * n}`)");
const PROBLEM = {
  "p.yaml":
    "input: N\nvalues:\n  N: 1..15\nreference: ref.c\ntime-limit: 2\nsubtasks:\n  - { points: 30, values: { N: 1..9 } }\n  - points: 70\n",
  "ref.c": '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d\\n", 2 * n); }',
};

Deno.test("a class is marked, each mishap costs only its student, and every file is accounted for", () => {
  using folder = scratch({
    ...PROBLEM,
    "class/李雷.ts": RIGHT,
    "class/=1+1.js": program("console.log(`${2 * n % 20}`)"),
    'class/Doe, "<b>"/src/main.js': program(
      'console.error("<img src=x>"); console.log("</pre><script>")',
    ),
    'class/Doe, "<b>"/src/old.js': "",
    "class/loop.js": program("for (;;);"),
    "class/flood.js": program('for (;;) console.log("y".repeat(1e6));'),
    "class/typo.ts": "let <i> = ;",
    "class/copycat.js": 'import "./loop.js"',
    "class/absent/essay.docx": "",
    "class/notes.txt": "",
    "class/out/marks.csv": "mine",
  });
  const { status, stderr } = gridproof(
    folder,
    "mark",
    "p.yaml",
    "class",
    "--out",
    "class/out",
    "--shrink-time",
    "3",
  );
  assert.equal(status, 1);
  assert.deepEqual(
    Deno.readFileSync(join(folder.path, "class/out/marks.csv")).slice(0, 3),
    new Uint8Array([0xef, 0xbb, 0xbf]),
  );
  assert.deepEqual(
    folder.read("class/out/marks.csv").replace("\ufeff", "").split("\r\n").map((row) =>
      row.replace(/(verdict|not marked|,[A-Z]{2,3}),.*/, "$1")
    ),
    [
      "student,score,subtask 1,subtask 2,verdict",
      "'=1+1,30,30,0,WA",
      "absent,,,,not marked",
      "copycat,0,0,0,RE",
      '"Doe, ""<b>""",0,0,0,WA',
      "flood,0,0,0,OLE",
      "loop,0,0,0,TLE",
      "typo,0,0,0,CE",
      "李雷,100,30,70,AC",
      "",
    ],
  );
  assert.equal(folder.read("class/out/marks.csv.old"), "mine");
  const index = folder.read("class/out/index.html");
  for (const file of ["notes.txt", "essay.docx", "old.js"]) {
    assert.ok(stderr.includes(file) && index.includes(file), file);
  }
  const pages = [...index.matchAll(/href="([^"]+)"/g)].map(([, link]) =>
    folder.read(`class/out/${decodeURIComponent(link)}`)
  );
  assert.equal(pages.length, list(join(folder.path, "class/out/students")).length);
  assert.match(pages[0], /Where it goes wrong.*Expected output/s);
  assert.match(pages[2], /&#60;\/pre&#62;&#60;script&#62;/);
  for (const page of [index, ...pages]) assert.doesNotMatch(page, /<script|<img|<i>|"<b>"/);
  assert.deepEqual(pages.map((page) => page.includes("李雷")), [
    false,
    false,
    false,
    false,
    false,
    false,
    true,
  ]);
});

Deno.test("Ctrl-C keeps the students that are finished", async () => {
  using folder = scratch({
    ...PROBLEM,
    "class/a.ts": ")",
    "class/b.js": program("setTimeout(() => {}, 1e6)"),
  });
  const [deno, ...args] = [...GRIDPROOF, "mark", "p.yaml", "class", "--time-limit", "600s"];
  const child = new Deno.Command(deno, { args, cwd: folder.path, stdout: "piped" })
    .spawn();
  const lines = child.stdout.pipeThrough(new TextDecoderStream()).values();
  assert.match((await lines.next()).value!, /a: 0, CE/);
  child.kill("SIGINT");
  assert.equal((await child.status).code, 130);
  await lines.return!();
  assert.match(folder.read("marks/marks.csv"), /\na,0,0,0,CE,,a.ts,.*\r\n$/);
  assert.match(folder.read("marks/index.html"), /1 of 2 students marked.*not marked yet/s);
});

Deno.test("a solution that locks its folders costs nobody a mark, and leaves nothing behind", () => {
  using folder = scratch({
    ...PROBLEM,
    "class/a.js": `Deno.mkdirSync("x/y", { recursive: true });
      for (const path of ["x/y", "x", "."]) Deno.chmodSync(path, 0o500); ${RIGHT}`,
    "class/b.js": RIGHT,
    "tmp/.keep": "",
  });
  // Root may remove anything, unless it gives that right up.
  const asUser = Deno.uid() === 0
    ? ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
    : [];
  const { stdout, stderr } = exec([
    ...asUser,
    ...GRIDPROOF,
    "mark",
    "p.yaml",
    "class",
    "--no-sandbox",
    "--jobs=1",
  ], {
    cwd: folder.path,
    env: { TMPDIR: join(folder.path, "tmp") },
  });
  assert.match(stdout, /a: 100, AC.*b: 100, AC/s, stderr);
  assert.deepEqual(list(join(folder.path, "tmp")), [".keep"]);
});

Deno.test("points that nobody could earn stop marking and scoring, with status 2", () => {
  const small = "input: N\nvalues:\n  N: 1..100\nreference: ref.c\n";
  using folder = scratch({
    "outside.yaml":
      `${small}subtasks:\n  - points: 70\n  - { points: 30, values: { N: 200..300 } }\n`,
    "refused.yaml": `${small}validator: no.c\n`,
    "ref.c": "int main() {}",
    "no.c": "int main() { return 1; }",
    "class/ana.js": "",
  });
  for (
    const [args, message] of [
      [["mark", "outside.yaml", "class"], /subtask 2 has no case/],
      [["judge", "outside.yaml", "--all", "--json", "--", "true"], /subtask 2 has no case/],
      [["mark", "refused.yaml", "class"], /refused every input\n.*"no.c" must exit with 0 or 42/],
    ] as const
  ) {
    const { status, stdout, stderr } = gridproof(folder, ...args);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  }
});

Deno.test("from Moodle's zip, a slip is told from a wrong algorithm, and the mark stays strict", async () => {
  const cpp = (body: string, head = "") =>
    `${head}\n#include <iostream>\nusing namespace std;\nint main() { long long n = 0; ${body} }`;
  const [twice, lost] = ["cin >> n; cout << 2 * n;", "cin >> n; cout << 2 * n % 20;"];
  // Each is a file's name, its text, and its row from the score on.
  const students: [string, string, RegExp][] = [
    ["a.cpp.txt", cpp(twice), /^100,30,70,AC,0,a.cpp.txt,,$/],
    [
      "a.py",
      'print(2 * int(input("Enter n:")))',
      /^0,0,0,WA,.*slip: it prints ""Enter n:"".*,100$/,
    ],
    [
      "a.cpp",
      cpp(`cout << "Number " << 1 << ": "; ${twice} cout << " steps";`),
      /^0,.*slip.*,100$/,
    ],
    ["a.cpp", cpp(`cout << "Введите n\\n"; ${lost}`), /^0,.*slip.*score 30 \(wrong answer\)",30$/],
    ["a.py", 'print(2 * int(input()))\ninput("Done")', /^0,0,0,RE,.*last input\(\).*Done.*,100$/],
    [
      "a.cpp",
      cpp(`${twice} Sleep(9);`, "#include <Windows.h>"),
      /^0,0,0,CE,.*slip.*Windows.h.*,100$/,
    ],
    ["a.cpp", cpp("HANDLE h;", "#include <windows.h>"), /slip.*still not compile",$/],
    ["a.py", 'print(2 * int(open("C:\\\\my\\\\input.txt").read()))', /slip.*""input.txt"".*,100$/],
    [
      "a.cpp",
      cpp(
        `freopen(T ".in", "r", stdin); freopen(T ".out", "w", stdout); ${twice}`,
        '#define T "maze"',
      ),
      /^0,.*slip.*""maze.in"".*,100$/,
    ],
    ["a.cpp", cpp('scanf_s("%lld", &n); cout << 2 * n;'), /^0,0,0,CE,.*slip.*scanf_s.*,100$/],
    // So many blanks stall a pattern that tries from each of them.
    ["a.py", 'print("Answer" + " " * 3000000, 2 * int(input()))', /^0,.*slip.*,100$/],
    // These only look like slips.
    [
      "a.cpp",
      cpp(`\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif\n${lost}`),
      /^30,.*,"wrong answer: [^;]*",$/,
    ],
    ["a.py", 'print("IMPOSSIBLE")', /^0,0,0,WA,.*,"wrong answer: .*",$/],
    ["a.py", "print(2 * int(input()) + int(input()))", /^0,0,0,RE,.*,runtime error: EOFError.*,$/],
    ["=1.cpp", "int main() { <b> }", /^0,0,0,CE,14,'=1.cpp,"?compile error: .*error/],
  ];
  using folder = scratch({
    ...PROBLEM,
    "class.zip": await zipOf(Object.fromEntries(
      students.map((
        [file, text],
        at,
      ) => [`Wu ${at}_${at}_assignsubmission_file/${file}`, text]),
    )),
  });
  const { status, stderr } = gridproof(folder, "mark", "p.yaml", "class.zip", "--shrink-time", "0");
  assert.equal(status, 0, stderr);
  const [head, ...rows] = folder.read("marks/marks.csv").trim().split("\r\n");
  assert.equal(
    head,
    "student,score,subtask 1,subtask 2,verdict,id,file,reason,score without slips",
  );
  students.forEach(([, , row], at) => assert.match(rows[at].replace(`Wu ${at},`, ""), row));
  assert.equal(folder.read("marks/index.html").match(/class="reason slip"/g)!.length, 10);
  const page = folder.read("marks/students/Wu 14.html");
  assert.match(page, /<code>N<\/code> is .*<code>9<\/code>/);
  assert.match(page, /The source that was marked.*int main\(\) \{ &#60;b&#62; \}/s);
});

Deno.test("the teacher hears if another of a student's programs would score more", () => {
  using folder = scratch({
    "p.yaml": "input: N\nvalues: { N: 1..9 }\nreference: ref.py",
    "ref.py": "print(input())",
    "class/Ana_7_assignsubmission_file/main.py": "print(0)",
    "class/Ana_7_assignsubmission_file/final.py": "print(input())",
    "class/bob/main.py": "print(0)",
    "class/bob/other.py": "print(1)",
  });
  assert.equal(gridproof(folder, "mark", "p.yaml", "class").status, 0);
  const [, ana, bob] = folder.read("marks/marks.csv").split("\r\n");
  assert.match(ana, /^Ana,0,.*but the file ""final.py"" would score 100/);
  assert.doesNotMatch(bob, /would score/);
  assert.match(folder.read("marks/students/Ana.html"), />7<.*would score 100/s);
});

const inC = (slip: string) =>
  `#include <stdio.h>\n#include <time.h>
  int main() { long n; scanf("%ld", &n); fprintf(stderr, "saw %ld", n); long twice = 2 * n; ${slip}; printf("%ld\\n", twice); }`;

Deno.test("mark, judge --all and check give one score, and it is not 100 for a rare mistake", () => {
  const keys = join(FIXTURES, "examples/keys");
  const file = Deno.readTextFileSync(join(keys, "keys.yaml")).replace(
    /^reference: /m,
    `$&${keys}/`,
  );
  using folder = scratch({
    "p.yaml":
      `${file}subtasks: [{ points: 30, values: { H: 1..1, W: 2..3 } }, points: 70]\nsolutions: { class/ana.cpp: 30 }`,
    "class/ana.cpp": Deno.readFileSync(join(keys, "wrong/counts-keys.cpp")),
  });
  assert.match(gridproof(folder, "mark", "p.yaml", "class").stdout, /ana: 30, WA/);
  const { score, subtasks, cases } = judged(folder, "p.yaml", "class/ana.cpp", "--all");
  assert.deepEqual([score, subtasks[1].verdict, cases.length < 200], [30, "WA", true]);
  assert.match(
    gridproof(folder, "check", "p.yaml").stdout,
    /^class.ana.cpp +30 points +WA .* yes$/m,
  );
});

Deno.test("a student sees nothing of a secret test, and the table quotes the failure that the page shows", () => {
  using folder = scratch({
    "p.yaml": "input: N\nvalues: { N: 1..1e15 }\nreference: ref.c\ntests: secret",
    "ref.c": inC(""),
    "secret/birthday.in": "314159265\n",
    "secret/least.in": "5000000000000\n",
    "class/only.c": inC("twice += n == 314159265"),
    "class/crash.c": inC("if (n == 314159265) return 1"),
    "class/also.c": inC("twice += n == 314159265 || n > 9e13"),
    "class/says.c": inC('if (n == 314159265) puts("Here is pi:")'),
    "class/shrinks.c": inC("twice += n >= 5e12"),
  });
  assert.equal(gridproof(folder, "mark", "p.yaml", "class").status, 0);
  const table = folder.read("marks/marks.csv");
  const pageOf = (name: string) =>
    folder.read(`marks/students/${name}.html`).split("The source that")[0];
  for (const text of [table, ...["only", "crash", "also", "says", "shrinks"].map(pageOf)]) {
    assert.doesNotMatch(text, /birthday|Here is|314159265|62831853|\b5000000000000\b/);
  }
  assert.match(table, /^crash,0,0,RE,.*,runtime error on a secret test,/m);
  assert.match(pageOf("only"), /wrong answer.*on a secret test/);
  for (const text of [table, pageOf("also")]) assert.match(text, /expected 180000000000002, got/);
  assert.match(pageOf("shrinks"), /Where it goes wrong/);
  assert.match(folder.read("marks/index.html"), /WA on birthday.*314159265.*628318531/s);
});

Deno.test("the teacher hears if a counterexample has shrunk into a subtask that was passed", () => {
  using folder = scratch({
    "p.yaml":
      `input: |\n  N\n  row\nvalues: { N: 1..50, row: { rows: 1, columns: N, numbers: 0..999999 } }
reference: ref.c\nsubtasks: [{ points: 30, values: { N: 1..2 } }, points: 70]\ngenerators: [gen.py]`,
    "gen.py": "print(4)\nprint(5, 271828, 6, 7)",
    "ref.c": inC(""),
    "class/ana.c": inC(
      'int a; while (scanf("%d", &a) > 0) twice += a == 271828 && getchar() > 0 && (n == 4 || n == 3 || n == 1)',
    ),
  });
  gridproof(folder, "mark", "p.yaml", "class");
  assert.match(
    folder.read("marks/marks.csv"),
    /^ana,30,.*also fits subtask 1, whose tests lack it/m,
  );
});

Deno.test("a secret test stays secret although a generator prints it too", () => {
  const row = Array(1500).fill("7 3").join(" ");
  using folder = scratch({
    "p.yaml":
      `input: |\n  N\n  row\nvalues: { N: 1..3000, row: { rows: 1, columns: N, numbers: 1..999999 } }
reference: ref.c\ntests: secret\ngenerators: [gen.py]`,
    "gen.py": `print(3000)\nprint("${row}")`,
    "secret/exam.in": `3000\n${row}\n`,
    "ref.c": inC(""),
    "class/ana.c": inC(
      'int a, sum = 0; while (scanf("%d", &a) > 0) sum += a == 7 || a == 3; twice += sum == 3000 && a == 3',
    ),
  });
  const { stdout } = gridproof(folder, "mark", "p.yaml", "class", "--shrink-time", "0");
  assert.match(stdout, /ana: 0, WA/);
  for (const name of list(join(folder.path, "marks/students"))) {
    assert.ok(!folder.read(`marks/students/${name}`).includes(row), name);
  }
});

Deno.test("a slow reference costs the suite only the cases that it is slow on, however many run ahead", () => {
  using folder = scratch({
    "p.yaml":
      "input: |\n  N\n  row\nvalues: { N: 1..40, row: { rows: 1, columns: N, numbers: 1..99999 } }\nreference: ref.c",
    "ref.c": inC('long a; scanf("%ld", &a); while (a > 9999 && clock() < 8e5)'),
    "class/ana.c": inC("twice += n == 33"),
  });
  const { stdout, stderr } = gridproof(folder, "mark", "p.yaml", "class", "--jobs", "4");
  assert.match(stdout, /ana: 0, WA/);
  assert.match(stderr, /the suite has only its smaller cases/);
});

Deno.test("a large failure comes as files, in none of our words, and a language may have more time", () => {
  const slow =
    "import time\nn = int(input())\nwhile n == 3000 and time.process_time() < 0.6: pass\nprint(n)";
  using folder = scratch({
    "p.yaml":
      `input: |\n  N\n  row\nvalues: { N: 1..3000, row: { rows: 1, columns: N, numbers: 1..9 } }
reference: ref.c\ntime-limit: { default: 0.3, python: 3 }`,
    "ref.c": inC("twice = n"),
    "class/ana.c": inC("twice = n; while (n == 3000 && clock() < 6e5)"),
    "class/bob.py": slow,
  });
  const { stdout } = gridproof(folder, "mark", "p.yaml", "class");
  assert.ok(/ana: 0, TLE/.test(stdout) && /bob: 100, AC\n/.test(stdout), stdout);
  const page = folder.read("marks/students/ana.html").replace(
    /<style>.*<\/style>|<svg.*<\/svg>/gs,
    "",
  );
  assert.match(page, /0.3 s of CPU time.*href=".\/ana.in".*href=".\/ana.out"/s);
  assert.doesNotMatch(page, /big-|grown|seed|shrunk|reference| --[a-z]/);
  assert.equal(gridproof(folder, "validate", "p.yaml", "marks/students/ana.in").status, 0);
  assert.equal(folder.read("marks/students/ana.out"), "3000\n");
  assert.match(folder.read("marks/students/bob.html"), /with 3 s of CPU time/);
});

Deno.test("a student on whose output the checker crashes is not marked, and the table says why", () => {
  using folder = scratch({
    "p.yaml": "input: N\nvalues: { N: 1..99 }\nreference: ref.c\nchecker: check.py",
    "ref.c": inC(""),
    "check.py":
      "import sys\ngot, want = (int(open(name).read()) for name in sys.argv[2:])\nsys.exit(got != want)",
    "class/ana.c": inC('if (n == 57) puts("no")'),
    "class/bob.c": inC(""),
  });
  assert.equal(gridproof(folder, "mark", "p.yaml", "class").status, 1);
  assert.match(
    folder.read("marks/marks.csv"),
    /^ana,,,not marked,,ana.c,"the checker ""check.py"" crashed.*\r\nbob,100,/m,
  );
});
