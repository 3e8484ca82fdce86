/** The numbers of the problem. The kernel's compiler reads this file too. */

export const FREE = 0x2e; // .
export const WALL = 0x58; // X
export const CHEESE = 0x2a; // *

export const STATEMENT_SIZE = 50;
export const STATEMENT_PAIRS = 8;
export const MAX_SIZE = 160;
export const MAX_PAIRS = 100_000;
export const MAX_EXPLAINED_CELLS = 4096;
