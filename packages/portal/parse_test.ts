import assert from "node:assert/strict";
import { assertRefuses } from "../grid-core/testing.ts";
import { parse } from "./mod.ts";
import { portal } from "./problem.ts";

Deno.test("bad input is refused with its place and cause", () => {
  assertRefuses(portal, {
    "100001|": 'line 1, column 1: expected T (a whole number from 1 to 100000), found "100001"',
    "1|5001|":
      'line 2, column 1: expected n (a whole number from 1 to 5000) in map 1, found "5001"',
    "2|1|.|":
      "line 4, column 1: expected n (a whole number from 1 to 5000) in map 2, found the end of the input",
    "1|2|.X|..|": 'line 3, column 2: expected one of "#" "." "*" for row 1 in map 1, found "X"',
  });
});

Deno.test("nothing after the map that stops the run is read, and a note says why", () => {
  const notes: string[] = [];
  const puzzle = parse("3\n1\n.\n1\n*\nrubbish", { onNote: (note) => notes.push(note) });
  assert.deepEqual(puzzle, { maps: [["."], ["*"]] });
  assert.deepEqual(notes, ["note: line 4: the start of map 2 is not ground, so answers stop here"]);
});

Deno.test("strict reading holds input to the statement, even past a stop", () => {
  assertRefuses(portal, {
    "11|": 'line 1, column 1: expected T (a whole number from 1 to 10), found "11"',
    "1|2|..|..||": "line 5, column 1: expected the end of the input, found a blank line",
    "1|1|.|": 'line 2, column 1: expected n (a whole number from 2 to 500) in map 1, found "1"',
    "2|2|#.|..|2|..|.|": "line 7, column 2: expected 2 cells for row 2 in map 2, found only 1",
  }, { strict: true });
});
