import assert from "node:assert/strict";
import { once } from "./once.ts";

Deno.test("work that was cut short is done again, and then its result is kept", async () => {
  let calls = 0;
  const work = once((signal: AbortSignal) =>
    Promise.resolve(++calls).finally(() => signal.throwIfAborted())
  );
  await assert.rejects(work(AbortSignal.abort()), /aborted/);
  const { signal } = new AbortController();
  assert.deepEqual([await work(signal), await work(signal)], [2, 2]);
});
