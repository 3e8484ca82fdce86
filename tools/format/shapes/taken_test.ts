import assert from "node:assert/strict";
import { Random } from "@gridproof/grid-core/kit";
import { plus } from "../language/integer.ts";
import { Taken } from "./taken.ts";

Deno.test("the first free number is the one that a plain search finds, round zero and past 2⁵³", () => {
  const random = new Random(1);
  for (const middle of [0, Number.MAX_SAFE_INTEGER, -Number.MAX_SAFE_INTEGER, 10n ** 30n]) {
    const [taken, offsets] = [new Taken(), new Set<number>()];
    // The range fills up, so that runs cross many words.
    for (let round = 0; round < 2600; round++) {
      const [start, step] = [random.between(-1100, 1100), random.pick([1, -1] as const)];
      let free = start;
      while (offsets.has(free)) free += step;
      assert.equal(taken.firstFree(plus(middle, start), step), plus(middle, free));
      assert.equal(taken.has(plus(middle, start)), free !== start);
      assert.deepEqual([0, 0].map(() => taken.add(plus(middle, free))), [true, false]);
      offsets.add(free);
    }
  }
});
