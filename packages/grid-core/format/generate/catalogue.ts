/** The families that every format has. */
import type { Whole } from "../../input/reader.ts";
import type { Order } from "./generate.ts";
import { type Emphasis, MAX_INPUT_BYTES } from "./making.ts";
import { checkers, corridor, maze, noise, open, rooms, spiral, stripes } from "./shapes.ts";
import type { Style } from "./style.ts";

export type Row = [name: string, about: string, style: Partial<Style>, press?: Press];
/** How a family presses a format's rules, and the limits that it should reach at full size. */
type Press = Emphasis & Partial<Pick<Order, "ratio" | "bytes">> & {
  reaches?: [string, Whole][];
};

export const ANY_SIZE: Row[] = [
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

export const FULL: Partial<Style> = {
  sides: "largest",
  specials: "far",
  extras: "rare",
  numbers: "most",
  repeats: "few",
};

export const FULL_SIZE: Row[] = [
  ["largest", "the largest of everything, with no walls", { shape: open, specials: "corners" }, {
    bytes: MAX_INPUT_BYTES,
  }],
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

/** To keep a run short, only `largest` and the families of a longest side get more than this. */
export const USUAL_BYTES = 12 << 20;
