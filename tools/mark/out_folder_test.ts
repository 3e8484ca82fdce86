import assert from "node:assert/strict";
import { filesUnder } from "../files.ts";
import { PROBLEMS } from "../problem/testing.ts";
import { scratch } from "../testing.ts";
import { OutFolder } from "./out_folder.ts";
import type { Report } from "./report.ts";

const COURSE = {
  problem: { ...PROBLEMS[0], subtasks: [{ points: 100, format: PROBLEMS[0].format }] },
  limits: { seconds: 2, mebibytes: 256 },
  isMemoryMeasured: true,
  unplaced: [],
  caveats: [],
};

/** A run that gives each student `total`, and is stopped after the first `finished`. */
function run(path: string, total: number, finished: number, course = COURSE) {
  using files = new OutFolder(path);
  const reports: Report[] = ["ana", "bob"].map((name) => ({
    name,
    page: `${name}.html`,
    source: { name, path: name, shown: name },
  }));
  for (const report of reports.slice(0, finished)) {
    const subtasks = [{ points: 100, earned: total, cases: 1, verdict: "AC" as const }];
    report.grade = { verdict: "AC", score: { total, subtasks } };
    files.save(course, reports, report);
  }
}

Deno.test("no run loses a finished mark, and only the last run's pages are current", () => {
  using folder = scratch({ "students/notes.txt": "" });
  const scores = () =>
    Object.fromEntries(
      filesUnder(folder.path, assert.fail).filter(({ name }) => name.includes(".csv")).map((
        { name },
      ) => [name, `${folder.read(name).match(/(?<=^\w+,)\d+/gm)}`]),
    );
  run(folder.path, 1, 2);
  run(folder.path, 2, 0);
  assert.deepEqual(scores(), { "marks.csv": "1,1" });

  run(folder.path, 3, 1);
  run(folder.path, 4, 1);
  assert.deepEqual(scores(), {
    "marks.csv": "4",
    "marks.csv.old": "1,1",
    "earlier/1/marks.csv": "1,1",
    "earlier/2/marks.csv": "3",
  });
  assert.deepEqual(
    filesUnder(folder.path, assert.fail).map(({ name }) => name).filter((name) =>
      name.includes("students")
    ),
    [
      "earlier/1/students/ana.html",
      "earlier/1/students/bob.html",
      "earlier/2/students/ana.html",
      "students/ana.html",
      "students/notes.txt",
    ],
  );

  run(folder.path, 5, 2);
  run(folder.path, 6, 2);
  assert.deepEqual([scores()["marks.csv"], scores()["marks.csv.old"]], ["6,6", "5,5"]);
});

Deno.test("an earlier counterexample does not stay beside a new page", () => {
  using folder = scratch({ "students/ana.in": "1", "students/ana.out": "2" });
  run(folder.path, 100, 2);
  assert.deepEqual(["in", "out"].map((end) => folder.read(`earlier/1/students/ana.${end}`)), [
    "1",
    "2",
  ]);
});

Deno.test("a folder takes one run at a time", () => {
  using folder = scratch();
  {
    using _first = new OutFolder(folder.path);
    assert.throws(() => new OutFolder(folder.path), /another run is writing to/);
  }
  run(folder.path, 7, 2);
  assert.match(folder.read("marks.csv"), /ana,7/);
});

Deno.test("the pages state a memory limit only if it was held", () => {
  for (const isMemoryMeasured of [true, false]) {
    using folder = scratch();
    run(folder.path, 1, 1, { ...COURSE, isMemoryMeasured });
    for (const page of ["index.html", "students/ana.html"]) {
      assert.equal(folder.read(page).includes("256 MiB"), isMemoryMeasured);
    }
  }
});
