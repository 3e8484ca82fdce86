import assert from "node:assert/strict";
import { difference } from "./compare.ts";

Deno.test("a tolerance is absolute or relative, and only for plain numbers", () => {
  const passes = (expected: string, actual: string) =>
    !difference(expected, actual, { tolerance: 1e-6 });
  for (
    const [expected, actual] of [["0.5", "0.500001"], ["2000000", "2000001.5"], ["0", "-1e-7"], [
      "YES 1",
      "YES 1.0",
    ]]
  ) {
    assert.ok(passes(expected, actual), actual);
  }
  for (
    const [expected, actual] of [
      ["0.5", "0.500002"],
      ["2000000", "2000003"],
      ["0", "nan"],
      ["0", ""],
      ["16", "0x10"],
      ["1", "1e999"],
      ["1", "1 1"],
    ]
  ) {
    assert.ok(!passes(expected, actual), actual);
  }
  assert.ok(difference("1", "1.0"));
});
