import assert from "node:assert/strict";
import { join } from "node:path";
import { Random } from "@gridproof/grid-core/kit";
import { filesUnder } from "../../files.ts";
import { load } from "../../problem/file/load.ts";
import { loaded } from "../../problem/file/testing.ts";
import { unlessInvalid } from "../../problem/input.ts";
import { PROBLEMS } from "../../problem/testing.ts";
import { FIXTURES } from "../../testing.ts";
import type { Format } from "../format.ts";
import { randomFile } from "../random_testing.ts";
import { formatOf } from "../testing.ts";
import { yamlOf } from "./write.ts";

/** A key that is off means the same as none, and spaces in a place's formulas mean nothing. */
const meaningOf = ({ lines, values, rules }: Format) =>
  JSON.parse(
    JSON.stringify({ lines, values, rules }, (_, value) => value === false ? undefined : value),
  );

Deno.test("a problem file's format is read back as it was written", () => {
  const examples = filesUnder(join(FIXTURES, "examples"), assert.fail)
    .filter(({ name }) => name.endsWith(".yaml")).map(({ path }) => load(path).format);
  const random = Array.from({ length: 60 }, (_, seed) => randomFile(new Random(seed)))
    .flatMap((file) => unlessInvalid(() => loaded(file).format) ?? []);
  const awkward = formatOf(
    'N\nK\ngrid\nrepeat 0..2 until "end" -1\n  "#" at',
    `N: 1..9\nK: 9-N..9-N\ngrid: { rows: "max(N,2)", columns: 3, cells: '"\\,', count: { ":": 0..1 } }\nat: { cell: grid, not: ["min(N,1) 1"] }`,
  );
  assert.ok(examples.length > 10 && random.length > 20);
  for (const format of [awkward, ...examples, ...random]) {
    assert.deepEqual(meaningOf(loaded(yamlOf(format)).format), meaningOf(format), yamlOf(format));
  }
});

Deno.test("a format is written as a person would write it, with its remarks", () => {
  const remarks = new Map([["repeat 1", { beside: "tests" }], ["n", { above: ["The side"] }]]);
  assert.equal(
    yamlOf(PROBLEMS.find(({ name }) => name === "portal")!.format, remarks),
    `input: |
  T
  repeat T # tests
    n
    map

values:
  T: 1..10
  # The side
  n: 2..500
  map: { rows: n, columns: n, cells: ".#*" }
`,
  );
});
