/** Shares out a run's time, so that slow programs get a verdict soon, and from cases of every size. */
import { timeOf } from "../run/limits.ts";
import type { Run } from "../run/process/runner.ts";
import { type Case, GROUPS, type Recipe } from "./case.ts";

/** What a report calls each thing that may be left out. */
export const PARTS = { ...GROUPS, tiny: "tiny cases", answers: "answers at full size" };

type Group = keyof typeof PARTS;

/** How many of each came too late. The whole hunt counts as one. */
export type LeftOut = Partial<Record<Group, number>>;

/**
 * A group starts no case later than so many seconds into the run, unless it has had less than its
 * least time by then. The samples and the user's and the setter's cases are never left out.
 */
const SECONDS: Partial<Record<Group, { latest: number; least: number }>> = {
  small: { latest: 13, least: 4 },
  search: { latest: 14, least: 3 },
  tiny: { latest: 17, least: 2 },
  middle: { latest: 19, least: 1 },
  fullSize: { latest: 29, least: 6 },
  subtaskLimit: { latest: 30, least: 2 },
  grown: { latest: 31, least: 1 },
  hunt: { latest: 33, least: 0 },
};
/** For so long at the end, full-size cases do without a reference that is the slower program. */
const UNANSWERED_SECONDS = 3;

export class Deadlines {
  readonly leftOut: LeftOut = {};
  readonly #ends = new Map<Group, number>();
  /** How much longer the reference has taken for full-size cases than the program. */
  #referenceLag = 0;

  /** `clock` gives seconds. The run begins now. */
  constructor(private clock = (): number => performance.now() / 1000, private began = clock()) {}

  /** The first call starts the group's time. */
  secondsLeft(group: Group): number {
    const now = this.clock() - this.began;
    const { latest = Infinity, least = 0 } = SECONDS[group] ?? {};
    return this.#ends.getOrInsert(group, Math.max(latest, now + least)) - now;
  }

  /** The same recipe, which gives nothing if its turn comes too late. */
  inTime(recipe: Recipe, group: Group = recipe.group): Recipe {
    const { make, hasAnswers } = recipe;
    const sparesReference = group === "fullSize" && !hasAnswers &&
      this.#referenceLag > UNANSWERED_SECONDS &&
      this.secondsLeft(group) < UNANSWERED_SECONDS;
    return {
      ...recipe,
      hasAnswers: hasAnswers || sparesReference,
      make: (runner) => {
        const isLate = this.secondsLeft(group) <= 0;
        const lost = isLate ? group : sparesReference ? "answers" : undefined;
        if (lost) this.leftOut[lost] = (this.leftOut[lost] ?? 0) + 1;
        return isLate ? Promise.resolve(undefined) : make(runner);
      },
    };
  }

  /** Takes a case that has passed. */
  tell({ group, expected, referenceSeconds = 0 }: Case, run?: Run): void {
    if (group !== "fullSize" || expected === undefined || !run) return;
    this.#referenceLag += referenceSeconds - timeOf(run);
  }
}
