/** `decimals`: how numbers are written. One with decimals is held as an integer, in units of its last possible digit. */
import type { Reader } from "@gridproof/grid-core";
import { narrowed, quote } from "@gridproof/grid-core/internal";
import { rangeOf, VISIBLE } from "../language/bound.ts";
import { type Bound, evaluate, mentioned, type Range } from "../language/formula.ts";
import type { Integer } from "../language/integer.ts";
import type { Item } from "../language/yaml.ts";

export interface Notation {
  /** The fewest and the most digits after the point. An integer has neither. */
  decimals?: number[];
  /** What a statement calls such a number, and what it adds to the range. */
  noun: string;
  remark: string;
  /** A bound in units, and a range of those as it was typed. */
  scaled(bound: Bound): Bound;
  typed(range: Range): Range;
  text(number: Integer): string;
  read(reader: Reader, field: string, min: Integer, max: Integer): Integer;
}

const MAX_DECIMALS = 18;
const MAX_LENGTH = 80;

const INTEGERS: Notation = {
  noun: "integer",
  remark: "",
  scaled: (bound) => bound,
  typed: (range) => range,
  text: String,
  read: (reader, field, min, max) => reader.whole(field, min, max),
};

export function notationOf(item: Item | undefined): Notation {
  if (!item) return INTEGERS;
  const [least, most] = Object.values(rangeOf(item)).map(Number);
  if (!(least >= 0 && least <= most && most <= MAX_DECIMALS)) {
    item.fail(`expected a number from 0 to ${MAX_DECIMALS} for decimals, or a range such as 0..6`);
  }
  if (most === 0) return INTEGERS;
  const remark = `, with ${least === most ? most : `${least} to ${most}`} digit` +
    `${most === 1 ? "" : "s"} after the point`;

  const text = (number: Integer, fewest = least): string => {
    const digits = `${number}`.replace("-", "").padStart(most + 1, "0");
    const fraction = digits.slice(-most).replace(/0+$/, "").padEnd(fewest, "0");
    return `${number < 0 ? "-" : ""}${digits.slice(0, -most)}${fraction && "."}${fraction}`;
  };
  const typed = (bound: Bound): string =>
    mentioned(bound).length > 0
      ? bound.replace(
        /^\((.*)\)\*1e\d+([+-]?)1?$/,
        (_, own, sign) => own + sign + (sign && text(1)),
      )
      : text(evaluate(bound, () => 0)!, 0);
  return {
    ...{ decimals: [least, most], noun: "number", remark, text: (number) => text(number) },
    typed: ({ min, max }) => ({ min: typed(min), max: typed(max) }),

    scaled(bound) {
      const [, units, fraction = "", exponent = 0] =
        /^(-?\d+)(?:\.(\d+))?(?:e([-+]?\d+))?$/i.exec(bound) ?? [];
      if (!units) return `(${bound})*1e${most}`;
      const digits = fraction.replace(/0+$/, ""), zeros = most - digits.length + +exponent;
      return zeros >= 0
        ? `${units}${digits}e${zeros}`
        : item.fail(`${bound} has more digits after the point than decimals allows`);
    },

    read(reader, field, min, max) {
      const word = reader.word(field, VISIBLE, 1, MAX_LENGTH);
      const [, units, fraction = ""] = /^(-?(?:0|[1-9]\d*))(?:\.(\d+))?$/.exec(word) ?? [];
      const isSpelt = units && fraction.length >= (reader.strict ? least : 0) &&
        fraction.length <= most && !(reader.strict && /^-[0.]+$/.test(word));
      const number = isSpelt ? narrowed(BigInt(units + fraction.padEnd(most, "0"))) : NaN;
      return number >= min && number <= max ? number : reader.fail(
        `${field} (a number from ${text(min, 0)} to ${text(max, 0)}${remark})`,
        quote(word),
      );
    },
  };
}
