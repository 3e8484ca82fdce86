import { Tally } from "../cases/evidence.ts";
import { type Source, weaknessesOf } from "../cases/weaknesses.ts";
import { boardSize } from "../problem/input.ts";
import type { Problem } from "../problem/problem.ts";
import { timeOf } from "../run/limits.ts";
import type { Result } from "./results.ts";
import type { Failure } from "./shrink.ts";

/** What a run has shown so far. */
export class Outcome {
  /** The cases before the first failure, or with `--all` every accepted one. */
  passed = 0;
  /** Those of them with no answers to compare. */
  unchecked = 0;
  slowest: Pick<Result, "name" | "run"> | undefined;
  /** Null where memory cannot be measured. */
  peakMebibytes: number | null = null;
  /** Whether some run's memory is unknown, so that the peak may be higher. */
  isPeakPartial = false;
  failure: Failure | undefined;
  /** Whether PyPy has taken CPython's place. */
  isPyPy = false;
  /** What makes the accepted cases weak, once they have been weighed. */
  weaknesses: string[] = [];
  readonly tally: Tally;
  readonly #problem: Problem;
  #longestCompared: Uint8Array | undefined;

  constructor(problem: Problem) {
    this.#problem = problem;
    this.tally = new Tally(problem);
  }

  add(result: Result): void {
    const { run, input, expected, verdict } = result;
    if (!run.isForked) this.#measure(result);
    if (verdict !== "AC") return void (this.failure ??= { ...result, shrunk: "no" });
    this.passed++;
    this.tally.add(result);
    if (expected === undefined) this.unchecked++;
    else if (input.length > (this.#longestCompared?.length ?? -1)) this.#longestCompared = input;
  }

  /** `disagreements` are those between forked and ordinary runs. */
  weigh(source: Source, disagreements: string[] = []): void {
    if (this.failure) return;
    const ofCases = weaknessesOf(this.#problem, this.tally.evidence, source);
    this.weaknesses = [...disagreements, ...ofCases];
  }

  #measure({ name, run }: Result): void {
    if (!this.slowest || timeOf(run) >= timeOf(this.slowest.run)) this.slowest = { name, run };
    if (run.mebibytes === null) this.isPeakPartial = true;
    else this.peakMebibytes = Math.max(this.peakMebibytes ?? 0, run.mebibytes);
  }

  /** The largest board of the longest input whose answers were compared. */
  get comparedUpTo(): string | null {
    return this.#longestCompared ? boardSize(this.#problem, this.#longestCompared) : null;
  }
}
