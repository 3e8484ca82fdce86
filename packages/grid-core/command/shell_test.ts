import assert from "node:assert/strict";
import type { Reader } from "../input/reader.ts";
import { sourceOf } from "../input/scanner.ts";
import { Shell } from "./shell.ts";

const doubler = {
  name: "double",
  *read(reader: Reader) {
    for (let left = reader.integer("T", 1, 9); left > 0; left--) yield reader.integer("x", 0, 99);
    reader.endInput();
  },
  solve: (x: number) => [2 * x],
};

/** Both streams go to one screen, a byte at a time. */
async function run(input: string, overrides = {}) {
  let screen = "";
  const write = ([byte]: Uint8Array) => (screen += String.fromCharCode(byte), 1);
  const read = sourceOf(new TextEncoder().encode(input));
  const shell = new Shell("double", {
    read,
    write,
    writeError: write,
    interactive: false,
    ...overrides,
  });
  return [await shell.run((reader) => shell.answer(doubler, reader)), screen];
}

Deno.test("answers before a fault are printed before its message", async () => {
  assert.deepEqual(await run("2 21 ?"), [
    2,
    '42\ndouble: error: line 1, column 6: expected x (a whole number from 0 to 99), found "?"\n',
  ]);
});

Deno.test("a person at a terminal gets a hint, and need not end the input", async () => {
  const typed = sourceOf(new TextEncoder().encode("1 4\n"));
  const read = (into: Uint8Array) => typed(into) || assert.fail("waited for more");
  assert.deepEqual(await run("", { read, interactive: true }), [
    0,
    "double: waiting for input; paste it here, or see --help\n8\n",
  ]);
});

Deno.test("a closed pipe ends the run quietly, and a full disk does not", async () => {
  const failing = (code: string) => ({
    write() {
      throw Object.assign(new Error("cannot write"), { code });
    },
  });
  assert.deepEqual(await run("1 4", failing("EPIPE")), [0, ""]);
  assert.deepEqual(await run("1 4", failing("ENOSPC")), [1, "double: error: cannot write\n"]);
});
