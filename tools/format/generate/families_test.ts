/** How the general families keep a file's rules, and how far they reach. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Random } from "@gridproof/grid-core/kit";
import { formatOf } from "../testing.ts";
import type { Format } from "../values/value.ts";
import { validate } from "../walk/read.ts";
import { generalFamilies } from "./families.ts";

const textsOf = (
  by: Format,
  size: number,
  seeds = 1,
  onShortfall: (message: string) => void = assert.fail,
) =>
  new Map(
    generalFamilies(by, onShortfall).flatMap(({ name, text }, at) =>
      Array.from(
        { length: seeds },
        (_, seed) => [`${name}${seed || ""}`, text(new Random(seed * 99 + at), size)],
      )
    ),
  );

Deno.test("a file whose smallest inputs are not tiny loads", () => {
  formatOf(
    "N\ng",
    'N: 1..5\ng: { rows: N, columns: N, cells: ".#", once: SG, fixed: { 1 1: S, N N: G, 2 2: "." } }',
  );
  formatOf(
    "N\nrepeat N\n  x",
    "N: 1..100\nx: { range: 1..N, distinct: true }",
    "rules: sum(x) >= 20",
  );
});

Deno.test("a distance of 1 is kept directly, and a rule that cannot be is reported", () => {
  const values = "M: 1..200\na: 1..99\nb: 1..99\nc: 1..99\nd: 1..99";
  for (const distance of ["(a-c)*(a-c)+(b-d)*(b-d)", "max(a-c, c-a)+max(b-d, d-b)"]) {
    const roads = textsOf(
      formatOf("M\nrepeat M\n  a b c d", values, `rules: ${distance} == 1`),
      200,
    )
      .get("big-random")!;
    assert.ok(new Set(roads.split("\n")).size > 190, roads);
  }
  const shortfalls: string[] = [];
  const hard = formatOf(
    "M\nrepeat M\n  a b c d",
    values,
    "rules: a*a*a + b*b*b == c*c*c + d*d + 1",
  );
  generalFamilies(hard, (message) => shortfalls.push(message)).find(({ name }) =>
    name === "big-random"
  )!.text(new Random(1), 200);
  assert.match(`${shortfalls}`, /^some full-size cases are smaller or plainer .*line \d+/);
});

Deno.test("cells that may fill their board leave it partly free in some full-size cases", () => {
  const board = formatOf(
    "M\nrepeat M\n  c",
    "M: 0..400\nb: { rows: 20, columns: 20 }\nc: { cell: b, distinct: true }",
  );
  const counts = [...textsOf(board, 20)].filter(([name]) => /^big|largest/.test(name)).map((
    [, text],
  ) => parseInt(text));
  assert.ok(
    counts[0] === 400 && counts.filter((count) => count > 20 && count <= 200).length >= 4,
    `${counts}`,
  );
});

Deno.test("a number that comes before the sizes that it bounds leaves them room at full size", () => {
  const area = formatOf(
    "N H W",
    "N: 1..900\nH: 1..30\nW: 1..30\nb: { rows: H, columns: W }",
    "rules: H*W == N",
  );
  assert.equal(textsOf(area, 30).get("big-sparse"), "900 30 30\n");
});

Deno.test("a printed count of walls follows the shape", () => {
  const walls = formatOf(
    "K\ng",
    'K: 0..81\ng: { rows: 9, columns: 9, cells: ".#", count: { "#": K }, connected: true }',
  );
  assert.match(
    textsOf(walls, 9).get("big-corridor")!,
    /^32\n(\.{9}\n(#{8}\.|\.#{8})\n){4}\.{9}\n$/,
  );
});

Deno.test("a line of `one of` that is over a total gives way to another", () => {
  const mixed = formatOf(
    'repeat 30\n  one of\n    "A" x y\n    "B"',
    'x: 5\ny: 1..x-5+count("B")',
    "rules: sum(x) == 10",
  );
  for (const text of textsOf(mixed, 30, 1, () => {}).values()) {
    assert.equal(text.match(/A/g)!.length, 2);
  }
});

Deno.test("full-size cases press a product and a sum from each side", () => {
  const grid = 'g: { rows: H, columns: W, cells: ".#" }';
  const heads = (texts: Map<string, string>, ...names: string[]) =>
    names.map((name) => /^.*\n(\d+ \d+)?/.exec(texts.get(name)!)![0].trim());
  const product = textsOf(
    formatOf("H W\ng", `H: 1..1e4\nW: 1..1e4\n${grid}`, "rules: H*W <= 1e4"),
    1e4,
  );
  assert.deepEqual(
    heads(product, "largest", "most-H", "most-W", "mostly-H", "mostly-W"),
    ["100 100", "10000 1", "1 10000", "1000 10", "10 1000"],
  );
  const sum = textsOf(
    formatOf(
      "T\nrepeat T\n  H W\n  g",
      `T: 1..100\nH: 1..400\nW: 1..400\n${grid}`,
      "rules: sum(H*W) <= 400",
    ),
    400,
  );
  assert.deepEqual(
    heads(sum, "largest", "most-H", "most-T", "big-uneven"),
    ["1\n20 20", "1\n400 1", "100\n2 2", "50\n20 17"],
  );
});

Deno.test("parameters are tried at their least, halfway, and at their most beside the least numbers", () => {
  const ownTexts = (input: string, values: string) =>
    Object.fromEntries(
      [...textsOf(formatOf(input, values), 3)].filter(([name]) => /^(least|half)-|low/.test(name)),
    );
  const grid = "N: 1..3\ng: { rows: 1, columns: N, numbers: -9..M }\nM: 1..9";
  const { "half-sorted": sorted, ...others } = ownTexts(
    "N M k d two\ng",
    `${grid}\nk: 1..N\nd: 0..7\ntwo: 2`,
  );
  assert.match(sorted, /^3 9 2 3 2\n(-3 -2 -1|3 2 1)\n$/);
  assert.deepEqual(others, {
    "least-k": "3 9 1 7 2\n9 9 9\n",
    "least-d": "3 9 3 0 2\n9 9 9\n",
    "big-low": "3 9 3 7 2\n-9 -9 -9\n",
    "half-equal": "3 9 2 3 2\n9 9 9\n",
  });
  const first = ownTexts("k N\ng", "k: 1..3\nN: k..3\ng: { rows: 1, columns: N, numbers: 9 }");
  assert.equal(first["half-equal"], "2 3\n9 9 9\n");
  const five = ownTexts(
    "a b c d e\nrepeat 2\n  x",
    [..."abcdex"].map((name) => `${name}: 1..5`).join("\n"),
  );
  assert.deepEqual([five["least-d"], five["least-e"]], ["5 5 5 1 5\n5\n5\n", undefined]);
  assert.deepEqual(ownTexts("N\nrepeat N\n  x", "N: 1..3\nx: 1..5"), {});
});

Deno.test("a border does not cut the longest corridor", () => {
  for (const keys of ["", ", connected: true"]) {
    const walled = formatOf("g", `g: { rows: 5, columns: 6, cells: ".#", border: "#"${keys} }`);
    const corridor = "######\n#....#\n####.#\n#....#\n######\n";
    assert.equal(textsOf(walled, 6).get("big-corridor"), corridor);
  }
});

Deno.test("an empty rule changes no family and no input", () => {
  const values = "N: 4..30\nl: 1..N\nr: l+1..N\n" +
    'g: { rows: N, columns: N, cells: ".#", border: "#", once: SG }';
  const [plain, ruled] = ["", "rules: N >= 1"].map((rules) =>
    textsOf(formatOf("N\nrepeat 3\n  l r\ng", values, rules), 30)
  );
  assert.deepEqual(plain, ruled);
  assert.match(plain.get("largest")!, /^30\n1 30\n/);
});

Deno.test("the most tests may all be empty, and the longest side may take over 12 MiB", () => {
  const tests = formatOf(
    "T\nrepeat T\n  N\n  repeat N\n    x",
    "T: 1..50\nN: 0..9\nx: 1",
    "rules: sum(N) <= 9",
  );
  assert.equal(textsOf(tests, 50).get("most-T"), `50\n${"0\n".repeat(50)}`);
  const long = formatOf(
    "H W\ng",
    "H: 1..4e5\nW: 1..4e5\ng: { rows: H, columns: W, numbers: 1e39 }",
    "rules: H*W <= 4e5",
  );
  const { text } = generalFamilies(long).find(({ name }) => name === "most-W")!;
  assert.equal(text(new Random(1), 4e5).slice(0, 9), "1 400000\n");
});

Deno.test("a number that comes before a size leaves it full, and is otherwise free", () => {
  const list = "a: { rows: 1, columns: N, numbers: 1..9 }";
  for (
    const [input, values, rules] of [
      ["K N\na", `K: 1..500\nN: 1..500\n${list}`, "rules: K <= N"],
      ["K N\na", `K: 1..500\nN: K..500/1\n${list}`, ""],
      ["K N\na", `K: 1..1e9\nN: 1..500\n${list}`, "rules: K != N"],
      ["K N\nrepeat N\n  x", "K: 1..1e9\nN: 1..500\nx: 1..1e9", "rules: sum(x) <= K"],
    ]
  ) {
    const heads = [...textsOf(formatOf(input, values, rules), 500)]
      .filter(([name]) => /^big-(?!row|column|uneven|low)/.test(name))
      .map(([, text]) => text.split(/\s/, 2));
    assert.deepEqual(new Set(heads.map(([, N]) => N)), new Set(["500"]), values + rules);
    assert.ok(new Set(heads.map(([K]) => K)).size > 4, values + rules);
  }
});

Deno.test("late tests of many leave room for their sizes too", () => {
  const many = formatOf(
    "repeat 150\n  K N\n  a",
    "K: 1..99\nN: 1..9\na: { rows: 1, columns: N, numbers: 0 }",
    "rules: N*N <= K",
  );
  const heads = textsOf(many, 150).get("big-many")!.match(/^[1-9].*/gm)!;
  assert.deepEqual(new Set(heads.map((head) => head.split(" ")[1])), new Set(["9"]));
});

Deno.test("a count up to an area varies at full size, a side does not, and walls need not make way", () => {
  const bigOnes = (input: string, values: string) =>
    [...textsOf(formatOf(input, `H: 1..20\n${values}`, "rules: H != 2"), 20)]
      .filter(([name]) => /^big-(?!.*(row|column))/.test(name))
      .map(([, text]) => text.split("\n")[0].split(" ").map(Number));
  const grid = 'W: 1..20\ng: { rows: H, columns: W, cells: ".#", count: { "#": K } }\nK: 0..H*W';
  const rows = bigOnes("H W K M\ng\nrepeat M\n  x", `${grid}\nM: 0..H*W-K\nx: 1`);
  assert.ok(rows.some(([, , walls]) => walls > 100));
  assert.ok(rows.some(([, , walls, M]) => M < (400 - walls) / 2));
  const sides = bigOnes(
    "H N W\ng\nrepeat N\n  x",
    'N: 1..20\nW: 1..min(H, N)\ng: { rows: H, columns: W, cells: ".#" }\nx: 1',
  );
  assert.deepEqual(new Set(sides.map(([, , W]) => W)), new Set([20]));
});

Deno.test("a diagonal counts towards a sum, and distinct numbers avoid the fixed ones", () => {
  const sidesOf = (most: number, keys: string) => {
    const square = formatOf("N\ng", `N: 1..${most}\ng: { rows: N, columns: N, ${keys} }`);
    return new Set(textsOf(square, most, 1, () => {}).values().map((text) => parseInt(text)));
  };
  // N*N - N + 40*N is 2812 only for N = 37.
  assert.deepEqual(sidesOf(900, "numbers: 1, diagonal: 40, sum: 2812"), new Set([37]));
  // With 2 taken, 1 and 3 are too few for the other three cells of a 2 x 2.
  assert.deepEqual(sidesOf(9, "numbers: 1..3, distinct: true, fixed: { 1 1: 2 }"), new Set([1]));
});

Deno.test("small cases meet tight rules directly, and in many ways", () => {
  for (
    const [input, values, rules, pattern, fewest] of [
      [
        "H W\ng",
        'H: 1..20\nW: 1..20\ng: { rows: H, columns: W, cells: ".#" }',
        "H*W <= 12",
        /^\d+ \d+/,
        20,
      ],
      ["H W", "H: 1..1e6\nW: 1..1e6", "[H <= W, H*W == 720720]", /.*/, 10],
      ["N Q\nrepeat Q\n  k", "N: 1..50\nQ: 1..9\nk: 1..9", "sum(k) == N", /[^]*/, 60],
      ["N\nrepeat N\n  p", "N: 4\np: { range: 1..N, distinct: true }", "[]", /[^]*/, 20],
      [
        "g",
        'g: { rows: 9, columns: 9, cells: ".#", once: SG, count: { ".": 3 }, connected: SG }',
        "[]",
        /[^]*/,
        100,
      ],
      [
        "g\nrepeat 7\n  c",
        'g: { rows: 3, columns: 3, cells: ".#", once: S }\nc: { cell: g, on: ".", distinct: true }',
        "[]",
        /[^]{12}/,
        20,
      ],
    ] as const
  ) {
    const tight = formatOf(input, values, `rules: ${rules}`);
    const texts = [...textsOf(tight, 12, 12).values()];
    for (const text of texts) validate(tight, Buffer.from(text));
    const { size } = new Set(texts.map((text) => pattern.exec(text)![0]));
    assert.ok(size >= fewest, `${size} kinds for ${values}`);
  }
});

Deno.test("a limit that the cases fall far short of is reported", () => {
  const shortfalls: string[] = [];
  // Distinct numbers with this sum are at most 13, which the ranges do not show.
  const hidden = formatOf(
    "N\nrepeat N\n  x",
    "N: 1..60\nx: { range: 1..99, distinct: true }",
    "rules: sum(x) <= 91",
  );
  generalFamilies(hidden, (message) => shortfalls.push(message)).find(({ name }) =>
    name === "largest"
  )!.text(new Random(1), 60);
  assert.match(`${shortfalls}`, /N \(line 6\) reaches only \d+, though it seems to allow 60/);
});

Deno.test("late times of a long repeat keep tight rules and stay distinct", () => {
  const tight = formatOf(
    "repeat 300\n  p u v",
    "p: { range: 1..300, distinct: true }\nu: 1..1e6\nv: 1..1000",
    "rules: u*v == 1000",
  );
  for (const [name, text] of textsOf(tight, 300)) {
    const lines = text.trim().split("\n").map((line) => line.split(" ").map(Number));
    assert.equal(new Set(lines.map(([p]) => p)).size, 300, name);
    assert.ok(lines.every(([, u, v]) => u * v === 1000), name);
  }
});

Deno.test("further symbols come once and far away, boards are plain, and a path has a prize at its end", () => {
  const fire = textsOf(formatOf("g", 'g: { rows: 5, columns: 5, cells: ".#F", once: S }'), 5);
  assert.equal(fire.get("big-floor")!.replace("S", "."), ".....\n".repeat(5));
  assert.equal(fire.get("big-wall")!.replace("S", "#"), "#####\n".repeat(5));
  assert.equal(fire.get("big-third")!.replace("S", "F"), "FFFFF\n".repeat(5));
  assert.match(fire.get("big-far")!, /^F#[.S]{3}\n(\.#\.#[.S]\n){3}\.\.\.#[.S]\n$/);

  const walk = textsOf(formatOf("g", "g: { rows: 5, columns: 5, numbers: 1..9 }"), 5);
  assert.equal(walk.get("big-prize"), "8 8 8 8 8\n1 1 1 1 8\n8 8 9 1 8\n8 1 1 1 8\n8 8 8 8 8\n");
  assert.equal(walk.get("big-valley"), "1 1 1 1 1\n9 9 9 9 1\n1 1 1 1 1\n1 9 9 9 9\n1 1 1 1 1\n");
});
