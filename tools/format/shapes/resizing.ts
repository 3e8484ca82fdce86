/** Takes lines away or adds them: the rows or columns of a grid, the letters of a word, or iterations. */
import type { Cell } from "@gridproof/grid-core";
import { noRoom } from "./no_room.ts";

export type Lengthening =
  /** Each line comes many times; or the whole comes many times, as it is or to and fro. */
  | { way: "stretch" | "tile" | "reflect" }
  /** New lines come at one place, after a share `at` of the old ones. */
  | { way: "pad"; at: number; filler: Filler };

/**
 * What a padded cell holds: the same as its neighbour; the next number of a progression; floor or the
 * least number; or the wall or the greatest.
 */
export type Filler = "copy" | "slope" | "low" | "high";

/** Gives an item that is `steps` beyond the `edge`. The `inner` one is on the edge's other side. */
export type Fill<Item> = (filler: Filler, edge: Item, inner: Item, steps: number) => Item;

/** Where a size is lowered: by how much, and how many steps from the top and from the left. */
export interface Cut {
  name: string;
  by: number;
  at: readonly [number, number];
}

/** How many lines are kept before a gap, and how many go. */
type Gap = readonly [kept: number, lost: number];

export class Resizing {
  /** Without a `lengthening`, no size may be raised. Without a `cut`, the last lines go. */
  constructor(readonly cut?: Cut, readonly lengthening?: Lengthening) {}

  /** A string or an array at a new length. `fill` gives the items that it is padded with. */
  resized<Items extends string | readonly unknown[]>(
    items: Items,
    length: number,
    axis: 0 | 1,
    fill?: Fill<Items[number]>,
  ): Items {
    this.refuseGrowth(items.length, length);
    if (length === items.length) return items;
    if (length > items.length) {
      const longer = lengthened<Items[number]>(items, length, this.lengthening!, fill);
      return (typeof items === "string" ? longer.join("") : longer) as Items;
    }
    const [kept, lost] = this.#gapIn(items.length, length, axis);
    return items.slice(0, kept).concat(items.slice(kept + lost) as never) as Items;
  }

  /** Where one of the `old` lines goes, counted from 1. */
  moved(line: number, old: number, length: number, axis: 0 | 1): number {
    return length > old
      ? placeOf(line - 1, old, length, this.lengthening!) + 1
      : shifted(line, this.#gapIn(old, length, axis));
  }

  movedCell([row, column]: Cell, old: readonly number[], size: readonly number[]): Cell {
    return [this.moved(row, old[0], size[0], 0), this.moved(column, old[1], size[1], 1)];
  }

  refuseGrowth(old: number, length: number): void {
    if (length > old && !(this.lengthening && old > 0)) noRoom("a size would grow");
  }

  #gapIn(old: number, length: number, axis: 0 | 1): Gap {
    const [{ cut }, lost] = [this, old - length];
    const kept = cut && lost > 0 ? Math.floor(cut.at[axis] * lost / cut.by) : length;
    return [Math.min(length, kept), lost];
  }
}

/** A line in the gap goes to the first one after it. */
export function shifted(line: number, [kept, lost]: Gap): number {
  return line <= kept ? line : Math.max(kept + 1, line - lost);
}

/** `items` must not be empty. */
function lengthened<Item>(
  items: ArrayLike<Item>,
  length: number,
  how: Lengthening,
  fill: Fill<Item> = (_, edge) => edge,
): Item[] {
  const old = items.length;
  const itemAt = (line: number): Item => {
    if (how.way === "stretch") return items[Math.floor(line * old / length)];
    if (how.way !== "pad") {
      const isBackwards = how.way === "reflect" && line % (2 * old) >= old;
      return items[isBackwards ? old - 1 - line % old : line % old];
    }
    const kept = Math.round(how.at * old);
    if (line < kept) return items[line];
    if (line >= kept + length - old) return items[line - length + old];
    return kept === 0
      ? fill(how.filler, items[0], items[1] ?? items[0], length - old - line)
      : fill(how.filler, items[kept - 1], items[kept - 2] ?? items[0], line - kept + 1);
  };
  return Array.from({ length }, (_, line) => itemAt(line));
}

/** Where one of the `old` lines goes, counted from 0. Of its copies, this is the one that keeps cells far apart. */
export function placeOf(line: number, old: number, length: number, how: Lengthening): number {
  if (how.way === "pad") return line < Math.round(how.at * old) ? line : line + length - old;
  const share = old > 1 ? line / (old - 1) : 1;
  if (how.way === "stretch") {
    const [first, next] = [line, line + 1].map((line) => Math.ceil(line * length / old));
    return first + Math.round(share * (next - 1 - first));
  }
  const period = how.way === "tile" ? old : 2 * old;
  return line + period * Math.round(share * Math.floor((length - 1 - line) / period));
}
