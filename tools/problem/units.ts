/** Reads a limit on time or memory, from a problem file or a flag. */
import { spell } from "@gridproof/grid-core/internal";

/**
 * A bare number is in the first of the `units`. But one that is `doubtful` or more was probably copied
 * from a judge that counts in the second.
 */
const LIMITS = {
  time: { units: { s: 1, ms: 0.001 }, doubtful: 200, min: 0.001, max: 3600 },
  memory: {
    units: { MiB: 1, KiB: 2 ** -10, GiB: 2 ** 10, MB: 1, KB: 2 ** -10, GB: 2 ** 10 },
    doubtful: 32_000,
    min: 1,
    max: 2 ** 20,
  },
};

/** In seconds or MiB. `fail` gets the words that follow the key's or the flag's name. */
export function limitIn(
  text: string,
  kind: keyof typeof LIMITS,
  fail: (reason: string) => never,
): number {
  const { units, doubtful, min, max } = LIMITS[kind];
  const [usual, small] = Object.keys(units);
  const [, number, unit] = /^([\d.]+(?:e[-+]?\d+)?) ?([a-z]*)$/i.exec(text.trim()) ?? [];
  if (unit === "" && +number >= doubtful) {
    fail(`needs a unit for so large a number: write ${number}${small} or ${number}${usual}`);
  }
  const [, factor = NaN] = Object.entries(units)
    .find(([name]) => name.toLowerCase() === (unit || usual).toLowerCase()) ?? [];
  const limit = +(+number * factor).toPrecision(12);
  if (limit >= min && limit <= max) return limit;
  const wanted = `a number from ${min} to ${max} ${usual}, or one with a unit such as ${small}`;
  return fail(`needs ${wanted}, found ${spell(text.slice(0, 40))}`);
}
