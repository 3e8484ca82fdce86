/** How an input is varied, grown and measured. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Random } from "@gridproof/grid-core/kit";
import { loaded } from "../../problem/file/testing.ts";
import { unlessInvalid } from "../../problem/input.ts";
import { generalFamilies } from "../generate/families.ts";
import { randomFile } from "../random_testing.ts";
import { limitsOfReach, reachOf } from "../reach.ts";
import { formatOf } from "../testing.ts";
import type { Format } from "../values/value.ts";
import { validate } from "../walk/read.ts";
import { write } from "../walk/write.ts";
import { anyGrowth, grow, type Growth } from "./grow.ts";
import { vary } from "./vary.ts";

const grown = (format: Format, text: string, how: Partial<Growth>, side?: number) => {
  const growth = { lengthening: { way: "stretch" }, kept: [], scales: false, ...how } as Growth;
  return write(format, grow(format, validate(format, Buffer.from(text)), growth, { side })!);
};
const MAZE = formatOf(
  "H W K\ng\nc",
  'H: 1..4\nW: 1..6\nK: 0..99\ng: { rows: H, columns: W, cells: ".#", once: S }\nc: { cell: g }',
);
const SMALL = "2 3 5\nS#.\n..#\n1 3\n";

Deno.test("a board is stretched, tiled, reflected or padded, and its special cells stay far apart", () => {
  const by = (lengthening: Growth["lengthening"]) => grown(MAZE, SMALL, { lengthening });
  assert.equal(by({ way: "stretch" }), "4 6 5\nS.##..\n..##..\n....##\n....##\n1 6\n");
  assert.equal(by({ way: "tile" }), "4 6 5\nS#..#.\n..#..#\n.#..#.\n..#..#\n1 6\n");
  assert.equal(by({ way: "reflect" }), "4 6 5\nS#..#.\n..##..\n..##..\n.#..#.\n1 3\n");
  assert.equal(
    by({ way: "pad", at: 0, filler: "high" }),
    "4 6 5\n######\n######\n###S#.\n###..#\n3 6\n",
  );
});

Deno.test("growth may keep a side, and scale a parameter", () => {
  assert.equal(grown(MAZE, SMALL, { kept: ["H"], scales: true }), "2 6 10\nS.##..\n....##\n1 6\n");
});

Deno.test("padded numbers carry their progression on, as far as their range allows", () => {
  const days = formatOf("N M\ng", "N: 1..99\nM: 1..9\ng: { rows: N, columns: M, numbers: 1..23 }");
  assert.equal(
    grown(days, "2 2\n2 3\n9 10\n", {
      lengthening: { way: "pad", at: 1, filler: "slope" },
      kept: ["M"],
    }, 4),
    "4 2\n2 3\n9 10\n16 17\n23 23\n",
  );
  assert.equal(
    grown(
      days,
      "1 2\n8 10\n",
      { lengthening: { way: "pad", at: 0, filler: "slope" }, kept: ["N"] },
      4,
    ),
    "1 4\n4 6 8 10\n",
  );
});

Deno.test("growth fills a bounded area with the side that is not kept", () => {
  const area = formatOf(
    "H W\ng",
    'H: 1..99\nW: 1..99\ng: { rows: H, columns: W, cells: ".#" }',
    "rules: H*W <= 12",
  );
  assert.equal(grown(area, "2 2\n.#\n##\n", { kept: ["H"] }), "2 6\n...###\n######\n");
});

Deno.test("variations change sizes both ways, and move all numbers together", () => {
  const days = formatOf("N M\ng", "N: 1..9\nM: 1..9\ng: { rows: N, columns: M, numbers: 1..99 }");
  const [random, input] = [new Random(1), validate(days, Buffer.from("1 3\n2 3 4\n"))];
  const texts = new Set(
    Array.from({ length: 2000 }, () => write(days, vary(days, input, random, 4))),
  );
  for (const text of ["1 2\n3 4\n", "1 4\n2 3 4 5\n", "2 3\n2 3 4\n2 3 4\n", "1 3\n3 4 5\n"]) {
    assert.ok(texts.has(text), text);
  }
  assert.ok([...texts].every((text) => /^[1-4] [1-4]\n/.test(text)));
});

Deno.test("variations and growths of random files' inputs are valid", () => {
  const random = new Random(7);
  let checked = 0;
  for (let files = 0; files < 60; files++) {
    const file = randomFile(random);
    const format = unlessInvalid(() => loaded(file).format);
    if (!format) continue;
    const input = validate(
      format,
      Buffer.from(random.pick(generalFamilies(format)).text(random, 3)),
    );
    for (let tries = 0; tries < 5; tries++) {
      const growth = anyGrowth(format, random);
      for (const made of [vary(format, input, random), grow(format, input, growth) ?? []].flat()) {
        assert.doesNotThrow(() => validate(format, Buffer.from(write(format, made))), file);
        checked++;
      }
    }
  }
  assert.ok(checked > 250, `${checked}`);
});

Deno.test("an input's reach is the most of each size, beside what the rules allow", () => {
  const tests = formatOf(
    "repeat 1..7 until end\n  H W K\n  g\n  s",
    'H: 1..50\nW: 1..9\nK: 0..9\ng: { rows: H, columns: W, cells: "." }\n' +
      's: { letters: "a", length: 1..30 }',
    "rules: H <= 40",
  );
  const reach = reachOf(tests, Buffer.from("3 1 9\n.\n.\n.\naa\n2 2 9\n..\n..\na\n"));
  assert.deepEqual(Object.fromEntries(reach), {
    "H": 3,
    "W": 2,
    "g cells": 4,
    "s": 2,
    "repeat-1": 2,
  });
  assert.deepEqual(
    Object.fromEntries(limitsOfReach(tests)),
    { "H": 40, "W": 9, "g cells": 360, "s": 30, "repeat-1": 7 },
  );
});
