/** The families of inputs that any format has. */
import { InputError } from "../../input/errors.ts";
import type { Whole } from "../../input/reader.ts";
import type { InputFamily } from "../../problem/problem.ts";
import { Random } from "../../structures/random.ts";
import type { Format, Input } from "../format.ts";
import { perFormat } from "../lines.ts";
import { rulesOf } from "../rules.ts";
import { largestSide, parametersOf, sizesOf } from "../sizes.ts";
import { validate } from "../validate.ts";
import { times } from "../whole.ts";
import { isVersion1 } from "./blind.ts";
import { generate, type Order } from "./generate.ts";
import { type Emphasis, MAX_INPUT_BYTES } from "./making.ts";
import { limitsOf, planOf, type Wish } from "./plan.ts";
import { checkers, corridor, maze, noise, open, rooms, spiral, stripes } from "./shapes.ts";
import type { Style } from "./style.ts";

export interface GeneralFamily extends InputFamily<Input> {
  /**
   * An input as text. After some were `refused` it is shorter, since many validators bound a total.
   * It turns from blind tries to careful ones once it has thrown away `maxWaste` bytes.
   */
  text(random: Random, size: number, refused?: number, maxWaste?: number): string;
}

type Row = [name: string, about: string, style: Partial<Style>, press?: Press];
/** How a family presses a format's rules, and the limits that it should reach at full size. */
type Press = Emphasis & Pick<Order, "ratio"> & {
  reaches?: [string, Whole][];
};

const ANY_SIZE: Row[] = [
  ["tangle", "many walls, distant ends and small numbers, so that all of it matters", {
    shape: noise(15, 55),
    sides: "large",
    specials: "far",
    numbers: "small",
    repeats: "few",
  }],
  ["noise", "10% to 45% walls", { shape: noise(10, 45) }],
  ["sparse", "up to 15% walls", { shape: noise(0, 15) }],
  ["dense", "40% to 70% walls", { shape: noise(40, 70) }],
  ["open", "no walls", { shape: open }],
  ["maze", "winding passages", { shape: maze }],
  ["corridor", "one long corridor, to and fro", { shape: corridor() }],
  ["spiral", "one corridor that winds inwards", { shape: spiral }],
  ["rooms", "rooms with doors", { shape: rooms }],
  ["checkers", "floor and wall in turn", { shape: checkers }],
  ["stripes", "walls across, down or slanting", { shape: stripes }],
  ["walled-in", "an end that is shut in", { shape: noise(0, 20), specials: "walled in" }],
  ["row", "as few rows as may be", { sides: "row" }],
  ["column", "as few columns as may be", { sides: "column" }],
  ["smallest", "the least sizes", { sides: "smallest" }],
  ["many", "many repeats of unequal sizes", { repeats: "most", sides: "any" }],
];

const FULL: Partial<Style> = {
  sides: "largest",
  specials: "far",
  extras: "rare",
  numbers: "most",
  repeats: "few",
};

const FULL_SIZE: Row[] = [
  ["largest", "the largest of everything, with no walls", { shape: open, specials: "corners" }],
  ["big-noise", "20% walls, and numbers of any size", {
    shape: noise(20, 20),
    numbers: "any",
    extras: "common",
  }],
  ["big-dense", "30% walls, with very many equally short ways", {
    shape: noise(30, 30),
    specials: "corners",
    numbers: "equal",
  }],
  ["big-sparse", "1% walls, and small numbers", {
    shape: noise(1, 1),
    numbers: "small",
    extras: "pairs",
  }],
  ["big-maze", "winding passages, from end to end", { shape: maze, numbers: "shaped" }],
  ["big-corridor", "the longest corridor, across", {
    shape: corridor({ width: 1, isUpright: false }),
    numbers: "least",
    extras: "none",
  }],
  ["big-upright", "the longest corridor, up and down", {
    shape: corridor({ width: 1, isUpright: true }),
    extras: "none",
  }],
  ["big-avenue", "a long corridor, two cells wide", {
    shape: corridor({ width: 2, isUpright: false }),
    numbers: "rising",
    extras: "none",
  }],
  ["big-spiral", "a spiral, from the outside to the middle", { shape: spiral, numbers: "shaped" }],
  ["big-checkers", "the most regions", {
    shape: checkers,
    specials: "corners",
    numbers: "ends",
    extras: "none",
  }],
  ["big-rooms", "rooms, with every symbol", { shape: rooms, extras: "mixed", numbers: "equal" }],
  ["big-sealed", "no walls but those that shut an end in", {
    shape: open,
    specials: "walled in",
    extras: "none",
  }],
  ["big-filled", "one further symbol nearly everywhere", {
    shape: noise(0, 0),
    specials: "corners",
    extras: "filling",
    numbers: "zero",
  }],
  ["big-row", "the longest row", { shape: open, sides: "row", specials: "corners" }],
  ["big-column", "the longest column", { shape: open, sides: "column", specials: "corners" }],
  ["big-many", "the most repeats", { repeats: "most", shape: noise(5, 35), numbers: "any" }],
];

/** All but `largest` stay within this where repeats would multiply to more, to keep a run short. */
const USUAL_BYTES = 12 << 20;

/** Only `gen` waits for all blind tries, as it must to keep its bytes. */
export const MAX_WASTED_BYTES = 2 << 20;
/** So many of the sizes that compete get families of their own. */
const MAX_FAVOURITES = 8;
/** And so many of the parameters. */
const MAX_PARAMETERS = 4;
const LOPSIDED = 100;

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
  const fullSize = [...fullSizeRowsOf(format), ...parameterRowsOf(format)];
  return [...ANY_SIZE.map(family("tricky")), ...fullSize.map(family("extreme"))];
}

/** Throws an `InputError`, with the line to blame, if a format seems to allow no input at all. */
export const smallestOf: (format: Format) => string = perFormat((format) => {
  const order = orderOf(format, ANY_SIZE.find(([name]) => name === "smallest")!, false, 2, 0);
  return generate(format, { ...order, maxWaste: MAX_WASTED_BYTES }, new Random(1)).text;
});

function orderOf(
  format: Format,
  [name, , own, press]: Row,
  isFull: boolean,
  side: number,
  refused: number,
): Omit<Order, "maxWaste"> {
  const style = isFull ? { ...FULL, ...own } : own;
  const count = isFull && side >= largestSide(format)
    ? Infinity
    : style.repeats === "most"
    ? 4 * side
    : Math.min(8, side + 1);
  const bytes = (name === "largest" ? MAX_INPUT_BYTES : USUAL_BYTES) /
    2 ** Math.max(0, refused - 1);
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

/** Where not all can be at their most at once, each is so in a family of its own. */
const fullSizeRowsOf = perFormat((format): Row[] => {
  if (isVersion1(format)) return FULL_SIZE;
  const { ceilings, shares } = planOf(format, largestOf(format, "few", MAX_INPUT_BYTES));
  const sizes = sizesOf(format);
  const { contested = [], reached = [] } = Object.groupBy(
    [...limitsOf(format, USUAL_BYTES)].sort(([one], [other]) =>
      +sizes.has(other) - +sizes.has(one)
    ),
    ([name, limit]) => (ceilings.get(name) ?? shares.get(name)!) < limit ? "contested" : "reached",
  );
  const busy: Partial<Style> = { shape: noise(5, 25), numbers: "any", extras: "common" };
  const favourites = contested.slice(0, MAX_FAVOURITES);
  const sides = favourites.filter(([name]) => sizes.get(name)?.rows || sizes.get(name)?.columns);
  const [[name, about, style], ...others] = FULL_SIZE;
  return [
    [name, about, style, {
      parts: "all large",
      reaches: reached.filter(([name]) => sizes.has(name)),
    }],
    ...others,
    ...favourites.map(([favourite, limit]): Row => [
      `most-${shown(favourite)}`,
      `${shown(favourite)} at its most, and the rest as large as that allows`,
      busy,
      { favourite, parts: "all large", reaches: sizes.has(favourite) ? [[favourite, limit]] : [] },
    ]),
    ...(sides.length > 1 ? sides : []).map(([favourite]): Row => [
      `mostly-${favourite}`,
      `${favourite} about ${LOPSIDED} times as large as the other sides`,
      busy,
      { favourite, ratio: LOPSIDED, parts: "all large" },
    ]),
    ...rulesOf(format).some(({ totals }) => totals.length > 0)
      ? [
        ["big-uneven", "one large part, and then very many tiny ones", busy, {
          parts: "first large",
        }] as Row,
      ]
      : [],
  ];
});

/**
 * Other families move all numbers together. But a total is often largest where one parameter is
 * least, and a window makes the most work at half of its range.
 */
function parameterRowsOf(format: Format): Row[] {
  return parametersOf(format).slice(0, MAX_PARAMETERS).flatMap((name) =>
    (["least", "half"] as const).map((at): Row => [
      `${at}-${name}`,
      `${name} ${
        at === "least" ? "at its least" : "halfway"
      }, with the longest corridor and the largest numbers`,
      { shape: corridor({ width: 1, isUpright: false }) },
      { parameter: { name, at }, parts: "all large" },
    ])
  );
}

/** Whether a format's ranges multiply to more than is ever generated. */
export function isCapped(format: Format): boolean {
  return (["few", "most"] as const).some((repeats) =>
    planOf(format, largestOf(format, repeats, Infinity)).bytes > MAX_INPUT_BYTES
  );
}

function largestOf(format: Format, repeats: Style["repeats"], bytes: number): Wish {
  return { sides: "largest", repeats, most: { side: largestSide(format), count: Infinity }, bytes };
}

/** An unprinted count has a name such as "_repeat_1". */
function shown(name: string): string {
  return name.startsWith("_") ? name.slice(1).replaceAll("_", "-") : name;
}
