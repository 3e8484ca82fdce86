import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Heap } from "./heap.ts";

Deno.test("a heap gives back each item once, lowest priority first", () => {
  const priority = fc.oneof(fc.integer({ min: -5, max: 5 }), fc.double({ noNaN: true }));
  const script = fc.array(fc.option(priority, { freq: 3 }), { maxLength: 300, size: "max" });
  fc.assert(
    fc.property(script, (steps) => {
      const heap = new Heap();
      const model = new Map<number, number>();
      [...steps, ...steps.map(() => null)].forEach((priority, item) => {
        if (priority !== null) {
          heap.push(item, priority);
          model.set(item, priority);
        } else if (model.size === 0) assert.throws(() => heap.pop(), RangeError);
        else {
          const popped = heap.pop();
          assert.ok(model.get(popped) === Math.min(...model.values()));
          model.delete(popped);
        }
        assert.equal(heap.size, model.size);
      });
    }),
    { seed: 1 },
  );
});
