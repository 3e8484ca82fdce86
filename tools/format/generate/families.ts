/** Makes the inputs of each family, and says where they fall short. */
import { InputError } from "@gridproof/grid-core";
import { type InputFamily, Random } from "@gridproof/grid-core/kit";
import { type Integer, times } from "../language/integer.ts";
import { shown } from "../language/lines.ts";
import { memoized } from "../language/memoized.ts";
import type { Design } from "../shapes/design.ts";
import type { Format } from "../values/value.ts";
import { largestSide, sidesOf } from "../walk/sizes.ts";
import { designsOf, SMALLEST } from "./catalogue.ts";
import { generate, type Order } from "./generate.ts";
import { USUAL_BYTES } from "./plan.ts";

export interface Family extends Omit<InputFamily<string>, "make"> {
  /**
   * An input as text. After some were `refused` it is shorter, since many validators bound a total.
   * With an `exponent`, each size is only that power of what it would be.
   */
  text(random: Random, size: number, refused?: number, exponent?: number): string;
}

/** `onShortfall` hears when an input is far smaller than its family should give. */
export function generalFamilies(
  format: Format,
  onShortfall?: (message: string) => void,
): Family[] {
  return designsOf(format).map((design) => familyOf(format, design, onShortfall));
}

export function familyOf(
  format: Format,
  design: Design,
  onShortfall?: (message: string) => void,
): Family {
  const { name, about, isFullSize, reaches = [] } = design;
  const text: Family["text"] = (random, side, refused = 0, exponent = 1) => {
    const order = { ...orderOf(format, design, side, refused), exponent };
    try {
      const { text, reached, fault } = generate(format, order, streamOf(name, random));
      const shortfall = "some full-size cases are smaller or plainer than they should be";
      if (fault && isFullSize && exponent === 1) onShortfall?.(shortfall + why(fault));
      const isLargest = order.most.count === Infinity && refused === 0 && exponent === 1;
      for (const [size, limit] of isLargest ? reaches : []) {
        // One that is under `one of` need not come at all.
        const most = reached.get(size) ?? limit;
        if (times(most, 2) < limit) onShortfall?.(shortfallOf(format, size, most, limit));
      }
      return text;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const text = smallestOf(format);
      onShortfall?.(`some cases are replaced by the smallest input${why(error)}`);
      return text;
    }
  };
  return { name, about, kind: isFullSize ? "extreme" : "tricky", text };
}

/** Throws an `InputError`, with the line to blame, if a format seems to allow no input at all. */
export const smallestOf: (format: Format) => string = memoized((format) =>
  generate(format, orderOf(format, SMALLEST, 2, 0), new Random(1)).text
);

/** Each family gets its own random stream, which depends on its name and on no other family. */
function streamOf(name: string, random: Random): Random {
  const hash = [...name].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0);
  return new Random(random.between(0, 2 ** 32 - 1) ^ hash);
}

function orderOf(format: Format, design: Design, side: number, refused: number): Order {
  const usual = design.style.repeats === "most" ? 4 * side : Math.min(8, side + 1);
  const count = design.isFullSize && side >= largestSide(format)
    ? Infinity
    : Math.min(usual, sidesOf(format).length > 0 ? Infinity : side);
  const bytes = (design.bytes ?? USUAL_BYTES) / 2 ** Math.max(0, refused - 1);
  // A validator may well ask for a tree, of integers that the file does not know for edges.
  const style = refused % 2 === 1 ? { graph: {}, ...design.style } : design.style;
  return { ...design, style, most: { side, count }, bytes: Math.floor(bytes) };
}

function why({ line }: InputError): string {
  return `${line ? ` (see line ${line})` : ""}: the rules are too hard to keep`;
}

function shortfallOf({ origins }: Format, size: string, reached: Integer, limit: Integer): string {
  const line = origins.has(size) ? ` (line ${origins.get(size)})` : "";
  return `${shown(size)}${line} reaches only ${reached}, though it seems to allow ${limit}: ` +
    "no larger input that keeps the rules could be made";
}
