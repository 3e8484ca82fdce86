/** What a kernel and its host agree on. Both compilers read this file. */

/** Room for all that a pipe gives at once, beside the unfinished part of the longest row. */
export const WINDOW_BYTES = 80 << 10;
export const MAX_ANSWERS = 100_000;
/** A pipe takes this much whole or not at all. */
export const ATOMIC_BYTES = 4096;

// What feeding a kernel gives.
export const WANTS_MORE = 0;
export const FINISHED = 1;
export const DECLINED = 2;
