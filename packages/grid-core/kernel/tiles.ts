// @ts-nocheck: AssemblyScript, which `deno task kernels` checks and compiles.
/**
 * A tile is 8 × 8 cells in one word: bit 8 × row + column. A `way` is always a constant, so that
 * only one branch of each function is compiled.
 */

export const LEFT = 0;
export const RIGHT = 1;
export const UP = 2;
export const DOWN = 3;

/** Times a byte, this puts a copy of it in each row of a tile. */
export const EVERY_ROW: u64 = 0x0101010101010101;
const LEFT_COLUMN: u64 = EVERY_ROW;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

/** @inline */
export function bitOf(row: i32, column: i32): u64 {
  return u64(1) << u64(8 * (row & 7) + (column & 7));
}

/** The cells one step on that are still in this tile. @inline */
export function stepped(way: i32, cells: u64): u64 {
  return shifted(way, cells, 1) & enterable(way);
}

/** The cells one step on that are in the next tile. @inline */
export function crossed(way: i32, cells: u64): u64 {
  if (way == LEFT) return (cells & LEFT_COLUMN) << 7;
  if (way == RIGHT) return cells >> 7 & LEFT_COLUMN;
  return way == UP ? cells << 56 : cells >> 56;
}

/** Carries light on from `lit` through `dark`, in strides of 1, 2 and 4. @inline */
export function shine(way: i32, lit: u64, dark: u64): u64 {
  dark &= enterable(way);
  lit |= shifted(way, lit, 1) & dark;
  dark &= shifted(way, dark, 1);
  lit |= shifted(way, lit, 2) & dark;
  dark &= shifted(way, dark, 2);
  return lit | shifted(way, lit, 4) & dark;
}

/** @inline */
function shifted(way: i32, cells: u64, steps: u64): u64 {
  if (way == LEFT) return cells >> steps;
  if (way == RIGHT) return cells << steps;
  return way == UP ? cells >> 8 * steps : cells << 8 * steps;
}

/** Leaves out the column that a shift would fill from the next row. @inline */
function enterable(way: i32): u64 {
  return way == LEFT ? ~RIGHT_COLUMN : way == RIGHT ? ~LEFT_COLUMN : ~u64(0);
}
