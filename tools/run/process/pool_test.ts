import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { setTimeout } from "node:timers/promises";
import { Pool } from "./pool.ts";

Deno.test("only light work shares a core, and only if the user has not set the number of jobs", async () => {
  const mostAtOnce = async (jobs: number | undefined, isLight: boolean) => {
    using pool = new Pool(jobs);
    let [now, most] = [0, 0];
    const work = async () => {
      most = Math.max(most, ++now);
      await setTimeout(1);
      now--;
    };
    await Promise.all(Array.from({ length: 3 * pool.size }, () => pool.use(work, { isLight })));
    return most;
  };
  const cores = availableParallelism();
  assert.deepEqual(
    [
      await mostAtOnce(undefined, false),
      await mostAtOnce(undefined, true),
      await mostAtOnce(3, true),
    ],
    [cores, 2 * cores, 3],
  );
});

Deno.test("work that is done alone has no other beside it", async () => {
  using pool = new Pool();
  let others = 0;
  const light = async () => {
    others++;
    await setTimeout(1);
    others--;
  };
  const work = [pool.use(light, { isLight: true }), pool.use(() => others, { alone: true })];
  assert.equal((await Promise.all(work))[1], 0);
});
