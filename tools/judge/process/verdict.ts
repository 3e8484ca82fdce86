import { difference } from "../../answers.ts";
import { type Limits, MAX_OUTPUT_MIB, type Run } from "./runner.ts";

export const VERDICTS = {
  AC: "accepted",
  WA: "wrong answer",
  TLE: "time limit exceeded",
  MLE: "memory limit exceeded",
  RE: "runtime error",
  OLE: "output limit exceeded",
} as const;

export interface Ruling {
  verdict: keyof typeof VERDICTS;
  /** What went wrong, in a few words. */
  detail: string;
}

export function rulingOn(run: Run, expected: readonly string[], limits: Limits): Ruling {
  if (run.stopped === "output") {
    return { verdict: "OLE", detail: `printed more than ${MAX_OUTPUT_MIB} MiB` };
  }
  if (run.stopped === "memory" || (run.mebibytes ?? 0) > limits.mebibytes) {
    return { verdict: "MLE", detail: `used more than ${limits.mebibytes} MiB` };
  }
  if (run.stopped === "time") {
    return { verdict: "TLE", detail: `ran for more than ${limits.seconds} s` };
  }
  if (run.exitCode !== 0) {
    return {
      verdict: "RE",
      detail: run.signal ? `ended by ${run.signal}` : `exit status ${run.exitCode}`,
    };
  }
  const detail = difference(expected, run.stdout);
  return detail ? { verdict: "WA", detail } : { verdict: "AC", detail: "" };
}
