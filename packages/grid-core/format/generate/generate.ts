import { InputError } from "../../input/errors.ts";
import { type Cell, type Grid, sameCell } from "../../structures/grid.ts";
import { Random } from "../../structures/random.ts";
import { paint } from "../boards.ts";
import { build, type CellPlace, demanded, type Maker } from "../build.ts";
import type { Fields, Format } from "../format.ts";
import { nearest, NoRoom, noRoom, put, settle } from "../settle.ts";
import { keepText, write } from "../write.ts";
import { type Lookahead, lookaheadOf } from "./lookahead.ts";
import { integer, numberRows } from "./numbers.ts";
import { placeSpecial, wallIn } from "./places.ts";
import { anyCell, draw, open } from "./shapes.ts";
import { type Caps, capsWithin, ceiling, measured, rolesOf } from "./sizes.ts";
import { type Style, styleOf } from "./style.ts";
import { inSymbols } from "./symbols.ts";

export const MAX_INPUT_BYTES = 32 << 20;
const MAX_STRING_LENGTH = 2 ** 29;
const MAX_TRIES = { blind: 200, careful: 20, ofAPart: 16 };
/** A board's further cells, as of many queries, go anywhere. */
const MAX_PLACED = 6;

/** A grid that has been made, and the special cells on it so far. */
interface Board {
  shape: Grid;
  taken: Cell[];
  /** Whether the symbol at a cell may still be changed. */
  isFree(cell: Cell): boolean;
  /** For each `on` that was asked, the cells that hold one of its symbols. */
  holders: Map<string, Cell[]>;
}

/** What an input is to be like. */
export interface Demands {
  style: Partial<Style>;
  /** Sides and counts stay within these, as far as the format allows. */
  most: Caps;
  bytes: number;
  /** How many bytes of blind tries may be thrown away. */
  maxWaste: number;
}

/**
 * The text of a random input. Blind tries come first, which start over wherever the values so far
 * leave no room: stored seeds stand for their bytes. Careful tries then look ahead, and make a
 * part again by itself.
 */
export function generate(format: Format, demands: Demands, blindRandom: Random): string {
  const { style: given, most, bytes, maxWaste } = demands;
  const lookahead = lookaheadOf(format);
  const carefulRandom = Random.branchOf(blindRandom);
  let [fault, waste] = ["", 0];
  const tryOnce = (tries: number, random: Random, narrow?: Lookahead): string | undefined => {
    // Some formats have no input that is so small or so thin.
    const style = styleOf(tries <= 10 ? given : { ...given, sides: "any", repeats: "few" }, random);
    const side = Math.max(most.side, Math.ceil(1.05 ** (tries - 10)));
    const caps = capsWithin(format, { ...most, side }, bytes, style, narrow);
    // A blind measure stops at the first empty range, so the input may be far longer.
    const length = measured(format, caps, style, lookahead).bytes;
    try {
      if (
        measured(format, caps, style, narrow).bytes > MAX_INPUT_BYTES ||
        length > Math.min(MAX_INPUT_BYTES + maxWaste, MAX_STRING_LENGTH)
      ) noRoom(`even the shortest is over ${MAX_INPUT_BYTES >> 20} MiB`);
      return write(format, build(format, maker(format, given, style, caps, random, narrow), style));
    } catch (error) {
      if (!(error instanceof NoRoom)) throw error;
      fault = error.message;
      waste += length;
    }
  };
  let text: string | undefined;
  for (
    let tries = 1;
    text === undefined && tries <= MAX_TRIES.blind && waste <= maxWaste;
    tries++
  ) {
    text = tryOnce(tries, blindRandom);
  }
  for (let tries = 1; text === undefined && tries <= MAX_TRIES.careful; tries++) {
    text = tryOnce(tries, carefulRandom, lookahead);
  }
  if (text !== undefined) return text;
  throw new InputError(`cannot make an input: ${fault}`);
}

function maker(
  format: Format,
  given: Partial<Style>,
  whole: Style,
  caps: Caps,
  random: Random,
  narrow: Lookahead | undefined,
): Maker<Style> {
  const keep = keepText(format);
  const roles = rolesOf(format);
  const boards = new Map<string, Board>();
  // Many problems start and end in these corners without a word of it in their input.
  const clearsCorners = given.sides === "largest" || random.between(1, 10) <= 8;

  const anywhere = (board: Board, on: string | undefined, rows: string[] | undefined): Cell => {
    if (!on || !rows) return anyCell(board.shape, random);
    if (!board.holders.has(on)) {
      const cells = rows.flatMap((row, above) =>
        [...row].flatMap((symbol, left): Cell[] =>
          on.includes(symbol) ? [[above + 1, left + 1]] : []
        )
      );
      board.holders.set(on, cells);
    }
    return random.pick(board.holders.get(on)!) ?? anyCell(board.shape, random);
  };

  const place = (
    grid: string,
    on: string | undefined,
    { specials }: Style,
    { size, rows, others }: CellPlace,
  ): Cell => {
    if (size.includes(0)) noRoom(`${grid} has no cell`);
    const board = boards.get(grid)!;
    const isApart = (cell: Cell): boolean => !others.some(([, other]) => sameCell(cell, other));
    const isOn = ([row, column]: Cell): boolean =>
      !on || !rows || on.includes(rows[row - 1][column - 1]);
    if (board.taken.length >= MAX_PLACED) {
      for (let tries = 0; tries < 20; tries++) {
        const cell = anywhere(board, on, rows);
        if (isApart(cell) && isOn(cell)) return cell;
      }
    }
    const { cells = "" } = format.values[grid] as { cells?: string };
    const ground = [...on ?? ""].find((symbol) => cells.includes(symbol));
    const wanted = placeSpecial(board.shape, board.taken, specials, random);
    const mayPave = (cell: Cell): boolean =>
      ground !== undefined && board.holders.size === 0 && board.isFree(cell) &&
      !board.taken.some((other) => sameCell(cell, other));
    const cell = nearest(size, wanted, (cell) => isApart(cell) && (isOn(cell) || mayPave(cell))) ??
      noRoom(`${grid} has no place for a cell`);
    if (rows && specials === "walled in" && board.taken.length === 1 && cells.length > 1) {
      for (let way = 0; way < 9; way++) {
        const around: Cell = [cell[0] + way % 3 - 1, cell[1] + Math.floor(way / 3) - 1];
        if (way !== 4 && rows[around[0] - 1]?.[around[1] - 1] && mayPave(around)) {
          put(rows, around, cells[1]);
        }
      }
    }
    if (!isOn(cell)) put(rows!, cell, ground!);
    board.taken.push(cell);
    return cell;
  };

  return {
    integer(name, ends, style) {
      const role = roles.get(name);
      if (!role) {
        return integer(
          ends,
          given.numbers ?? (random.pick([false, true]) ? style.numbers : "small"),
          caps.side,
          random,
        );
      }
      const [least, most] = [Number(ends[0]), ceiling(role, ends, caps, whole)];
      const how = role.rows || role.columns || given.sides === "largest"
        ? style.sides
        : style.repeats;
      if (how === "smallest") return least;
      if (how === "any" || how === "few") {
        return random.between(Math.max(least, Math.min(most, random.between(0, 3))), most);
      }
      return how === "large" ? random.between(Math.max(least, Math.ceil(most / 2)), most) : most;
    },
    symbols(name, plan, style) {
      const { size, cells, once = "", border } = plan;
      const shape = draw(style.shape, size, random);
      const corners: Cell[] = [[1, 1], size];
      if (style.specials === "walled in" && once.length < 2) wallIn(shape, size, 2, corners);
      if (border === cells[1]) {
        for (
          const [from, to] of [
            [[1, 1], [1, size[1]]],
            [[1, 1], [size[0], 1]],
            [[size[0], 1], size],
            [[1, size[1]], size],
          ] as Cell[][]
        ) {
          paint(shape, "#", from, to);
        }
      }
      const taken: Cell[] = [];
      if (once && size.includes(0)) noRoom(`${name} has no cell`);
      for (const _ of once) taken.push(placeSpecial(shape, taken, style.specials, random));
      const symbols = inSymbols(shape, cells, style.extras, random);
      for (const corner of clearsCorners ? corners : []) {
        symbols[shape.index(...corner)] = cells.charCodeAt(0);
      }
      const spelt = draw(open, size, random);
      spelt.cells.set(symbols);
      const rows = settle(plan, spelt.toRows(), (symbol) => taken[once.indexOf(symbol)]);
      const isFree = ([row, column]: Cell): boolean =>
        !demanded(plan, row, column) && !once.includes(rows[row - 1][column - 1]);
      boards.set(name, { shape, taken, isFree, holders: new Map() });
      return rows;
    },
    numbers(name, size, ends, style) {
      boards.set(name, {
        shape: draw(open, size, random),
        taken: [],
        isFree: () => false,
        holders: new Map(),
      });
      return keep.rows(size[0], numberRows(size, ends, style, random));
    },
    cell: (_name, { grid, on }, _size, style) => (where) => place(grid, on, style, where),
    repeat: (repeat, count, outer, make) =>
      keep.times(repeat, count, (at): Fields => {
        // Parts differ, so that what is left over from one spoils the next. Of many, only the first do.
        const own = at > 0 && at < 100 ? styleOf(given, random) : outer;
        let sides = at % 2 === 1 && outer.sides !== "smallest" && given.repeats !== "most"
          ? "any"
          : outer.sides;
        for (let tries = 1;; tries++, sides = "any") {
          try {
            return make(sides === own.sides ? own : { ...own, sides });
          } catch (error) {
            if (!(error instanceof NoRoom) || !narrow || tries === MAX_TRIES.ofAPart) throw error;
          }
        }
      }),
    narrow,
    impossible: noRoom,
  };
}
