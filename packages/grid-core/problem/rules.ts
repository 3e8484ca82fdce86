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

/** Whether a value is a pair of whole numbers. */
export function isCell(value: unknown): value is Cell {
  return Array.isArray(value) && value.length === 2 && Number.isInteger(value[0]) &&
    Number.isInteger(value[1]);
}

/** Whether two cells are the same place. */
export function sameCell(one: Cell, other: Cell): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

/** The symbol at a cell, or `undefined` off the board. */
export function symbolAt(rows: readonly string[], [row, column]: Cell): string | undefined {
  return rows[row - 1]?.[column - 1];
}
