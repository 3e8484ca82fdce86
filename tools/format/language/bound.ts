/** Bounds and ranges as a problem file writes them. */
import { InputError } from "@gridproof/grid-core";
import { spell } from "@gridproof/grid-core/internal";
import type { Range } from "../format.ts";
import { mentioned } from "../terms.ts";
import type { Item } from "./yaml.ts";

const MAX_LENGTH = 200;

/** Refuses a bound that is malformed. Its names are looked up later. */
export function boundOf(text: string, place: Pick<Item, "fail">): string {
  withPlace(place, () => mentioned(formulaOf(text)));
  return text.trim();
}

/** Refuses what is too long to be a bound or a rule, or has a name that is kept for our own use. */
export function formulaOf(text: string): string {
  if (text.length > MAX_LENGTH) {
    throw new InputError(`a formula has at most ${MAX_LENGTH} characters`);
  }
  if (/(?<![\p{L}\p{N}_"])_/u.test(text)) throw new InputError("a name begins with a letter");
  return text;
}

/** A single bound is a range of one number. */
export function rangeOf(item: Item): Range {
  const text = item.text("a range such as 1..100");
  const ends = text.split("..");
  // "1-9" and "1-N" are far likelier ranges than differences.
  if (ends.length > 2 || ends.length === 1 && /^[\d.e]+\s*[-,]/i.test(text)) {
    item.fail(`expected a range such as 1..100 for ${item.key}, found ${spell(text.slice(0, 40))}`);
  }
  const [min, max = min] = ends.map((end) => boundOf(end, item));
  return { min, max };
}

/** Gives a place to the fault that `work` may find. */
export function withPlace<Result>({ fail }: Pick<Item, "fail">, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError && !error.line) fail(error.reason);
    throw error;
  }
}
