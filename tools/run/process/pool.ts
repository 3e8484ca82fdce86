import { availableParallelism } from "node:os";
import { OrdinaryRunner } from "./ordinary.ts";
import type { Runner } from "./runner.ts";

interface Loan {
  signal?: AbortSignal;
  alone?: boolean;
  isLight?: boolean;
}

/** Lends out runners, first come first served. */
export class Pool {
  /** How many programs run at once. */
  readonly size: number;
  readonly #runners: OrdinaryRunner[];
  readonly #idle: Runner[];
  readonly #waiting: { needs: number; start(runners: Runner[]): void }[] = [];

  /** Once `signal` is aborted, all work ends at once and throws. */
  constructor(jobs?: number, readonly signal?: AbortSignal) {
    this.size = jobs ?? availableParallelism();
    this.#runners = Array.from({ length: jobs ?? 2 * this.size }, () => new OrdinaryRunner());
    this.#idle = [...this.#runners];
  }

  [Symbol.dispose](): void {
    for (const runner of this.#runners) runner[Symbol.dispose]();
  }

  /**
   * Work that is done `alone` goes first, and has the machine to itself. `isLight` work spends much
   * of its time waiting for us, so two share a core, unless the user has set the number of jobs.
   */
  async use<Result>(
    work: (runner: Runner) => Result | Promise<Result>,
    { signal = this.signal, alone, isLight }: Loan = {},
  ): Promise<Result> {
    const { promise, resolve } = Promise.withResolvers<Runner[]>();
    const all = this.#runners.length;
    if (alone) this.#waiting.unshift({ needs: all, start: resolve });
    else this.#waiting.push({ needs: isLight ? 1 : all / this.size, start: resolve });
    this.#serve();
    const runners = await promise;
    try {
      signal?.throwIfAborted();
      runners[0].signal = signal;
      return await work(runners[0]);
    } finally {
      this.#idle.push(...runners);
      this.#serve();
    }
  }

  #serve(): void {
    while (this.#waiting.length > 0 && this.#waiting[0].needs <= this.#idle.length) {
      const { needs, start } = this.#waiting.shift()!;
      start(this.#idle.splice(0, needs));
    }
  }
}
