import { count } from "@gridproof/grid-core/kit";
import { keyOf } from "../cases/case.ts";
import type { Context } from "../cases/context.ts";
import { ifFitting } from "../cases/make.ts";
import { EDITS, validate } from "../format/mod.ts";
import { showProgress } from "../output.ts";
import { CheckerFault } from "../problem/file/checker.ts";
import { bytesOf, fitsInMemory, unlessInvalid } from "../problem/input.ts";
import type { Test } from "../problem/problem.ts";
import { answeredAnew, confirmed, judgeCase } from "./results.ts";
import type { Result, Trial } from "./trial.ts";
import { settled } from "./twins.ts";

interface Candidate {
  at: number;
  key: string;
  test: Test;
}

/** An input of this size that has not halved for so long fails because of its size. */
const HOPELESS = { bytes: 20_000, seconds: 4 };

/** Finds a smaller input with the same verdict. Of a pair, the reference may then say which is wrong. */
export async function shrink(
  context: Context,
  trial: Trial,
  first: Result,
  seconds: number,
): Promise<Result> {
  const [{ pool }, { screen, program }, { verdict }] = [context, trial, first.ruling];
  const deadline = performance.now() + 1000 * seconds;
  let failure = first;
  if (seconds > 0 && (verdict === "WA" || verdict === "RE") && fitsInMemory(first.case.input)) {
    // A mistake that forked runs do not show could not be shrunk by them.
    if (screen && program.forkable) {
      await pool.use((runner) => judgeCase(context, trial, first.case, screen.comparing(runner)));
    }
    failure = await smallest(context, trial, first, deadline).finally(() => showProgress(""));
  }
  if (screen && failure !== first) {
    const again = await confirmed(context, trial, failure, true);
    if (again?.ruling.verdict !== verdict) {
      const left = (deadline - performance.now()) / 1000;
      return shrink(context, { ...trial, screen: undefined }, first, left);
    }
    failure = again;
  }
  return failure.ruling.twin ? pool.use((runner) => settled(context, failure, runner)) : failure;
}

/**
 * Keeps each edit after which the verdict is the same, until none does or the time is up. No input
 * is tried twice and none is longer than the last, so this ends.
 */
async function smallest(
  context: Context,
  trial: Trial,
  first: Result,
  deadline: number,
): Promise<Result> {
  const [{ problem: { format }, pool }, { ruling }] = [context, first];
  let best = first;
  let data = unlessInvalid(() => validate(format, first.case.input));
  if (!data) return first;

  // A command shares its folder with its other runs.
  const atOnce = trial.program.folder ? 1 : pool.size;
  let halved = { at: performance.now(), bytes: first.case.input.length };
  const isLate = (): boolean =>
    performance.now() > deadline || best.case.input.length > HOPELESS.bytes &&
      performance.now() > halved.at + 1000 * HOPELESS.seconds;
  const tried = new Set([keyOf(first.case.input)]);

  const retry = ({ test }: Candidate): Promise<Result | undefined> =>
    pool.use(async (ordinary) => {
      const runner = trial.screen?.forking(ordinary) ?? ordinary;
      const smaller = { case: { ...first.case, ...test }, ruling };
      const one = await answeredAnew(context, smaller, runner, "hurried");
      return one && judgeCase(context, trial, one, runner, { turn: ruling.twin?.turn });
      // The verdict stands, even if a smaller input would have none.
    }).catch((error) => error instanceof CheckerFault ? undefined : Promise.reject(error));

  /** The new, valid inputs of a list of edits, from its edit `first` on. */
  function* candidates(edits: typeof EDITS[number], first: number): Generator<Candidate> {
    let at = first;
    for (const edit of edits(format, data!).drop(first)) {
      if (isLate()) return;
      const edited = edit();
      const input = edited && bytesOf(format, edited);
      const key = input && input.length <= best.case.input.length && keyOf(input);
      const test = key && !tried.has(key) && ifFitting(context, input);
      if (test) yield { at, key, test };
      at++;
    }
  }

  /** Goes once through a list that is made anew after each success, without starting over. */
  const sweep = async (edits: typeof EDITS[number]): Promise<void> => {
    for (let list = candidates(edits, 0), batch; (batch = nextOf(list, atOnce)).length > 0;) {
      const results = await Promise.allSettled(batch.map(retry));
      // Only what a single runner would have tried counts, so the outcome is the same with any number.
      for (const [place, result] of results.entries()) {
        if (result.status === "rejected") throw result.reason;
        const { at, key, test: { input } } = batch[place];
        tried.add(key);
        if (result.value?.ruling.verdict !== ruling.verdict) continue;
        [best, data] = [result.value, validate(format, input)];
        if (2 * input.length <= halved.bytes) {
          halved = { at: performance.now(), bytes: input.length };
        }
        showProgress(`shrinking: ${count(input.length, "byte")}`);
        list = candidates(edits, at);
        break;
      }
    }
  };

  // Cutting pays best, so each success goes back to it before anything that would make it harder.
  for (let kind = 0; kind < EDITS.length;) {
    const before = best;
    await sweep(EDITS[kind]);
    kind = best === before ? kind + 1 : 0;
  }
  const shrunk = isLate() ? "partly" : "fully";
  return best === first ? first : { ...best, case: { ...best.case, shrunk } };
}

/** The next few items. Unlike `take`, this leaves the iterator open. */
function nextOf<Item>(items: Iterator<Item>, length: number): Item[] {
  return Array.from({ length }, () => items.next()).flatMap(({ done, value }) =>
    done ? [] : [value]
  );
}
