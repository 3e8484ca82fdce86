import { nextOf } from "../batches.ts";
import { keyOf } from "../cases/case.ts";
import { EDITS, fits, validate } from "../format/mod.ts";
import { bytesOf, fitsInMemory, unlessInvalid } from "../problem/input.ts";
import { CheckerFault, type Problem } from "../problem/problem.ts";
import type { Pool } from "../run/process/pool.ts";
import { judgeCase, judgeInput, repeated, type Result, type Trial } from "./results.ts";
import { settled } from "./twins.ts";

export interface Failure extends Result {
  /** "no" also where no smaller input fails; "partly" where the time ran out. */
  shrunk: "no" | "partly" | "fully";
}

interface Shrinking {
  pool: Pool;
  seconds: number;
  signal?: AbortSignal;
  onProgress?(result: Result): void;
}

interface Candidate {
  at: number;
  key: string;
  input: Uint8Array;
}

/** An input of this size that has not halved for so long fails because of its size. */
const HOPELESS = { bytes: 20_000, seconds: 4 };

/** Finds a smaller input with the same verdict. Of a pair, the reference may then say which is wrong. */
export async function shrink(
  problem: Problem,
  trial: Trial,
  first: Result,
  shrinking: Shrinking,
): Promise<Failure> {
  const { pool, signal } = shrinking;
  const failure = await confirmedSmallest(problem, trial, first, shrinking);
  return failure.twin
    ? pool.use((runner) => settled(problem, failure, runner), { signal })
    : failure;
}

/** What forked runs find, ordinary ones must repeat. */
async function confirmedSmallest(
  problem: Problem,
  trial: Trial,
  first: Result,
  shrinking: Shrinking,
): Promise<Failure> {
  const { pool, seconds, signal } = shrinking;
  const isShrinkable = seconds > 0 && ["WA", "RE"].includes(first.verdict) &&
    fitsInMemory(first.input);
  if (!isShrinkable) return { ...first, shrunk: "no" };
  const { screen } = trial;
  const began = performance.now();
  if (screen) {
    // A mistake that forked runs do not show could not be shrunk by them.
    if (trial.program.forkable) {
      await pool.use((runner) => judgeCase(problem, trial, first, screen.comparing(runner)), {
        signal,
      });
    }
    const found = await smallest(problem, trial, first, shrinking);
    if (found.shrunk === "no") return found;
    const again = await pool.use((runner) => repeated(problem, trial, found, runner), { signal });
    if (again?.verdict === first.verdict) return { ...again, shrunk: found.shrunk };
  }
  const left = seconds - (performance.now() - began) / 1000;
  return smallest(problem, { ...trial, screen: undefined }, first, { ...shrinking, seconds: left });
}

/**
 * Keeps each edit after which the verdict is the same, until none does or the time is up. No input
 * is tried twice and none is longer than the last, so this ends.
 */
async function smallest(
  problem: Problem,
  trial: Trial,
  first: Result,
  { pool, seconds, signal, onProgress }: Shrinking,
): Promise<Failure> {
  const { format } = problem;
  let best = first;
  let data = unlessInvalid(() => validate(format, first.input));
  if (!data) return { ...first, shrunk: "no" };

  // A command shares its folder with its other runs.
  const atOnce = trial.program.folder ? 1 : pool.size;
  const began = performance.now();
  let halved = { at: began, bytes: first.input.length };
  const isLate = (): boolean =>
    performance.now() > began + 1000 * seconds ||
    best.input.length > HOPELESS.bytes && performance.now() > halved.at + 1000 * HOPELESS.seconds;
  const tried = new Set([keyOf(first.input)]);

  const retry = (input: Uint8Array): Promise<Result | undefined> =>
    pool.use(
      (runner) =>
        judgeInput(problem, trial, { ...first, input }, trial.screen?.forking(runner) ?? runner),
      { signal },
      // The verdict stands, even if a smaller input would have none.
    ).catch((error) => error instanceof CheckerFault ? undefined : Promise.reject(error));

  /** The new, valid inputs of a list of edits, from its edit `first` on. */
  function* candidates(edits: typeof EDITS[number], first: number): Generator<Candidate> {
    let at = first;
    for (const edit of edits(format, data!).drop(first)) {
      if (isLate()) return;
      const edited = edit();
      const input = edited && bytesOf(format, edited);
      const key = input && input.length <= best.input.length && keyOf(input);
      if (key && !tried.has(key) && fits(format, input)) yield { at, key, input };
      at++;
    }
  }

  /** Goes once through a list that is made anew after each success, without starting over. */
  const sweep = async (edits: typeof EDITS[number]): Promise<void> => {
    for (let list = candidates(edits, 0), batch; (batch = nextOf(list, atOnce)).length > 0;) {
      const results = await Promise.allSettled(batch.map(({ input }) => retry(input)));
      // Only what a single runner would have tried counts, so the outcome is the same with any number.
      for (const [place, result] of results.entries()) {
        if (result.status === "rejected") throw result.reason;
        const { at, key, input } = batch[place];
        tried.add(key);
        if (result.value?.verdict !== first.verdict) continue;
        [best, data] = [result.value, validate(format, input)];
        if (2 * input.length <= halved.bytes) {
          halved = { at: performance.now(), bytes: input.length };
        }
        onProgress?.(best);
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
  return { ...best, shrunk: best === first ? "no" : isLate() ? "partly" : "fully" };
}
