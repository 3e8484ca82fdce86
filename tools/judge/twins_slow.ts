import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { list } from "../files.ts";
import { turned, validate, write } from "../format/mod.ts";
import { loaded } from "../problem/file/testing.ts";
import { gridproof, judged, scratch } from "../testing.ts";

const FILE = `input: |
  H W
  g
values:
  H: 1..2
  W: 1..5
  g: { rows: H, columns: W, cells: ".#" }
symmetry: [mirror]
`;
const awk = (program: string) => ["--", "awk", program];
const WALLS = 'NR > 1 { n += gsub(/#/, "") } END { print n + 0 }';
/** It misses a wall in the fourth column. */
const BLIND = WALLS.replace("n +=", 'n -= substr($0, 4, 1) == "#"; n +=');
const reference = (body: string) =>
  `const text = Deno.readTextFileSync("/dev/stdin");
  const walls = text.split("#").length - 1, width = parseInt(text.slice(2));
  ${body}`;

Deno.test("with no reference, a program that answers a mirror image differently is convicted", () => {
  using folder = scratch({ "p.yaml": FILE });
  const { status, stdout } = gridproof(folder, "judge", "p.yaml", "--seed", "1", ...awk(BLIND));
  assert.equal(status, 1);
  assert.match(stdout, /The same input, mirrored left to right:\n.*p, mirrored left to right: g/s);
  assert.match(stdout, /\nWA: .*word 1: [01], but [01] for the input mirrored left to right/);
  const pair = ["failure", "failure.turned"].map((stem) =>
    folder.read(`${stem}.in`) + folder.read(`${stem}.got`)
  );
  assert.deepEqual(pair.sort(), ["1 4\n#...\n1\n", "1 4\n...#\n0\n"]);
  assert.match(folder.read("failure.svg"), /p: g.*p, mirrored left to right: g/s);
  assert.equal(judged(folder, "p.yaml", "--cases", "failure.in", ...awk(WALLS)).verdict, "AC");

  const { verdict, evidence } = judged(folder, "p.yaml", "--count", "20", ...awk(WALLS));
  assert.deepEqual([verdict, evidence.compared, evidence.sizes[1].turned], ["AC", 0, 5]);
  assert.ok(list(folder.path).includes("failure.turned.in.old"));
});

Deno.test("a twin must be valid, a crash on it counts, and each output may be off by the tolerance", () => {
  const judge = (keys: string, program: string) => {
    using folder = scratch({
      "p.yaml": FILE.replace(/^symmetry.*/m, keys),
      "t.in": "1 3\n#..\n",
      "v.js": reference("Deno.exit(+text.includes('.#'))"),
    });
    const { verdict, failure } = judged(
      folder,
      "p.yaml",
      "--cases",
      "t.in",
      "--shrink-time",
      "0",
      ...awk(program),
    );
    return [verdict, failure?.case, failure?.turn].join();
  };
  assert.equal(judge("symmetry: transpose", "NR == 1 { print $1 }"), "AC,,");
  assert.equal(judge("symmetry: all\nvalidator: v.js", "/#$/ { exit 3 }"), "AC,,");
  assert.equal(judge("symmetry: all", "/#$/ { exit 3 }"), "RE,t, mirrored left to right,");
  const near = "NR == 2 { print /#$/ ? 0.09 : -0.09 }";
  assert.equal(judge("symmetry: [flip, mirror]\ntolerance: 0.1", near), "AC,,");
  assert.equal(judge("symmetry: [flip, mirror]\ntolerance: 0.01", near), "WA,t,mirror");
});

Deno.test("a reference without the symmetry is the file's fault, before any program is judged", () => {
  using folder = scratch({
    "p.yaml": `${FILE.replace("1..2", "1..1").replace("1..5", "1..3")}reference: ref.js\n`,
    "ref.js": reference("console.log(String(text.indexOf('#')))"),
  });
  for (const command of ["judge p.yaml -- false", "gen p.yaml --suite s"]) {
    const { status, stdout, stderr } = gridproof(folder, ...command.split(" "));
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /"p.yaml" claims the symmetry mirror.*\n.*For this input:\n +1 [23]\n/);
  }
});

Deno.test("a sample is held to the claim, however slow the reference is on the rest", () => {
  using folder = scratch({
    "p.yaml": `${FILE}reference: ref.js\nsamples: s\n`,
    "s/1.in": "1 5\n#.#..\n",
    "ref.js": reference(
      "if (walls !== 2 || width < 5) throw 'out of memory'; console.log(String(text.indexOf('#')))",
    ),
  });
  assert.match(gridproof(folder, "judge", "p.yaml", "--", "false").stderr, /claims the symmetry/);
});

Deno.test("a claim that there was no time to test is tested before it convicts a program", () => {
  const answer = "console.log(String(width > 5 ? text.indexOf('#') : walls))";
  using folder = scratch({
    "p.yaml": `${FILE.replace("1..5", "1..9")}reference: ref.js\n`,
    "a.js": reference(answer),
    // It stalls for as long as the first test of the claim may take.
    "ref.js": reference(`if (width > 6) throw "out of memory";
      if (Date.now() < ${Date.now() + 9000}) await new Promise((wake) => setTimeout(wake, 1500));
      ${answer}`),
    "t.in": "1 9\n......#..\n",
  });
  const flags = "--cases t.in --search --seed 1 --jobs 1 --shrink-time 0".split(" ");
  const { status, stderr } = gridproof(folder, "judge", "p.yaml", "a.js", ...flags);
  assert.deepEqual([status, /claims the symmetry/.test(stderr)], [2, true]);
});

Deno.test("with no reference, a test that has its answer is turned too", () => {
  using folder = scratch({ "p.yaml": FILE, "t.in": "1 4\n#...\n", "t.out": "1" });
  assert.equal(judged(folder, "p.yaml", "--cases", "t.in", ...awk(BLIND)).failure.turn, "mirror");
});

Deno.test("each turn moves a board and its cells as its name says", () => {
  const { format } = loaded(
    FILE.replace("  g\n", "  g\n  c\n").replace("values:", "$&\n  c: { cell: g }").replace(
      "1..2",
      "1..3",
    ),
  );
  const input = validate(format, Buffer.from("2 3\n##.\n#..\n1 2\n"));
  assert.deepEqual(
    (["mirror", "flip", "transpose", "half-turn"] as const).map((turn) =>
      write(format, turned(format, input, turn))
    ),
    [
      "2 3\n.##\n..#\n1 2\n",
      "2 3\n#..\n##.\n2 2\n",
      "3 2\n##\n#.\n..\n2 1\n",
      "2 3\n..#\n.##\n2 2\n",
    ],
  );
});

Deno.test("a pair that shrinks to within the reference's reach is settled by it", () => {
  const judge = (answer: string) => {
    using folder = scratch({
      "p.yaml": `${FILE.replace("1..5", "1..9")}reference: ref.js\n`,
      // It is out of memory on the one test, which counts as too slow.
      "ref.js": reference(`if (width > 8) throw "out of memory"; console.log(String(${answer}))`),
      "t.in": "1 9\n......#..\n",
    });
    const blind = BLIND.replace("4, 1", "7, 1");
    return gridproof(folder, "judge", "p.yaml", "--cases", "t.in", ...awk(blind));
  };
  assert.match(judge("walls").stdout, /1 7\n +\.{6}#\nExpected output:\n +1\nYour output:\n +0\n/);
  const { status, stderr } = judge("width > 6 ? text.indexOf('#') : walls");
  assert.deepEqual([status, /claims the symmetry/.test(stderr)], [2, true]);
});

Deno.test("symmetry takes known turns, needs a grid, and cannot go with a checker", () => {
  assert.deepEqual(
    loaded(FILE.replace("[mirror]", "all")).symmetry,
    ["mirror", "flip", "transpose", "half-turn"],
  );
  for (
    const [file, message] of [
      [FILE.replace("mirror", "rotate"), /line 8: expected all or mirror or .*found "rotate"/],
      [FILE.replace("mirror", ""), /line 8: expected all, or a list/],
      [`${FILE}checker: c.py\n`, /line 8: symmetry cannot go with a checker/],
      [
        FILE.replace("  g\n", "  g\n  a\n").replace(
          "values:",
          "$&\n  a: { rows: 1, columns: W, numbers: 1 }",
        ),
        /line 10: symmetry cannot turn the list a/,
      ],
      [
        FILE.replace("rows: H", "rows: 1").replace('cells: ".#"', "numbers: 1"),
        /a list is not turned/,
      ],
      ["input: N\nvalues:\n  N: 1..9\nsymmetry: all\n", /line 4: symmetry needs a grid/],
    ] as const
  ) assert.throws(() => loaded(file), { message });
});
