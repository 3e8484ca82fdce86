/** Compares real numbers as they are written, so that no rounding of ours decides a verdict. */

/** Enough for any `long double`, printed in full. */
const MAX_LENGTH = 10_000;
const REAL = /^([-+]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([-+]?0*\d{1,4}))?$/i;

export function isReal(word = ""): boolean {
  return word.length <= MAX_LENGTH && REAL.test(word);
}

/** Whether the absolute or the relative error of `word` is at most `tolerance`. */
export function isClose(right: string, word: string, tolerance: number): boolean {
  if (!isReal(right) || !isReal(word)) return false;
  // Floating point settles the usual case, which is well inside.
  const safe = (tolerance / 2 - 1e-15) * Math.max(1, Math.abs(+right));
  if (Math.abs(+word - +right) < safe && Number.isFinite(+right)) return true;

  const numbers = [right, word, String(tolerance), "1"].map((text) => {
    const [, sign, whole, fraction = "", exponent = 0] = REAL.exec(text)!;
    return { digits: BigInt(sign + whole + fraction), exponent: +exponent - fraction.length };
  });
  const unit = Math.min(...numbers.map(({ exponent }) => exponent));
  const [wanted, given, allowed, one] = numbers.map(({ digits, exponent }) =>
    digits * 10n ** BigInt(exponent - unit)
  );
  const scale = magnitude(wanted) > one ? magnitude(wanted) : one;
  return magnitude(given - wanted) * one <= allowed * scale;
}

function magnitude(number: bigint): bigint {
  return number < 0n ? -number : number;
}
