import { availableParallelism } from "node:os";
import { OrdinaryRunner } from "./ordinary.ts";
import type { Runner } from "./runner.ts";

/** Lends out runners, first come first served. */
export class Pool {
  readonly #runners: OrdinaryRunner[];
  readonly #idle: Runner[];
  readonly #waiting: { needs: number; start(runners: Runner[]): void }[] = [];

  /** Once `signal` is aborted, all work ends at once and throws. */
  constructor(readonly size: number = availableParallelism(), readonly signal?: AbortSignal) {
    this.#runners = Array.from({ length: size }, () => new OrdinaryRunner());
    this.#idle = [...this.#runners];
  }

  [Symbol.dispose](): void {
    for (const runner of this.#runners) runner[Symbol.dispose]();
  }

  /** Work that is done `alone` goes first, and has the machine to itself. */
  async use<Result>(
    work: (runner: Runner) => Result | Promise<Result>,
    { signal = this.signal, alone }: { signal?: AbortSignal; alone?: boolean } = {},
  ): Promise<Result> {
    const { promise, resolve } = Promise.withResolvers<Runner[]>();
    if (alone) this.#waiting.unshift({ needs: this.size, start: resolve });
    else this.#waiting.push({ needs: 1, start: resolve });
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
