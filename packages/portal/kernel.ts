// @ts-nocheck: AssemblyScript, which `deno task kernels` checks and compiles.
/**
 * The rounds of solve.ts, on tiles of 8 × 8 cells. Tiles rather than rows, because floods and
 * shots run up and down as often as sideways.
 *
 * Invariant: after k rounds of flooding and looking, the ground that k - 1 jumps reach has been
 * flooded, and the springs are the walls that the last flood was the first to see.
 */
import {
  answer,
  endLine,
  endsAfter,
  line,
  matches,
  number,
  offerLines,
  reserve,
  rewrite,
  row,
  WORK,
  writeNumber,
  writeSymbol,
} from "../grid-core/kernel/lines.ts";
import {
  bitOf,
  crossed,
  DOWN,
  LEFT,
  RIGHT,
  shine,
  stepped,
  UP,
} from "../grid-core/kernel/tiles.ts";
import { GROUND, MAX_MAPS, MAX_SIZE, VOID, WALL } from "./limits.ts";

export * from "../grid-core/kernel/exports.ts";

// The words of a tile.
const UNREACHED_GROUND = 0;
const UNSEEN_WALLS = 8;
/** Ground and void that no shot has crossed along that axis. */
const DARK_ROWS = 16;
const DARK_COLUMNS = 24;
/** Cells that the flood has yet to spread from. */
const SPRINGS = 32;
/** Cells that this round has flooded. */
const VIEWPOINTS = 40;
const TILE = 48;

let mapCount = 0, mapsLeft = 0;
/** The line that gives this map's size. */
let mapLine = 0;
let size = 0;
/** The tile of the top left cell, and the step to the tile below. */
let origin = 0, downward = 0;
/** After the tiles: a stack of those with springs, and one of those with viewpoints. */
let toFlood = 0, toLook = 0;

export function feed(bytes: i32): i32 {
  return offerLines(bytes, takeLine);
}

export function recall(taken: i32): i32 {
  return rewrite(taken, writeLine);
}

function takeLine(): bool {
  if (line == 0) {
    mapCount = mapsLeft = number(MAX_MAPS);
    mapLine = 1;
    return mapCount > 0 && endLine();
  }
  if (line > mapLine) return takeRow(line - mapLine - 1);
  size = number(MAX_SIZE);
  if (size == 0 || !endLine()) return false;
  if (mapsLeft == 1) endsAfter(size);
  layOut();
  return true;
}

function takeRow(down: i32): bool {
  const text = row(size, GROUND, WALL, VOID);
  // A map that stops the run is left to the careful reader, which says why.
  if (text == 0 || down == 0 && load<u8>(text) != GROUND) return false;
  if (down == size - 1 && load<u8>(text + down) != GROUND) return false;
  pack(text, tileAt(down, 0) + (down & 7));
  if (down < size - 1) return true;
  answer(fewestCrossings());
  mapsLeft--;
  mapLine = line + 1;
  return true;
}

function writeLine(taken: i32): void {
  if (taken == 0) writeNumber(mapCount);
  else if (taken == mapLine) writeNumber(size);
  else if (taken > mapLine) {
    for (let down = taken - mapLine - 1, across = 0; across < size; across++) {
      const isGround = has(UNREACHED_GROUND, down, across);
      writeSymbol(isGround ? GROUND : has(DARK_ROWS, down, across) ? VOID : WALL);
    }
  }
}

function layOut(): void {
  // The outer wall is a margin of tiles, and the flood reads one tile beyond it.
  const width = (size >> 3) + 2;
  const tiles = width * (width + 3);
  downward = width * TILE;
  origin = WORK + 2 * downward + TILE;
  toFlood = WORK + tiles * TILE;
  toLook = toFlood + 4 * tiles;
  reserve(toLook + 4 * tiles);
  memory.fill(WORK, 0, tiles * TILE);
}

/** Sixteen characters give a byte each to two tiles. */
function pack(text: i32, byte: i32): void {
  for (let left = size; left > 0; left -= 16, text += 16, byte += 2 * TILE) {
    const inRow = left < 16 ? (1 << left) - 1 : 0xffff;
    const ground = matches(text, GROUND) & inRow, dark = ~matches(text, WALL) & inRow;
    store<u8>(byte, ground, UNREACHED_GROUND);
    store<u8>(byte, ground >> 8, UNREACHED_GROUND + TILE);
    store<u8>(byte, dark, DARK_ROWS);
    store<u8>(byte, dark >> 8, DARK_ROWS + TILE);
  }
}

function fewestCrossings(): i32 {
  for (let tile = WORK; tile < toFlood; tile += TILE) {
    const dark = load<u64>(tile, DARK_ROWS);
    store<u64>(tile, dark, DARK_COLUMNS);
    store<u64>(tile, ~dark, UNSEEN_WALLS);
  }
  const goal = tileAt(size - 1, size - 1), goalBit = bitOf(size - 1, size - 1);
  // The player starts as if just come out of the outer wall above the first cell.
  let top = claim(UNSEEN_WALLS, tileAt(-1, 0), bitOf(-1, 0), toFlood);
  for (let crossings = 0; top > toFlood; crossings += 2) {
    const flooded = flood(top);
    if ((load<u64>(goal, UNREACHED_GROUND) & goalBit) == 0) return crossings;
    top = look(flooded);
  }
  return -1;
}

/** Spreads from every spring over unreached ground. Takes and gives the top of a stack. */
function flood(top: i32): i32 {
  const down = downward, bottom = toFlood;
  let flooded = toLook;
  do {
    const tile = load<i32>(top -= 4);
    let cells = load<u64>(tile, SPRINGS);
    store<u64>(tile, 0, SPRINGS);
    let unreached = load<u64>(tile, UNREACHED_GROUND);
    for (let more = cells; (more = around(more) & unreached) != 0;) {
      unreached ^= more;
      cells |= more;
    }
    store<u64>(tile, unreached, UNREACHED_GROUND);
    top = claim(UNREACHED_GROUND, tile - TILE, crossed(LEFT, cells), top);
    top = claim(UNREACHED_GROUND, tile + TILE, crossed(RIGHT, cells), top);
    top = claim(UNREACHED_GROUND, tile - down, crossed(UP, cells), top);
    top = claim(UNREACHED_GROUND, tile + down, crossed(DOWN, cells), top);

    const before = load<u64>(tile, VIEWPOINTS);
    store<u64>(tile, before | cells, VIEWPOINTS);
    store<i32>(flooded, tile);
    flooded += 4 * i32(before == 0);
  } while (top > bottom);
  return flooded;
}

/** Makes springs of the walls that the viewpoints see. Takes and gives the top of a stack. */
function look(flooded: i32): i32 {
  const down = downward, bottom = toLook;
  let top = toFlood;
  do {
    const tile = load<i32>(flooded -= 4);
    const eyes = load<u64>(tile, VIEWPOINTS);
    store<u64>(tile, 0, VIEWPOINTS);
    const rows = lightUp(LEFT, RIGHT, DARK_ROWS, tile, eyes);
    const columns = lightUp(UP, DOWN, DARK_COLUMNS, tile, eyes);
    const hit = stepped(LEFT, rows) | stepped(RIGHT, rows) |
      stepped(UP, columns) | stepped(DOWN, columns);
    top = claim(UNSEEN_WALLS, tile, hit, top);
    top = beam(LEFT, DARK_ROWS, -TILE, tile, rows, top);
    top = beam(RIGHT, DARK_ROWS, TILE, tile, rows, top);
    top = beam(UP, DARK_COLUMNS, -down, tile, columns, top);
    top = beam(DOWN, DARK_COLUMNS, down, tile, columns, top);
  } while (flooded > bottom);
  return top;
}

/** Lights, and gives, the dark cells of a tile that `eyes` see along one axis. @inline */
function lightUp(back: i32, forth: i32, axis: i32, tile: i32, eyes: u64): u64 {
  const dark = load<u64>(tile + axis);
  const lit = shine(back, eyes & dark, dark) | shine(forth, eyes & dark, dark);
  store<u64>(tile + axis, dark ^ lit);
  return lit;
}

/** Follows the shots that leave a tile one way, up to their walls. @inline */
function beam(way: i32, axis: i32, step: i32, tile: i32, lit: u64, top: i32): i32 {
  for (let entering: u64; (entering = crossed(way, lit)) != 0;) {
    tile += step;
    const dark = load<u64>(tile + axis);
    lit = shine(way, entering & dark, dark);
    store<u64>(tile + axis, dark ^ lit);
    top = claim(UNSEEN_WALLS, tile, entering | stepped(way, lit), top);
  }
  return top;
}

/** Moves those of `cells` that are in a tile's `word` to its springs. @inline */
function claim(word: i32, tile: i32, cells: u64, top: i32): i32 {
  const claimed = cells & load<u64>(tile + word);
  const before = load<u64>(tile, SPRINGS);
  store<u64>(tile + word, load<u64>(tile + word) ^ claimed);
  store<u64>(tile, before | claimed, SPRINGS);
  // No branch: on a random map the processor would guess wrong half of the time.
  store<i32>(top, tile);
  return top + 4 * (i32(before == 0) & i32(claimed != 0));
}

/** @inline */
function around(cells: u64): u64 {
  return stepped(LEFT, cells) | stepped(RIGHT, cells) | stepped(UP, cells) | stepped(DOWN, cells);
}

/** Rows and columns count from 0. */
function tileAt(down: i32, across: i32): i32 {
  return origin + (down >> 3) * downward + (across >> 3) * TILE;
}

function has(word: i32, down: i32, across: i32): bool {
  return (load<u64>(tileAt(down, across) + word) & bitOf(down, across)) != 0;
}
