import { createHash } from "node:crypto";
import type { Growth } from "../format/mod.ts";
import type { Test } from "../problem/problem.ts";
import type { Runner } from "../run/process/runner.ts";

/** The parts of a run, and what a report calls them. */
export const GROUPS = {
  lastFailure: "last failure",
  own: "your cases",
  sample: "samples",
  trap: "traps",
  test: "the setter's tests",
  generator: "the setter's generators",
  small: "small cases",
  search: "search",
  middle: "middle sizes",
  fullSize: "full-size cases",
  subtaskLimit: "subtask limits",
  grown: "grown cases",
  hunt: "hunted cases",
} as const;

export interface Label {
  group: keyof typeof GROUPS;
  name: string;
  about: string;
  /** The name of its family, if it was generated. */
  family?: string;
  /** If it is large and we made it: another of its kind, with each size raised to a power. */
  scaled?(exponent: number): Recipe;
  /** If the search made it from an earlier case: that case, and how it was grown, if it was. */
  parent?: { input: Uint8Array; answer: string; growth?: Growth };
}

export interface Case extends Label, Test {
  /** If it counts for a score: the subtasks whose limits it keeps, counted from 0. */
  subtasks?: number[];
  /** If it is a smaller form of a failing case. It is "partly" where the time ran out. */
  shrunk?: "partly" | "fully";
}

/** A case that is made only when its turn comes. */
export interface Recipe extends Label {
  /** Gives nothing if the input turns out not to be valid. */
  make(runner: Runner): Promise<Test | undefined>;
  /** Whether `make` finds the answers too, so that the oracle is not asked. */
  hasAnswers?: boolean;
}

/** A longer case is not varied. */
export const MAX_PARENT_BYTES = 2000;
/** Nor is one with a longer answer, which a search could not afford to keep in memory. */
export const MAX_PARENT_ANSWER = 1 << 16;

/** What a case is like, without the mistake that it is meant to catch, which is no diagnosis. */
export function lookOf({ about }: Label): string {
  return about.split("; catches")[0];
}

/** Whether a person wrote a case, or saved it. */
export function isGiven({ group }: Label): boolean {
  return ["lastFailure", "own", "sample", "trap", "test"].includes(group);
}

export function isSearched({ group }: Label): boolean {
  return group === "search";
}

/** Whether the setter wrote a case, or its generator. */
export function isSetters({ group }: Label): boolean {
  return group === "test" || group === "generator";
}

/** A short text that only equal inputs share. */
export function keyOf(input: Uint8Array | string): string {
  return createHash("sha1").update(input).digest("base64");
}

/** The same cases or recipes, named for a subtask that is counted from 0. */
export function forSubtask<Item extends Label>(subtask: number, items: Item[]): Item[] {
  return items.map((item) => ({ ...item, name: `subtask ${subtask + 1}: ${item.name}` }));
}

/**
 * Makes a filter of recipes: one whose input an earlier one had, or a `known` test, gives nothing.
 * A given case always stays.
 */
export function eachInputOnce(known: Test[] = []): (recipe: Recipe) => Recipe {
  /** For each input, whether only a search has had it, in which the reference is hurried. */
  const seen = new Map(known.map(({ input }) => [keyOf(input), false]));
  let earlier: Promise<unknown> = Promise.resolve();
  return (recipe) => ({
    ...recipe,
    make(runner) {
      // They take turns, so that the one that stays does not depend on which is made sooner.
      const turn = Promise.allSettled([recipe.make(runner), earlier]).then(([made]) => {
        if (made.status === "rejected") throw made.reason;
        if (!made.value) return undefined;
        const [key, isSearch] = [keyOf(made.value.input), recipe.group === "search"];
        if (seen.has(key) && !isGiven(recipe) && (isSearch || !seen.get(key))) return undefined;
        seen.set(key, isSearch);
        return made.value;
      });
      earlier = turn;
      return turn;
    },
  });
}
