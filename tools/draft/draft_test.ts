import assert from "node:assert/strict";
import { join } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { decode } from "@gridproof/grid-core/internal";
import { Random } from "@gridproof/grid-core/kit";
import { filesUnder } from "../files.ts";
import { formatIn } from "../format/testing.ts";
import { generalFamilies, validate } from "../format/mod.ts";
import { FIXTURES } from "../testing.ts";
import { draftOf } from "./draft.ts";
import { sampleOf } from "./samples.ts";
import { yamlOf } from "./sheet.ts";

const bytesOf = (text: string) => new TextEncoder().encode(text);
function draftFor(...files: (string | Uint8Array)[]) {
  const { sheet, misfits } = draftOf(
    files.map((file, at) =>
      sampleOf(`${at + 1}.in`, typeof file === "string" ? file : decode(file))
    ),
  );
  const input = sheet.input.map((line) => line.split(" # ")[0]);
  return { yaml: yamlOf(sheet), filled: yamlOf(sheet, true), input, unread: misfits };
}

/** In these samples, and in the layout that is given back, "|" ends a line. */
function drafted(...samples: string[]) {
  const { yaml, input, unread } = draftFor(...samples.map((text) => text.replaceAll("|", "\n")));
  const entries = [...yaml.matchAll(/((?:^ {2}# .*\n)*)^ {2}(\w+): (.*?)(?: # (.*))?$/gm)];
  return {
    yaml,
    layout: input.join("|"),
    values: Object.fromEntries(entries.map(([, , name, text]) => [name, text])),
    said: (name: string) => {
      const [, above, , , beside = ""] = entries.find((entry) => entry[2] === name)!;
      return above + beside;
    },
    unread: unread.map(({ sample, row }) => `${sample}:${row.line}`),
  };
}

Deno.test("each usual layout is found", () => {
  const cases: [layout: string, sides: string, ...samples: string[]][] = [
    ["H W K|grid", "H W", "2 3 7|.#.|..."],
    ["W H|grid", "H W", "3 2|.#.|..."],
    ["H W|grid", "H W", "2 2|.#|.."],
    ["N K|grid", "N N", "2 2|.#|..", "3 9|...|.#.|..."],
    ["H|W|grid", "H W", "2|3|1 2 3|4 5 6"],
    ["H W|grid", "H W", "2 4|0110|1001"],
    ["H W|grid|grid2", "H W", "2 3|.#.|...|##.|..#"],
    ["H W|grid", "2*H+1 2*W+1", "1 2|+-+-+|!...!|+-+-+", "2 1|+-+|!.!|+.+|!.!|+-+"],
    ["grid", "4 5", "..#..|.#...|.....|##..."],
    ["grid", "3 3", "---|-#-|---"],
    ["grid", "3 3", "1 2 3|4 0 6|7 8 5"],
    ["T|repeat T|  N|  grid", "N N", "2|2|.#|..|3|...|.#.|#.."],
    ["T|repeat T|  H W|  grid", "H W", "1|2 3|.#.|..."],
    ["T|repeat T|  grid", "3 3", "2|#..|##.|#..|###|#..|..#"],
    ["repeat ?..? until 0 0|  W H|  grid", "H W", "1 1|0|3 2|1 0 1|0 1 1|0 0"],
    ['repeat ?..? until "END"|  N|  grid', "N N", "2|.#|..|END"],
    ["repeat ?..? until end|  H W|  grid", "H W", "1 2|.#|2 3|...|.#."],
    ['T|repeat T|  ""|  H W|  grid', "H W", "1||2 3|.#.|..."],
    ['T|repeat T|  H W|  grid|  ""', "H W", "2|2 3|.#.|...||1 2|.#"],
    ['T H W|repeat T|  grid|  ""', "H W", "3 2 3|.#.|...||#..|..#||...|...|"],
    ["H W|grid|word", "H W", "3 4|.#..|....|##..|RRDD"],
    ["H W Q|grid|repeat Q|  a b c d", "H W", `3 4 3${"|5 6 7 8".repeat(6)}`],
    ["H W|grid|grid2", "H W", "2 4|1 2 3 4|5 6 7 8|9 9 9 9|8 8 8 8"],
    ["H W L|grid|word", "H W", "2 3 5|.#.|...|UDRRL"],
    ["H W|grid|word", "H W", "2 3|.#.|...|UDRRL", "1 2|..|LR"],
    ["H W|grid|Q|repeat Q|  a b c", "H W", "2 3|1 2 3|4 5 6|2|7 8 9|9 8 7"],
    ["H W Q|grid|repeat Q|  a b", "H W", "1 3 0|.#.", "1 2 2|..|7 8|9 9"],
    ["N|list|repeat N-1|  edge", "", "4|5 6 7 8|1 2|2 3|2 4"],
    ["N|repeat N|  M list", "", "3|2 5 6|1 7|0", "4|1 5|3 6 7 8|1 2|2 4 4"],
    ["N M|list|list2", "", "2 3|5 6|7 8 9", "3 0|5 6 7"],
    ["N|repeat N|  a", "", "3|0.5|1.5|2"],
    ["N|repeat N|  word", "", "3|FFLF|FFRRFF|FFFBBBR"],
    ['N|repeat N|  one of|    "EAST"|    "NORTH"', "", "2|NORTH|EAST"],
    ['N|repeat N|  one of|    "1" a b|    "2" c', "", "3|1 70 80|2 90|1 60 50"],
    ['N|repeat N|  one of|    "ADD" a|    "ASK" b', "", "2|ADD 70|ASK 90"],
  ];
  for (const [layout, sides, ...samples] of cases) {
    const draft = drafted(...samples);
    assert.deepEqual([draft.layout, draft.unread], [layout, []], samples[0]);
    const [, rows, columns] = /rows: (.*?), columns: (.*?),/.exec(draft.values.grid ?? "") ?? [];
    assert.equal([rows, columns].join(" ").trim(), sides, samples[0]);
  }
});

Deno.test("no limit is invented, and the range that was seen is told", () => {
  const { values, said } = drafted(
    "2 3 0.25 -7|5 1 9|2 2 2|ab",
    "1 2 4 2|1000000000000000001 1000000000000000000|bbba",
  );
  assert.deepEqual(values, {
    H: "?..?",
    W: "?..?",
    K: "{ range: ?..?, decimals: ? }",
    M: "?..?",
    grid: "{ rows: H, columns: W, numbers: ?..? }",
    word: '{ letters: "ab", length: ?..? }',
  });
  assert.deepEqual(["K", "M", "grid", "word"].map(said), [
    "in the samples: 0.25 to 4, decimals 0..2",
    "in the samples: -7 to 2",
    "in the samples: 1 to 1000000000000000001",
    "in the samples: length 2 to 4",
  ]);
});

Deno.test("what holds in every sample is pointed out", () => {
  const cases: [name: string, remark: RegExp, ...samples: string[]][] = [
    ["word", /write length: 4/, "abab", "bbba"],
    ["b", /a <= b.* begin at a$/m, "3|10 20|30 30|5 70"],
    ["b", /a < b.* begin at a\+1$/m, "3|10 20|30 31|5 70"],
    ["list", /permutation.* numbers: 1\.\.N, distinct: true/, "3|2 3 1", "2|1 2"],
    ["list", /permutation.* numbers: 0\.\.N-1,/, "3|2 0 1"],
    ["list", /add sorted: not-falling/, "4|2 3 3 9"],
    ["list", /add distinct: true/, "3|20 30 10"],
    ["list", /^in the samples/, "3|20 10 20"],
    ["b", /^in the samples/, "3|10 20|30 29|5 70"],
  ];
  for (const [name, remark, ...samples] of cases) {
    assert.match(drafted(...samples).said(name), remark);
  }
});

Deno.test("edges are recognised", () => {
  const cases: [graph: string | undefined, sample: string][] = [
    ["{ vertices: N, tree: true }", "4|1 2|2 3|2 4"],
    ["{ vertices: N, simple: true }", "4|1 2|2 3|3 1"],
    ["{ vertices: N, simple: true, from: 0 }", "5 3|0 1 70|1 2 80|4 2 90"],
    ["{ vertices: N, loops: false }", "5 3|1 2|2 1|4 2"],
    [undefined, "5 3|1 2|2 2|4 2"],
    [undefined, "5 3|1 2|2 6|4 2"],
  ];
  for (const [graph, sample] of cases) assert.equal(drafted(sample).values.graph, graph, sample);
  assert.match(drafted("3 3|1 2|2 3|1 3").said("graph"), /add connected: true/);
  assert.doesNotMatch(drafted("5 3|1 2|2 3|1 3").said("graph"), /connected/);
});

Deno.test("floor and wall come first, and a rule goes in only with a comment that it is a guess", () => {
  const corners = ["3 4|..##|####|###.", "2 5|.####|####."];
  const cases: [keys: string, remark: RegExp, ...samples: string[]][] = [
    ['cells: ".#*"', /guess: "\." is floor and "#" is the wall/, "2 4|#***|#.##"],
    ['cells: "LW"', /guess: "L" is floor and "W"/, "2 3|WLL|LLW"],
    ['cells: ".#", once: "SG"', /guess: "S" and "G" must each appear/, "2 3|S#.|..G"],
    ['cells: ".W", once: "SE"', /guess: "S" and "E"/, "2 3|SW.|W.E"],
    ['cells: ".#", once: "01"', /guess: "0" and "1" must/, "2 3|0#.|..1"],
    ['cells: "01"', /"1" is the wall/, "2 3|010|000"],
    ['cells: ".#K", once: "S"', /guess: "S" must/, "2 3|S#K|#..", "1 4|.S.."],
    ["numbers: ?..?", /there is one "9"/, "2 3|0 9 1|1 0 0"],
    ['cells: ".#"', /If that is a rule/, ...Array(9).fill("2 3|.##|#..")],
    ['cells: ".#F", once: "S"', /guess: "S" must appear/, "2 3|S#.|#.F", "1 4|FS.F"],
    ['cells: ".#", border: "#"', /guess: the border/, "4 5|#####|#...#|#...#|#####"],
    ['cells: ".#", fixed: { 1 1: ".", H W: "." }', /guess: the first and the last/, ...corners],
    ['cells: ".#"', /If that is a rule, add fixed: \{ 1 1: "\.", H W: "\." \}/, "2 3|.#.|..."],
    [
      'cells: ".#"',
      /If that is a rule, add border: "\."/,
      `7 8|${"........|".repeat(2)}${".######.|".repeat(2)}${"........|".repeat(3)}`,
    ],
    ['cells: ".#", spaced: true', /is floor/, "2 3|# . .|. # ."],
    ['cells: "01", spaced: true, once: "2"', /guess: "2"/, "2 3|0 1 2|1 1 0", "1 2|2 1"],
    ["cells: [a..z]", /guess: "ghij\w+" may appear too/, "2 3|abc|def"],
    ['cells: ".<>^v"', /guess: "v" may appear too/, "2 3|^.<|.>."],
    ["numbers: ?..?, diagonal: 0", /guess: the diagonal/, "4|0 1 2 3|4 0 5 6|7 8 0 9|1 2 3 0"],
    ['cells: "ox", diagonal: "-"', /always "-", and no other cell/, "3|-ox|x-o|ox-"],
    ["numbers: ?..?", /it is symmetric/, "3|1 2 3|2 5 6|3 6 9"],
    ['cells: ".#C"', /each grid has 2 of "C"/, "2 3|C#.|.#C"],
    ['cells: "0#19"', /No sample has "2345678"/, "2 3|0#1|900", "2 3|919|0#9"],
    ["numbers: ?..?", /guess: it has H rows and W columns/, "2 2|1 2|3 4"],
  ];
  for (const [keys, remark, ...samples] of cases) {
    const { values, said } = drafted(...samples);
    assert.equal(values.grid.replace(/^.*?columns: \w, (.*) \}$/, "$1"), keys, samples[0]);
    assert.match(said("grid"), remark);
  }
});

Deno.test("cells are recognised", () => {
  const far = "|1 1|1 2|2 1|2 2|1 2|1 1|2 1";
  const cases: [layout: string, values: object, ...samples: string[]][] = [
    ["H W|start|goal|grid", { goal: '{ cell: grid, on: "." }' }, "2 3|1 1|2 3|.#.|..."],
    ["H W|grid|start", { start: "{ cell: grid }" }, "2 3|.#.|...|1 2"],
    ["H W|grid|start K", { start: "{ cell: grid, from: 0 }" }, "2 4|1 2 3 4|5 6 7 8|0 2 9"],
    ["H W|grid|K start", { start: "{ cell: grid }" }, "2 4|1 2 3 4|5 6 7 8|9 2 4"],
    ["H W|grid|start", { start: "{ cell: grid, order: column row }" }, "1 4|.#.#|4 1"],
    ["H W|grid|K M", {}, "2 3|.#.|...|4 1"],
    ["H W K M|grid", {}, "2 3 1 1|.#.|..."],
    ["H W start|grid", {}, "2 3 1 1|.#.|...", "1 4 1 4|.#.."],
    ["H W Q|repeat Q|  cell", { board: "{ rows: H, columns: W }" }, "50 90 3|1 80|40 2|7 7"],
    ["N Q|repeat Q|  cell", { board: "{ rows: N, columns: N }" }, "50 3|1 50|40 2|7 7"],
    ["K M N|repeat N|  a b", {}, `9 9 7${far}`],
    ["H W Q|grid|repeat Q|  from to", {}, "2 5 3|.....|..#..|2 5 1 1|1 1 2 2|1 2 1 5"],
    ["H W Q|grid|repeat Q|  from to", {}, "2 5 3|.....|..#..|1 5 2 1|1 1 2 2|1 2 1 5"],
    [
      "H W Q|grid|repeat Q|  r1 c1 r2 c2",
      { r1: "1..H", c1: "1..W", r2: "r1..H", c2: "c1..W" },
      "2 5 3|.....|..#..|1 1 2 5|1 1 2 2|1 2 1 5",
    ],
    [
      "H W Q|grid|repeat Q|  r1 c1 r2 c2",
      { r1: "0..H-1", c2: "c1..W-1" },
      "2 5 2|.....|..#..|0 0 1 4|1 1 1 2",
    ],
  ];
  for (const [layout, values, ...samples] of cases) {
    const draft = drafted(...samples);
    assert.equal(draft.layout, layout, samples[0]);
    assert.partialDeepStrictEqual(draft.values, values);
  }
});

Deno.test("what a problem file cannot describe is not passed off as understood", () => {
  const cases: [layout: string, unread: string[], ...samples: string[]][] = [
    ["H W|grid", ["2.in:3"], "2 3|.#.|...", "1 2|.#|7 7 7"],
    ["K M", ["1.in:2"], "2 3|.█.|..."],
  ];
  for (const [layout, unread, ...samples] of cases) {
    assert.partialDeepStrictEqual(drafted(...samples), { layout, unread });
  }
  assert.deepEqual(drafted("0|0").unread, []);
  // Countless layouts fit all but the last line, so this ends only because the search is bounded.
  assert.equal(drafted(`${"2 2|".repeat(40)}█`).unread.length, 1);
  assert.throws(() => draftFor("1\n", " \n"), new InputError('"2.in" has no input in it'));
});

Deno.test("a sample as people save it gives the draft of a clean one", () => {
  const clean = "2 3\nS#.\n..G\n1\n2 2\n";
  const utf16 = new Uint8Array(
    Uint16Array.from(`\ufeff${clean}`, (unit) => unit.charCodeAt(0)).buffer,
  );
  for (
    const file of [
      `\ufeff${clean.replaceAll("\n", " \r\n")}\r\n\x1a`,
      clean.replaceAll("\n", "\r").replaceAll(" ", "\t").trim(),
      clean.replaceAll("\n", "\n\n").replaceAll(" ", "\xa0"),
      `\nSample Input 1\n\`\`\`\n${clean}\`\`\`\n`,
      utf16,
    ]
  ) assert.deepEqual(draftFor(file), draftFor(clean), `${file}`);
});

Deno.test("a draft is written as a person would write it, with its remarks", () => {
  assert.equal(
    drafted("2|.#|..|3|...|#..|..#|END").yaml,
    `input: |
  repeat ?..? until "END" # in the samples: 2
    N
    grid

values:
  N: ?..? # in the samples: 2 to 3
  # A guess: "." is floor and "#" is the wall, so they come first.
  grid: { rows: N, columns: N, cells: ".#" }
`,
  );
});

/** Throws unless the draft, with the samples' own limits, allows them. */
function validateBy(yaml: string, samples: string[]) {
  const format = formatIn(yaml);
  for (const sample of samples) {
    assert.doesNotThrow(() => validate(format, bytesOf(sample)), `${yaml}\n${sample}`);
  }
}

Deno.test("symbols that mean something in YAML are read back as they were written", () => {
  for (const sample of ['2 4\n"\\,:\n{#"\'\n', "3\n# 70\n: 80 90\n# 60\n", "2\n.#\n..\n#\n"]) {
    const { filled, unread } = draftFor(sample);
    assert.deepEqual(unread, []);
    validateBy(filled, [sample]);
  }
});

Deno.test("a draft that claims to fit the inputs of an example does, once it is filled in", () => {
  const random = new Random(1);
  let fitted = 0;
  for (const { name, path } of filesUnder(join(FIXTURES, "examples"), assert.fail)) {
    if (!name.endsWith(".yaml")) continue;
    const families = generalFamilies(formatIn(Deno.readTextFileSync(path)));
    for (const sizes of [[4], [3, 4], [5, 6]]) {
      const samples = sizes.map((size) => `${random.pick(families).text(random, size).trim()}\n`);
      const { filled, unread } = draftFor(...samples);
      if (unread.length > 0) continue;
      fitted++;
      validateBy(filled, samples);
    }
  }
  assert.ok(fitted >= 30, `${fitted}`);
});
