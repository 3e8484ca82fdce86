import type { Pool } from "./pool.ts";
import type { Runner } from "./runner.ts";

/**
 * Works on several items at once, and gives the outputs in order. It takes an item only when the
 * caller has dealt with the one that is `atOnce` places earlier. Leaving early stops the rest.
 */
export async function* inOrder<Item, Output>(
  pool: Pool,
  items: Iterable<Item>,
  work: (item: Item, runner: Runner) => Promise<Output | undefined>,
  atOnce: number | (() => number) = 2 * pool.size,
  isLight = false,
): AsyncGenerator<Output> {
  const left = new AbortController();
  const signal = pool.signal ? AbortSignal.any([pool.signal, left.signal]) : left.signal;
  const running: Promise<Output | undefined>[] = [];
  async function* drain(keep: number): AsyncGenerator<Output> {
    while (running.length > keep) {
      const output = await running.shift();
      if (output !== undefined) yield output;
    }
  }
  try {
    for (const item of items) {
      running.push(pool.use((runner) => work(item, runner), { signal, isLight }));
      // A fault is thrown in its turn, so that it is the same on every run.
      running.at(-1)!.catch(() => {});
      yield* drain((typeof atOnce === "number" ? atOnce : atOnce()) - 1);
    }
    yield* drain(0);
  } finally {
    left.abort();
    await Promise.allSettled(running);
  }
}

/** Like `Promise.all`, but it lets all the work end, and then throws the first fault in the list. */
export async function allEnded<Work extends unknown[] | []>(
  work: Work,
): Promise<{ [At in keyof Work]: Awaited<Work[At]> }> {
  await Promise.allSettled(work);
  // All have ended, so this meets their faults in the order of the list.
  return Promise.all(work);
}
