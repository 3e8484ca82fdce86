import { boardSize } from "../problem/input.ts";
import type { Problem, Test } from "../problem/problem.ts";
import { timeOf } from "../run/limits.ts";
import type { Result } from "./results.ts";
import type { Failure } from "./shrink.ts";

/** What a run has shown so far. */
export class Outcome {
  /** The cases before the first failure, or with `--all` every accepted one. */
  passed = 0;
  slowest: Pick<Result, "name" | "run"> | undefined;
  /** Null where memory cannot be measured. */
  peakMebibytes: number | null = null;
  /** Whether some run's memory is unknown, so that the peak may be higher. */
  isPeakPartial = false;
  failure: Failure | undefined;
  /** The cases with no answers to compare, and the shortest of them. */
  unchecked = 0;
  shortestUnchecked: Test | undefined;
  longestCompared: Test | undefined;
  /** Where forked and ordinary runs disagreed, in words. */
  disagreements: readonly string[] = [];
  readonly #answers = new Map<string, number>();

  add(result: Result): void {
    const { run, input, expected, verdict } = result;
    if (!run.isForked) this.#measure(result);
    if (verdict !== "AC") return void (this.failure ??= { ...result, shrunk: "no" });
    this.passed++;
    if (expected === undefined) {
      this.unchecked++;
      if (input.length < (this.shortestUnchecked?.input.length ?? Infinity)) {
        this.shortestUnchecked = { input };
      }
      return;
    }
    if (input.length > (this.longestCompared?.input.length ?? -1)) this.longestCompared = { input };
    const key = expected.slice(0, 200).trim();
    this.#answers.set(key, (this.#answers.get(key) ?? 0) + 1);
  }

  #measure({ name, run }: Result): void {
    if (!this.slowest || timeOf(run) >= timeOf(this.slowest.run)) this.slowest = { name, run };
    if (run.mebibytes === null) this.isPeakPartial = true;
    else this.peakMebibytes = Math.max(this.peakMebibytes ?? 0, run.mebibytes);
  }

  /** The answer that nearly all cases have, if there is one. */
  get usualAnswer(): string | undefined {
    const compared = this.passed - this.unchecked;
    return [...this.#answers].find(([, times]) => compared >= 20 && times >= 0.9 * compared)?.[0];
  }

  /** The largest board of the longest input whose answers were compared. */
  comparedUpTo(problem: Problem): string | null {
    return this.longestCompared ? boardSize(problem, this.longestCompared.input) : null;
  }
}
