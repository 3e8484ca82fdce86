import type { Cell, Grid } from "../../structures/grid.ts";
import type { Random } from "../../structures/random.ts";
import { paint } from "../boards.ts";
import { type BoardPlan, settle } from "../settle.ts";
import type { Making } from "./making.ts";
import { Board, placeSpecial, wallIn } from "./places.ts";
import { anyCell, draw, open, WALL } from "./shapes.ts";
import type { Style } from "./style.ts";

/** A random grid of symbols that keeps to a plan. */
export function drawBoard(name: string, plan: BoardPlan, making: Making): string[] {
  const { size, size: [height, width], cells, once = "", border } = plan;
  const { style, random } = making;
  const shape = draw(style.shape, size, random);
  const corners: Cell[] = [[1, 1], size];
  if (style.specials === "walled in" && once.length < 2) wallIn(shape, size, 2, corners);
  if (border === cells[1]) {
    for (const row of [1, height]) paint(shape, "#", [row, 1], [row, width]);
    for (const column of [1, width]) paint(shape, "#", [1, column], [height, column]);
  }
  const taken: Cell[] = [];
  if (once && size.includes(0)) making.impossible(`${name} has no cell`);
  for (const _ of once) taken.push(placeSpecial(shape, taken, style.specials, random));
  const spelt = draw(open, size, random);
  spelt.cells.set(inSymbols(shape, cells, style.extras, random));
  for (const corner of making.clearsCorners ? corners : []) paint(spelt, cells[0], corner);
  making.boards.set(name, new Board(shape, random, taken, plan));
  return settle(plan, spelt.toRows(), (symbol) => taken[once.indexOf(symbol)]);
}

/** A shape in a problem's own `cells`, with the symbols beyond floor and wall strewn on it. */
function inSymbols(
  shape: Grid,
  cells: string,
  style: Style["extras"],
  random: Random,
): Uint8Array {
  const [floor, wall = floor, ...extras] = [...cells].map((symbol) => symbol.charCodeAt(0));
  const board = shape.cells.map((cell) => cell === WALL ? wall : floor);
  if (extras.length === 0 || style === "none" || shape.rows * shape.columns === 0) return board;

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
  return board.map((code) =>
    ground.includes(code) && random.fraction() < share ? random.pick(bag) : code
  );
}
