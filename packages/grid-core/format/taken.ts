import type { Whole } from "../input/reader.ts";
import { plus } from "./whole.ts";

/** Up or down. */
export type Step = 1 | -1;

/** The numbers that have been used, where none may come twice. */
export class Taken {
  /** From each, a number such that all between are taken too. */
  readonly #skips = { "1": new Map<Whole, Whole>(), "-1": new Map<Whole, Whole>() };

  has(number: Whole): boolean {
    return this.#skips[1].has(number);
  }

  /** Says whether it was free. */
  add(number: Whole): boolean {
    if (this.has(number)) return false;
    this.#skips[1].set(number, plus(number, 1));
    return true;
  }

  /** The first number from `start` on that is not taken. Amortised O(log n). */
  firstFree(start: Whole, step: Step): Whole {
    const [skips, passed] = [this.#skips[step], [] as Whole[]];
    let free = start;
    for (; this.has(free); free = skips.get(free) ?? plus(free, step)) passed.push(free);
    for (const number of passed) skips.set(number, free);
    return free;
  }
}
