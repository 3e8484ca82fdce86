import { formatOf } from "./testing.ts";

/** Formats with some inputs each. `valid` has a 1 for each input that keeps the rules, and a 0 for the others. */
export function ruleExamples() {
  const board = "b: { rows: 2, columns: 3 }\nc: { cell: b, not: 2 0, from: 0, order: column row }";
  const grid = (connected: string) =>
    `g: { rows: 2, columns: 3, cells: ".#SG", connected: "${connected}" }`;
  const boards = ["S#.\n.G#", "S#G\n...", "S#G\n.#.", "S#.\n#G."];
  const pairs = ["1 2", "2 2", "2 1"];
  // A path, a cycle, no edge, a way there and back, a loop, and an edge twice.
  const graphs = [
    "2\n1 2\n3 2",
    "3\n1 2\n2 3\n3 1",
    "0",
    "3\n1 2\n2 1\n2 3",
    "3\n1 2\n2 2\n2 3",
    "3\n1 2\n1 2\n1 3",
  ];
  const square = (keys: string) => `g: { rows: 3, columns: 3, cells: ".ox", ${keys} }`;
  const squares = ["..x\n...\nx..", ".xo\no..\nx..", "..x\n..x\n...", "...\n.x.\n..."];
  return ([
    ...Object.entries({
      "<": "100",
      "<=": "110",
      "==": "010",
      "!=": "101",
      ">=": "011",
      ">": "001",
    })
      .map(([sign, valid]) => ["a b", "a: 1..2\nb: 1..2", `a ${sign} b`, pairs, valid] as const),
    ["repeat 2\n  x", "x: -9..9", "sum(x) <= 3", ["9\n-6", "9\n-5"], "10"],
    ["repeat 2\n  N\n  repeat 2\n    k", "N: 1..9\nk: 1..9", "sum(k) <= N", [
      "3\n1\n2\n3\n2\n1",
      "3\n1\n2\n3\n2\n2",
    ], "10"],
    ["g", "g: { rows: 3, columns: 2, numbers: 1..9, diagonal: 0, fixed: { 1 1: 5 } }", "[]", [
      "5 1\n1 0\n1 1",
      "5 1\n1 1\n1 1",
      "5 1\n0 0\n1 1",
    ], "100"],
    ["c", board, "[]", ["2 0", "0 1", "2 1"], "011"],
    ["N w", "N: 0..1\nw: { letters: a, length: N }", "[]", ["1 a", "0 ", "0"], "100"],
    ["N\nw", "N: 0..1\nw: { letters: a, length: N }", "[]", ["0\n", "0", "0\na"], "100"],
    ["g", grid("SG"), "[]", boards, "1100"],
    ["g", grid("true"), "[]", boards, "0100"],
    ["g", grid("#"), "[]", boards, "0110"],
    ...Object.entries({
      "": "111111",
      "simple: true": "111000",
      "simple: true, directed: true": "111100",
      "simple: true, loops: true": "111010",
      "loops: false": "111101",
      "connected: true": "110111",
      "tree: true": "100000",
      "acyclic: true": "101000",
      "acyclic: true, directed: true": "101001",
    }).map(([keys, valid]) =>
      [
        "M\nrepeat M\n  e",
        `M: 0..3\ng: { vertices: 3, ${keys} }\ne: { edge: g }`,
        "[]",
        graphs,
        valid,
      ] as const
    ),
    ["repeat 1\n  e", "g: { vertices: 2, from: 0 }\ne: { edge: g, order: rising }", "[]", [
      "0 1",
      "1 0",
      "1 1",
      "1 2",
    ], "1000"],
    ["s t", "g: { vertices: 2 }\ns: { vertex: g }\nt: { vertex: g, not: s }", "[]", [
      ...pairs,
      "1 3",
    ], "1010"],
    ...Object.entries({
      "rising": "100",
      "not-falling": "110",
      "falling": "001",
      "not-rising": "011",
    })
      .flatMap(([order, valid]) => [
        [
          "a",
          `a: { rows: 1, columns: 2, numbers: 1..2, sorted: ${order} }`,
          "[]",
          pairs,
          valid,
        ] as const,
        [
          "repeat 2\n  a",
          `a: { range: 1..2, sorted: ${order} }`,
          "[]",
          pairs.map((pair) => pair.replace(" ", "\n")),
          valid,
        ] as const,
      ]),
    ["repeat 2\n  x y", "x: 1..2\ny: 1..2", '["distinct(x, y)"]', [
      "1 2\n2 1",
      "1 2\n1 1",
      "1 2\n1 2",
    ], "110"],
    ["repeat 2\n  k a", "k: 0..index\na: { rows: 1, columns: k, numbers: 1..index }", "[]", [
      "0\n2 1 2",
      "1 1\n2 2 2",
      "2 1 1\n0",
      "0 \n0",
      "1\n0",
    ], "10000"],
    ["x", "x: { range: -0.5..1, decimals: 2 }", "[]", [
      "-0.50",
      "1.00",
      "1.01",
      "0.5",
      "1",
      "-0.00",
      "00.10",
      "0.100",
    ], "11000000"],
    ["x", "x: { range: 0 < x < 10, decimals: 0..2 }", "[]", [
      "1",
      "0.01",
      "9.90",
      "0",
      "10",
      "1.",
      ".5",
    ], "1110000"],
    ["a", "a: { rows: 1, columns: 2, numbers: 0..1, decimals: 1, sum: 1 }", "[]", [
      "0.3 0.7",
      "0.1 0.0",
    ], "10"],
    [
      "repeat 2\n  w",
      "w: { letters: [a..c, _], length: 1..2, distinct: true }",
      "sum(length(w)) <= 3",
      ["c\nc_", "c\nc", "c\nd", "ab\nba"],
      "1000",
    ],
    [
      "repeat 2\n  d",
      "d: { words: [N, NE], distinct: true }",
      "[]",
      ["NE\nN", "N\nN", "N\nE"],
      "100",
    ],
    ['repeat 2\n  repeat 2\n    one of\n      "A"\n      "B"', "{}", 'count("A") >= 1', [
      "A\nB\nB\nA",
      "A\nA\nB\nB",
    ], "10"],
    ["s", "g: { vertices: 2, from: 0 }\ns: { vertex: g }", "[]", ["0", "1", "2"], "110"],
    ["repeat 1\n  e", "g: { vertices: 2 }\ne: { edge: g }", "[]", ["1 2", "0 2"], "10"],
    [
      "repeat 2\n  x y",
      "x: 1..2\ny: 1..2",
      '["distinct(x, y)", "distinct(y, x)"]',
      ["1 2\n2 2"],
      "1",
    ],
    ["a", "a: { rows: 1, columns: 3, numbers: 1..index-1, fixed: { 1 1: 0 } }", "[]", [
      "0 1 2",
      "0 2 2",
    ], "10"],
    ["W\ng", "W: 1..2\ng: { rows: 1, columns: W, cells: a, symmetric: true }", "[]", [
      "1\na",
      "2\naa",
    ], "10"],
    ["g", square("pieces: { x: 1 }"), "[]", ["..x\nx..\n...", "...\nxx.\n..."], "01"],
    [
      "g",
      square("where: { x: inside }"),
      "[]",
      ["...\nx..\n...", "...\n..x\n...", "...\n.x.\n..."],
      "001",
    ],
    ["g", square("symmetric: true"), "[]", squares, "1001"],
    ["g", square("symmetric: { o: x }"), "[]", squares, "0100"],
    ["g", square("where: { x: border }"), "[]", squares, "1110"],
    ["g", square('where: { x: [inside, "* 3", 3 1] }'), "[]", squares, "1011"],
    ["g", square("pieces: { x: 2 }"), "[]", squares, "1100"],
    ["g", "g: { rows: 2, columns: 2, numbers: -1..1, diagonal: 1, symmetric: { 1: -1 } }", "[]", [
      "1 1\n-1 1",
      "1 1\n1 1",
      "1 0\n0 1",
    ], "101"],
  ] as const).map(([input, values, rules, texts, valid]) => ({
    format: formatOf(input, values, `rules: ${rules}`),
    texts: texts.map((text) => `${text}\n`),
    valid,
    about: `${values} ${rules}`,
  }));
}
