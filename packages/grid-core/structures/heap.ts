/**
 * A binary min-heap of numbers, each with a priority. Push and pop cost O(log size).
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Heap } from "@gridproof/grid-core";
 *
 * const heap = new Heap();
 * heap.push(7, 2.5);
 * heap.push(8, 1);
 * assert.equal(heap.pop(), 8);
 * ```
 */
export class Heap {
  #items: number[] = [];
  #priorities: number[] = [];

  /** How many items it holds. */
  get size(): number {
    return this.#items.length;
  }

  /** Adds an item. The priority must not be NaN. */
  push(item: number, priority: number): void {
    let hole = this.size;
    this.#place(hole, item, priority);
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (this.#priorities[parent] <= priority) break;
      this.#place(hole, this.#items[parent], this.#priorities[parent]);
      hole = parent;
    }
    this.#place(hole, item, priority);
  }

  /** Removes an item of the lowest priority. Throws a `RangeError` if there is none. */
  pop(): number {
    if (this.size === 0) throw new RangeError("cannot pop from an empty heap");
    const priorities = this.#priorities;
    const top = this.#items[0];
    const item = this.#items.pop()!;
    const priority = priorities.pop()!;
    let hole = 0;
    for (let child = 1; child < this.size; child = 2 * hole + 1) {
      if (child + 1 < this.size && priorities[child + 1] < priorities[child]) child++;
      if (priority <= priorities[child]) break;
      this.#place(hole, this.#items[child], priorities[child]);
      hole = child;
    }
    if (this.size > 0) this.#place(hole, item, priority);
    return top;
  }

  #place(slot: number, item: number, priority: number): void {
    this.#items[slot] = item;
    this.#priorities[slot] = priority;
  }
}
