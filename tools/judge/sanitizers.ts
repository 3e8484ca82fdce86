/** Runs a C or C++ program once more with the sanitizers, which see what its output does not show. */
import { type Case, MAX_PARENT_BYTES } from "../cases/case.ts";
import type { Context } from "../cases/context.ts";
import { excerpt, showProgress } from "../output.ts";
import { CompileError } from "../run/build/build.ts";
import { FULL_STACK, type Place } from "../run/build/traces.ts";
import { Screen } from "../run/fork/screen.ts";
import { cutoffsFor, sanitizedLimits } from "../run/limits.ts";
import { inOrder } from "../run/process/in_order.ts";
import type { Program, Runner } from "../run/process/runner.ts";
import type { Result, Trial } from "./trial.ts";

/** A fault that a run has got away with. */
export interface HiddenFault extends Place {
  input: Uint8Array;
}

/** The first small cases that pass are kept, and then one in so many. */
const KEPT = { first: 200, oneIn: 20 };
/** For one run, and for all of the small cases. */
const SECONDS = 3;

/** `--watch` need not say it after each save. */
let hasComplained = false;

export class Sanitizers {
  #program: Promise<Program | undefined> | undefined;
  readonly #small = new Set<Uint8Array>();
  /** These are run even when the time is up. */
  readonly #required = new Set<Uint8Array>();
  /** It is required too, since not every run has the family "largest". */
  #longest: Uint8Array = new Uint8Array();
  #seen = 0;

  constructor(private context: Context) {}

  /** Starts the build, if the program can have one. It goes on beside other work. */
  prepare({ program: { sanitized } }: Trial): void {
    this.#program = sanitized &&
      this.context.pool.use(sanitized).catch((error) =>
        error instanceof CompileError ? this.#complain(error.message) : Promise.reject(error)
      );
    this.#program?.catch(() => {});
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.allSettled([this.#program]);
  }

  /** Keeps some small cases for `faultIn`, and the largest, for which an array may be one too short. */
  keep({ input, isOutsideLimits, family, group }: Case): void {
    if (isOutsideLimits) return;
    if (input.length > this.#longest.length) this.#longest = input;
    if (family === "largest" || group === "lastFailure") this.#required.add(input);
    else if (input.length <= MAX_PARENT_BYTES) {
      if (++this.#seen <= KEPT.first || this.#seen % KEPT.oneIn === 0) this.#small.add(input);
    }
  }

  /** The fault on a failure's input, or with no failure on the shortest kept input that shows one. */
  async faultIn({ limits }: Trial, failure?: Result): Promise<HiddenFault | undefined> {
    if (this.#longest.length > 0) this.#required.add(this.#longest);
    const inputs = failure ? [failure.case.input] : [...this.#required.union(this.#small)];
    const hasCrashed = ["RE", "MLE"].includes(failure?.ruling.verdict ?? "AC");
    const { pool, problem, forks } = this.context;
    showProgress("building with the sanitizers");
    const program = await this.#program;
    showProgress("");
    if (!program) return undefined;
    await using screen = forks && inputs.length > 1 ? new Screen() : undefined;
    const cutoffs = { ...cutoffsFor(sanitizedLimits(limits)), cpuSeconds: SECONDS };
    const deadline = performance.now() + 1000 * SECONDS;
    const faultOn = async (
      input: Uint8Array,
      ordinary: Runner,
    ): Promise<HiddenFault | undefined> => {
      if (performance.now() > deadline && !this.#required.has(input)) return undefined;
      const run = await (screen?.forking(ordinary) ?? ordinary).run(
        program,
        input,
        cutoffs,
        problem.files,
      );
      if (run.exitCode === 0) return undefined;
      const place = program.placeOf!(run);
      if (!place && /shadow memory|lib\w+san|ASan runtime/i.test(run.stderrStart.split("\n")[0])) {
        this.#complain(run.stderrStart);
      }
      // This build has larger frames, so it may fill a stack that is enough for the usual one.
      if (place?.message === FULL_STACK && !hasCrashed) return undefined;
      return place && { ...place, input };
    };
    const shortestFirst = inputs.toSorted((one, other) => one.length - other.length);
    for await (const fault of inOrder(pool, shortestFirst, faultOn)) return fault;
  }

  #complain(reason: string): undefined {
    if (hasComplained) return;
    hasComplained = true;
    this.context.note(
      "note: the sanitizers are not installed or do not work with this program, so no line at fault " +
        `can be named (${excerpt(reason, 1)[0]})`,
    );
  }
}
