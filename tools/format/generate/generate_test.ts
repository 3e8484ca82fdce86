import assert from "node:assert/strict";
import { Random } from "../../../packages/grid-core/structures/random.ts";
import type { Bound, Format, Line } from "../format.ts";
import { fits } from "../validate.ts";
import { generalFamilies } from "./families.ts";

const range = (min: Bound, max: Bound) => ({ kind: "integer" as const, min, max });
const repeat = (count: string, ...lines: Line[]) => ({
  repeat: count,
  as: `${count} times`,
  lines,
});

const queries = (values: Format["values"], count = 300): Format => ({
  lines: [["N", "K", "Q"], repeat("Q", ["l", "m", "r"])],
  values: {
    N: range(2, 100),
    K: range(1, "N"),
    Q: range(1, count),
    l: range(1, "N"),
    m: range(0, 1),
    ...values,
  },
});
const boards = (lines: Line[], values: Format["values"]): Format => ({
  lines: [["T"], repeat("T", ["H", "W"], ["maze"], ...lines)],
  values: {
    T: range(1, 300),
    H: range(1, 3),
    W: range(1, 3),
    maze: { kind: "symbols", rows: "H", columns: "W", cells: ".#" },
    ...values,
  },
});

const CRAMPED: Record<string, [Format, largest: RegExp]> = {
  "l < r": [queries({ r: range("l+1", "N") }), /^100 100 300\n1 1 100\n/],
  "l > r": [queries({ r: range(1, "l-1") }), /^100 100 300\n100 1 99\n/],
  "l < m < r": [
    queries({ m: range("l+1", "N"), r: range("m+1", "N") }),
    /^100 100 300\n1 2 100\n/,
  ],
  "l + K <= r": [queries({ r: range("l+K", "N") }), /^100 \d+ 300\n1 1 100\n/],
  "a narrow middle": [
    queries({ l: range(1, "1e18"), m: range("l", "5e17+5"), r: range("5e17", "l") }),
    /^100 100 300\n500000000000000000 50000000000000000[05] 500000000000000000\n/,
  ],
  "two symbols on each board": [
    boards([], { maze: { kind: "symbols", rows: "H", columns: "W", cells: ".#", once: "SG" } }),
    /^300\n3 3\n/,
  ],
  "two cells before each board": [{
    ...boards([], {
      a: { kind: "cell", grid: "maze" },
      b: { kind: "cell", grid: "maze", not: ["a"] },
    }),
    lines: [["T"], repeat("T", ["H", "W"], ["a", "b"], ["maze"])],
  }, /^300\n3 3\n/],
  "two cells on each board": [
    boards([["a", "b"]], {
      a: { kind: "cell", grid: "maze" },
      b: { kind: "cell", grid: "maze", not: ["a"] },
    }),
    /^300\n3 3\n/,
  ],
};

for (const [name, [format, largest]] of Object.entries(CRAMPED)) {
  Deno.test(`${name}: every family is valid, and the largest is at the limits`, () => {
    for (const family of generalFamilies(format)) {
      const text = family.text(new Random(1), 300);
      assert.ok(fits(format, new TextEncoder().encode(text)), `${family.name}\n${text}`);
      if (family.name === "largest") assert.match(text, largest);
    }
  });
}

Deno.test("an input is shorter after refusals, whatever was made before", () => {
  const format = queries({ r: range(1, "N") }, 3000);
  const { text } = generalFamilies(format).find(({ name }) => name === "largest")!;
  assert.match(text(new Random(1), 3000, 0), /^100 100 3000\n/);
  assert.ok(text(new Random(1), 3000, 20).length < 2000);
});

Deno.test("a range that is always empty is refused", () => {
  const [{ text }] = generalFamilies(queries({ l: range(1, "1e18"), r: range("l+1", "l") }));
  assert.throws(() => text(new Random(1), 9), /cannot make an input: the range of r, .* is empty/);
});
