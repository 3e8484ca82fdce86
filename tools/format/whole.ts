/** Exact arithmetic that is quick while the numbers are small. */
import type { Whole } from "@gridproof/grid-core";
import { narrowed } from "@gridproof/grid-core/internal";

export function plus(one: Whole, other: Whole): Whole {
  const sum = typeof one === "number" && typeof other === "number" ? one + other : NaN;
  return Number.isSafeInteger(sum) ? sum : narrowed(BigInt(one) + BigInt(other));
}

export function minus(one: Whole, other: Whole): Whole {
  return plus(one, -other);
}

export function times(one: Whole, other: Whole): Whole {
  const product = typeof one === "number" && typeof other === "number" ? one * other : NaN;
  // Adding zero turns -0 into 0.
  return Number.isSafeInteger(product) ? product + 0 : narrowed(BigInt(one) * BigInt(other));
}

/** Rounds down. */
export function divided(one: Whole, by: Whole): Whole {
  if (typeof one === "number" && typeof by === "number") return Math.floor(one / by) + 0;
  const [top, bottom] = [BigInt(one), BigInt(by)];
  return narrowed(top / bottom - (top % bottom * bottom < 0n ? 1n : 0n));
}

export function lesser(one: Whole, other: Whole): Whole {
  return other < one ? other : one;
}

export function greater(one: Whole, other: Whole): Whole {
  return other > one ? other : one;
}

export function clamp<Type extends Whole>(value: Type, min: Type, max: Type): Type {
  return value < min ? min : value > max ? max : value;
}
