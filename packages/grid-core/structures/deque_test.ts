import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Deque } from "./deque.ts";

Deno.test("a deque behaves as an array does, through growth and wrapping", () => {
  const operation = fc.constantFrom(
    "pushBack",
    "pushBack",
    "pushFront",
    "pushFront",
    "popFront",
    "popBack",
  );
  const script = fc.array(fc.tuple(operation, fc.integer()), { maxLength: 400, size: "max" });
  fc.assert(
    fc.property(script, (steps) => {
      const deque = new Deque();
      const model: number[] = [];
      for (const [name, item] of steps) {
        if (name === "pushBack" || name === "pushFront") {
          deque[name](item);
          model[name === "pushBack" ? "push" : "unshift"](item);
        } else if (model.length === 0) assert.throws(() => deque[name](), RangeError);
        else assert.equal(deque[name](), name === "popBack" ? model.pop() : model.shift());
        assert.equal(deque.size, model.length);
      }
      assert.deepEqual(model.map(() => deque.popFront()), model);
    }),
    { seed: 1 },
  );
});
