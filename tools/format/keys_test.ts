/** Words, lists, decimals, the further keys of grids, and bounds as people type them. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Random } from "@gridproof/grid-core/kit";
import { inputOf } from "../problem/input.ts";
import { describeLimits } from "./account.ts";
import { vary } from "./edit/vary.ts";
import { generalFamilies } from "./generate/families.ts";
import { scenesOf } from "./scenes.ts";
import { formatOf } from "./testing.ts";
import type { Format } from "./values/value.ts";
import { validate } from "./walk/read.ts";
import { largestSide } from "./walk/sizes.ts";
import { extremes } from "./language/interval.ts";
import { write } from "./walk/write.ts";

const read = (format: Format, text: string) => validate(format, Buffer.from(text));

/** The lines of each family's largest input, which must be valid and not fall short. */
function largestOf(format: Format) {
  return new Map(
    generalFamilies(format, assert.fail).filter(({ kind }) => kind === "extreme").map((family) => {
      const text = family.text(new Random(1), largestSide(format));
      read(format, text);
      return [family.name, text.trim().split("\n")];
    }),
  );
}

Deno.test("bounds mean what they say, as people type them", () => {
  for (
    const [typed, least, most] of [
      ["1..10^5", 1, 1e5],
      ["−5..2×10^5", -5, 2e5],
      ["-2^31..2**31-1", -(2 ** 31), 2 ** 31 - 1],
      ["1 <= N <= 100", 1, 100],
      ["1 ≤ N ≤ 2·10⁵", 1, 2e5],
      ["0 < N < 10^{9}", 1, 1e9 - 1],
      ["1..200,000", 1, 2e5],
      ["1–100", 1, 100],
      ["1..max(5,100)", 1, 100],
      ["1..min(9e9, 200,000)", 1, 2e5],
      ["1..min(9e9,2,000)", 1, 2000],
      ["1..min(10^6, 262,144)", 1, 262144],
      ["max(-32,768, -9e9)..min(32,767, 9e9)", -32768, 32767],
      ["1..9–2", 1, 7],
      ["–5–5", -5, 5],
      ["2e2–3e2", 200, 300],
      ["-10^9–10^9", -1e9, 1e9],
      ["1,000–2e5", 1000, 2e5],
      ["1..min(999, 200-1,100)", 1, 100],
      ["1..2.5×10^5", 1, 25e4],
      ["$1 \\le N \\leq 2 \\cdot 10^5$", 1, 2e5],
    ] as const
  ) assert.deepEqual(extremes(formatOf("N", `N: ${typed}`), "N"), [least, most], typed);
  assert.deepEqual(formatOf("N", "N: 1..9", "rules: 2×N ≠ 10").rules, ["2*N != 10"]);
});

Deno.test("a key that is misused is refused, with its line and what to write", () => {
  for (
    const [input, values, rules, message] of [
      ["N", "N: { range: 1..200,000 }", "[]", /line 4: .*leave the commas out/],
      ["N", "N: 1 <= K < N <= 9", "[]", /line 4: expected a range/],
      ["N M", "N: 1..9\nM: 1..N^2", "[]", /line 5: .*a power is of two numbers/],
      [
        "g\nc",
        "g: { rows: 2, columns: 2, numbers: 0..9 }\nc: { cell: g, on: 1..5 }",
        "[]",
        /line 6: on needs a grid of symbols/,
      ],
      ["N", "N: 1 ≤ |N| ≤ 9", "[]", /line 4: expected a range/],
      ["N", "N: 1−9", "[]", /line 4: expected a range/],
      ["N M", "N: 1..9\nM: N–1", "[]", /line 5: expected a range/],
      ["N M", "N: 1..9\nM: $N–1$", "[]", /line 5: expected a range/],
      ["N M", "N: 1..9\nM: 2×N–9", "[]", /line 5: expected a range/],
      ["N", "N: 1,100", "[]", /line 4: expected a range/],
      ["repeat 2\n  x", "x: 1..9", "x < index", /line 6: .*index goes in bounds/],
      [
        "repeat 2\n  x\n  repeat 2\n    y",
        "x: 1..9\ny: 1..9",
        '["distinct(x, y)"]',
        /must stand in one repeat/,
      ],
      [
        'repeat 2\n  x\n  one of\n    "A"\n    "B"',
        "x: 1..9",
        'x > count("A")',
        /put it in a bound/,
      ],
      [
        "repeat 2\n  g\n  repeat 2\n    c",
        "g: { rows: index, columns: 1, cells: . }\nc: { cell: g }",
        "[]",
        /line 8: the size of g uses index/,
      ],
      ["N", "N: 0.5..1", "[]", /line 4: .*see the key decimals/],
      ["N", "N: { range: 0.05..1, decimals: 1 }", "[]", /line 4: 0.05 has more digits/],
      ["N", "N: 1..index", "[]", /line 4: index stands only in a repeat/],
      ["N", "N: { range: 1..9, sorted: rising }", "[]", /line 4: N is in no repeat/],
      ["w", "w: { letters: a..z, length: 1 }", "[]", /line 4: .*a range goes in a list/],
      ["w", "w: { letters: [z..a], length: 1 }", "[]", /line 4: the range "z..a" is empty/],
      ["w", "w: { letters: a, length: 1 }", "w < 9", /line 5: .*write length\(w\)/],
      ["N", "N: 1..9", "length(N) < 9", /line 5: "N" is not a word/],
      ["N", "N: 1..9", 'count("A") < 9', /line 5: count\("A"\) needs a line/],
      ["x y", "x: 1..9\ny: 1..9", '["distinct(x, y)"]', /line 6: .*must stand in one repeat/],
      ["x y", "x: 1..9\ny: 1..9", "[distinct(x, y)]", /line 6: .*put this one in quotes/],
      [
        "a",
        "a: { rows: 1, columns: 2, numbers: 1..index, sum: 3 }",
        "[]",
        /line 4: .*takes no distinct/,
      ],
      [
        "g",
        "g: { rows: 2, columns: 9, cells: ., once: S, where: { S: inside } }",
        "[]",
        /line 4: cannot make/,
      ],
      ["g", "g: { rows: 2, columns: 2, cells: .X, pieces: { X: 3 } }", "[]", /line 4: cannot make/],
      [
        "g",
        "g: { rows: 2, columns: 2, cells: .o, symmetric: { o: x } }",
        "[]",
        /line 4: "x" is not among/,
      ],
    ] as const
  ) assert.throws(() => formatOf(input, values, `rules: ${rules}`), message);
});

Deno.test("each fault is named, with its line and column", () => {
  const grid = (keys: string) => `a: { rows: 2, columns: 2, ${keys} }`;
  for (
    const [input, values, text, message] of [
      [
        "k a",
        "k: 3\na: { rows: 1, columns: k, numbers: 0..9, decimals: 0..2, sorted: not-falling }",
        "3 1.50 2 1.5",
        "1, column 10: expected a value of a at least the one before, found 1.5",
      ],
      [
        "k a",
        "k: 3\na: { rows: 1, columns: k, numbers: 1..index }",
        "3 1 3 1",
        "1, column 5: expected a value of a (a whole number from 1 to 2)",
      ],
      [
        "repeat 2\n  x",
        "x: { range: 1..9, sorted: falling }",
        "4\n4",
        "2, column 1: expected x to be less than the one before",
      ],
      [
        "k x",
        "k: 1\nx: { range: 0.5..1, decimals: 2 }",
        "1 0.7",
        '1, column 3: expected x (a number from 0.5 to 1, with 2 digits after the point), found "0.7"',
      ],
      [
        "k d",
        "k: 1\nd: { words: [N, NE] }",
        "1 E",
        '1, column 3: expected d (one of "N" "NE"), found "E"',
      ],
      [
        "a",
        grid("numbers: 1..99, symmetric: true"),
        "1 20\n21 1",
        '2, column 1: expected "20" in a, to match (1, 2), found "21"',
      ],
      [
        "a",
        grid('cells: .E, where: { E: "2 *" }'),
        ".E\nEE",
        '1, column 2: expected "E" only in row 2, any column of a',
      ],
      ["a", grid("cells: .X, pieces: { X: 1 }"), ".X\nX.", '2, column 1: expected 1 piece of "X"'],
    ]
  ) {
    assert.throws(() => read(formatOf(input, values), `${text}\n`), (error: Error) => {
      assert.ok(error.message.startsWith(`line ${message}`), error.message);
      return true;
    });
  }
});

Deno.test("a sample's decimals may be short, and are tidied", () => {
  const format = formatOf(
    "x y",
    "x: { range: -1..1, decimals: 2 }\ny: { range: 0..9, decimals: 0..3 }",
  );
  assert.equal(write(format, inputOf({ format }, "-0.5  2.500\r\n")), "-0.50 2.5\n");
});

Deno.test("the words of an input are related, at full, half and least length", () => {
  const word = "{ letters: [a..z], length: 1..999 }";
  const all = largestOf(formatOf("text\nkey", `text: ${word}\nkey: ${word}`));
  const [text, key] = all.get("half-key")!;
  assert.ok(text.endsWith(key) && key.length === 500 && /^(.)\1{997}(?!\1).$/.test(text), text);
  assert.ok(all.get("half-key-fibonacci")![0].startsWith(all.get("half-key-fibonacci")![1]));
  assert.equal(all.get("least-key")![1].length, 1);
  assert.equal(new Set(all.get("big-prefix")!.map((word) => word.slice(0, -1))).size, 1);
  assert.match(all.get("big-periodic")![0], /^(.{2,4})\1{200}/);
  const [palindrome] = all.get("big-palindromes")!;
  assert.equal([...palindrome].reverse().join(""), palindrome);
  assert.equal(new Set(all.get("big-letters")![0]).size, 26);
  assert.match(all.get("big-near-miss")!.join(" "), /^(.)\1{997}(?!\1). \1{999}$/);
  const [one, other] = all.get("big-anagrams")!;
  assert.notEqual(one, other);
  assert.deepEqual([...one].sort(), [...other].sort());
  const [plain, shifted] = all.get("big-shifted")!;
  const steps = [...plain].map((_, at) => shifted.charCodeAt(at) - plain.charCodeAt(at));
  assert.equal(Math.max(...steps) - Math.min(...steps), 26, "some letters wrap round");
  assert.equal(new Set(steps).size, 2);
});

Deno.test("two long words differ, but have one polynomial hash modulo 2⁶⁴", () => {
  const word = "{ letters: [a..z], length: 1..20000 }";
  const words = largestOf(formatOf("S\nT", `S: ${word}\nT: ${word}`)).get("big-thue-morse")!;
  assert.notEqual(words[0], words[1]);
  for (const base of [3n, 131n, 1_000_000_007n]) {
    const [one, other] = words.map((word) =>
      [...word].reduce(
        (hash, letter) => (hash * base + BigInt(letter.charCodeAt(0))) % 2n ** 64n,
        0n,
      )
    );
    assert.equal(one, other);
  }
});

Deno.test("a window is half as long as a word of a special texture, and queries are left alone", () => {
  const all = largestOf(formatOf(
    "N K C\nS\nrepeat 2\n  x",
    "N: 1..20000\nK: 0..N\nC: 0..8\nS: { letters: [a..z], length: N }\nx: 1..N",
  ));
  assert.equal(`${all.get("big-thue-morse")!.toSpliced(1, 1)}`, "20000 10000 8,20000,20000");
  assert.equal(all.get("largest")![0], "20000 20000 8");
  for (const most of [900, 1e9]) {
    const values = `N: 1..900\nK: 0..${most}\nS: { letters: [a..z], length: N }`;
    const ruled = largestOf(formatOf("N K\nS", values, "rules: K <= N"));
    assert.equal(ruled.get("big-thue-morse")![0], "900 450");
  }
});

Deno.test("very many distinct words share their beginning, which is all that the queries ask", () => {
  const word = (more: string) => `{ letters: [a..z], length: 1..999${more} }`;
  const format = formatOf(
    "N\nrepeat N\n  w\nrepeat N\n  key",
    `N: 1..500\nw: ${word(", distinct: true")}\nkey: ${word("")}`,
    "rules: sum(length(w)) <= 2000",
  );
  const [, ...words] = largestOf(format).get("least-key-one-letter")!;
  assert.ok(words.length === 1000 && words.every((word) => word.startsWith(words[999])));
});

Deno.test("lists and the integers of a repeat rise, fall and zigzag", () => {
  const [list, column] = [
    formatOf("a", "a: { rows: 1, columns: 5, numbers: 0..40 }"),
    formatOf("repeat 5\n  a", "a: 0..40"),
  ].map(largestOf);
  for (
    const [name, numbers] of Object.entries({
      rising: "0 10 20 30 40",
      falling: "40 30 20 10 0",
      peak: "0 20 40 30 10",
      dip: "40 20 0 20 40",
      zigzag: "0 40 10 30 20",
    })
  ) for (const all of [list, column]) assert.equal(all.get(`big-${name}`)!.join(" "), numbers);
});

Deno.test("tight keys are kept directly, in every family", () => {
  const grid = (keys: string) => `g: { rows: 9, columns: 9, ${keys} }`;
  for (
    const [input, values, rules = "[]"] of [
      ["repeat 300\n  x", "x: { range: 1..300, sorted: falling }"],
      ["repeat 400\n  x y", "x: 1..20\ny: 1..20", '["distinct(x, y)"]'],
      ["repeat 254\n  w", "w: { letters: ab, length: 1..7, distinct: true }"],
      ['repeat 300\n  one of\n    "A"\n    "B" x', "x: 1..9", 'count("A") == 7'],
      ["g", grid('cells: "01", diagonal: "0", symmetric: true, count: { "1": 40 }')],
      [
        "g",
        grid('cells: ".#", once: SG, count: { E: 7 }, where: { S: inside, G: border, E: "9 *" }'),
      ],
      ["g", grid('cells: ".X", pieces: { X: 41 }')],
      ["g", grid("numbers: 0..1e9, symmetric: true, fixed: { 1 2: 7, 5 3: 8 }")],
      ["p", "p: { rows: 1, columns: 9, numbers: 1..index-1, fixed: { 1 1: 0 } }"],
      ["repeat 9\n  k\n  repeat index\n    x", "k: 1..9\nx: 1..9", "sum(x) >= k"],
      ["g", grid('cells: ".", count: { B: 12 }, pieces: { B: 1 }')],
      ["g", grid('cells: ".X", count: { X: 9 }, pieces: { X: 8 }')],
    ]
  ) assert.ok(largestOf(formatOf(input, values, `rules: ${rules}`)).size > 3);
});

Deno.test("a sorted integer spreads over its range", () => {
  const numbers = largestOf(formatOf("repeat 99\n  x", "x: { range: 1..1e9, sorted: rising }")).get(
    "big-random",
  )!;
  assert.ok(+numbers[49] > 3e8 && +numbers[49] < 7e8, numbers[49]);
});

Deno.test("a variation copies a value, or a pair, over another of its range", () => {
  const wide = "-1e9..1e9";
  const format = formatOf(
    "sx sy k\nrepeat 2\n  x y\na",
    `sx: ${wide}\nsy: ${wide}\nk: 0..1e9\nx: ${wide}\ny: -10^9..10^9\na: { rows: 1, columns: 1, numbers: 0..1e9 }`,
  );
  const [input, random] = [
    read(format, "1111 2222 3333\n4444 5555\n6666 7777\n8899\n"),
    new Random(1),
  ];
  const varied = Array.from({ length: 600 }, () => write(format, vary(format, input, random)));
  for (const start of ["6666 7777 3333\n", "1111 2222 3333\n1111 2222\n", "1111 2222 8899\n"]) {
    assert.ok(varied.some((text) => text.startsWith(start)), start);
  }
  assert.ok(!varied.some((text) => text.startsWith("3333")));
});

Deno.test("a file with no board has no family of boards, the size of its longest repeat, and no picture", () => {
  const format = formatOf(
    "N\nrepeat N\n  w\na",
    "N: 1..1e5\nw: { letters: ab, length: 2 }\na: { rows: 1, columns: 2, numbers: 1..9 }",
  );
  assert.doesNotMatch(
    generalFamilies(format).map(({ about }) => about).join(),
    /wall|room|corridor/,
  );
  assert.equal(largestSide(format), 1e5);
  assert.deepEqual([...scenesOf(format, read(format, "1\nab\n1 2\n"), "p")], []);
});

Deno.test("the account names runs of symbols together, and writes numbers as statements do", () => {
  const format = formatOf(
    "N\ng\nw x",
    'N: 1..2e5\ng: { rows: 1e3, columns: 1e9/2e5, cells: "0#123456789" }\nw: { letters: [A..F, a..z, _, 0..2], length: 2 }\n' +
      "x: { range: 0 < x < N, decimals: 1..2 }",
  );
  assert.deepEqual(describeLimits(format), [
    "`N` is an integer from `1` to `2*10^5`",
    "`g` is `1000` lines of `10^9/2e5` characters, each a digit or `#`",
    "`w` is a string of length `2`, with each character one of `A` to `F`, a lowercase English letter, `_`, `0`, `1` or `2`",
    "`x` is a number from `0.01` to `N-0.01`, with 1 to 2 digits after the point",
  ]);
});
