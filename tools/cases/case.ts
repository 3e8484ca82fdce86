import { createHash } from "node:crypto";
import type { Problem, Test } from "../problem/problem.ts";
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
  fullSize: "full-size cases",
  subtaskLimit: "subtask limits",
  grown: "grown cases",
} as const;

export interface Label {
  group: keyof typeof GROUPS;
  name: string;
  about: string;
  /** If it was generated: its family, and `about` without the mistake that it is meant to catch. */
  family?: string;
  look?: string;
  /** If a generator of the setter's made it, and takes a seed: another case from that. */
  reseeded?(seed: number, size: number): Recipe;
  /** The `--count` that brings this case again, if the clock had a say in it. */
  countToRepeat?: number;
  /** Is told the input and its answer, if the case passes. This is how the search learns. */
  onAnswer?(input: Uint8Array, answer: string): void;
}

export interface Case extends Label, Test {}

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
/** No more cases than this are under way at a time. */
export const MAX_AT_ONCE = 32;

/** Makes a case and finds its answers. A reference gets at least `patience` seconds, and is hurried only in a search. */
export async function caseOf(
  { oracle }: Problem,
  { make, hasAnswers, ...label }: Recipe,
  runner: Runner,
  patience: number | undefined = label.group === "search" ? undefined : 0,
): Promise<Case | undefined> {
  const test = await make(runner);
  if (!test) return undefined;
  const expected = hasAnswers ? test.expected : await oracle.answers(test.input, runner, patience);
  return { ...label, ...test, expected };
}

export function recipeOf(made: Case): Recipe {
  return { ...made, hasAnswers: true, make: () => Promise.resolve(made) };
}

/** Whether a person wrote a case, or saved it. */
export function isGiven({ group }: Label): boolean {
  return ["lastFailure", "own", "sample", "trap", "test"].includes(group);
}

/** Whether a case is the setter's secret. */
export function isSetters({ group }: Label): boolean {
  return group === "test" || group === "generator";
}

/** A short text that only equal inputs share. */
export function keyOf(input: Uint8Array | string): string {
  return createHash("sha1").update(input).digest("base64");
}

/** The same recipes, but one whose input an earlier one had, or a `known` test, gives nothing. A given case always stays. */
export function* eachInputOnce(recipes: Iterable<Recipe>, known: Test[] = []): Generator<Recipe> {
  /** For each input, whether only a search has had it, in which the reference is hurried. */
  const seen = new Map(known.map(({ input }) => [keyOf(input), false]));
  let earlier: Promise<unknown> = Promise.resolve();
  for (const recipe of recipes) {
    const make = async (runner: Runner): Promise<Test | undefined> => {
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
      return await turn;
    };
    yield { ...recipe, make };
  }
}
