/** Exact arithmetic that is quick while the numbers are small. */
import { narrowed } from "@gridproof/grid-core/internal";

/** A `number`, or past 2⁵³ a `bigint`. */
export type Integer = number | bigint;

/** No bound of a problem file may pass this, either way. */
export const MAX_MAGNITUDE: bigint = 10n ** 40n;

export function plus(one: Integer, other: Integer): Integer {
  const sum = typeof one === "number" && typeof other === "number" ? one + other : NaN;
  return Number.isSafeInteger(sum) ? sum : narrowed(BigInt(one) + BigInt(other));
}

export function minus(one: Integer, other: Integer): Integer {
  return plus(one, -other);
}

export function times(one: Integer, other: Integer): Integer {
  const product = typeof one === "number" && typeof other === "number" ? one * other : NaN;
  // Adding zero turns -0 into 0.
  return Number.isSafeInteger(product) ? product + 0 : narrowed(BigInt(one) * BigInt(other));
}

/** Rounds down. */
export function divided(one: Integer, by: Integer): Integer {
  if (typeof one === "number" && typeof by === "number") return Math.floor(one / by) + 0;
  const [top, bottom] = [BigInt(one), BigInt(by)];
  return narrowed(top / bottom - (top % bottom * bottom < 0n ? 1n : 0n));
}

export function power(base: Integer, exponent: number): Integer {
  return narrowed(BigInt(base) ** BigInt(exponent));
}

export function lesser(one: Integer, other: Integer): Integer {
  return other < one ? other : one;
}

export function greater(one: Integer, other: Integer): Integer {
  return other > one ? other : one;
}

export function clamp<Type extends Integer>(value: Type, min: Type, max: Type): Type {
  return value < min ? min : value > max ? max : value;
}
