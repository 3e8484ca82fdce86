/** The table of families: those that every format has, and those that its rules and values call for. */
import { mentioned } from "../language/formula.ts";
import { innermostRepeat, isSeenFrom, repeatedChoicesIn, shown } from "../language/lines.ts";
import { memoized } from "../language/memoized.ts";
import { ALL_LARGE, anySize, type Design, fullSize, TRENDS } from "../shapes/design.ts";
import type { Place } from "../shapes/numbers.ts";
import {
  ACROSS,
  checkers,
  comb,
  corridor,
  maze,
  noise,
  open,
  rooms,
  spiral,
  stairs,
  stripes,
  UPRIGHT,
} from "../shapes/shapes.ts";
import type { Style } from "../shapes/style.ts";
import { isGraph } from "../values/collections/graph.ts";
import type { Format, Value } from "../values/value.ts";
import { rulesOf } from "../walk/rules.ts";
import { directSizesOf, hasBoard, isSide, parametersOf, sizesOf } from "../walk/sizes.ts";
import { largestOf, MAX_INPUT_BYTES, maximaOf, planOf, USUAL_BYTES } from "./plan.ts";

/** So many of the sizes that compete get families of their own. */
const MAX_FAVOURITES = 8;
/** And so many of the parameters. */
const MAX_PARAMETERS = 4;
/** And so many of the lines under a `one of`. */
const MAX_KINDS = 6;
const LOPSIDED = 100;

export const SMALLEST: Design = anySize("smallest", "the least sizes", { sides: "smallest" });
const MANY = anySize("many", "many repeats of unequal sizes", { repeats: "most", sides: "any" });
const BIG_MANY = fullSize("big-many", "the most repeats", {
  repeats: "most",
  shape: noise(5, 35),
  numbers: "any",
});

/** Those for any size come first, and the very first is the one that finds the most. */
export const designsOf: (format: Format) => Design[] = memoized((format) => {
  const ofValues = Object.values(format.values).flatMap((value) =>
    value.letters ? ofWord(format, value) : value.designs
  );
  const all = [
    ...(hasBoard(format) ? forBoards : withoutBoards)(format),
    ...competing(format),
    ...ofParameters(format),
    ...ofKindsOfLine(format),
    ...ofValues,
  ];
  return all.filter(({ name }, at) => all.findIndex((other) => other.name === name) === at)
    .sort((one, other) => +!!one.isFullSize - +!!other.isFullSize);
});

/** A window such as K: 1..N is halfway, since at its most it would take in the whole word at once. */
function ofWord(format: Format, word: Value): Design[] {
  const ruled = rulesOf(format).flatMap(({ names }) => names);
  const windows = Object.values(format.values).filter(({ name, isInteger, range, position }) =>
    isInteger && !sizesOf(format).has(name) && isSeenFrom(word.position, position) &&
    (mentioned(range!.max).length > 0 || ruled.includes(name))
  );
  const halfway = Object.fromEntries(windows.map(({ name }): [string, Place] => [name, "half"]));
  return word.designs.map((design) =>
    design.isFullSize ? { ...design, places: { ...halfway, ...design.places } } : design
  );
}

function largest(format: Format, about: string): Design {
  const reaches = contestOf(format).reached.filter(([name]) => sizesOf(format).has(name));
  const emphasis = { ...ALL_LARGE, bytes: MAX_INPUT_BYTES, reaches };
  return fullSize("largest", about, { shape: open, specials: "corners" }, emphasis);
}

function withoutBoards(format: Format): Design[] {
  const values = Object.values(format.values);
  const numbers = values.filter(({ name, numbers, host }) =>
    numbers && !host && !directSizesOf(format).has(name)
  );
  // The weights of a graph's edges have no order to speak of.
  const isSeries = numbers.some(({ position }) => innermostRepeat(position)) &&
    !values.some(isGraph);
  const ofNumbers = [
    anySize("any-numbers", "numbers of any size", {
      sides: "large",
      numbers: "any",
      repeats: "few",
    }),
    fullSize("big-small", "small numbers", { numbers: "small", extras: "none" }),
    fullSize("big-least", "the least numbers", { numbers: "least", extras: "filling" }),
    fullSize("big-ends", "numbers at both ends of their ranges", {
      numbers: "ends",
      extras: "filling",
    }),
    ...isSeries ? TRENDS : [],
  ];
  return [
    anySize("alike", "few different values, so that many are equal", {
      sides: "large",
      numbers: "small",
      repeats: "few",
    }),
    anySize("random", "any sizes and values", {}),
    SMALLEST,
    MANY,
    largest(format, "the largest of everything"),
    fullSize("big-random", "any values", {
      numbers: "any",
      extras: "common",
      specials: "anywhere",
    }),
    BIG_MANY,
    ...numbers.length > 0 ? ofNumbers : [],
  ];
}

function forBoards(format: Format): Design[] {
  return [
    anySize("tangle", "many walls, distant ends and small numbers, so that all of it matters", {
      shape: noise(15, 55),
      sides: "large",
      specials: "far",
      numbers: "small",
      repeats: "few",
    }),
    anySize("noise", "10% to 45% walls", { shape: noise(10, 45) }),
    anySize("sparse", "up to 15% walls", { shape: noise(0, 15) }),
    anySize("dense", "40% to 70% walls", { shape: noise(40, 70) }),
    anySize("open", "no walls", { shape: open }),
    anySize("maze", "winding passages", { shape: maze }),
    anySize("corridor", "one long corridor, to and fro", { shape: corridor() }),
    anySize("spiral", "one corridor that winds inwards", { shape: spiral }),
    anySize("rooms", "rooms with doors", { shape: rooms }),
    anySize("checkers", "floor and wall in turn", { shape: checkers }),
    anySize("stripes", "walls across, down or slanting", { shape: stripes }),
    anySize("walled-in", "an end that is shut in", { shape: noise(0, 20), specials: "walled in" }),
    anySize("row", "as few rows as may be", { sides: "row" }),
    anySize("column", "as few columns as may be", { sides: "column" }),
    SMALLEST,
    MANY,

    largest(format, "the largest of everything, with no walls"),
    fullSize("big-noise", "20% walls, and numbers of any size", {
      shape: noise(20, 20),
      numbers: "any",
      extras: "common",
    }),
    fullSize("big-dense", "30% walls, with very many equally short ways", {
      shape: noise(30, 30),
      specials: "corners",
      numbers: "equal",
    }),
    fullSize("big-sparse", "1% walls, and small numbers", {
      shape: noise(1, 1),
      numbers: "small",
      extras: "pairs",
    }),
    fullSize("big-maze", "winding passages, from end to end", { shape: maze, numbers: "shaped" }),
    fullSize("big-corridor", "the longest corridor, across", {
      shape: ACROSS,
      numbers: "least",
      extras: "none",
    }),
    fullSize("big-upright", "the longest corridor, up and down", {
      shape: UPRIGHT,
      extras: "none",
    }),
    fullSize("big-avenue", "a long corridor, two cells wide", {
      shape: corridor({ width: 2, isUpright: false }),
      numbers: "rising",
      extras: "none",
    }),
    fullSize("big-stairs", "the longest corridor, with a turn at every step", {
      shape: stairs,
      numbers: "shaped",
      extras: "none",
    }),
    fullSize("big-comb", "a comb of walls", {
      shape: comb,
      specials: "corners",
      numbers: "shaped",
    }),
    fullSize("big-spiral", "a spiral, from the outside to the middle", {
      shape: spiral,
      numbers: "shaped",
    }),
    fullSize("big-checkers", "the most regions", {
      shape: checkers,
      specials: "corners",
      numbers: "ends",
      extras: "none",
    }),
    fullSize("big-rooms", "rooms, with every symbol", {
      shape: rooms,
      extras: "mixed",
      numbers: "equal",
    }),
    fullSize("big-sealed", "no walls but those that shut an end in", {
      shape: open,
      specials: "walled in",
      extras: "none",
    }),
    fullSize("big-filled", "one further symbol nearly everywhere", {
      shape: noise(0, 0),
      specials: "corners",
      extras: "filling",
      numbers: "zero",
    }),
    fullSize("big-row", "the longest row", { shape: open, sides: "row", specials: "corners" }),
    fullSize("big-column", "the longest column, from the last corner to the first", {
      shape: open,
      sides: "column",
      specials: "backwards",
    }),
    BIG_MANY,
  ];
}

/** The integers with their limits, sizes first, by whether the largest input reaches those. */
const contestOf = memoized((format: Format) => {
  const { ceilings, shares } = planOf(format, largestOf(format, "few", MAX_INPUT_BYTES));
  const sizes = sizesOf(format);
  const maxima = [...maximaOf(format, USUAL_BYTES)];
  const { contested = [], reached = [] } = Object.groupBy(
    maxima.sort(([one], [other]) => +sizes.has(other) - +sizes.has(one)),
    ([name, limit]) => (ceilings.get(name) ?? shares.get(name)!) < limit ? "contested" : "reached",
  );
  return { contested, reached };
});

/** Where not all can be at their most at once, each is so in a family of its own. */
function competing(format: Format): Design[] {
  const sizes = sizesOf(format);
  const busy: Partial<Style> = { shape: noise(5, 25), numbers: "any", extras: "common" };
  const favourites = contestOf(format).contested.slice(0, MAX_FAVOURITES);
  const sides = favourites.filter(([name]) => isSide(sizes.get(name)));
  const designs = favourites.map(([favourite, limit]) => {
    const name = shown(favourite);
    const about = `${name} at its most, and the rest as large as that allows`;
    return fullSize(`most-${name}`, about, busy, {
      ...ALL_LARGE,
      favourite,
      bytes: isSide(sizes.get(favourite)) ? MAX_INPUT_BYTES : USUAL_BYTES,
      reaches: sizes.has(favourite) ? [[favourite, limit]] : [],
    });
  });
  for (const [favourite] of sides.length > 1 ? sides : []) {
    const about = `${favourite} about ${LOPSIDED} times as large as the other sides`;
    const emphasis = { ...ALL_LARGE, favourite, ratio: LOPSIDED };
    designs.push(fullSize(`mostly-${favourite}`, about, busy, emphasis));
  }
  if (rulesOf(format).some(({ totals }) => totals.length > 0)) {
    const about = "one large part, and then very many tiny ones";
    designs.push(fullSize("big-uneven", about, busy, { parts: "first large" }));
  }
  return designs;
}

/**
 * Other families move all numbers together. But totals are largest where parameters and data are at
 * opposite ends, and a window makes the most work at half of its range.
 */
function ofParameters(format: Format): Design[] {
  type Numbers = Style["numbers"];
  const all = parametersOf(format);
  const design = (name: string, about: string, at: Place, numbers: Numbers, names = all): Design =>
    fullSize(name, about, { shape: ACROSS, numbers }, {
      ...ALL_LARGE,
      places: Object.fromEntries(names.map((one) => [one, at])),
    });
  return all.length === 0 ? [] : [
    ...all.slice(0, MAX_PARAMETERS).map((one) =>
      design(`least-${one}`, `${one} at its least, and the largest numbers`, "least", "most", [one])
    ),
    design("big-low", "the largest parameters, and the least numbers", "most", "least"),
    design("half-equal", "parameters halfway, and the largest numbers", "half", "most"),
    design("half-sorted", "parameters halfway, and sorted numbers", "half", "rising"),
  ];
}

/** A mix of queries can hide a slow kind, since the other kinds keep its work small. */
function ofKindsOfLine({ lines }: Format): Design[] {
  const all = repeatedChoicesIn(lines)
    .flatMap(({ oneOf, as }) => oneOf.map(([word], index) => ({ word, kinds: { [as]: index } })));
  const style: Partial<Style> = { shape: noise(5, 25), numbers: "any" };
  return all.slice(0, MAX_KINDS).map(({ word, kinds }, at) => {
    const about = `only lines that begin with ${word}`;
    return fullSize(`only-kind-${at + 1}`, about, style, { ...ALL_LARGE, kinds });
  });
}
