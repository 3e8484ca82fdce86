/** Hunts for a large case that a program fails. The clock has a say in it, so no score may come from it. */
import type { Recipe } from "../cases/case.ts";
import type { Context } from "../cases/context.ts";
import { Hunt, type Probe, recipeOf } from "../cases/hunt.ts";
import { ifValid } from "../cases/make.ts";
import { TURNED } from "../cases/symmetry.ts";
import { exponentFor, hasBoard, turned, type TurnName, validate } from "../format/mod.ts";
import { showProgress } from "../output.ts";
import { printed } from "../problem/compare.ts";
import { bytesOf, fitsInMemory } from "../problem/input.ts";
import { timeOf } from "../run/limits.ts";
import { judgeCase, results } from "./results.ts";
import { hasFailed, type Result, type Trial } from "./trial.ts";

/** No probe starts after the first, and no full-size case after the second. */
const SECONDS = { probes: 4.5, all: 7.5 };
/** A probe is about so long, or takes so long, whichever is less. It is never below a power of full size. */
const PROBE = { bytes: 100_000, seconds: 0.1, leastExponent: 0.6 };
const MAX_PROBES = 300;
/** Where the search's `count` is given, it says how thorough the hunt is too. */
const SMALL_CASES_PER = { probe: 16, fullSize: 400 };
/** The reference may spend so long on probes. After that the hunt goes by the program's answers. */
const REFERENCE_SECONDS = 1.5;
/** The slowest case is worth turning if it has taken this share of the limit. */
const WORTH_TURNING = 0.1;
/** Other work on the machine is taken to make a program's CPU time at most this many times as long. */
const LOAD_FACTOR = 2;

/** Gives the results of its full-size cases, and of a probe that fails. `slowest` is of those that have passed. */
export async function* huntResults(
  context: Context,
  trial: Trial,
  { seed, count = Infinity }: { seed: number; count?: number },
  slowest: Result,
): AsyncGenerator<Result> {
  const { format } = context.problem;
  const began = performance.now();
  const isPast = (seconds: number): boolean => performance.now() > began + 1000 * seconds;
  const affordable = slowest.case.input.length * PROBE.seconds / timeOf(slowest.run);
  const exponent = exponentFor(format, Math.min(PROBE.bytes, affordable));
  const hunt = new Hunt(
    context,
    seed,
    Math.min(1, Math.max(PROBE.leastExponent, exponent)),
    slowest.case.family,
  );
  let referenceSeconds = 0;

  function* probes(): Generator<Recipe> {
    for (
      const probe of hunt.probes(Math.min(MAX_PROBES, Math.floor(count / SMALL_CASES_PER.probe)))
    ) {
      if (isPast(SECONDS.probes)) return;
      showProgress(`hunting: ${probe.name}`);
      yield { ...probe, hasAnswers: referenceSeconds > REFERENCE_SECONDS };
    }
  }
  for await (const first of results(context, trial, probes(), 4)) {
    const result = await unlessBusy(context, trial, first), { case: one, run } = result;
    if (hasFailed(result)) return yield { ...result, case: { ...one, group: "hunt" } };
    referenceSeconds += one.referenceSeconds ?? 0;
    hunt.tell(one, one.expected ?? printed(run.stdout), run);
  }

  const turn = (name: TurnName): Recipe[] => {
    const { case: one, run } = slowest;
    const isWorth = hasBoard(format) && timeOf(run) > WORTH_TURNING * trial.limits.seconds;
    return isWorth && one.reach && fitsInMemory(one.input)
      ? [turnOf(context, { ...one, make: () => Promise.resolve(one) }, name)]
      : [];
  };
  function* finalists(): Generator<Recipe> {
    const [slow, unusual] = [hunt.by("seconds"), hunt.unusual(3)];
    const ranked = [
      slow[0],
      unusual[0],
      slow[1],
      hunt.by("mebibytes")[0],
      unusual[1],
      slow[2],
      unusual[2],
    ];
    const turns: TurnName[] = ["transpose", "half-turn", "mirror", "flip"];
    for (const [at, probe] of [...new Set<Probe | undefined>(ranked)].entries()) {
      if (probe) yield recipeOf(context, probe, at + 1);
      if (at > 0 && turns[at - 1]) yield* turn(turns[at - 1]);
    }
  }
  const inTime = finalists().take(count / SMALL_CASES_PER.fullSize).map((recipe): Recipe => ({
    ...recipe,
    make: (runner) => isPast(SECONDS.all) ? Promise.resolve(undefined) : recipe.make(runner),
  }));
  for await (const first of results(context, trial, inTime, context.pool.size)) {
    const result = await unlessBusy(context, trial, first);
    yield result;
    if (timeOf(result.run) > timeOf(slowest.run)) slowest = result;
  }
}

function turnOf(context: Context, recipe: Recipe, turn: TurnName): Recipe {
  const [{ format }, { name, about, look = about, scaled }] = [context.problem, recipe];
  return {
    group: "hunt",
    name: `${name}, ${TURNED[turn]}`,
    about: look,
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
