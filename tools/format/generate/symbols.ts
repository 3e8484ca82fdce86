import { type Cell, Grid } from "@gridproof/grid-core";
import { paint, type Random } from "@gridproof/grid-core/kit";
import type { Bound, SymbolsValue } from "../format.ts";
import { mayPave, roomsOn } from "../kinds/cell.ts";
import { perFormat } from "../lines.ts";
import { countIn, type Quota } from "../settle/counts.ts";
import { type BoardPlan, keepRules, settle } from "../settle/symbols.ts";
import { mentioned } from "../terms.ts";
import type { Size } from "../walk.ts";
import type { Making } from "./making.ts";
import { Board, byDistance, placeSpecial, shuffle, wallIn } from "./places.ts";
import { anyCell, draw, framed, WALL } from "./shapes.ts";
import type { Style } from "./style.ts";

/** So many of a counted symbol are placed as special cells are. */
const MAX_SPECIALS = 3;
/** Each far symbol costs a walk over the board. */
const MAX_FAR = 16;

/** A random grid of symbols that keeps to a plan. */
export function drawBoard(plan: BoardPlan, making: Making): string[] {
  const { name, size, size: [height, width], cells, once = "" } = plan;
  const { style, random, format, lookahead, shapes } = making;
  making.spend(height * width);
  const early = shapes.get(name);
  const shape = early?.rows === height && early.columns === width
    ? early
    : shapeOf(plan, size, making);
  shapes.delete(name);
  const taken: Cell[] = [];
  if (once && size.includes(0)) making.impossible(`${name} has no cell`);
  for (const _ of once) taken.push(placeSpecial(shape, taken, style.specials, random));
  const spelt = new Grid(height, width, WALL);
  spelt.cells.set(inSymbols(shape, cells, style.extras, random));
  for (const corner of making.clearsCorners ? cornersOf(size) : []) paint(spelt, cells[0], corner);
  if (style.plain !== undefined) paint(spelt, cells[style.plain % cells.length], [1, 1], size);
  const place = (symbol: string): void => {
    taken.push(
      style.extras === "far"
        ? shape.cell(byDistance(taken.length > 0 ? taken : [[1, 1]], shape).at(-1)!)
        : placeSpecial(shape, taken, style.specials, random),
    );
    paint(spelt, symbol, taken.at(-1)!);
  };
  if (style.extras === "far" && !size.includes(0)) {
    shuffle([...cells.slice(2)], random).slice(0, MAX_FAR).forEach(place);
  }
  const quotas = [...plan.counts].map(([symbol, [min, max]]): Quota => {
    const wish = cells.includes(symbol)
      ? 0
      : wishOf([min, Math.min(max, height * width)], style.extras, random);
    for (let count = 0; count < Math.min(wish, MAX_SPECIALS); count++) place(symbol);
    return { symbols: symbol, min, max, wish };
  });
  // Cells that stand on some symbols need enough of those.
  const rooms = roomsOn(format, name);
  for (const { room, on } of rooms) {
    const min = Number(lookahead.choose(room, [0, height * width], ([least]) => least));
    quotas.push({ symbols: on, min, max: Infinity });
  }
  const drawn = settle(plan, spelt.toRows(), (symbol) => taken[once.indexOf(symbol)]);
  const rows = keepRules(plan, drawn, quotas, (free) => shuffle(free, random));
  for (const { room, on } of rooms) making.setCounter(room, countIn(rows, on));
  making.boards.set(
    name,
    new Board(shape, random, taken, mayPave(format, name) ? plan : undefined),
  );
  return rows;
}

/**
 * If an integer says how many walls or how much floor a later grid has, this draws that grid's shape
 * and gives the number in it. Any other number would spoil the shape.
 */
export function countInShape(making: Making, name: string): number | undefined {
  const [grid, value, symbol] = countersOf(making.format).get(name) ?? [];
  if (
    !value || [value.rows, value.columns].flatMap(mentioned).some((side) => !making.holderOf(side))
  ) return undefined;
  const size = making.sizeOf(value);
  making.spend(size[0] * size[1]);
  making.shapes.set(grid!, shapeOf(value, size, making));
  return countIn(making.shapes.get(grid!)!.toRows(), symbol === value.cells[0] ? "." : "#");
}

const countersOf = perFormat(({ values }) => {
  const counters = new Map<Bound | undefined, [grid: string, SymbolsValue, symbol: string]>();
  for (const [grid, value] of Object.entries(values)) {
    if (value.kind !== "symbols") continue;
    for (const symbol of value.cells.slice(0, 2)) {
      counters.set(value.count?.[symbol]?.max, [grid, value, symbol]);
    }
  }
  return counters;
});

function shapeOf(
  value: Pick<SymbolsValue, "cells" | "once" | "border">,
  size: Size,
  { style, random }: Making,
): Grid {
  const [{ cells, once = "", border }, [height, width]] = [value, size];
  // A border that is in the way would cut the shape, so the shape goes inside it.
  const shape = draw(
    border !== undefined && border !== cells[0] ? framed(style.shape) : style.shape,
    size,
    random,
  );
  if (style.specials === "walled in" && once.length < 2) wallIn(shape, size, 2, cornersOf(size));
  if (border === cells[1]) {
    for (const row of [1, height]) paint(shape, "#", [row, 1], [row, width]);
    for (const column of [1, width]) paint(shape, "#", [1, column], [height, column]);
  }
  return shape;
}

function cornersOf(size: Size): Cell[] {
  return [[1, 1], size];
}

/** How often a counted symbol that is not among the `cells` should stand. */
function wishOf([min, max]: [number, number], style: Style["extras"], random: Random): number {
  if (style === "none" || style === "filling") return style === "none" ? min : max;
  if (style === "far") return Math.min(max, Math.max(min, 1));
  const isRare = style === "rare" || style === "pairs";
  return random.between(min, Math.min(max, isRare ? min + 2 : max));
}

/** A shape in a problem's own `cells`, with the symbols beyond floor and wall strewn on it. */
function inSymbols(
  shape: Grid,
  cells: string,
  style: Style["extras"],
  random: Random,
): Uint8Array {
  const [floor, wall = floor, ...extras] = [...cells].map((symbol) => symbol.charCodeAt(0));
  // A typed array's `map` is several times slower than these loops.
  const board = shape.cells.slice();
  for (let at = 0; at < board.length; at++) board[at] = board[at] === WALL ? wall : floor;
  const isBare = extras.length === 0 || style === "none" || style === "far";
  if (isBare || shape.rows * shape.columns === 0) return board;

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
    return board;
  }
  const share = style === "filling" ? random.pick([0.8, 0.97, 1]) : random.between(10, 70) / 100;
  const ground = style === "common"
    ? random.pick([[floor], [floor], [wall], [floor, wall]])
    : [floor];
  const bag = style === "filling" ? kinds.slice(0, 1) : kinds;
  for (let at = 0; at < board.length; at++) {
    if (ground.includes(board[at]) && random.fraction() < share) board[at] = random.pick(bag);
  }
  return board;
}
