import assert from "node:assert/strict";
import { type Explanation, type Puzzle, replay } from "../mod.ts";

const puzzle: Puzzle = {
  rows: [".*.", "...", ".X.", "..."],
  pairs: [{ mouse: [3, 1], cat: [3, 3] }],
};

/** Each position is four digits: the mouse's row and column, then the cat's. */
function game(answer: number, moves: number | null, play: string): Explanation[] {
  const positions = play.split(" ").map((digits) => [...digits].map(Number));
  return [{
    answer,
    moves,
    play: positions.map(([a, b, c, d]) => ({ mouse: [a, b], cat: [c, d] })),
  }];
}

Deno.test("legal games replay, and doctored ones do not", () => {
  replay(puzzle, game(1, 2, "3133 2122 1222"));
  replay(puzzle, game(0, null, "3133 2222"));
  replay(puzzle, game(0, null, "3133 4133 3133"));
  for (
    const [games, message] of [
      [game(1, 1, "2122 1222"), /does not begin/],
      [game(1, 1, "3133 1233"), /mouse cannot/],
      [game(1, 3, "3133 3233 2233 1233"), /mouse cannot/],
      [game(1, 2, "3133 2113 1213"), /cat cannot/],
      [game(0, null, "3133 3333"), /mouse cannot/],
      [game(0, null, "3133 3131"), /cat cannot/],
      [[{ answer: 0, moves: null, play: Array(2) }], /not a list/],
      [Array(1), /not an object/],
      [game(0, null, "3133 3122 3112"), /cat cannot/],
      [game(1, 2, "3133 2122 1223"), /cat moves after/],
      [game(1, 3, "3133 2122 2223 1223"), /cat moves after/],
      [game(1, 2, "3133 2222 1222"), /goes on/],
      [game(1, 3, "3133 3133 2122 1222"), /goes on/],
      [game(0, null, "3133 2122"), /stops before/],
      [game(0, null, "3133 2122 1222"), /not the result/],
      [game(1, 3, "3133 2122 1222"), /moves should be 2/],
      [game(0, 1, "3133 2222"), /moves should be null/],
      [game(0, null, "313"), /not a list/],
      [[], /each of 1/],
    ] as const
  ) assert.throws(() => replay(puzzle, games), { name: "ReplayError", message });
});
