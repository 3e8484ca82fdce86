import assert from "node:assert/strict";
import { join } from "node:path";
import { call, outcomeOf } from "../commands/testing.ts";
import { zipOf } from "../export/zip.ts";
import { scratch } from "../testing.ts";
import { testsIn } from "./folder.ts";

const empty = (...names: string[]) => Object.fromEntries(names.map((name) => [name, ""]));

Deno.test("Polygon's tests are found, in a folder or a zip, and nothing else is taken for one", async () => {
  for (
    const [files, pairs] of [
      [
        empty(
          ...["tests/01", "tests/01.a", "tests/02", "tests/02.a", "problem.xml", "lib.a"],
          ...["files/tests/checker-tests/01", "files/tests/checker-tests/01.a"],
          "files/tests/validator-tests/01",
        ),
        "tests/01 tests/01.a,tests/02 tests/02.a",
      ],
      [empty("01", "02"), "01 undefined,02 undefined"],
      [empty("01", "01.a", "02"), "01 01.a,02 undefined"],
      [empty("way-out/tests/01", "way-out/tests/01.a"), "way-out/tests/01 way-out/tests/01.a"],
      [empty("maze.in.1a", "maze.out.1a"), "maze.in.1a maze.out.1a"],
      [empty("1234", "a.in", "a.out"), "a.in a.out"],
      [empty("in/3", "out/3"), "in/3 out/3"],
    ] as const
  ) {
    using folder = scratch(files);
    using zipped = scratch({ "t.ZIP": await zipOf(files) });
    for (const path of [folder.path, join(zipped.path, "t.ZIP")]) {
      const tests = await testsIn(path, assert.fail);
      assert.equal(tests.map(({ input, answer }) => `${input.name} ${answer?.name}`).join(), pairs);
      assert.equal(tests[0].input.shown, join(path, tests[0].input.name));
    }
  }
  using folder = scratch(empty("01", "01.a", "02.a"));
  assert.equal((await testsIn(join(folder.path, "01"), assert.fail))[0].answer?.name, "01.a");
});

Deno.test("--cases, --samples and the keys samples and tests all take a zip", async () => {
  const file = "input: N\nvalues:\n  N: 1..9\n";
  using folder = scratch({
    "t.zip": await zipOf({ "tests/01": "4\n", "tests/01.a": "5\n" }),
    "bad.zip": "PK\x03\x04\0\0",
    "p.yaml": file,
    "samples.yaml": `${file}samples: t.zip`,
    "tests.yaml": `${file}tests: t.zip`,
  });
  for (const args of [["p.yaml", "--cases", "t.zip"], ["samples.yaml"], ["tests.yaml"]]) {
    const { failure } = await outcomeOf(folder, ...args, "--shrink-time", "0", "--", "cat");
    assert.deepEqual([failure.case, failure.detail], ["tests/01", "word 1: expected 5, got 4"]);
    Deno.removeSync(join(folder.path, "failure.in"));
  }
  assert.match((await call(folder, "init", "q", "--samples", "t.zip")).stdout, /fits the sample/);
  const bad = await call(folder, "judge", "p.yaml", "--cases", "bad.zip", "--", "cat");
  assert.match(bad.stderr, /cannot unpack "bad.zip": it is damaged/);
  assert.match((await call(folder, "validate", "p.yaml", "t.zip")).stdout, /is this a zip\?/);
});
