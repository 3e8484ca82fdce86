import assert from "node:assert/strict";
import { difference, savedAnswers } from "./compare.ts";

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

Deno.test("a tolerance is held to the digits as they are written", () => {
  for (
    const [tolerance, expected, passes, fails] of [
      [1e-6, "1e400", "1.000001e400", "0"],
      [1e-6, `1${"0".repeat(400)}`, "1e400", "1.0000011e400"],
      [0, "9007199254740993", "9007199254740993.0", "9007199254740992"],
      [0, "0", "-0.0e5", "1e-400"],
      [1e-9, "0.7", "0.700000001", "0.7000000010000000001"],
      [1e-9, "-0.7", "-.699999999", "-0.6999999989999999999"],
      [1e-12, "3", "3.000000000003", "3.0000000000030001"],
      [1e-18, "1", `1.${"0".repeat(17)}1`, `1.${"0".repeat(17)}2`],
      [1e-6, "0.5", `0.5${"0".repeat(500)}`, "1e99999999"],
    ] as const
  ) {
    assert.equal(difference(expected, passes, { tolerance }), undefined);
    assert.ok(difference(expected, fails, { tolerance }), fails);
  }
  assert.equal(
    difference("0.5", "0.6", { tolerance: 1e-6 }),
    "word 1: expected 0.5, got 0.6 (the tolerance is 1e-6)",
  );
});

Deno.test("a saved answer loses its heading and its fence, but no row of its own", () => {
  for (
    const [saved, like, expected = saved, input] of [
      ["~~~\n.#.\n~~~\n", undefined],
      ["~~~.\n~~~\n", "~~~.\n"],
      ["2\n~~~\n~~~\n", "2\n"],
      ["```\n`.`\n```\n", "`"],
      ["a\n```\nb\n", undefined],
      ["```text\n~~~\n```\n", undefined, "~~~\n"],
      ["Output\n~~~\n2\n~~~\n", "2\n", "2\n"],
      ["~~~\nYES\n~~~\n", "NO\n", "YES\n"],
      ["```\n...\n```\n", "", undefined, "1 3\n.`.\n"],
      ["```\n```\n", "", undefined, "`\n"],
      ["```\n###\n```\n", "", "###\n"],
      ["~~~\n#.\n~~~\n", ""],
      ["~~~\n7\n", ""],
      ["~~~\n7\n~~~\n", "", undefined, "~\n"],
      ["```\nYES\n```\n", "", "YES\n"],
      ["~~~\n7\n~~~\n", "", "7\n"],
      ["``` text\nYES\n```\n", "", "YES\n"],
      ["~~~\n###\n~~~\n", "", "~~~\n###\n~~~\n"],
      ["```\n.`.\n```\n", "", "```\n.`.\n```\n"],
    ]
  ) assert.equal(savedAnswers(new TextEncoder().encode(saved), like, input), expected);
});

Deno.test("a word that a key of the problem file would let pass names that key", () => {
  assert.match(difference("32.0", "32.000000")!, /unless the problem has a tolerance/);
  assert.match(difference("0.333333", "0.3333333333")!, /unless the problem has a tolerance/);
  assert.match(difference("YES", "Yes")!, /unless the problem has ignore-case/);
  for (const [right, word] of [["1000", "1001"], ["1.5", "2.5"], ["YES", "NO"]]) {
    assert.equal(difference(right, word), `word 1: expected ${right}, got ${word}`);
  }
});
