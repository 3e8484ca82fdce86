/** The numbers of the problem. The kernel's compiler reads this file too. */

export const GROUND = 0x2e; // .
export const WALL = 0x23; // #
export const VOID = 0x2a; // *

export const MIN_SIZE = 2;
export const STATEMENT_SIZE = 500;
export const STATEMENT_MAPS = 10;
export const MAX_SIZE = 5000;
export const MAX_MAPS = 100_000;
export const MAX_EXPLAINED_SIZE = 1500;
