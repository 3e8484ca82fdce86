/** Turns a shape of floor and wall into a board of a problem's own symbols. */
import { type Cell, Grid } from "@gridproof/grid-core";
import { anyCell, paint, type Random } from "@gridproof/grid-core/kit";
import { byDistance, placeSpecial, wallIn } from "./places.ts";
import { codesOf, shuffle } from "./rows.ts";
import { draw, framed, type Size, WALL } from "./shapes.ts";
import type { Style } from "./style.ts";

/** What a board is made of. */
export interface Palette {
  /** Plain floor, then the wall, then the rest. */
  cells: string;
  once: string;
  border?: string;
}

/** Each far symbol costs a walk over the board. */
const MAX_FAR = 16;

export function shapeOf(
  { cells, once, border }: Palette,
  size: Size,
  style: Style,
  random: Random,
): Grid {
  const [height, width] = size;
  // A border that is in the way would cut the shape, so the shape goes inside it.
  const inner = border && border !== cells[0] ? framed(style.shape) : style.shape;
  const shape = draw(inner, size, random);
  if (style.specials === "walled in" && once.length < 2) wallIn(shape, size, 2, [[1, 1], size]);
  if (border && border === cells[1]) {
    for (const row of [1, height]) paint(shape, "#", [row, 1], [row, width]);
    for (const column of [1, width]) paint(shape, "#", [1, column], [height, column]);
  }
  return shape;
}

/**
 * The board, and its special cells: first a place for each symbol that stands once, which is not
 * painted yet, and then those of the `singles`, which are.
 */
export function paintBoard(
  shape: Grid,
  { cells, once }: Palette,
  singles: string,
  { style, random, clearsCorners }: { style: Style; random: Random; clearsCorners: boolean },
): [rows: string[], specials: Cell[]] {
  const size: Size = [shape.rows, shape.columns];
  const specials: Cell[] = [];
  for (const _ of once) specials.push(placeSpecial(shape, specials, style.specials, random));
  const board = inSymbols(shape, cells, style.extras, random);
  for (const corner of clearsCorners ? [[1, 1] as Cell, size] : []) paint(board, cells[0], corner);
  if (style.plain !== undefined) paint(board, cells[style.plain % cells.length], [1, 1], size);
  const isFar = style.extras === "far";
  const far = isFar ? shuffle([...cells.slice(2)], random).slice(0, MAX_FAR) : [];
  for (const symbol of size.includes(0) ? [] : [...far, ...singles]) {
    const cell = isFar
      ? shape.cell(byDistance(specials.length > 0 ? specials : [[1, 1]], shape).at(-1)!)
      : placeSpecial(shape, specials, style.specials, random);
    specials.push(cell);
    paint(board, symbol, cell);
  }
  return [board.toRows(), specials];
}

/** How often a counted symbol that is not among the `cells` should stand. */
export function wishOf(min: number, max: number, style: Style["extras"], random: Random): number {
  if (style === "none" || style === "filling") return style === "none" ? min : max;
  if (style === "far") return Math.min(max, Math.max(min, 1));
  const isRare = style === "rare" || style === "pairs";
  return random.between(min, Math.min(max, isRare ? min + 2 : max));
}

/** A shape in a problem's own `cells`, with the symbols beyond floor and wall strewn on it. */
function inSymbols(shape: Grid, cells: string, style: Style["extras"], random: Random): Grid {
  const [floor, wall = floor, ...extras] = codesOf(cells);
  const grid = new Grid(shape.rows, shape.columns, wall), board = grid.cells;
  // A typed array's `map` is several times slower than these loops.
  for (let at = 0; at < board.length; at++) if (shape.cells[at] !== WALL) board[at] = floor;
  const isBare = extras.length === 0 || style === "none" || style === "far";
  if (isBare || shape.rows * shape.columns === 0) return grid;

  // Of many symbols only a few, or they would never meet. A letter brings its other case, as a key its door.
  const withTwin = (code: number): number[] =>
    [code, code ^ 0x20].filter((some) =>
      some === code || /[a-z]/i.test(String.fromCharCode(some)) && extras.includes(some)
    );
  const kinds = style === "mixed"
    ? extras
    : Array.from({ length: random.between(1, 3) }, () => withTwin(random.pick(extras))).flat();
  if (style === "rare" || style === "pairs") {
    const distinct = [...new Set(kinds)];
    for (const code of style === "pairs" ? [...distinct, ...distinct] : kinds) {
      board[shape.index(...anyCell(shape, random))] = code;
    }
    return grid;
  }
  const share = style === "filling" ? random.pick([0.8, 0.97, 1]) : random.between(10, 70) / 100;
  const ground = style === "common"
    ? random.pick([[floor], [floor], [wall], [floor, wall]])
    : [floor];
  const bag = style === "filling" ? kinds.slice(0, 1) : kinds;
  for (let at = 0; at < board.length; at++) {
    if (ground.includes(board[at]) && random.fraction() < share) board[at] = random.pick(bag);
  }
  return grid;
}
