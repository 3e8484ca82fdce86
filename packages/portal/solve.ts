/**
 * Flood and look in turn, 32 cells at a time. O(n²) a map.
 *
 * The player can always leave by some wall, so one jump leads from a region to any region that
 * touches a wall seen from it. Each round floods the ground beside the walls last seen, then looks
 * from that ground for new walls. A cell is flooded once, and crossed by one line of sight each way.
 *
 * A set of cells is an array of tiles, each 4 columns by 8 rows: bit 8 × column + row. The tiles
 * run row by row, `across` to a row, with a row of empty tiles above the map and another below.
 */
import type { Grid } from "@gridproof/grid-core";
import { type Board, MAX_SIZE } from "./parse.ts";

const TOP_ROW = 0x01010101;
const BOTTOM_ROW = TOP_ROW << 7;

// Fixed arrays let the compiler drop most of its checks. Pages that no map touches cost nothing.
const tiles = (): Int32Array => new Int32Array((MAX_SIZE / 4 + 1) * (MAX_SIZE / 8 + 3));
const unreachedGround = tiles();
const unseenWalls = tiles();
/** Ground and void that no line of sight has crossed in that direction. */
const darkRows = tiles();
const darkColumns = tiles();
/** Cells that the flood has yet to spread from, and a stack of the tiles that have any. */
const springs = tiles();
const toFlood = tiles();
/** Cells that this round has flooded, and a list of the tiles that have any. */
const viewpoints = tiles();
const toLook = tiles();

export function solve({ grid, answered }: Board): number[] {
  return answered ? [fewestCrossings(grid)] : [];
}

function fewestCrossings({ cells, stride, rows: size }: Grid): number {
  const across = stride >> 2;
  const words = new Int32Array(cells.buffer);
  const tileOf = (row: number, column: number): number => ((row >> 3) + 1) * across + (column >> 2);
  const bitOf = (row: number, column: number): number => 1 << 8 * (column & 3) + (row & 7);
  for (let top = -8; top < size + 10; top += 8) {
    pack(words, top * across, top < 0 ? 0 : Math.min(8, size + 2 - top), tileOf(top, 0), across);
  }

  // The player starts as if just come out of the outer wall above (1, 1).
  springs[toFlood[0] = tileOf(0, 1)] = bitOf(0, 1);
  const goalTile = tileOf(size, size), goalBit = bitOf(size, size);
  for (let crossed = 0, waiting = 1; waiting > 0; crossed += 2) {
    const flooded = flood(waiting, across);
    if ((unreachedGround[goalTile] & goalBit) === 0) return crossed;
    waiting = lookAlongColumns(flooded, lookAlongRows(flooded), across);
  }
  return -1;
}

/** Sets up a row of tiles. Of the three symbols only `#` has bit 0, and only `.` has bit 2. */
function pack(
  words: Int32Array,
  from: number,
  height: number,
  first: number,
  across: number,
): void {
  for (let offset = 0; offset < across; offset++) {
    let walls = 0;
    let ground = 0;
    for (let row = 0, at = from + offset; row < height; row++, at += across) {
      walls |= (words[at] & TOP_ROW) << row;
      ground |= (words[at] >> 2 & TOP_ROW) << row;
    }
    const tile = first + offset;
    unreachedGround[tile] = ground;
    unseenWalls[tile] = walls;
    darkRows[tile] = darkColumns[tile] = ~walls;
    springs[tile] = viewpoints[tile] = 0;
  }
}

/** Spreads from every spring over unreached ground. Returns how many tiles are in `toLook`. */
function flood(waiting: number, across: number): number {
  let flooded = 0;
  while (waiting > 0) {
    const tile = toFlood[--waiting];
    let cells = springs[tile];
    springs[tile] = 0;
    let unreached = unreachedGround[tile];
    for (let more = cells; (more = (beside(more) | aboveOrBelow(more)) & unreached) !== 0;) {
      unreached ^= more;
      cells |= more;
    }
    unreachedGround[tile] = unreached;
    waiting = claim(unreachedGround, tile - 1, cells << 24, waiting);
    waiting = claim(unreachedGround, tile + 1, cells >>> 24, waiting);
    waiting = claim(unreachedGround, tile - across, (cells & TOP_ROW) << 7, waiting);
    waiting = claim(unreachedGround, tile + across, cells >>> 7 & TOP_ROW, waiting);

    toLook[flooded] = tile;
    flooded += +(viewpoints[tile] === 0);
    viewpoints[tile] |= cells;
  }
  return flooded;
}

/** Makes springs of the walls seen left and right. Returns how many tiles are in `toFlood`. */
function lookAlongRows(flooded: number): number {
  let waiting = 0;
  while (flooded > 0) {
    const home = toLook[--flooded];
    const dark = darkRows[home];
    const eyes = viewpoints[home] & dark;
    const rows = shineLeft(eyes, dark) | shineRight(eyes, dark);
    darkRows[home] = dark ^ rows;
    waiting = claim(unseenWalls, home, beside(rows), waiting);
    for (let tile = home - 1, lit = rows, beams; (beams = lit << 24) !== 0; tile--) {
      darkRows[tile] ^= lit = shineLeft(beams & darkRows[tile], darkRows[tile]);
      waiting = claim(unseenWalls, tile, beams | lit >>> 8, waiting);
    }
    for (let tile = home + 1, lit = rows, beams; (beams = lit >>> 24) !== 0; tile++) {
      darkRows[tile] ^= lit = shineRight(beams & darkRows[tile], darkRows[tile]);
      waiting = claim(unseenWalls, tile, beams | lit << 8, waiting);
    }
  }
  return waiting;
}

/** The same up and down, after which the viewpoints are spent. */
function lookAlongColumns(flooded: number, waiting: number, across: number): number {
  while (flooded > 0) {
    const home = toLook[--flooded];
    const dark = darkColumns[home];
    const eyes = viewpoints[home] & dark;
    viewpoints[home] = 0;
    const columns = shineUp(eyes, dark) | shineDown(eyes, dark);
    darkColumns[home] = dark ^ columns;
    waiting = claim(unseenWalls, home, aboveOrBelow(columns), waiting);
    for (let tile = home, lit = columns, beams; (beams = (lit & TOP_ROW) << 7) !== 0;) {
      tile -= across;
      darkColumns[tile] ^= lit = shineUp(beams & darkColumns[tile], darkColumns[tile]);
      waiting = claim(unseenWalls, tile, beams | lit >>> 1 & ~BOTTOM_ROW, waiting);
    }
    for (let tile = home, lit = columns, beams; (beams = lit >>> 7 & TOP_ROW) !== 0;) {
      tile += across;
      darkColumns[tile] ^= lit = shineDown(beams & darkColumns[tile], darkColumns[tile]);
      waiting = claim(unseenWalls, tile, beams | lit << 1 & ~TOP_ROW, waiting);
    }
  }
  return waiting;
}

/**
 * Moves those of `cells` that are in `set` to the springs, and returns the new height of `toFlood`.
 * It has no branch, because on a random map the processor would guess wrong half of the time.
 */
function claim(set: Int32Array, tile: number, cells: number, waiting: number): number {
  const claimed = cells & set[tile];
  const before = springs[tile];
  set[tile] ^= claimed;
  springs[tile] = before | claimed;
  toFlood[waiting] = tile;
  return waiting + (+(before === 0) & +(claimed !== 0));
}

function beside(cells: number): number {
  return cells << 8 | cells >>> 8;
}

function aboveOrBelow(cells: number): number {
  return cells << 1 & ~TOP_ROW | cells >>> 1 & ~BOTTOM_ROW;
}

// Each carries light through a tile's dark cells in strides that double.

function shineLeft(lit: number, dark: number): number {
  lit |= lit >>> 8 & dark;
  return lit | lit >>> 16 & dark & dark >>> 8;
}

function shineRight(lit: number, dark: number): number {
  lit |= lit << 8 & dark;
  return lit | lit << 16 & dark & dark << 8;
}

function shineUp(lit: number, dark: number): number {
  lit |= lit >>> 1 & (dark &= ~BOTTOM_ROW);
  lit |= lit >>> 2 & (dark &= dark >>> 1);
  return lit | lit >>> 4 & dark & dark >>> 2;
}

function shineDown(lit: number, dark: number): number {
  lit |= lit << 1 & (dark &= ~TOP_ROW);
  lit |= lit << 2 & (dark &= dark << 1);
  return lit | lit << 4 & dark & dark << 2;
}
