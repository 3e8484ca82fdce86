/** A full-size input as a few independent choices, which a hunt can change one at a time. */
import { innermostRepeat, repeatedChoicesIn, shown } from "../language/lines.ts";
import { memoized } from "../language/memoized.ts";
import { ALL_LARGE, type Design, fullSize } from "../shapes/design.ts";
import type { GraphStyle } from "../shapes/graphs.ts";
import type { Place } from "../shapes/numbers.ts";
import * as shapes from "../shapes/shapes.ts";
import type { Style } from "../shapes/style.ts";
import { ORDERS } from "../shapes/trends.ts";
import { isList, isRectangle } from "../values/collections/rectangle.ts";
import type { Format, Value } from "../values/value.ts";
import { directSizesOf, hasBoard, parametersOf } from "../walk/sizes.ts";
import { designsOf } from "./catalogue.ts";
import { type Family, familyOf } from "./families.ts";

/** One way to settle a choice. */
export interface Option {
  about: string;
  /** The family that it starts from, if it is the first choice's. */
  family?: string;
  /** Whether it puts a value in some order. */
  isOrder?: boolean;
  apply(design: Design): Design;
}

/** The options of one choice, by what they are called. */
type Table<Setting> = Record<string, Setting>;

const PLAIN = fullSize(
  "combined",
  "random values",
  { shape: shapes.noise(10, 30), numbers: "any", extras: "common" },
  ALL_LARGE,
);

const SHAPES: Table<shapes.Shape> = {
  "no walls": shapes.open,
  "10% walls": shapes.noise(10, 10),
  "40% walls": shapes.noise(40, 40),
  "a maze": shapes.maze,
  "a corridor": shapes.ACROSS,
  "a comb of walls": shapes.comb,
  "a zigzag corridor": shapes.stairs,
  "a spiral": shapes.spiral,
  "rooms": shapes.rooms,
  "stripes": shapes.stripes,
};
/** With the number that `turnedShape` takes. */
const TURNS: Table<number> = {
  "mirrored": 1,
  "flipped": 2,
  "turned half round": 3,
  "transposed": 4,
  "turned right": 5,
  "turned left": 6,
  "transposed and turned half round": 7,
};
const SPECIALS: Table<Style["specials"]> = {
  "anywhere": "anywhere",
  "far apart": "far",
  "in the corners": "corners",
  "from the last corner to the first": "backwards",
  "side by side": "beside",
  "walled in": "walled in",
};
const EXTRAS: Table<Style["extras"]> = {
  "left out": "none",
  "rare": "rare",
  "all mixed": "mixed",
  "nearly everywhere": "filling",
};
const GRAPHS: Table<Partial<GraphStyle>>[] = [
  {
    "vertices in order": { labels: "in order" },
    "vertices reversed": { labels: "reversed" },
    "inner vertices shuffled": { labels: "inner" },
  },
  {
    "edges in order": { order: "in order" },
    "edges in reverse order": { order: "reversed" },
    "edges shuffled": { order: "shuffled" },
  },
  {
    "edges pointing forward": { directions: "forward" },
    "edges pointing back": { directions: "backward" },
    "edges pointing either way": { directions: "any" },
  },
  {
    "more edges between close vertices": { more: "close" },
    "more edges anywhere": { more: "any" },
  },
];
const PLACES: Table<Place> = {
  "at its least": "least",
  "very small": 0.15,
  "small": 0.3,
  "near the square root of its limit": 0.5,
  "well under its limit": 0.75,
  "at half its limit": "half",
  "at its most": "most",
};
/** Under a limit on their sum, parts can have only about so many different sizes. */
const UNEQUAL: Table<Place> = { "of many sizes, up to the square root of its limit": 0.5 };
const PATTERNS: Table<Partial<Style>> = {
  "at random": { numbers: "any", trend: undefined },
  "always the least": { numbers: "least", trend: undefined },
  "always the greatest": { numbers: "most", trend: undefined },
  "least or greatest": { numbers: "ends", trend: undefined },
  ...Object.fromEntries(Object.values(ORDERS).map(([about, trend]) => [about, { trend }])),
};
const RELIEFS: Table<Partial<Style>> = {
  ...PATTERNS,
  "in steps of one": { numbers: "rising", trend: undefined },
  "greatest on the walls": { numbers: "valley", trend: undefined },
  "least on the walls": { numbers: "prize", trend: undefined },
};
const MAGNITUDES: Table<Partial<Style>> = {
  "in a narrow range": { magnitude: 0.5 },
  "in a very narrow range": { magnitude: 0.1 },
};

function choice<Setting>(
  subject: string,
  table: Table<Setting>,
  change: (setting: Setting, design: Design) => Partial<Design>,
): Option[] {
  return Object.entries(table).map(([words, setting]) => ({
    about: `${subject} ${words}`.trim(),
    isOrder: Object.values(ORDERS).some(([about]) => about === words),
    apply: (design) => ({ ...design, ...change(setting, design) }),
  }));
}

function ofStyle<Setting>(
  subject: string,
  table: Table<Setting>,
  changed: (setting: Setting, style: Partial<Style>) => Partial<Style>,
): Option[] {
  return choice(subject, table, (setting, { style }) => ({
    style: { ...style, ...changed(setting, style) },
  }));
}

function placeOf(name: string, table = PLACES, more: Partial<Design> = {}): Option[] {
  return choice(shown(name), table, (place, { places }) => ({
    places: { ...places, [name]: place },
    ...more,
  }));
}

/** A size is at its most unless it is held down. */
function ofSize({ positions }: Format, name: string): Option[] {
  const isOfParts = !!positions.get(name)?.within.length;
  const unequal = isOfParts ? placeOf(name, UNEQUAL, { parts: undefined }) : [];
  return [...placeOf(name).slice(0, -1), ...unequal];
}

function patternOf(name: string, table: Table<Partial<Style>>, subject = name): Option[] {
  return choice(subject, table, (style, { own }) => ({
    own: { ...own, [name]: { ...own?.[name], ...style } },
  }));
}

function ofValue(format: Format, value: Value): Option[][] {
  const { name, kind, numbers, letters, layout, position } = value;
  const isMany = !!innermostRepeat(position) && !parametersOf(format).includes(name);
  if (numbers && layout === "words") {
    if (directSizesOf(format).has(name) || numbers.min === numbers.max) return [];
    if (!isMany) return [placeOf(name)];
  } else if (!numbers && !letters && !(kind === "cell" && isMany)) return [];
  const patterns = isRectangle(value) && !isList(value) ? RELIEFS : PATTERNS;
  return [patternOf(name, patterns), patternOf(name, MAGNITUDES)];
}

/** Each choice as its options, in the order in which they apply. The first is of a family to start from. */
export const choicesOf: (format: Format) => Option[][] = memoized((format) => {
  const designs = designsOf(format).filter(({ isFullSize }) => isFullSize);
  const values = Object.values(format.values);
  const ofBoards: Option[][] = [
    ofStyle("", SHAPES, (shape) => ({ shape, plain: undefined })),
    ofStyle("the shape", TURNS, (turn, { shape = shapes.open }) => ({
      shape: shapes.turnedShape(shape, turn),
    })),
    ofStyle("special cells", SPECIALS, (specials) => ({ specials })),
  ];
  const ofExtras = ofStyle("further symbols", EXTRAS, (extras) => ({ extras }));
  const ofGraphs = GRAPHS.map((table) =>
    ofStyle("", table, (own, { graph }) => ({ graph: { ...graph, ...own } }))
  );
  return [
    designs.map((design) => ({ about: design.about, family: design.name, apply: () => design })),
    ...hasBoard(format) ? ofBoards : [],
    ...designs.some(({ style }) => style.extras === "far") ? [ofExtras] : [],
    ...designs.some(({ style }) => style.graph) ? ofGraphs : [],
    ...directSizesOf(format).keys().map((name) => ofSize(format, name)),
    ...values.flatMap((value) => ofValue(format, value)),
    ...repeatedChoicesIn(format.lines).map(({ as }) => patternOf(as, PATTERNS, "the kind of line")),
  ];
});

/** The family with an option, or with none, for each of a format's choices. */
export function combined(format: Format, picks: (Option | undefined)[]): Family {
  const design = picks.reduce((design, option) => option?.apply(design) ?? design, PLAIN);
  const [start = PLAIN, ...rest] = picks;
  // The changes come first, since they may leave nothing of the family.
  const changes = rest.flatMap((option) => option?.about ?? []).join("; ");
  const about = changes ? `${changes}; otherwise ${start.about}` : start.about;
  return familyOf(format, { ...design, name: PLAIN.name, about, bytes: undefined });
}
