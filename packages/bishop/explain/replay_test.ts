import assert from "node:assert/strict";
import { type Puzzle, replay } from "../mod.ts";

const puzzle: Puzzle = {
  rows: ["....#", "...#.", ".....", ".#...", "#...."],
  start: [1, 3],
  goal: [3, 5],
};

Deno.test("the statement's route replays, and doctored ones do not", () => {
  replay(puzzle, { answer: 3, route: [[1, 3], [2, 2], [4, 4], [3, 5]] });
  const sparse = Object.assign(Array(4), { 0: [1, 3], 3: [3, 5] });
  assert.throws(() => replay(puzzle, { answer: 3, route: sparse }), { name: "ReplayError" });
  for (
    const [answer, route, message] of [
      [2, "[[1,3],[2,2],[4,4],[3,5]]", /has 3 moves/],
      [2, "[[2,2],[4,4],[3,5]]", /begin/],
      [2, "[[1,3],[2,2],[4,4]]", /end at/],
      [1, "[[1,3],[3,5]]", /move 1 meets a pawn/],
      [2, "[[1,3],[3,3],[3,5]]", /move 1 is not along/],
      [4, "[[1,3],[1,3],[2,2],[4,4],[3,5]]", /move 1 is not along/],
      [4, "[[1,3],[0,4],[2,2],[4,4],[3,5]]", /edge/],
      [3, "null", /only the answer -1/],
      [-1, "[]", /not a list of cells/],
      [1, "[[1,3],[1.5,3.5]]", /not a list of cells/],
    ] as const
  ) {
    assert.throws(() => replay(puzzle, { answer, route: JSON.parse(route) }), {
      name: "ReplayError",
      message,
    });
  }
});
