/** The ways to make more lines out of a few: the rows or columns of a grid, or the times of a repeat. */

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

/** `items` must not be empty. */
export function lengthened<Item>(
  items: readonly Item[],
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
