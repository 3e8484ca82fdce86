import type { Grid } from "@gridproof/grid-core";

/** How many cells may hold one of some symbols. */
export interface Quota {
  symbols: string;
  min: number;
  max: number;
  /** As many as this are put on the floor, as far as it goes. */
  wish?: number;
}

/** A grid of symbols whose changes are counted against quotas. */
export class Counts {
  /** By the code of a symbol, the quotas that it is in. */
  readonly #ofCode: (Quota & { total: number })[][];
  readonly #quotas: (Quota & { total: number })[];

  /** `free` has the indices of the cells that may be changed, in the order in which they are. */
  constructor(readonly grid: Grid, readonly free: Int32Array, quotas: Quota[], rows: string[]) {
    this.#quotas = quotas.map((quota) => ({ ...quota, total: countIn(rows, quota.symbols) }));
    this.#ofCode = [];
    for (const quota of this.#quotas) {
      for (const code of codesOf(quota.symbols)) (this.#ofCode[code] ??= []).push(quota);
    }
  }

  /** The first quota that is not met. */
  get unmet(): Quota | undefined {
    return this.#quotas.find(({ total, min, max }) => total < min || total > max);
  }

  set(index: number, code: number): void {
    for (const quota of this.#ofCode[this.grid.cells[index]] ?? []) quota.total--;
    for (const quota of this.#ofCode[code] ?? []) quota.total++;
    this.grid.cells[index] = code;
  }

  /** Meets the quotas as far as it can, with symbols of `allowed`. The first of those is the floor. */
  meet(allowed: string): void {
    const [codes, { cells }] = [codesOf(allowed), this.grid];
    const mayLose = (code: number): boolean =>
      (this.#ofCode[code] ?? []).every(({ total, min }) => total > min);
    const mayGain = (code: number): boolean =>
      (this.#ofCode[code] ?? []).every(({ total, max }) => total < max);
    const change = (isDone: () => boolean, from: number[], to: number[]): void => {
      for (let at = 0; at < this.free.length && !isDone(); at++) {
        const index = this.free[at];
        const code = from.includes(cells[index]) && mayLose(cells[index]) && to.find(mayGain);
        if (code) this.set(index, code);
      }
    };
    const sides = this.#quotas.map((quota) => {
      const isIn = (code: number): boolean => quota.symbols.includes(String.fromCharCode(code));
      return { quota, inside: codes.filter(isIn), outside: codes.filter((code) => !isIn(code)) };
    });
    for (const { quota, inside, outside } of sides) {
      change(() => quota.total <= quota.max, inside, outside);
      // Floor goes first, so that the shape of the walls stays.
      change(() => quota.total >= quota.min, outside.slice(0, 1), inside);
      change(() => quota.total >= quota.min, outside, inside);
    }
    for (const { quota, inside } of sides) {
      change(() => quota.total >= (quota.wish ?? 0), codes.slice(0, 1), inside);
    }
  }
}

/** How many cells hold one of some symbols. */
export function countIn(rows: readonly string[], symbols: string): number {
  let count = 0;
  for (const symbol of symbols) {
    for (const row of rows) for (let at = 0; (at = row.indexOf(symbol, at) + 1) > 0;) count++;
  }
  return count;
}

function codesOf(symbols: string): number[] {
  return Array.from(symbols, (symbol) => symbol.charCodeAt(0));
}
