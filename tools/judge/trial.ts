import type { Layout, Problem } from "@gridproof/grid-core/kit";
import type { Limits, Run } from "./process/runner.ts";
import { type Ruling, rulingOn } from "./process/verdict.ts";
import { type Case, layoutsOf, validCase } from "./cases.ts";
import type { Progress } from "./progress.ts";
import { shrink } from "./shrink.ts";

interface Trial {
  problem: Problem;
  cases: Iterable<Case>;
  limits: Limits;
  shrinkSeconds: number;
  /** Runs the program on trial. */
  execute(input: Uint8Array): Promise<Run>;
  progress?: Progress;
}

export interface Failure extends Case, Ruling {
  run: Run;
  /** "no" also where no smaller input fails; "partly" where the time ran out. */
  shrunk: "no" | "partly" | "fully";
}

export interface Outcome {
  passed: number;
  slowest: { name: string; seconds: number };
  /** Null where memory cannot be measured. */
  peakMebibytes: number | null;
  failure?: Failure;
}

/** Runs cases until one fails, and shrinks that one if it is a wrong answer or a crash. */
export async function hold(trial: Trial): Promise<Outcome> {
  const outcome: Outcome = { passed: 0, slowest: { name: "", seconds: 0 }, peakMebibytes: null };
  for (const next of trial.cases) {
    trial.progress?.begin(next);
    const result = await attempt(trial, next);
    const { seconds, mebibytes } = result.run;
    if (seconds >= outcome.slowest.seconds) outcome.slowest = { name: next.name, seconds };
    if (mebibytes !== null) outcome.peakMebibytes = Math.max(outcome.peakMebibytes ?? 0, mebibytes);
    if (result.verdict !== "AC") {
      const shrinks = trial.shrinkSeconds > 0 && ["WA", "RE"].includes(result.verdict);
      return { ...outcome, failure: shrinks ? await smallest(trial, result) : result };
    }
    outcome.passed++;
    trial.progress?.pass();
  }
  return outcome;
}

async function attempt({ execute, limits }: Trial, next: Case): Promise<Failure> {
  const run = await execute(next.input);
  return { ...next, ...rulingOn(run, next.expected, limits), run, shrunk: "no" };
}

async function smallest(trial: Trial, first: Failure): Promise<Failure> {
  const { problem, shrinkSeconds } = trial;
  let failure = first;
  const fails = async (layouts: Layout[]): Promise<boolean> => {
    const smaller = validCase(problem, layouts);
    const result = smaller && await attempt(trial, { ...first, ...smaller });
    if (result?.verdict !== first.verdict) return false;
    failure = result;
    trial.progress?.shrinking(layouts);
    return true;
  };
  const layouts = layoutsOf(problem, first.input);
  trial.progress?.shrinking(layouts);
  const finished = await shrink(problem, layouts, fails, shrinkSeconds);
  return failure === first ? first : { ...failure, shrunk: finished ? "fully" : "partly" };
}
