import assert from "node:assert/strict";
import { type Jump, replay } from "../mod.ts";

const puzzle = { maps: [["..*#.", "*###.", "####.", "####.", "####."]] };
const jump: Jump = {
  shootFrom: [1, 2],
  target: [1, 4],
  enterFrom: [1, 1],
  entrance: [0, 1],
  land: [1, 5],
};

Deno.test("a legal plan replays, and doctored ones do not", () => {
  replay(puzzle, [{ answer: 2, jumps: [jump] }]);
  const refuses = (answer: number, jumps: unknown, message: RegExp) =>
    assert.throws(() => replay(puzzle, [{ answer, jumps } as never]), {
      name: "ReplayError",
      message,
    });
  refuses(1, [jump], /twice/);
  refuses(0, [], /goal/);
  refuses(2, null, /only the answer -1/);
  refuses(2, [null], /missing/);
  refuses(2, Array(1), /missing/);
  for (
    const [change, message] of [
      [{ shootFrom: [1, 3] }, /shootFrom/],
      [{ shootFrom: [1, 5] }, /shootFrom/],
      [{ target: [1, 6] }, /no shot/],
      [{ target: [2, 3] }, /no shot/],
      [{ target: [2, 4] }, /no shot/],
      [{ enterFrom: [2, 5], entrance: [2, 6] }, /enterFrom/],
      [{ entrance: [2, 1] }, /not a wall beside/],
      [{ entrance: [2, 2] }, /not a wall beside/],
      [{ target: [2, 2], enterFrom: [1, 2], entrance: [2, 2] }, /one wall/],
      [{ land: [2, 5] }, /land is not/],
      [{ land: [1, 3] }, /land is not/],
    ] as const
  ) refuses(2, [{ ...jump, ...change }], message);
  const stay = { ...jump, target: [0, 2], land: [1, 2], entrance: [1, 0] };
  refuses(6, [stay, { ...jump, target: [1, 0], land: [1, 1] }, jump], /holds the blue portal/);
  assert.throws(() => replay(puzzle, []), /each of 1 maps/);
});
