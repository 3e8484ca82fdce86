import type { Test } from "../problem/problem.ts";
import type { Runner } from "../run/process/runner.ts";

/** The parts of a run, and what a report calls them. */
export const GROUPS = {
  lastFailure: "last failure",
  own: "your cases",
  sample: "samples",
  trap: "traps",
  small: "small cases",
  random: "random cases",
  fullSize: "full-size cases",
  subtaskLimit: "subtask limits",
} as const;

export interface Label {
  group: keyof typeof GROUPS;
  name: string;
  about: string;
  /** If it was generated: its family, and `about` without the mistake that it is meant to catch. */
  family?: string;
  look?: string;
}

export interface Case extends Label, Test {}

/** A case that is made only when its turn comes. */
export interface Recipe extends Label {
  /** Gives nothing if the input turns out not to be valid. */
  make(runner: Runner, patience?: number): Promise<Test | undefined>;
}

/** No more cases than this are under way at a time. */
export const MAX_AT_ONCE = 32;
