/** Makes the inputs of each family, and says where they fall short. */
import { InputError } from "../../input/errors.ts";
import type { Whole } from "../../input/reader.ts";
import type { InputFamily } from "../../problem/problem.ts";
import { Random } from "../../structures/random.ts";
import type { Format, Input } from "../format.ts";
import { perFormat } from "../lines.ts";
import { hasSides, largestSide } from "../sizes.ts";
import { validate } from "../validate.ts";
import { times } from "../whole.ts";
import { isVersion1 } from "./blind.ts";
import { ANY_SIZE, FULL, type Row, USUAL_BYTES } from "./catalogue.ts";
import { contentRowsOf } from "./content.ts";
import { fullSizeRowsOf, shown } from "./full_size.ts";
import { generate, type Order } from "./generate.ts";

export interface GeneralFamily extends InputFamily<Input> {
  /**
   * An input as text. After some were `refused` it is shorter, since many validators bound a total.
   * It turns from blind tries to careful ones once it has thrown away `maxWaste` bytes.
   */
  text(random: Random, size: number, refused?: number, maxWaste?: number): string;
}

/** Only `gen` waits for all blind tries, as it must to keep its bytes. */
export const MAX_WASTED_BYTES = 2 << 20;

/** `onShortfall` hears when an input is far smaller than its family should give. */
export function generalFamilies(
  format: Format,
  onShortfall?: (message: string) => void,
): GeneralFamily[] {
  const family = (kind: "tricky" | "extreme") => (row: Row, at: number): GeneralFamily => {
    const [name, about, , { reaches = [] } = {}] = row;
    const text: GeneralFamily["text"] = (random, side, refused = 0, maxWaste = Infinity) => {
      const order = { ...orderOf(format, row, kind === "extreme", side, refused), maxWaste };
      try {
        // Or families with one seed would have the same words and numbers.
        const own = isVersion1(format) ? random : new Random(random.between(0, 2 ** 32 - 1) + at);
        const { text, reached, fault } = generate(format, order, own);
        if (fault && kind === "extreme") {
          onShortfall?.(
            `some full-size cases are smaller or plainer than they should be${
              lineOf(fault)
            }: the rules are too hard to keep`,
          );
        }
        for (const [size, limit] of order.most.count === Infinity && refused === 0 ? reaches : []) {
          // One that is under `one of` need not come at all.
          const most = reached?.get(size) ?? limit;
          if (times(most, 2) < limit) onShortfall?.(shortfallOf(format, size, most, limit));
        }
        return text;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const text = smallestOf(format);
        onShortfall?.(
          `some cases are replaced by the smallest input${
            lineOf(error)
          }: the rules are too hard to keep`,
        );
        return text;
      }
    };
    const make: GeneralFamily["make"] = (random, size) =>
      validate(format, new TextEncoder().encode(text(random, size)));
    return { name, about, kind, text, make };
  };
  const [anySize, fullSize] = contentRowsOf(format);
  // A row's place in its list is part of its seed, so new rows go last.
  return [
    ...[...ANY_SIZE, ...anySize].map(family("tricky")),
    ...[...fullSizeRowsOf(format), ...fullSize].map(family("extreme")),
  ];
}

/** Throws an `InputError`, with the line to blame, if a format seems to allow no input at all. */
export const smallestOf: (format: Format) => string = perFormat((format) => {
  const order = orderOf(format, ANY_SIZE.find(([name]) => name === "smallest")!, false, 2, 0);
  return generate(format, { ...order, maxWaste: MAX_WASTED_BYTES }, new Random(1)).text;
});

function orderOf(
  format: Format,
  [, , own, press]: Row,
  isFull: boolean,
  side: number,
  refused: number,
): Omit<Order, "maxWaste"> {
  const style = isFull ? { ...FULL, ...own } : own;
  const usual = style.repeats === "most" ? 4 * side : Math.min(8, side + 1);
  const count = isFull && side >= largestSide(format)
    ? Infinity
    : Math.min(usual, hasSides(format) ? Infinity : side);
  const bytes = (press?.bytes ?? USUAL_BYTES) / 2 ** Math.max(0, refused - 1);
  return { ...press, style, most: { side, count }, bytes: Math.floor(bytes) };
}

function lineOf({ line }: InputError): string {
  return line ? ` (see line ${line})` : "";
}

function shortfallOf({ origins }: Format, size: string, reached: Whole, limit: Whole): string {
  const line = origins?.has(size) ? ` (line ${origins.get(size)})` : "";
  return `${shown(size)}${line} reaches only ${reached}, though it seems to allow ${limit}: ` +
    "no larger input that keeps the rules could be made";
}
