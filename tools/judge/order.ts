/** The cases of a run that searches, in the order that finds a small failure first. */
import { eachInputOnce, type Recipe } from "../cases/case.ts";
import type { Search } from "../cases/search.ts";

export interface Plan {
  lastFailure: Recipe[];
  /** The fixed cases or the user's own, which the search starts from, and those at the limits. */
  quick: Recipe[];
  atLimits: Recipe[];
  /** Whether all programs get forked runs, and so are many times quicker on small cases. */
  isForked: boolean;
  /** How many cases the search makes, whatever time they take. */
  count?: number;
}

/** So many cases come before any full-size one, however long they take. */
const FLOOR = { forked: 1250, ordinary: 250 };
/** They are small at first, so that no TLE on a middle size hides a WA on a few cells. */
const SMALL_SHARE = 0.8;
/** It makes up to so many times the floor, where the validator refuses some. */
const MAX_TRIES_PER_CASE = 4;
/** With no count, the search ends after so many seconds or cases. */
const USUAL = { seconds: 8, count: 5000 };
const GROWN_CASES = 6;

export function* inOrder(search: Search, plan: Plan): Generator<Recipe> {
  // It stands apart, so that a seed repeats a run whether or not it has left a failure.
  yield* plan.lastFailure;
  yield* eachInputOnce(searching(search, plan));
}

function* searching(
  search: Search,
  { quick, atLimits, isForked, count }: Plan,
): Generator<Recipe> {
  const most = count ?? USUAL.count;
  const floor = Math.min(most, FLOOR[isForked ? "forked" : "ordinary"]);
  const isUnder = (cases: number) => (): boolean =>
    search.valid < cases && search.made < Math.min(most, MAX_TRIES_PER_CASE * cases);
  yield* search.adopting(quick);
  const began = performance.now();
  yield* search.cases(isUnder(SMALL_SHARE * floor), "small");
  const middle = search.valid + (1 - SMALL_SHARE) * floor;
  yield* search.cases(isUnder(Math.round(middle)), "middle");
  const left = count === undefined ? 1000 * USUAL.seconds - (performance.now() - began) : Infinity;
  yield* atLimits;
  const deadline = performance.now() + left;
  const hasTime = (): boolean => search.made < floor || performance.now() < deadline;
  yield* search.cases(() => search.made < most && hasTime())
    .map((recipe) => ({ ...recipe, countToRepeat: most }));
  const countToRepeat = search.isExhausted ? most : search.made;
  yield* search.grown(GROWN_CASES).map((recipe) => ({ ...recipe, countToRepeat }));
}
