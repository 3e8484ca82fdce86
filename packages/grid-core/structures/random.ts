/**
 * Seeded random numbers that are the same on every platform: a counter, scrambled by the
 * finaliser of MurmurHash3.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Random } from "@gridproof/grid-core/kit";
 *
 * assert.equal(new Random(7).between(1, 1000), new Random(7).between(1, 1000));
 * ```
 */
export class Random {
  #counter: number;

  /** Starts the sequence of a 32-bit seed. */
  constructor(seed: number) {
    this.#counter = scramble(seed);
  }

  /** A number from 0 up to, not including, 1. */
  fraction(): number {
    this.#counter = this.#counter + 0x9e3779b9 | 0;
    return (scramble(this.#counter) >>> 0) / 2 ** 32;
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  /** One of `items`, which must not be empty. */
  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.between(0, items.length - 1)];
  }
}

function scramble(bits: number): number {
  bits = Math.imul(bits ^ bits >>> 16, 0x85ebca6b);
  bits = Math.imul(bits ^ bits >>> 13, 0xc2b2ae35);
  return bits ^ bits >>> 16;
}
