import { assertRefuses } from "../grid-core/testing.ts";
import { misholovac } from "./problem.ts";

Deno.test("bad input is refused with its place and cause", () => {
  assertRefuses(misholovac, {
    "2 161|": 'line 1, column 3: expected N (a whole number from 1 to 160), found "161"',
    "2 2|..|..|1|": 'line 3: expected one cheese "*" in the maze that ends here, found none',
    "2 2|.*|*.|1|": 'line 3: expected one cheese "*", found one at (1, 2) and another at (2, 1)',
    "1 2|**|1|": 'line 2: expected one cheese "*", found one at (1, 1) and another at (1, 2)',
    "1 2|*#|": 'line 2, column 2: expected one of "X" "." "*" for row 1, found "#"',
    "1 2|*.|100001|":
      'line 3, column 1: expected P (a whole number from 1 to 100000), found "100001"',
    "1 3|*.X|1|1 3 1 2|":
      "line 4, column 1: expected the mouse on a free cell in pair 1, found a wall at (1, 3)",
    "1 3|*.X|1|1 2 1 3|":
      "line 4, column 5: expected the cat on a free cell in pair 1, found a wall at (1, 3)",
    "1 3|*.X|1|1 2 1 1|":
      "line 4, column 5: expected the cat on a free cell in pair 1, found the cheese at (1, 1)",
    "1 3|*..|2|1 2 1 3|2":
      'line 5, column 1: expected the mouse\'s row (a whole number from 1 to 1) in pair 2, found "2"',
  });
});

Deno.test("strict reading holds input to the statement", () => {
  assertRefuses(misholovac, {
    "51 1|": 'line 1, column 1: expected M (a whole number from 1 to 50), found "51"',
    "1 3|*.*|1|":
      'line 2, column 3: expected one cheese "*", found one at (1, 1) and another at (1, 3)',
    "1 3|*..|9|": 'line 3, column 1: expected P (a whole number from 1 to 8), found "9"',
    "1 3|*..|1|1 1 1 2|":
      "line 4, column 1: expected the mouse on a free cell in pair 1, found the cheese at (1, 1)",
    "1 3|*..|1|1 2 1 2|":
      "line 4, column 5: expected the cat and the mouse apart in pair 1, found both at (1, 2)",
  }, { strict: true });
});
