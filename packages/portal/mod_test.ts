import assert from "node:assert/strict";
import { explain, InputError, solve, toText } from "./mod.ts";

Deno.test("arguments are checked", () => {
  for (const maps of [undefined, ["."], [[1]]]) {
    assert.throws(() => solve({ maps } as never), TypeError);
  }
  for (const maps of [[], [[]], [["..", "."]], [[".."]], [["?"]]]) {
    assert.throws(() => solve({ maps }), InputError);
  }
});

Deno.test("-1 is explained with what can be reached", () => {
  assert.match(toText({ maps: [["..*", "***", "**."]] }), /sealed off.* 1 +# +S +\+ +\* +#\n/s);
});

Deno.test("a map too large to explain is refused", () => {
  assert.throws(
    () => explain({ maps: [Array(1501).fill(".".repeat(1501))] }),
    /at most 1500, found 1501/,
  );
});
