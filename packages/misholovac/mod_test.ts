import assert from "node:assert/strict";
import { explain, InputError, parse, type Puzzle, solve, toText } from "./mod.ts";

const puzzle: Puzzle = { rows: ["..*..."], pairs: [{ mouse: [1, 1], cat: [1, 5] }] };

Deno.test("text parses to plain data, with notes passed on", () => {
  const notes: string[] = [];
  assert.deepEqual(
    parse("Input\n1 6\n..*...\n1\n1 1 1 5", { onNote: (note) => notes.push(note) }),
    puzzle,
  );
  assert.deepEqual(notes, ['note: line 1: skipped the heading "Input"']);
});

Deno.test("arguments are checked", () => {
  for (
    const change of [{ rows: null }, { pairs: 1 }, { pairs: [null] }, {
      pairs: [{ mouse: [1, 1] }],
    }]
  ) {
    assert.throws(() => solve({ ...puzzle, ...change } as never), TypeError);
  }
  for (const change of [{ rows: [] }, { rows: ["......"] }, { rows: ["X.*..."] }, { pairs: [] }]) {
    assert.throws(() => solve({ ...puzzle, ...change }), InputError);
  }
});

Deno.test("the text shows every start from which the mouse beats this cat", () => {
  assert.match(toText(puzzle), /beats this cat:\n.*\n 1 +M +\+ +\* +\+ +C +\.\n/);
});

Deno.test("a maze too large to explain is refused", () => {
  const rows = ["*" + ".".repeat(64), ...Array(64).fill(".".repeat(65))];
  assert.throws(() => explain({ ...puzzle, rows }), /at most 4096 free cells, found 4224/);
});
