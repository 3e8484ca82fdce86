import assert from "node:assert/strict";
import { explain, InputError, parse, type Puzzle, solve, toSvg, toText } from "./mod.ts";

const puzzle: Puzzle = { rows: ["...", ".#.", "..."], start: [1, 1], goal: [3, 3] };

Deno.test("text and bytes parse to plain data", () => {
  const text = "3\n1 1\n3 3\n...\n.#.\n...\n";
  assert.deepEqual(parse(text), puzzle);
  assert.deepEqual(parse(new TextEncoder().encode(text)), puzzle);
});

Deno.test("arguments are checked", () => {
  assert.throws(() => parse(7 as never), TypeError);
  for (const change of [{ rows: "..." }, { rows: [1] }, { start: [1.5, 1] }, { goal: "3 3" }]) {
    assert.throws(() => solve({ ...puzzle, ...change } as never), TypeError);
  }
  for (
    const rows of [[], ["..", "..", ".."], ["...", "...", "...\n..."], ["#..", "...", "..."], [
      "...",
      ".?.",
      "...",
    ]]
  ) {
    assert.throws(() => solve({ ...puzzle, rows }), InputError);
  }
});

Deno.test("-1 is explained by colour or by pawns, with what can be reached", () => {
  assert.match(toText(puzzle), /sealed off/);
  assert.match(
    toText({ ...puzzle, start: [1, 2] }),
    /other colour.* 1 +\. +S +\.\n 2 +\+ +# +\+\n 3 +\. +\+ +G\n/s,
  );
});

Deno.test("a board too large to explain is refused", () => {
  const rows = Array(3001).fill(".".repeat(3001));
  assert.throws(() => explain({ ...puzzle, rows }), /at most 3000, found 3001/);
});

Deno.test("toSvg rejects, and never throws", async () => {
  for (const bad of [null, undefined, {}]) await assert.rejects(toSvg(bad as never), TypeError);
});
