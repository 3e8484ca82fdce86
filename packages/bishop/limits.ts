/** The numbers of the problem. The kernel's compiler reads this file too. */

export const EMPTY = 0x2e; // .
export const PAWN = 0x23; // #

export const MIN_SIZE = 2;
export const STATEMENT_SIZE = 1500;
export const MAX_SIZE = 10_000;
export const MAX_EXPLAINED_SIZE = 3000;
