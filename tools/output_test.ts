import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { countdown } from "./output.ts";

Deno.test("a log gets the oldest countdown's time left, now and then", () => {
  using stack = new DisposableStack();
  let [seconds, log] = [0, ""];
  const standIns = [
    [performance, { now: () => 1000 * seconds }],
    [Deno.stderr, {
      isTerminal: () => false,
      writeSync: (bytes: Uint8Array) => (log += Buffer.from(bytes), bytes.length),
    }],
  ];
  for (const [real, standIn] of standIns) {
    Object.assign(real, standIn);
    stack.defer(() => Object.keys(standIn).forEach((key) => Reflect.deleteProperty(real, key)));
  }
  using ana = countdown("ana", 1000);
  using bob = countdown("bob", 1000);
  for (const [at, done] of [[10, 50], [40, 200], [50, 250], [80, 850]]) {
    seconds = at;
    for (const student of [bob, ana]) student.show(done);
  }
  assert.deepEqual(log.trim().split("\n"), [
    "gridproof: ana: 200 of 1000 cases, about 3 min left",
    "gridproof: ana: 850 of 1000 cases, about 8 s left",
  ]);
});
