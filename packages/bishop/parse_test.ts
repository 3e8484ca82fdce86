import { assertRefuses } from "../grid-core/testing.ts";
import { bishop } from "./problem.ts";

Deno.test("bad input is refused with its place and cause", () => {
  assertRefuses(bishop, {
    "": "line 1, column 1: expected N (a whole number from 1 to 10000), found the end of the input",
    "10001|": 'line 1, column 1: expected N (a whole number from 1 to 10000), found "10001"',
    "2|1 3|":
      'line 2, column 3: expected the start\'s column (a whole number from 1 to 2), found "3"',
    "2|1 1|0 2|":
      'line 3, column 1: expected the goal\'s row (a whole number from 1 to 2), found "0"',
    "2|1 1|2 2|..|": "line 5, column 1: expected 2 cells for row 2, found the end of the input",
    "2|1 1|2 2|.|..|": "line 4, column 2: expected 2 cells for row 1, found only 1",
    "2|1 1|2 2|...|..|": "line 4, column 3: expected 2 cells for row 1, found more",
    "2|1 1|2 2|.\x1b|..|": 'line 4, column 2: expected one of "#" "." for row 1, found "\\x1b"',
    "2|1 1|2 2|#.|..|": "line 2: expected the start on an empty square, found a pawn at (1, 1)",
    "2|1 1|2 2|..|.#|": "line 3: expected the goal on an empty square, found a pawn at (2, 2)",
  });
});

Deno.test("strict reading holds input to the statement", () => {
  assertRefuses(bishop, {
    "1|": 'line 1, column 1: expected N (a whole number from 2 to 1500), found "1"',
    "1501|": 'line 1, column 1: expected N (a whole number from 2 to 1500), found "1501"',
    "2|1 1|1 1|..|..|":
      "line 3, column 1: expected the goal and the start apart, found both at (1, 1)",
    "2|1 1|2 2|#.|..|":
      "line 2, column 1: expected the start on an empty square, found a pawn at (1, 1)",
    "2|1 1|2 2|..|..||": "line 6, column 1: expected the end of the input, found a blank line",
  }, { strict: true });
});
