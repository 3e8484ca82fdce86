/** The full-size families of one format: the usual ones, and those that its rules and values call for. */
import type { Format } from "../format.ts";
import { perFormat } from "../lines.ts";
import { rulesOf } from "../rules.ts";
import { isSide, largestSide, parametersOf, sizesOf } from "../sizes.ts";
import { isVersion1 } from "./blind.ts";
import { FULL_SIZE, type Row, USUAL_BYTES } from "./catalogue.ts";
import { MAX_INPUT_BYTES, type Place } from "./making.ts";
import { limitsOf, planOf, type Wish } from "./plan.ts";
import { corridor, noise } from "./shapes.ts";
import type { Style } from "./style.ts";
import { isFramed } from "./symbols.ts";

/** So many of the sizes that compete get families of their own. */
const MAX_FAVOURITES = 8;
/** And so many of the parameters. */
const MAX_PARAMETERS = 4;
const LOPSIDED = 100;

export const fullSizeRowsOf: (format: Format) => Row[] = perFormat((format) =>
  [pressingRowsOf, framedRowsOf, parameterRowsOf].flatMap((rowsOf) => rowsOf(format))
);

/** Where not all can be at their most at once, each is so in a family of its own. */
function pressingRowsOf(format: Format): Row[] {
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
  const sides = favourites.filter(([name]) => isSide(sizes.get(name)));
  const [[name, about, style, press], ...others] = FULL_SIZE;
  return [
    [name, about, style, {
      ...press,
      parts: "all large",
      reaches: reached.filter(([name]) => sizes.has(name)),
    }],
    ...others,
    ...favourites.map(([favourite, limit]): Row => [
      `most-${shown(favourite)}`,
      `${shown(favourite)} at its most, and the rest as large as that allows`,
      busy,
      {
        favourite,
        parts: "all large",
        bytes: isSide(sizes.get(favourite)) ? MAX_INPUT_BYTES : USUAL_BYTES,
        reaches: sizes.has(favourite) ? [[favourite, limit]] : [],
      },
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
}

/** In version 1 a border is painted over the shape, which cuts each long way. These make up for that. */
function framedRowsOf(format: Format): Row[] {
  const values = Object.values(format.values);
  const hasFrame = values.some((value) => value.kind === "symbols" && isFramed(value));
  if (!hasFrame || !isVersion1(format)) return [];
  const longWays = FULL_SIZE.filter(([name]) => /maze|corridor|upright|spiral/.test(name));
  return longWays.map(([name, about, style]) => [
    name.replace("big", "framed"),
    `${about}, inside the border`,
    style,
    { parts: "all large" },
  ]);
}

/**
 * Other families move all numbers together. But totals are largest where parameters and data are at
 * opposite ends, and a window makes the most work at half of its range.
 */
function parameterRowsOf(format: Format): Row[] {
  const all = parametersOf(format);
  if (all.length === 0) return [];
  const setting = (names: string[], at: Place, numbers: Style["numbers"]): [Row[2], Row[3]] => [
    { shape: corridor({ width: 1, isUpright: false }), numbers },
    { parameters: { names, at }, parts: "all large" },
  ];
  return [
    ...all.slice(0, MAX_PARAMETERS).map((name): Row => [
      `least-${name}`,
      `${name} at its least, and the largest numbers`,
      ...setting([name], "least", "most"),
    ]),
    ["big-low", "the largest parameters, and the least numbers", ...setting(all, "most", "least")],
    ["half-equal", "parameters halfway, and the largest numbers", ...setting(all, "half", "most")],
    ["half-sorted", "parameters halfway, and sorted numbers", ...setting(all, "half", "rising")],
  ];
}

/** Whether a format's ranges multiply to more than is ever generated. */
export function isCapped(format: Format): boolean {
  return (["few", "most"] as const).some((repeats) =>
    planOf(format, largestOf(format, repeats, Infinity)).bytes > MAX_INPUT_BYTES
  );
}

export function largestOf(format: Format, repeats: Style["repeats"], bytes: number): Wish {
  return { sides: "largest", repeats, most: { side: largestSide(format), count: Infinity }, bytes };
}

/** An unprinted count has a name such as "_repeat_1". */
export function shown(name: string): string {
  return name.startsWith("_") ? name.slice(1).replaceAll("_", "-") : name;
}
