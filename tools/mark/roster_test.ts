import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { dirname, join } from "node:path";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core.js";
import { filesUnder, list } from "../files.ts";
import { exec, scratch } from "../testing.ts";
import { rosterOf } from "./roster.ts";
import { Unzipper } from "../unzip.ts";

const MAIN = "int main() {}";
const CHOOSE = "name one with --pick, or unpack the class and delete the others";

/** Unlike our packages, it has no entries for folders, and may hold links. */
async function zip(files: Record<string, string | Uint8Array | { link: string }>) {
  const options = { dataDescriptor: false, useCompressionStream: false, useWebWorkers: false };
  const writer = new ZipWriter(new Uint8ArrayWriter(), options);
  for (const [name, file] of Object.entries(files)) {
    const isLink = typeof file === "object" && "link" in file;
    const reader = new Uint8ArrayReader(new Uint8Array(Buffer.from(isLink ? file.link : file)));
    await writer.add(name, reader, { unixMode: isLink ? 0o120777 : 0o644 });
  }
  return Buffer.from(await writer.close());
}

/** Each row is a name, an id, and the file to mark or the reason that there is none. */
async function roster(
  download: Uint8Array | Record<string, string | Uint8Array>,
  { pick, encoding }: { pick?: string; encoding?: string } = {},
) {
  const isZip = download instanceof Uint8Array;
  using given = scratch(isZip ? { "class.zip": download } : download);
  using around = scratch({ "a/b/.keep": "" });
  const { students, unplaced } = await rosterOf(
    join(given.path, isZip ? "class.zip" : ""),
    { names: ["maze"], pick },
    new Unzipper(join(around.path, "a/b"), encoding),
  );
  return {
    rows: students.map((
      { name, id, source, whyUnmarked },
    ) => [name, id, source?.name ?? whyUnmarked]),
    texts: students.map(({ source }) => source && Deno.readTextFileSync(source.path)),
    beside: students.map(({ source }) => source && list(dirname(source.path))),
    rivals: students.map(({ rivals }) => rivals?.map(({ name }) => name)),
    pages: students.map(({ page }) => page),
    written: filesUnder(around.path, assert.fail).map(({ name }) => name),
    unplaced,
  };
}

Deno.test("Moodle's layouts give one row a student, from a zip and from a folder alike", async () => {
  const files = {
    "Ana Pérez_101_assignsubmission_file/maze.cpp.txt": MAIN,
    "Ana Pérez_101_assignsubmission_onlinetext/onlinetext.html": "<p>hello",
    "李雷_102_assignsubmission_file_/work.zip": await zip({
      "src.zip": await zip({ "p/a.py": "import util", "p/util.py": "", "p/venv/main.py": "" }),
      "__MACOSX/._a.py": "",
    }),
    "李雷_103_assignsubmission_file_sol.cpp": '#include "my.h"\nint main() {}',
    "李雷_103_assignsubmission_file_my.h": "",
    "Van_Dyke_104_assignsubmission_onlinetext/onlinetext.html": "",
    "Wu_105_assignsubmission_file/a.cpp": MAIN,
    "Wu_105_assignsubmission_file/b.cpp": MAIN,
    "Xi_106_assignsubmission_file/maze.cpp": "int solve();",
    "Xi_106_assignsubmission_file/run.cpp": MAIN,
  };
  for (const download of [files, await zip(files)]) {
    const { rows, beside, pages } = await roster(download);
    assert.deepEqual(rows, [
      ["Ana Pérez", "101", "maze.cpp.txt"],
      ["Van_Dyke", "104", "no source file in a known language"],
      ["Wu", "105", 'several programs ("a.cpp", "b.cpp"); ' + CHOOSE],
      ["Xi", "106", "run.cpp"],
      ["李雷", "102", "work.zip/src.zip/p/a.py"],
      ["李雷", "103", "sol.cpp"],
    ]);
    assert.deepEqual([beside[0], beside[5]], [["maze.cpp", "onlinetext.html"], [
      "my.h",
      "sol.cpp",
    ]]);
    assert.equal(new Set(pages).size, 6);
  }
});

Deno.test("Canvas's files get their own names back, and the one that was sent last is marked", async () => {
  const { rows, texts, beside, unplaced } = await roster(
    await zip({
      "smithbob_340934_208490284_maze-1.cpp": `${MAIN} // new`,
      "smithbob_340934_99490284_maze.cpp": `${MAIN} // old`,
      "smithbob_340934_208490285_util-2.h": "",
      "doejane_LATE_7_1234_my_maze.py": "",
      "doejane_7_1235_notes.pdf": "",
      "roe_8_1236_task-1.c": MAIN,
      "roe_8_1237_task-2.c": MAIN,
    }),
  );
  assert.deepEqual(rows, [
    ["doejane", "7", "my_maze.py"],
    ["roe", "8", 'several programs ("task-1.c", "task-2.c"); ' + CHOOSE],
    ["smithbob", "340934", "maze-1.cpp"],
  ]);
  assert.deepEqual([texts[2], beside[2]], [`${MAIN} // new`, ["maze.cpp", "util.h"]]);
  assert.match(unplaced.join(), /99490284_maze.cpp: maze-1.cpp was marked/);
});

Deno.test("Canvas's anonymous students, groups, typed answers and UUIDs are read as it writes them", async () => {
  const uuid = "0f8fad5b-d9cb-469f-a165-70867728950e";
  const { rows, beside } = await roster({
    "anon_k3XbQ_56789_main.cpp": MAIN,
    "anon_k3XbQ_56790_util.h": "",
    "LATE_anon_k3xbq_56791_main.py": "",
    "anon_12345_56792_Main.java": "void main()",
    "anon_7aaaa_text.html": "",
    "team_2_190_56812_main.py": "import util",
    "team_2_190_56813_util.py": "",
    "team_3_LATE_191_56814_main.py": "",
    "roe_79_text.html": "",
    "poe_LATE_80_link.html": "",
    "wu_810_56815_maze.c": MAIN,
    [`wu_810_56816_maze-${uuid}.c`]: MAIN,
    "xi_811_56817_20261230_maze.c": MAIN,
  });
  const none = "no source file in a known language";
  assert.deepEqual(rows, [
    ["anon_7aaaa", "7aaaa", none],
    ["anon_12345", "12345", "Main.java"],
    ["anon_k3xbq", "k3xbq", "main.py"],
    ["anon_k3XbQ", "k3XbQ", "main.cpp"],
    ["poe", "80", none],
    ["roe", "79", none],
    ["team_2", "190", "main.py"],
    ["team_3", "191", "main.py"],
    ["wu", "810", `maze-${uuid}.c`],
    ["xi", "811", "20261230_maze.c"],
  ]);
  assert.deepEqual([beside[3], beside[6]], [["main.cpp", "util.h"], ["main.py", "util.py"]]);
});

Deno.test("names that only look like Canvas's stay apart, also beside a real one", async () => {
  const real = "roe_8_1236_maze";
  for (
    const stems of [
      ["hw_3_2026_eve", "hw_3_2026_fay"],
      ["hw_3_2026_eve", "hw_3_2026_main", real],
      ["lab3_2026_101_maze", "lab3_2026_102_maze"],
      ["lab3_2026_101_maze", "lab3_2026_102_maze", real],
      ["lab3_2026_101_maze", "lab3_2026_102_maze-1"],
      ["lab3_2026_101_main", "lab3_2026_102_sol", real],
      ["lab3_7_101_maze", "lab3_7_102_sol"],
      ["mon_2026_101_maze", "mon_2026_102_sol", "tue_2026_103_ana"],
    ]
  ) {
    const { rows } = await roster(Object.fromEntries(stems.map((stem) => [`${stem}.c`, MAIN])));
    assert.deepEqual(rows.map(([name]) => name), stems.map((stem) => stem === real ? "roe" : stem));
  }
});

Deno.test("a download of one student is that student's, with the program's other files", async () => {
  for (
    const [main, util, text] of [["main.py", "util.py", "import util"], [
      "Main.java",
      "Util.java",
      "void main()",
    ]]
  ) {
    const { rows } = await roster({
      [`roe_8012_50011_${main}`]: text,
      [`roe_8012_50012_${util}`]: "",
    });
    assert.deepEqual(rows, [["roe", "8012", main]]);
  }
});

Deno.test("Moodle's default group is one row, and none of its programs is preferred", async () => {
  const group = "Default group_assignsubmission_file";
  for (const between of ["/", "_"]) {
    const one = { [`${group}${between}main.c`]: MAIN, [`${group}${between}util.h`]: "" };
    assert.deepEqual((await roster(await zip(one))).rows, [["Default group", undefined, "main.c"]]);
    const { rows } = await roster({ ...one, [`${group}${between}bob.c`]: MAIN });
    assert.deepEqual(rows.map((row) => row[2]), [
      `several programs ("bob.c", "main.c"); ${CHOOSE}`,
    ]);
  }
});

Deno.test("--pick takes only the file that it names", async () => {
  const files = [
    "ana/A.cpp",
    "ana/a_old.cpp",
    "bob/task_a.c",
    "bob/task_b.c",
    "cy/A/main.cpp",
    "cy/B/main.cpp",
    "di/B.cpp",
    "ed.cpp",
  ];
  const { rows } = await roster(Object.fromEntries(files.map((name) => [name, MAIN])), {
    pick: "a",
  });
  assert.deepEqual(rows.map((row) => row[2]), [
    "A.cpp",
    "task_a.c",
    "A/main.cpp",
    'no source file is named "a"',
    "ed.cpp",
  ]);
});

Deno.test("--pick reads the words of a name, and not the number of a copy", async () => {
  for (
    const [pick, wanted, ...others] of [
      ["1", "task1.c", "task2-1.c", "task2 (1).c", "task11.c"],
      ["1", "task-1.c", "task-2-1.c"],
      ["A", "ProblemA.c", "ProblemB.c", "area.c"],
      ["task 2", "hw1_Task2.c", "hw2_Task1.c"],
    ]
  ) {
    const files = [wanted, ...others].map((name) => [`ana/${name}`, MAIN]);
    assert.equal((await roster(Object.fromEntries(files), { pick })).rows[0][2], wanted);
  }
});

Deno.test("a student's other files do not displace the solution", async () => {
  const { rows, rivals, unplaced } = await roster({
    "a/maze.py": "",
    "a/test_maze.py": "from maze import solve",
    "b/maze.py": "",
    "b/main.py": "from maze import solve",
    "c/maze.c": MAIN,
    "c/maze.c.txt": MAIN,
    "d/mine.c": MAIN,
    "d/backup.zip": await zip({ "maze.c": MAIN, "util.c": "" }),
    "d/photos.zip": "damaged",
    "e/x.c": MAIN,
    "e.zip": await zip({ "x.c": MAIN }),
    "f_1_1001_work.zip": await zip({ "old.c": MAIN }),
    "f_1_1002_work-1.zip": await zip({ "new.c": MAIN }),
    "tests.zip": await zip({ "1.in": "" }),
  });
  assert.deepEqual(rows.map(([name, , file]) => `${name}: ${file}`), [
    "a: maze.py",
    "b: main.py",
    "c: maze.c",
    "d: mine.c",
    "e: x.c",
    "f: work-1.zip/new.c",
  ]);
  assert.deepEqual(rivals[3], ["backup.zip/maze.c"]);
  assert.match(unplaced.join("\n"), /^d\/photos.zip: it is damaged.*^tests.zip\/1.in/ms);
});

Deno.test("a name that loses its prefix cannot reach a classmate's file", async () => {
  const zed = "Zed_2_assignsubmission_file/maze.c";
  const { texts } = await roster(
    await zip({ [`Ana_1_assignsubmission_file_../1/${zed}.txt`]: "Ana's", [zed]: "Zed's" }),
  );
  assert.deepEqual(texts, ["Ana's", "Zed's"]);
});

Deno.test("zips share their student's room and the class's, and are opened three deep", async () => {
  using folder = scratch({ "a.zip": await zip({ "a.c": MAIN, "b.c": MAIN }), "in/.keep": "" });
  const [path, scratchFolder] = [join(folder.path, "a.zip"), join(folder.path, "in")];
  const unzipper = new Unzipper(scratchFolder, undefined, { mebibytes: 1, entries: 5 });
  const own = { mebibytes: 1, entries: 3 };
  await unzipper.unpack(path, own);
  assert.equal(own.mebibytes, 1 - 2 * 15 / 2 ** 20);
  await assert.rejects(unzipper.unpack(path, own), /a student's zips may hold/);
  await unzipper.unpack(path);
  await assert.rejects(unzipper.unpack(path), /a download may hold/);

  const three = await zip({ "2.zip": await zip({ "3.zip": await zip({ "a.c": MAIN }) }) });
  const { rows } = await roster({ "a/1.zip": three, "b/0.zip": await zip({ "1.zip": three }) });
  assert.deepEqual(rows.map((row) => row[2]), [
    "1.zip/2.zip/3.zip/a.c",
    "no source file in a known language",
  ]);
});

Deno.test("a zip of a plain folder is that folder, and two files of one name are both marked", async () => {
  const { rows } = await roster(
    await zip({
      "9b/ana.cpp": "",
      "9b/ana.py": "",
      "9b\\bob.c.txt": "",
      "9b/cy.zip": await zip({ "x.c": "" }),
    }),
  );
  assert.deepEqual(rows.map(([name]) => name), ["ana.cpp", "ana.py", "bob", "cy"]);
});

Deno.test("no entry leaves the scratch folder, and each that is left out is named", async () => {
  const link = { link: "../.." };
  const names = ["../up.c", "ana/../../../up.c", "..\\up.c", "/up.c", "C:\\up.c"];
  const evil = { ...Object.fromEntries(names.map((name) => [name, ""])), "out": link };
  const { rows, written, unplaced } = await roster(
    await zip({ ...evil, "ana.c": "", "bob.zip": await zip({ ...evil, "out/x.c": "" }) }),
  );
  assert.deepEqual(rows.map((row) => row[2]), ["ana.c", "bob.zip/out/x.c"]);
  assert.deepEqual(
    written,
    ["1/ana.c", "1/bob.zip", "2/ana.c", "3/out/x.c", "4/bob.zip/out/x.c"].map((name) =>
      `a/b/${name}`
    ),
  );
  assert.equal(unplaced.filter((line) => /leads out of the zip|is a link/.test(line)).length, 12);
});

Deno.test("a zip that is too large, damaged or locked is refused; a student's costs only that student", async () => {
  /** Changes a field of the one entry, in both its headers. */
  const patched = async (at: number, value: number, text = MAIN.repeat(999)) => {
    const bytes = await zip({ "a.c": text });
    for (const start of [0, bytes.lastIndexOf("PK\x01\x02") + 2]) {
      bytes.writeUInt32LE(value, start + at);
    }
    return bytes;
  };
  const bad = [
    [await patched(22, 513 << 20), /may hold at most \d+ MiB/],
    [await patched(22, 10), /damaged/],
    [await patched(14, 1), /damaged/],
    [await patched(6, 0x80001), /needs a password/],
    [(await zip({ "a.c": MAIN })).subarray(0, 40), /damaged, or is no zip/],
  ] as const;
  for (const [bytes, why] of bad) {
    await assert.rejects(
      roster(bytes),
      new RegExp(`cannot unpack ".*class.zip": .*${why.source}`),
    );
    const { rows } = await roster({ "ana.zip": bytes, "bob.c": "" });
    assert.match(rows[0][2]!, why);
    assert.equal(rows[1][2], "bob.c");
  }
  assert.match(
    (await roster({ "ana.zip": await patched(22, 101 << 20) })).rows[0][2]!,
    /most 100 MiB/,
  );
});

Deno.test("a folder's names need not be UTF-8, and a link still cannot lead out of a student's", async () => {
  using folder = scratch({ "right.c": MAIN, "class/bob/.keep": "", "in/.keep": "" });
  const script = `e=$(printf '\\351'); cd class; mkdir Ren$e Zo$e
    cp ../right.c bob/$e.c; cp ../right.c Ren$e/a.c; ln -s ../../right.c Zo$e/a.c`;
  exec(["sh", "-c", script], { cwd: folder.path });
  const unzipper = new Unzipper(join(folder.path, "in"));
  const { students } = await rosterOf(join(folder.path, "class"), { names: [] }, unzipper);
  exec(["rm", "-r", "class"], { cwd: folder.path });
  assert.deepEqual(students.map(({ name, source }) => [name, source?.name]), [
    ["bob", "%E9.c"],
    ["Ren%E9", "a.c"],
    ["Zo%E9", undefined],
  ]);
});

Deno.test("names that a zip does not mark as UTF-8 come out right", async () => {
  const named = async (bytes: Uint8Array) => {
    const stand = "x".repeat(bytes.length);
    return Buffer.from(
      (await zip({ [`${stand}.c`]: "" })).toString("latin1").replaceAll(
        `${stand}.c`,
        `${Buffer.from(bytes).toString("latin1")}.c`,
      ),
      "latin1",
    );
  };
  assert.equal(
    (await roster(await named(Buffer.from("Žofia".normalize("NFD"))))).rows[0][0],
    "Žofia",
  );
  const gbk = await named(new Uint8Array([0xc0, 0xee, 0xc0, 0xd7]));
  assert.equal((await roster(gbk, { encoding: "gbk" })).rows[0][0], "李雷");
});
