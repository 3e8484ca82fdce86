import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { InputError } from "@gridproof/grid-core";
import { boardsIn, Random } from "@gridproof/grid-core/kit";
import { validate } from "../format/mod.ts";
import { PROBLEMS } from "./testing.ts";

function faultOf(read: () => unknown) {
  try {
    read();
  } catch (error) {
    assert.ok(error instanceof InputError);
    return error.message;
  }
}

for (const { name, solver, format, families } of PROBLEMS) {
  Deno.test(`${name}: --strict takes just the inputs that its problem file does`, () => {
    const random = new Random(4);
    const small = families!.filter(({ kind }) => kind !== "bulk" && kind !== "extreme");
    let refused = 0;
    for (let at = 0; at < 1500; at++) {
      const text = small[at % small.length].text(random, random.between(2, 4));
      const { index, 0: part } = random.pick([
        ...text.matchAll(/\d+/g),
        ...text.matchAll(/\D/g).take(9),
      ]);
      const other = random.pick([..."011223.#*X\n", ""]);
      const changed = text.slice(0, index) + other + text.slice(index + part.length);
      const fault = faultOf(() => validate(format, Buffer.from(changed)));
      const strict = faultOf(() => [...boardsIn(solver, changed, { strict: true })]);
      assert.equal(!strict, !fault, changed);
      refused += +!!fault;
    }
    assert.ok(refused > 500 && refused < 1450, `${refused}`);
  });
}

Deno.test("a built-in problem's messages have its own words for cells, symbols and repeats", () => {
  const [, { format }] = PROBLEMS;
  for (
    const [text, message] of [
      [
        "1 3\n*..\n1\n1 1 1 2\n",
        "line 4, column 1: expected the mouse on a free cell in pair 1, found the cheese at (1, 1)",
      ],
      [
        "1 3\n*..\n1\n1 2 1 2\n",
        "line 4, column 5: expected the cat and the mouse apart in pair 1, found both at (1, 2)",
      ],
      [
        "1 2\n**\n",
        'line 2, column 2: expected one cheese "*", found one at (1, 1) and another at (1, 2)',
      ],
    ]
  ) assert.equal(faultOf(() => validate(format, Buffer.from(text))), message);
});
