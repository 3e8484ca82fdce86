import { BY_EXTENSION, extensionOf } from "./build/languages.ts";
import type { Cutoffs, Run } from "./process/runner.ts";

export interface Limits {
  /** Of CPU time. */
  seconds: number;
  mebibytes: number;
  /** Of output. By default it is the most that a runner takes. */
  outputMebibytes?: number;
  /** Those that differ for a language, by its name. */
  languages?: { seconds?: Record<string, number>; mebibytes?: Record<string, number> };
  /** Which of the two the statement does not give. */
  guessed?: { seconds: boolean; mebibytes: boolean };
}

/** What a program may print beyond twice its answer, which leaves room for blanks and more digits. */
const SPARE_OUTPUT_MIB = 16;

/** The limits of a source file's language. */
export function limitsOfSource({ languages, ...limits }: Limits, path: string): Limits {
  const name = BY_EXTENSION[extensionOf(path)]?.name;
  return {
    ...limits,
    seconds: languages?.seconds?.[name] ?? limits.seconds,
    mebibytes: languages?.mebibytes?.[name] ?? limits.mebibytes,
  };
}

/** The sanitizers take time and memory of their own. */
export function sanitizedLimits(limits: Limits): Limits {
  return { ...limits, seconds: 5 * limits.seconds, mebibytes: 4 * limits.mebibytes };
}

/** The limits on a case with this answer. Where that is not known, it may be as long as any. */
export function limitsFor(limits: Limits, answer?: string): Limits {
  if (answer === undefined) return limits;
  return { ...limits, outputMebibytes: SPARE_OUTPUT_MIB + (2 * answer.length >> 20) };
}

/** A program may go on past its limits, to show by how much it misses them. */
export function cutoffsFor({ seconds, mebibytes, outputMebibytes, guessed }: Limits): Cutoffs {
  return {
    cpuSeconds: seconds * (guessed?.seconds ? 2 : 1.25),
    clockSeconds: Math.max(3 * seconds, seconds + 1),
    mebibytes: mebibytes * (guessed?.mebibytes ? 2 : 1.25) + 32,
    outputMebibytes,
    stackMebibytes: Math.max(8, mebibytes),
  };
}

/** The time that is held to the limit. */
export function timeOf({ cpuSeconds, seconds }: Pick<Run, "cpuSeconds" | "seconds">): number {
  return cpuSeconds ?? seconds;
}
