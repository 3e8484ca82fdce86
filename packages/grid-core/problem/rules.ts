import type { Cell } from "../structures/grid.ts";

/** An explanation that breaks its problem's rules. */
export class ReplayError extends Error {
  /** Always `"ReplayError"`. */
  override name = "ReplayError";
}

/** Throws a {@linkcode ReplayError} that says `otherwise`, unless a rule `holds`. */
export function rule(holds: boolean, otherwise: string): asserts holds {
  if (!holds) throw new ReplayError(otherwise);
}

/** Whether a value is an array, with no holes, of items that pass a test. */
export function isListOf<Item>(value: unknown, test: (item: Item) => boolean): boolean {
  return Array.isArray(value) && value.findIndex((item) => !test(item)) < 0;
}

/** The symbol at a cell, or `undefined` off the board. */
export function symbolAt(rows: readonly string[], [row, column]: Cell): string | undefined {
  return rows[row - 1]?.[column - 1];
}
