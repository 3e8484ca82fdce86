import type { OtherCheck } from "../cases/evidence.ts";
import type { Twin } from "../cases/symmetry.ts";
import type { Place } from "../run/build/traces.ts";
import { type Limits, timeOf } from "../run/limits.ts";
import { MAX_OUTPUT_MIB, type Run } from "../run/process/runner.ts";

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
  /** For an AC: what vouched for the output, where no reference could. */
  checkedBy?: OtherCheck;
  /** For a WA by symmetry: the turned input on which the program answered differently. */
  twin?: Twin & { run: Run };
  /** For a TLE of CPython: what PyPy got on the same case. */
  withPyPy?: Ruling;
  /** For a TLE: how the time grew with the size, in a sentence. */
  growth?: string;
  /** Where the sanitizers found a fault, when they were given the same input. */
  place?: Place;
}

export const ACCEPTED: Ruling = { verdict: "AC", detail: "" };

/** The OLE, MLE, TLE or RE of a run, whatever it printed. */
export function limitOrCrash(run: Run, limits: Limits): Ruling | undefined {
  const { stopped, signal, mebibytes } = run;
  if (stopped === "output") {
    const most = limits.outputMebibytes ?? MAX_OUTPUT_MIB;
    return { verdict: "OLE", detail: `printed more than ${most} MiB` };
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
