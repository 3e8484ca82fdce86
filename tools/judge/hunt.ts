/** Hunts for a large case that a program fails. The clock has a say in it, so no score may come from it. */
import type { Recipe } from "../cases/case.ts";
import type { Context } from "../cases/context.ts";
import type { Deadlines } from "../cases/deadlines.ts";
import { Hunt, type Measured, recipeOf } from "../cases/hunt.ts";
import { ifValid } from "../cases/make.ts";
import { TURNED } from "../cases/symmetry.ts";
import { exponentFor, hasBoard, turned, type TurnName, validate } from "../format/mod.ts";
import { showProgress } from "../output.ts";
import { printed } from "../problem/compare.ts";
import { bytesOf, fitsInMemory } from "../problem/input.ts";
import { timeOf } from "../run/limits.ts";
import { FLOOR, judgeCase, results } from "./results.ts";
import { hasFailed, type Result, type Trial } from "./trial.ts";

/** After these, the hunt starts no further probe, no simpler form of one, and no further full-size case. */
const SECONDS = { probes: 4.5, simpler: 6, all: 7.5 };
/** A probe is about so long, or takes so long, whichever is less. It is never below a power of full size. */
const PROBE = { bytes: 100_000, seconds: 0.1, leastExponent: 0.6 };
const MAX_PROBES = 300;
const AHEAD = 4;
/** A user who asks the search for fewer cases than it would ever make wants a quick run, with no hunt. */
const LEAST_COUNT = FLOOR.ordinary;
/** The reference may spend so long on probes. After that the hunt goes by the program's answers. */
const REFERENCE_SECONDS = 1.5;
/** A pick does not matter if a probe keeps this share of its time without it. */
const AS_SLOW = 0.75;
/** The slowest case is worth turning if it has taken this share of the limit. */
const WORTH_TURNING = 0.1;
const TURN_ORDER: TurnName[] = ["transpose", "half-turn", "mirror", "flip"];
/** Other work on the machine is taken to make a program's CPU time at most this many times as long. */
const LOAD_FACTOR = 2;

/**
 * Gives the results of its full-size cases, or of a probe that fails, at which the caller stops.
 * `slowest` is of the cases that have passed.
 */
export async function* huntResults(
  context: Context,
  trial: Trial,
  { seed, count = Infinity, deadlines }: { seed: number; count?: number; deadlines?: Deadlines },
  slowest: Result,
): AsyncGenerator<Result> {
  if (count < LEAST_COUNT) return;
  const { format } = context.problem;
  const began = performance.now();
  const share = Math.min(1, (deadlines?.secondsLeft("hunt") ?? Infinity) / SECONDS.all);
  const isPast = (seconds: number): boolean => performance.now() > began + 1000 * share * seconds;
  const affordable = slowest.case.input.length * PROBE.seconds / timeOf(slowest.run);
  const exponent = Math.max(
    PROBE.leastExponent,
    exponentFor(format, Math.min(PROBE.bytes, affordable || Infinity)),
  );
  const hunt = new Hunt(context, seed, Math.min(1, exponent), slowest.case.family);
  let referenceSeconds = 0;

  /** Returns the measures of the last. */
  async function* probing(
    recipes: IteratorObject<Recipe>,
  ): AsyncGenerator<Result, Measured | undefined> {
    let last: Measured | undefined;
    const cases = recipes.map((one) => ({
      ...one,
      hasAnswers: referenceSeconds > REFERENCE_SECONDS,
    }));
    for await (const first of results(context, trial, cases, AHEAD)) {
      const result = await unlessBusy(context, trial, first);
      const { case: one, run } = result;
      if (hasFailed(result)) yield { ...result, case: { ...one, group: "hunt" } };
      showProgress(`hunting: ${one.name}`);
      referenceSeconds += one.referenceSeconds ?? 0;
      last = hunt.tell(one, one.expected ?? printed(run.stdout), run);
    }
    return last;
  }

  function* inTime(): Generator<Recipe> {
    for (const probe of hunt.probes(MAX_PROBES)) {
      yield probe;
      if (isPast(SECONDS.probes)) return;
    }
  }
  yield* probing(inTime());

  // The picks that do not matter go, so that the report names only those that do.
  const [slow, unusual] = [hunt.by("seconds"), hunt.unusual(3)];
  let simplest = slow[0];
  for (const [at, pick] of simplest?.picks.entries() ?? []) {
    if (!pick || isPast(SECONDS.simpler)) continue;
    const simpler = yield* probing(
      [hunt.ask({ ...simplest, picks: simplest.picks.with(at, undefined) })].values(),
    );
    if (simpler && simpler.seconds >= AS_SLOW * slow[0].seconds) simplest = simpler;
  }

  function* finalists(): Generator<Recipe> {
    const ranked = [simplest, unusual[0], slow[0], hunt.by("mebibytes")[0], slow[1], ...unusual];
    const probes = [...new Set(ranked)].filter(Boolean);
    for (let at = 0; at < Math.max(probes.length, TURN_ORDER.length); at++) {
      if (probes[at]) yield recipeOf(context, probes[at], at + 1);
      const { case: one, run } = slowest;
      const isWorthTurning = hasBoard(format) && timeOf(run) > WORTH_TURNING * trial.limits.seconds;
      if (TURN_ORDER[at] && isWorthTurning && one.reach && fitsInMemory(one.input)) {
        yield turnOf(context, { ...one, make: () => Promise.resolve(one) }, TURN_ORDER[at]);
      }
    }
  }
  const cases = finalists().map((recipe, at): Recipe => ({
    ...recipe,
    // A slow program may have used up the time on the very probe that is to convict it.
    make: (runner) =>
      at > 0 && isPast(SECONDS.all) ? Promise.resolve(undefined) : recipe.make(runner),
  }));
  for await (const first of results(context, trial, cases, context.pool.size)) {
    const result = await unlessBusy(context, trial, first);
    yield result;
    if (timeOf(result.run) > timeOf(slowest.run)) slowest = result;
  }
}

function turnOf(context: Context, recipe: Recipe, turn: TurnName): Recipe {
  const { format } = context.problem;
  const { name, about, scaled } = recipe;
  return {
    group: "hunt",
    name: `${name}, ${TURNED[turn]}`,
    about,
    scaled: scaled && ((exponent) => turnOf(context, scaled(exponent), turn)),
    async make(runner) {
      const test = await recipe.make(runner);
      const data = test && turned(format, validate(format, test.input), turn);
      return data && ifValid(context, bytesOf(format, data), runner);
    },
  };
}

/**
 * A hunt picks the slowest of many runs, so its TLE must come again, in ordinary runs with nothing
 * beside them: once by a wide margin, or twice while the machine is not busy.
 */
function unlessBusy(context: Context, trial: Trial, first: Result): Promise<Result> | Result {
  if (first.ruling.verdict !== "TLE") return first;
  const { seconds, mebibytes } = trial.limits;
  const lenient = { ...trial, limits: { mebibytes, seconds: LOAD_FACTOR * seconds } };
  return context.pool.use(async (runner) => {
    for (let tries = 1;; tries++) {
      const again = await judgeCase(context, lenient, first.case, runner);
      if (hasFailed(again)) {
        return again.ruling.verdict === "TLE" ? { ...again, ruling: first.ruling } : again;
      }
      const hasWaited = again.run.seconds > 1.2 * timeOf(again.run);
      if (timeOf(again.run) <= seconds || hasWaited) return again;
      if (tries === 2) return { ...again, ruling: first.ruling };
    }
  }, { alone: true });
}
