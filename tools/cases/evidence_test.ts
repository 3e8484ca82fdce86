import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { loaded } from "../problem/file/testing.ts";
import { reachIn } from "../problem/input.ts";
import type { Test } from "../problem/problem.ts";
import type { Context } from "./context.ts";
import { Tally } from "./evidence.ts";
import { closingLines, evidenceLines } from "./evidence_text.ts";
import { contextFor } from "./testing.ts";
import { weaknessesOf } from "./weaknesses.ts";

const FILE = `input: |
  H W
  g
values:
  H: 1..7
  W: 1..7
  g: { rows: H, columns: W, cells: ".#" }
reference: ref.js
`;
const SIDES = [1, 2, 3, 4, 5, 6, 7];
type Answer = (rows: number, columns: number) => string | number | undefined;

/** The evidence of one open board of each size, unless `answer` gives "refused". */
function evidenceOf(context: Context, answer: Answer) {
  const tests = SIDES.flatMap((rows) =>
    SIDES.filter((columns) => answer(rows, columns) !== "refused").map((columns) => ({
      input: Buffer.from(`${rows} ${columns}\n${`${".".repeat(columns)}\n`.repeat(rows)}`),
      expected: answer(rows, columns)?.toString(),
    }))
  );
  return tallied(context, [...tests, ...tests]);
}

function tallied(context: Context, tests: Test[]) {
  const { format } = context.problem;
  const measured = tests.map((test) => ({ ...test, reach: reachIn(format, test.input) }));
  return new Tally(context, measured).evidence;
}

const weakness = (answer: Answer, problem = loaded(FILE), fewest = 10) =>
  weaknessesOf(contextFor(problem), evidenceOf(contextFor(problem), answer), { fewest }).join("\n");

Deno.test("the evidence counts each input once, and holds each size against its limit", () => {
  const context = contextFor(loaded(`${FILE}validator: v.js\n`));
  Object.assign(context.validation, { offered: 49, refused: 24 });
  const evidence = evidenceOf(
    context,
    (rows, columns) =>
      rows > 4 || rows > 1 && columns > 6 ? "refused" : rows > 3 ? undefined : columns,
  );
  assert.deepEqual(evidenceLines(context, evidence), [
    "25 distinct inputs: 19 with answers to compare, 6 with no answers. They reach H = 4 of 7, W = 7, g cells = 24 of 49.",
    "The validator refused 24 of 49 inputs.",
  ]);
  assert.match(
    weaknessesOf(context, evidence, { fewest: 10 }).join("\n"),
    /^the cases reach only H = 4 of 7, g cells = 24 of 49\. Say more of the validator's rules.*\n.*too slow.* on 19 of 25 inputs.*$/,
  );
});

Deno.test("each kind of weakness is named, and good cases have none", () => {
  const area: Answer = (rows, columns) => rows * columns;
  assert.equal(weakness(area), "");
  assert.match(weakness(area, loaded(FILE), 50), /^49 inputs are too few\./);
  assert.match(weakness((rows, columns) => rows + columns > 3 ? "No" : 1), /^nearly every .*"No"/);
  assert.match(
    weakness((rows, columns) => Math.min(4, Math.max(rows, columns))),
    /^every large case .*"4"/,
  );
  assert.match(
    weakness((rows, columns) => rows > 5 ? undefined : columns),
    /^the reference is too slow, .* H = 5 of 7, g cells = 35 of 49\. .* or declare a symmetry\.$/,
  );
  const bare = () => loaded(FILE.replace(/^reference.*/m, ""));
  assert.match(weakness(() => undefined, bare()), /^no answers were compared[^\n]*$/);
  assert.match(weakness((rows) => rows < 2 ? 1 : undefined, bare()), /^answers .* only 7 inputs/);
});

Deno.test("the share of a usual answer is given, unless a checker takes other outputs", () => {
  const dull: Answer = (rows, columns) => rows + columns > 2 ? "L" : "R";
  assert.match(
    weakness(dull),
    /^nearly every case has the answer "L" \(at most 1 of 49 cases differ\)\./,
  );
  assert.match(weakness(dull, loaded(`${FILE}checker: c.js`)), /has the answer "L"\. /);
});

Deno.test("a label or a second line does not make one answer look like many", () => {
  assert.match(weakness(() => "No\n0"), /^nearly every case has the answer "No"/);
  const labelled = (answer: Answer): Answer => (rows, columns) =>
    SIDES.slice(0, rows).map((at) => `Case #${at}: ${answer(at, columns)}`).join("\n");
  assert.match(weakness(labelled(() => "NO")), /^nearly every case has the answer "Case #1: NO"/);
  assert.equal(weakness(labelled((rows, columns) => rows * columns)), "");
});

Deno.test("a board that is not printed is measured too, and a small one is never large", () => {
  const problem = loaded(FILE.replace("  g\n", "").replace(', cells: ".#"', ""));
  const tests = ["1 7", "7 1", "3 3"].map((sides) => ({
    input: Buffer.from(`${sides}\n`),
    expected: "",
  }));
  const { sizes, answers } = tallied(contextFor(problem), tests);
  assert.deepEqual([sizes[2].reached, sizes[2].limit, answers.large.cases], [9, 49, 2]);
});

Deno.test("the last line takes the first weakness", () => {
  assert.deepEqual(closingLines("AC", []), ["AC."]);
  assert.deepEqual(closingLines("AC", ["a.", "b."]), [
    "Warning: b.",
    "AC, but the tests are weak: a.",
  ]);
});

Deno.test("answers that one output would pass for count as one", () => {
  const tiny: Answer = (rows, columns) => `${rows}e-1${columns}0`;
  const large: Answer = (rows, columns) => `1000000000.${rows}${columns}`;
  const spelt: Answer = (rows, columns) => ["yes", "Yes", "YES"][(rows + columns) % 3];
  for (
    const [key, answer] of [["tolerance: 1e-6", tiny], ["tolerance: 1e-6", large], [
      "ignore-case: true",
      spelt,
    ]] as const
  ) {
    assert.equal(weakness(answer), "");
    assert.match(weakness(answer, loaded(FILE + key)), /nearly every case has the answer/);
  }
  assert.equal(
    weakness((rows, columns) => `0.00${rows}${columns}`, loaded(`${FILE}tolerance: 1e-6`)),
    "",
  );
});
