import type { Cutoffs, Run } from "./process/runner.ts";

export interface Limits {
  /** Of CPU time. */
  seconds: number;
  mebibytes: number;
  /** Which of the two the statement does not give. */
  guessed?: { seconds: boolean; mebibytes: boolean };
}

/** A program may go on past its limits, to show by how much it misses them. */
export function cutoffsFor({ seconds, mebibytes, guessed }: Limits): Cutoffs {
  return {
    cpuSeconds: seconds * (guessed?.seconds ? 2 : 1.25),
    clockSeconds: Math.max(3 * seconds, seconds + 1),
    mebibytes: mebibytes * (guessed?.mebibytes ? 2 : 1.25) + 32,
    stackMebibytes: Math.max(8, mebibytes),
  };
}

/** The time that is held to the limit. */
export function timeOf({ cpuSeconds, seconds }: Pick<Run, "cpuSeconds" | "seconds">): number {
  return cpuSeconds ?? seconds;
}
