import type { Context } from "../cases/context.ts";
import type { Deadlines } from "../cases/deadlines.ts";
import { Tally } from "../cases/evidence.ts";
import type { Progress } from "../cases/schedule.ts";
import { timeOf } from "../run/limits.ts";
import type { Result } from "./trial.ts";

/** What one program's results add up to, besides its grade. */
export class Outcome {
  /** The cases before the first failure, or with `--all` every accepted one. */
  passed = 0;
  /** Those of them with no answers to compare. */
  unchecked = 0;
  longestCompared: Uint8Array | undefined;
  slowest: Result | undefined;
  /** Null where memory cannot be measured. */
  peakMebibytes: number | null = null;
  /** Whether some run's memory is unknown, so that the peak may be higher. */
  isPeakPartial = false;
  readonly tally: Tally;
  readonly search: Progress = {};

  /** With `deadlines`, slow programs get fewer cases. */
  constructor(context: Context, readonly deadlines?: Deadlines) {
    this.tally = new Tally(context);
  }

  add(result: Result): void {
    const { case: { input, expected }, run, ruling } = result;
    if (!run.isForked) {
      if (!this.slowest || timeOf(run) >= timeOf(this.slowest.run)) this.slowest = result;
      if (run.mebibytes === null) this.isPeakPartial = true;
      else this.peakMebibytes = Math.max(this.peakMebibytes ?? 0, run.mebibytes);
    }
    if (ruling.verdict !== "AC") return;
    this.passed++;
    this.tally.add(result.case, ruling.checkedBy);
    if (expected === undefined) this.unchecked++;
    else if (input.length > (this.longestCompared?.length ?? -1)) this.longestCompared = input;
  }
}
