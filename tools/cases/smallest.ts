/** Makes an input smaller for as long as it keeps some property. */
import { count } from "@gridproof/grid-core/kit";
import { EDITS, validate } from "../format/mod.ts";
import { showProgress } from "../output.ts";
import { CheckerFault } from "../problem/file/checker.ts";
import { bytesOf, fitsInMemory, unlessInvalid } from "../problem/input.ts";
import type { Test } from "../problem/problem.ts";
import type { Runner } from "../run/process/runner.ts";
import { keyOf } from "./case.ts";
import type { Context } from "./context.ts";
import { ifFitting } from "./make.ts";

/** An input of this size that has not halved for so long fails because of its size. */
const HOPELESS = { bytes: 20_000, seconds: 4 };

/**
 * Keeps each edit for which `attempt` finds something, until none does or the time is up, and gives
 * the last find. No input is tried twice and none is longer than the last, so this ends.
 */
export async function smallest<Find>(
  context: Context,
  input: Uint8Array,
  attempt: (test: Test, runner: Runner) => Promise<Find | undefined>,
  { seconds, atOnce = context.pool.size }: { seconds: number; atOnce?: number },
): Promise<{ find?: Find; isLate?: boolean }> {
  const { problem: { format }, pool } = context;
  let data = fitsInMemory(input) ? unlessInvalid(() => validate(format, input)) : undefined;
  if (!data) return {};
  let find: Find | undefined;
  const began = performance.now();
  let halved = { at: began, bytes: input.length };
  const isLate = (): boolean =>
    performance.now() > began + 1000 * seconds ||
    input.length > HOPELESS.bytes && performance.now() > halved.at + 1000 * HOPELESS.seconds;
  const tried = new Set([keyOf(input)]);

  /** The new inputs of a list of edits that keep to the format, from its edit `first` on. */
  function* candidates(edits: typeof EDITS[number], first: number): Generator<[number, Test]> {
    let at = first;
    for (const edit of edits(format, data!).drop(first)) {
      if (isLate()) return;
      const edited = edit();
      const next = edited && bytesOf(format, edited);
      const isNew = next && next.length <= input.length && !tried.has(keyOf(next));
      const test = isNew && ifFitting(context, next);
      if (test) yield [at, test];
      at++;
    }
  }

  /** Goes once through a list that is made anew after each success, without starting over. */
  async function sweep(edits: typeof EDITS[number]): Promise<void> {
    for (let list = candidates(edits, 0), batch; (batch = nextOf(list, atOnce)).length > 0;) {
      const attempts = await Promise.allSettled(
        batch.map(([, test]) => pool.use((runner) => attempt(test, runner))),
      );
      // Only what a single runner would have tried counts, so the outcome is the same with any number.
      for (const [place, outcome] of attempts.entries()) {
        const [at, test] = batch[place];
        tried.add(keyOf(test.input));
        // The first failure stands, even if a smaller input would have no verdict.
        if (outcome.status === "rejected" && outcome.reason instanceof CheckerFault) continue;
        if (outcome.status === "rejected") throw outcome.reason;
        if (!outcome.value) continue;
        [find, input, data] = [outcome.value, test.input, validate(format, test.input)];
        if (2 * input.length <= halved.bytes) {
          halved = { at: performance.now(), bytes: input.length };
        }
        showProgress(`shrinking: ${count(input.length, "byte")}`);
        list = candidates(edits, at);
        break;
      }
    }
  }

  // Cutting pays best, so each success goes back to it before anything that would make it harder.
  for (let kind = 0; kind < EDITS.length;) {
    const before = find;
    await sweep(EDITS[kind]);
    kind = find === before ? kind + 1 : 0;
  }
  showProgress("");
  return { find, isLate: isLate() };
}

/** The next few items. Unlike `take`, this leaves the iterator open. */
function nextOf<Item>(items: Iterator<Item>, length: number): Item[] {
  return Array.from({ length }, () => items.next())
    .flatMap(({ done, value }) => done ? [] : [value]);
}
