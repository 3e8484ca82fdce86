import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Random } from "@gridproof/grid-core/kit";
import { randomFile } from "../random_testing.ts";
import { fits, formatIn, formatOf } from "../testing.ts";
import type { Format } from "../values/value.ts";
import { largestSide } from "../walk/sizes.ts";
import { choicesOf, combined } from "./choices.ts";
import { generalFamilies } from "./families.ts";

/** The lines of the input with the options that are called so. */
function linesOf(format: Format, abouts: string[], exponent = 1) {
  const picks = choicesOf(format).map((all) =>
    all.find(({ about, family }) => !family && abouts.includes(about))
  );
  assert.equal(picks.filter(Boolean).length, abouts.length, `${abouts}`);
  const text = combined(format, picks).text(new Random(1), largestSide(format), 0, exponent);
  assert.ok(fits(format, Buffer.from(text)), text);
  return text.trimEnd().split("\n");
}

Deno.test("each value of a query has an order of its own", () => {
  const format = formatOf("repeat 5\n  l r", "l: 1..9\nr: 1..9");
  for (
    const [abouts, queries] of [
      [[
        "l rising through the lower half of its range",
        "r falling through the upper half of its range",
      ], "1 9,2 8,3 7,4 6,5 5"],
      [
        ["l always in the middle of its range", "r least and greatest in turn"],
        "5 1,5 9,5 1,5 9,5 1",
      ],
      [["l rising again and again", "r always the least"], "1 1,3 1,7 1,1 1,3 1"],
      [["l rising", "l in a narrow range", "r always the greatest"], "1 9,1 9,2 9,3 9,3 9"],
    ] as [string[], string][]
  ) assert.equal(`${linesOf(format, abouts)}`, queries);
});

Deno.test("cells, letters and the kinds of line follow an order too", () => {
  const cells = (keys: string, about: string) =>
    `${
      linesOf(
        formatOf(
          "g\nrepeat 3\n  c",
          `g: { rows: 3, columns: 5, cells: "." }\nc: { cell: g${keys} }`,
        ),
        [about],
      ).slice(3)
    }`;
  assert.equal(cells("", "c always in the middle of its range"), "2 3,2 3,2 3");
  assert.equal(cells(', on: "."', "c falling"), "3 5,2 3,1 1");
  assert.equal(cells(", distinct: true", "c always the least"), "1 1,1 2,1 3");
  assert.deepEqual(linesOf(formatOf("S", 'S: { letters: "()", length: 6 }'), ["S rising"]), [
    "((()))",
  ]);
  const kinds = formatOf('repeat 6\n  one of\n    "a"\n    "b"\n    "c"\nx', "x: 1");
  assert.equal(linesOf(kinds, ["the kind of line falling"]).join(""), "ccbbaa1");
});

Deno.test("a grid has combs and zigzags in each direction, and peaks", () => {
  const maze = formatOf("g", 'g: { rows: 5, columns: 5, cells: ".#" }');
  const drawn = (...abouts: string[]) => linesOf(maze, abouts).join(" ");
  assert.equal(drawn("a comb of walls"), ".#.#. .#.#. .#.#. .#.#. .....");
  assert.equal(drawn("a comb of walls", "the shape flipped"), "..... .#.#. .#.#. .#.#. .#.#.");
  assert.equal(drawn("a comb of walls", "the shape turned right"), "..... .#### ..... .#### .....");
  assert.equal(drawn("a comb of walls", "the shape turned left"), "..... ####. ..... ####. .....");
  assert.equal(drawn("a zigzag corridor"), "..... .#..# #..#. ..#.. .....");
  const heights = formatOf("g", "g: { rows: 3, columns: 3, numbers: 0..4 }");
  assert.deepEqual(linesOf(heights, ["g rising and then falling"]), ["0 2 1", "2 4 3", "1 3 2"]);
});

Deno.test("a size that is held down leaves its room to the others, and an exponent scales them all", () => {
  const format = formatOf(
    "H W Q\nrepeat Q\n  c",
    "H: 1..1e4\nW: 1..1e4\nQ: 1..900\nb: { rows: H, columns: W }\nc: { cell: b }",
    "rules: H*W <= 1e4",
  );
  const sizes = (abouts: string[], exponent?: number) => linesOf(format, abouts, exponent)[0];
  assert.equal(sizes([]), "100 100 900");
  assert.equal(sizes([], 0.5), "10 10 30");
  assert.equal(sizes(["H at its least", "Q at half its limit"]), "1 10000 450");
  assert.equal(sizes(["H at its least"], 0.5), "1 100 30");
  assert.equal(sizes(["W small"], 0.5), "25 16 30");
});

Deno.test("a family that has only one kind of line has the same one at every size", () => {
  const format = formatOf(
    'N\nrepeat N\n  a\nrepeat N\n  one of\n    "x"\n    "y"\n    "z"',
    "N: 1..900\na: 1..9",
  );
  const { text } = generalFamilies(format).find(({ name }) => name === "big-ends")!;
  const kindsAt = (exponent: number) =>
    [1, 2, 3, 4, 5, 6].map((seed) =>
      text(new Random(seed), largestSide(format), 0, exponent).at(-2)
    );
  assert.ok(new Set(kindsAt(1)).size > 1);
  assert.deepEqual(kindsAt(0.7), kindsAt(1));
});

Deno.test("each kind of query fills a full-size case, as far as the rules allow", () => {
  const input = 'repeat 3\n  one of\n    "x"\n    "y"\n    "z"';
  const countsIn = (rules: string) => {
    const format = formatOf(`N\n${input}`, "N: 1", rules);
    return generalFamilies(format).filter(({ name }) => name.startsWith("only-")).map(
      ({ text }) => {
        const made = text(new Random(1), largestSide(format));
        return [..."xyz"].map((kind) => made.split(kind).length - 1);
      },
    );
  };
  assert.deepEqual(countsIn(""), [[3, 0, 0], [0, 3, 0], [0, 0, 3]]);
  assert.deepEqual(countsIn('rules: count("z") >= 1')[0], [2, 0, 1]);
});

Deno.test("where a rule cannot hold with one kind of query alone, the case is still of full size", () => {
  // At the second size, the tries with one kind use up all the work that full size is allowed.
  for (const most of [900, 500000]) {
    const format = formatOf(
      'N\nrepeat N\n  one of\n    "x" l r\n    "y" a',
      `N: 1..${most}\nl: 1..N\nr: l..N\na: 1..9`,
      "rules: sum(a) >= 1",
    );
    const { text } = generalFamilies(format).find(({ name }) => name === "only-kind-1")!;
    assert.match(text(new Random(1), largestSide(format)), new RegExp(`^${most}\\n[^]*y`));
  }
});

Deno.test("parts under a limit on their sum come in many sizes", () => {
  const words = formatOf(
    "Q\nrepeat Q\n  T",
    "Q: 1..1e4\nT: { letters: a, length: 1..1e4 }",
    "rules: sum(length(T)) <= 1e4",
  );
  assert.ok(
    new Set(linesOf(words, ["T of many sizes, up to the square root of its limit"])).size > 30,
  );
});

Deno.test("any combination of options keeps to any format", () => {
  const random = new Random(35);
  let made = 0;
  for (let files = 0; files < 60; files++) {
    const file = randomFile(random);
    let format: Format;
    try {
      format = formatIn(file);
    } catch {
      continue;
    }
    for (let times = 0; times < 4; times++, made++) {
      const picks = choicesOf(format).map((all) => random.pick([undefined, random.pick(all)]));
      const { about, text } = combined(format, picks);
      const input = text(random, largestSide(format), 0, random.pick([0.5, 0.7]));
      assert.ok(fits(format, Buffer.from(input)), `${file}\n${about}\n${input}`);
    }
  }
  assert.ok(made > 100, `${made}`);
});
