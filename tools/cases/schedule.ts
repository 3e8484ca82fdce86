/** Drives a search, in the order that finds a small failure first. */
import { printed } from "../problem/compare.ts";
import type { Run } from "../run/process/runner.ts";
import { type Case, eachInputOnce, isGiven, type Recipe } from "./case.ts";
import type { Deadlines } from "./deadlines.ts";
import type { Mix, Search } from "./search.ts";

export interface Schedule {
  /** Cases that have passed already. The search starts from them, and does not repeat them. */
  known?: Case[];
  /** The fixed cases or the user's own, which the search starts from too, and those at the limits. */
  quick?: Recipe[];
  atLimits?: Recipe[];
  /** So many valid cases come before those at the limits. It is read after the `quick` ones. */
  floor?: number;
  /** How many cases the search makes, whatever time they take. */
  count?: number;
  /** A second search, of cases that even a slow program can afford. A count below the floor leaves it out. */
  tiny?: Search;
  /** These leave cases out. The seed and `countToRepeat` still bring every case that was run. */
  deadlines?: Deadlines;
  /** How many of its cases are grown to full size at the end. */
  grown?: number;
}

/** How far a search has come. */
export interface Progress {
  /** Whether it ran out of new inputs. */
  isExhausted?: boolean;
  /** The `--count` that brings the latest case again, if the clock had a say in it. */
  countToRepeat?: number;
}

/** The floor's cases are small at first, so that no TLE on a middle size hides a WA on a few cells. */
const SMALL_SHARE = 0.8;
/** How many tiny cases there are, for each case of the floor. */
const TINY_SHARE = 0.4;
/** The search makes up to so many times the floor, where the validator refuses some. */
const MAX_TRIES_PER_CASE = 4;
/** With no count, the search ends after so many seconds or cases. */
const USUAL = { seconds: 8, count: 5000 };
/** The search is asked for so many cases ahead of the answers, on any number of cores alike. */
const AHEAD = 32;

/**
 * Gives what `attempt` makes of each case. That must work as `inOrder` does. The search is told of a
 * case when the caller asks for the next, so a caller stops at a case that has not passed.
 */
export async function* searching<Tried extends { case: Case; run?: Run }>(
  search: Search,
  schedule: Schedule,
  attempt: (recipes: Iterable<Recipe>, atOnce?: number) => AsyncIterable<Tried>,
  progress: Progress = {},
): AsyncGenerator<Tried> {
  const { known = [], quick = [], atLimits = [], count, grown = 0, deadlines, tiny } = schedule;
  const most = count ?? USUAL.count;
  const once = eachInputOnce(known);
  const inTime = (recipe: Recipe): Recipe => deadlines?.inTime(once(recipe)) ?? once(recipe);

  async function* fixed(recipes: Recipe[]): AsyncGenerator<Tried> {
    for await (const tried of attempt(recipes.values().map(inTime))) {
      yield tried;
      deadlines?.tell(tried.case, tried.run);
    }
  }

  /** `isWanted` is given the number of cases that are not known to be refused. */
  function* asked(mix: Mix, isWanted: (valid: number) => boolean): Generator<Recipe> {
    const refused = search.made - search.told;
    progress.isExhausted = false;
    while (search.made < most && isWanted(search.made - refused)) {
      const recipe = search.ask(mix);
      if (!recipe) return void (progress.isExhausted = true);
      yield mix === "all" ? once(recipe) : inTime(recipe);
    }
  }

  /** A round's last answers may open new inputs, or show that cases were refused, so another follows. */
  async function* stage(mix: Mix, isWanted: (valid: number) => boolean): AsyncGenerator<Tried> {
    for (let before = -1; search.made > before;) {
      before = search.made;
      yield* telling(search, attempt(asked(mix, isWanted), AHEAD));
    }
  }

  /** Not `once`: which inputs have been seen depends on the clock, and a count must bring these again. */
  function* tinyCases(tiny: Search): Generator<Recipe> {
    while (tiny.made < TINY_SHARE * floor) {
      const recipe = tiny.ask("small");
      if (!recipe) return;
      yield deadlines?.inTime(recipe, "tiny") ?? recipe;
    }
  }

  // Later cases would depend on the answers of those that were left out, so no count would bring them.
  const isCutShort = (): boolean => !!(deadlines?.leftOut.small ?? deadlines?.leftOut.search);
  const isUnder = (cases: number) => (valid: number): boolean =>
    valid < cases && search.made < MAX_TRIES_PER_CASE * cases && !isCutShort();
  for (const one of known) search.tell(one, one.expected);
  for await (const tried of telling(search, fixed(quick))) {
    yield tried;
    if (isGiven(tried.case)) tiny?.tell(tried.case, tried.case.expected);
  }
  const { floor: wished = 0 } = schedule;
  const floor = Math.min(most, wished);
  const began = performance.now();
  progress.countToRepeat = most;
  yield* stage("small", isUnder(SMALL_SHARE * floor));
  yield* stage("middle", isUnder(Math.round(search.told + (1 - SMALL_SHARE) * floor)));
  if (isCutShort()) {
    progress.countToRepeat = Math.max(floor, search.made);
    deadlines!.leftOut.search = Math.max(1, floor - search.told);
  }
  if (tiny && floor === wished && !progress.isExhausted) {
    yield* telling(tiny, attempt(tinyCases(tiny), AHEAD));
  }
  const left = count === undefined ? 1000 * USUAL.seconds - (performance.now() - began) : Infinity;
  yield* fixed(atLimits);
  if (isCutShort()) return void (deadlines!.leftOut.grown = search.grown(grown).length);
  const spare = deadlines?.secondsLeft("fullSize") ?? Infinity;
  const end = performance.now() + Math.min(left, 1000 * spare);
  yield* stage("all", () => search.made < floor || performance.now() < end);
  if (!progress.isExhausted) progress.countToRepeat = search.made;
  yield* fixed(search.grown(grown));
}

async function* telling<Tried extends { case: Case; run?: Run }>(
  search: Search,
  all: AsyncIterable<Tried>,
): AsyncGenerator<Tried> {
  for await (const tried of all) {
    yield tried;
    // Where the reference is too slow, the program's own answer is a fair guess.
    search.tell(tried.case, tried.case.expected ?? (tried.run && printed(tried.run.stdout)));
  }
}
