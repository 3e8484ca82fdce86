import assert from "node:assert/strict";
import { Random } from "@gridproof/grid-core/kit";
import { fits, formatOf } from "../testing.ts";
import type { Format } from "../values/value.ts";
import { generalFamilies } from "./families.ts";

const queries = (values: Record<string, string>, count = 300) => {
  const all = { N: "2..100", K: "1..N", Q: `1..${count}`, l: "1..N", m: "0..1", ...values };
  const lines = Object.entries(all).map((entry) => entry.join(": "));
  return formatOf("N K Q\nrepeat Q\n  l m r", lines.join("\n"));
};
const boards = (lines: string, keys = "") =>
  formatOf(
    `T\nrepeat T\n  H W\n  ${lines}`,
    `T: 1..300\nH: 1..3\nW: 1..3\nmaze: { rows: H, columns: W, cells: ".#"${keys} }` +
      (lines.includes("a b") ? "\na: { cell: maze }\nb: { cell: maze, not: a }" : ""),
  );

const CRAMPED: Record<string, [Format, largest: RegExp]> = {
  "l < r": [queries({ r: "l+1..N" }), /^100 100 300\n1 1 100\n/],
  "l > r": [queries({ r: "1..l-1" }), /^100 100 300\n100 1 99\n/],
  "l < m < r": [queries({ m: "l+1..N", r: "m+1..N" }), /^100 100 300\n1 2 100\n/],
  "l + K <= r": [queries({ r: "l+K..N" }), /^100 \d+ 300\n1 1 100\n/],
  "a narrow middle": [
    queries({ l: "1..1e18", m: "l..5e17+5", r: "5e17..l" }),
    /^100 100 300\n500000000000000000 500000000000000005 500000000000000000\n/,
  ],
  "two symbols on each board": [boards("maze", ", once: SG"), /^300\n3 3\n/],
  "two cells before each board": [boards("a b\n  maze"), /^300\n3 3\n/],
  "two cells on each board": [boards("maze\n  a b"), /^300\n3 3\n/],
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
  const format = queries({ r: "1..N" }, 3000);
  const { text } = generalFamilies(format).find(({ name }) => name === "largest")!;
  assert.match(text(new Random(1), 3000, 0), /^100 100 3000\n/);
  assert.ok(text(new Random(1), 3000, 20).length < 2000);
});

Deno.test("a range that is always empty is refused", () => {
  assert.throws(
    () => queries({ l: "1..1e18", r: "l+1..l" }),
    /cannot make an input: the range of r, .* is empty/,
  );
});
