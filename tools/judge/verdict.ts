import { type Caps, MAX_OUTPUT_MIB, type Run } from "../run/process/runner.ts";

export const VERDICTS = {
  AC: "accepted",
  WA: "wrong answer",
  TLE: "time limit exceeded",
  MLE: "memory limit exceeded",
  RE: "runtime error",
  OLE: "output limit exceeded",
  CE: "compile error",
} as const;

export type Verdict = keyof typeof VERDICTS;

export interface Ruling {
  verdict: Verdict;
  /** What went wrong, in a few words. */
  detail: string;
}

export interface Limits {
  /** Of CPU time. */
  seconds: number;
  mebibytes: number;
  /** Which of the two the statement does not give. */
  guessed?: { seconds: boolean; mebibytes: boolean };
}

export const ACCEPTED: Ruling = { verdict: "AC", detail: "" };

/** A program may go on past its limits, to show by how much it misses them. */
export function capsFor({ seconds, mebibytes, guessed }: Limits): Caps {
  return {
    cpuSeconds: seconds * (guessed?.seconds ? 2 : 1.25),
    clockSeconds: Math.max(3 * seconds, seconds + 1),
    mebibytes: mebibytes * (guessed?.mebibytes ? 2 : 1.25) + 32,
    stackMebibytes: Math.max(8, mebibytes),
  };
}

/** The time that is held to the limit. */
export function timeOf({ cpuSeconds, seconds }: Run): number {
  return cpuSeconds ?? seconds;
}

/** What is wrong with a run, whatever it printed. */
export function misconduct(run: Run, limits: Limits): Ruling | undefined {
  const { stopped, signal, mebibytes } = run;
  if (stopped === "output") {
    return { verdict: "OLE", detail: `printed more than ${MAX_OUTPUT_MIB} MiB` };
  }
  const isHeapFull = run.exitCode !== 0 &&
    /OutOfMemoryError: Java heap|JavaScript (heap )?out of memory/.test(run.stderrStart);
  // A stack that is as large as the limit fills the memory just as it overflows.
  const isOverflow = !stopped && run.exitCode !== 0 &&
    (signal === "SIGSEGV" || OVERFLOW.test(run.stderrStart));
  if (stopped === "memory" || isHeapFull || (mebibytes ?? 0) > limits.mebibytes && !isOverflow) {
    return { verdict: "MLE", detail: `used more than ${limits.mebibytes} MiB` };
  }
  if (stopped || timeOf(run) > limits.seconds) {
    return { verdict: "TLE", detail: `ran for more than ${limits.seconds} s` };
  }
  if (run.exitCode === 0) return undefined;
  return { verdict: "RE", detail: signal ? `ended by ${signal}` : `exit status ${run.exitCode}` };
}

/** What runtimes say when the stack runs out. */
export const OVERFLOW = /StackOverflowError|Maximum call stack|stack.overflow|overflowed its stack/;
