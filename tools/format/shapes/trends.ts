/** The orders that many numbers may come in: those of a list, the queries, or the letters of a word. */

/** For each of `count` numbers, its rank from 0 to `count` - 1, in steps of a half. */
export type Trend = (at: number, count: number) => number;

export const ORDERS = {
  rising: ["rising", (at) => at],
  falling: ["falling", (at, count) => count - 1 - at],
  peak: ["rising and then falling", (at, count) => Math.min(2 * at, 2 * (count - at) - 1)],
  dip: ["falling and then rising", (at, count) => Math.abs(count - 1 - 2 * at)],
  zigzag: [
    "low and high in turn, closing in",
    (at, count) => at % 2 ? count - 1 - (at >> 1) : at >> 1,
  ],
  alternating: ["least and greatest in turn", (at, count) => at % 2 * (count - 1)],
  middle: ["always in the middle of its range", (_, count) => (count - 1) / 2],
  // These two make nested intervals.
  lowerHalf: ["rising through the lower half of its range", (at) => at / 2],
  upperHalf: ["falling through the upper half of its range", (at, count) => count - 1 - at / 2],
  sweeps: ["rising again and again", (at, count) => {
    const period = Math.ceil(Math.sqrt(count));
    return Math.floor(at % period * count / period);
  }],
} satisfies Record<string, [about: string, Trend]>;
