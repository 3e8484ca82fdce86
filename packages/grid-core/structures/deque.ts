/**
 * A double-ended queue of 32-bit integers in a ring that grows. Operations are amortised O(1).
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Deque } from "@gridproof/grid-core";
 *
 * const deque = new Deque();
 * deque.pushBack(1);
 * deque.pushFront(2);
 * assert.equal(deque.popFront(), 2);
 * ```
 */
export class Deque {
  // The length is a power of two, so that a mask wraps an index.
  #ring = new Int32Array(16);
  #front = 0;
  #size = 0;

  /** How many items it holds. */
  get size(): number {
    return this.#size;
  }

  /** Adds an item after the last. */
  pushBack(item: number): void {
    if (this.#size === this.#ring.length) this.#grow();
    this.#ring[(this.#front + this.#size++) & (this.#ring.length - 1)] = item;
  }

  /** Adds an item before the first. */
  pushFront(item: number): void {
    if (this.#size === this.#ring.length) this.#grow();
    this.#front = (this.#front - 1) & (this.#ring.length - 1);
    this.#ring[this.#front] = item;
    this.#size++;
  }

  /** Removes the first item. Throws a `RangeError` if there is none. */
  popFront(): number {
    if (this.#size === 0) throw new RangeError("cannot pop from an empty deque");
    const item = this.#ring[this.#front];
    this.#front = (this.#front + 1) & (this.#ring.length - 1);
    this.#size--;
    return item;
  }

  /** Removes the last item. Throws a `RangeError` if there is none. */
  popBack(): number {
    if (this.#size === 0) throw new RangeError("cannot pop from an empty deque");
    return this.#ring[(this.#front + --this.#size) & (this.#ring.length - 1)];
  }

  #grow(): void {
    // Two copies side by side hold the items unwrapped, wherever the front is.
    const ring = new Int32Array(2 * this.#ring.length);
    ring.set(this.#ring);
    ring.set(this.#ring, this.#ring.length);
    this.#ring = ring;
  }
}
