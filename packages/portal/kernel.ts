// @ts-nocheck: AssemblyScript, which `deno task kernels` checks and compiles.
/**
 * The rounds of solve.ts, on tiles of 8 × 8 cells. Tiles rather than rows, because floods and
 * shots run up and down as often as sideways.
 *
 * Invariant: after round k, all ground that k jumps reach has been flooded, and the next round's
 * springs are the walls that this round was the first to see.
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
  EVERY_ROW,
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
/** Cells that a flood has yet to spread from: a word for even rounds, then one for odd rounds. */
const SPRINGS = 32;
const TILE = 48;

/** A corridor is looked for this often, and left after so many cells to let V8 optimise. */
const ROUNDS_A_LOOK = 8;
const CELLS_A_CALL = 1024;
// Parts of a view: the cells that are one step from its centre, two steps, and at most two.
const CENTRE = 3;
const ONE_STEP: u64 = 0x0000000814080000;
const TWO_STEPS: u64 = 0x0000081422140800;
const NEAR: u64 = 0x0000081c3e1c0800;

let mapCount = 0, mapsLeft = 0;
/** The line that gives this map's size. */
let mapLine = 0;
let size = 0;
/** The tile of the top left cell, and the step to the tile below. */
let origin = 0, downward = 0;
/** After the tiles: for even rounds and for odd, a stack of the tiles that have springs. */
let stacks = 0, stackBytes = 0;
let jumps = 0;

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
  // A map that stops the run is left to the parser, which says why.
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
  stacks = WORK + tiles * TILE;
  stackBytes = 4 * tiles;
  reserve(stacks + 2 * stackBytes);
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
  for (let tile = WORK; tile < stacks; tile += TILE) {
    const dark = load<u64>(tile, DARK_ROWS);
    store<u64>(tile, dark, DARK_COLUMNS);
    store<u64>(tile, ~dark, UNSEEN_WALLS);
  }
  const goal = tileAt(size - 1, size - 1), goalBit = bitOf(size - 1, size - 1);
  // The player starts as if just come out of the outer wall above the first cell.
  let top = claim(UNSEEN_WALLS, tileAt(-1, 0), bitOf(-1, 0), SPRINGS, stacks);
  jumps = 0;
  for (let round = 0; top > stacks + (round & 1) * stackBytes; round++, jumps++) {
    if (round % ROUNDS_A_LOOK == ROUNDS_A_LOOK - 1) top = followCorridor(round & 1, top);
    top = playRound(round & 1, top);
    if ((load<u64>(goal, UNREACHED_GROUND) & goalBit) == 0) return 2 * jumps;
  }
  return -1;
}

/** Floods from this round's springs, and looks for the next one's. Takes and gives a stack's top. */
function playRound(parity: i32, top: i32): i32 {
  const down = downward, bottom = stacks + parity * stackBytes;
  const now = SPRINGS + 8 * parity, next = SPRINGS + 8 * (1 - parity);
  let nextTop = stacks + (1 - parity) * stackBytes;
  do {
    const tile = load<i32>(top -= 4);
    const cells = flood(tile, load<u64>(tile + now));
    store<u64>(tile + now, 0);
    top = spill(tile - TILE, crossed(LEFT, cells), now, top);
    top = spill(tile + TILE, crossed(RIGHT, cells), now, top);
    top = spill(tile - down, crossed(UP, cells), now, top);
    top = spill(tile + down, crossed(DOWN, cells), now, top);

    const rows = lightUp(LEFT, RIGHT, DARK_ROWS, tile, cells);
    const columns = lightUp(UP, DOWN, DARK_COLUMNS, tile, cells);
    const hit = stepped(LEFT, rows) | stepped(RIGHT, rows) |
      stepped(UP, columns) | stepped(DOWN, columns);
    nextTop = claim(UNSEEN_WALLS, tile, hit, next, nextTop);
    nextTop = beam(LEFT, DARK_ROWS, -TILE, tile, rows, next, nextTop);
    nextTop = beam(RIGHT, DARK_ROWS, TILE, tile, rows, next, nextTop);
    nextTop = beam(UP, DARK_COLUMNS, -down, tile, columns, next, nextTop);
    nextTop = beam(DOWN, DARK_COLUMNS, down, tile, columns, next, nextTop);
  } while (top > bottom);
  return nextTop;
}

/**
 * Skips the rounds that would each reach one cell, which has walls on all sides and one more cell
 * behind those. The walls stay unseen, as they lead nowhere else. Takes and gives the stack's top.
 */
function followCorridor(parity: i32, top: i32): i32 {
  const bottom = stacks + parity * stackBytes, now = SPRINGS + 8 * parity;
  // The four walls round a cell lie in three tiles at most.
  if (top - bottom > 4 * 3) return top;
  let springCount: u64 = 0;
  for (let entry = bottom; entry < top; entry += 4) {
    springCount += popcnt(load<u64>(load<i32>(entry) + now));
  }
  const tile = load<i32>(bottom), bit = i32(ctz(load<u64>(tile + now)));
  // Counted from the corner of the margin, so that nothing is negative.
  const offset = tile - tileAt(-8, -8);
  let down = offset / downward * 8 - 8 + (bit >> 3);
  let across = offset % downward / TILE * 8 - 8 + (bit & 7);
  const springs = view(now, down, across) & NEAR;
  let next = around(springs) & view(UNREACHED_GROUND, down, across);
  if (popcnt(springs) < springCount || popcnt(next) != 1) return top;

  for (let skipped = 0;; skipped++, jumps++) {
    down += (i32(ctz(next)) >> 3) - CENTRE;
    across += (i32(ctz(next)) & 7) - CENTRE;
    const walls = view(UNSEEN_WALLS, down, across) | (skipped == 0 ? view(now, down, across) : 0);
    next = view(UNREACHED_GROUND, down, across) & TWO_STEPS;
    const isGoal = down + across == 2 * (size - 1);
    if ((~walls & ONE_STEP) != 0 || popcnt(next) != 1 || isGoal || skipped == CELLS_A_CALL) break;
    const own = tileAt(down, across) + UNREACHED_GROUND;
    store<u64>(own, load<u64>(own) ^ bitOf(down, across));
  }
  return claim(UNREACHED_GROUND, tileAt(down, across), bitOf(down, across), now, top);
}

/** A word's 8 × 8 cells round some cell, which is at their row and column `CENTRE`. @inline */
function view(word: i32, down: i32, across: i32): u64 {
  const corner = tileAt(down -= CENTRE, across -= CENTRE) + word;
  const left = stacked(corner, down), right = stacked(corner + TILE, down);
  const fromLeft = u64(0xff >> (across & 7)) * EVERY_ROW;
  return left >> u64(across & 7) & fromLeft | right << u64(8 - (across & 7)) & ~fromLeft;
}

/** Eight rows, from row `down` of a word on into the tile below. @inline */
function stacked(word: i32, down: i32): u64 {
  const passed = u64(8 * (down & 7));
  return load<u64>(word) >> passed | load<u64>(word + downward) << 8 << (56 - passed);
}

/** Reaches the ground that is joined to `springs` within a tile, and gives both. @inline */
function flood(tile: i32, springs: u64): u64 {
  const ground = load<u64>(tile, UNREACHED_GROUND);
  let unreached = ground, more = springs;
  // Two steps to a test, since the processor cannot foresee when this ends.
  do {
    unreached ^= more = around(more) & unreached;
    unreached ^= more = around(more) & unreached;
  } while (more != 0);
  store<u64>(tile, unreached, UNREACHED_GROUND);
  return springs | ground ^ unreached;
}

/** Lets the flood into a neighbour. It seldom goes there, so this is worth a branch. @inline */
function spill(tile: i32, cells: u64, springs: i32, top: i32): i32 {
  if ((cells & load<u64>(tile, UNREACHED_GROUND)) == 0) return top;
  return claim(UNREACHED_GROUND, tile, cells, springs, top);
}

/** Lights, and gives, the dark cells of a tile that `eyes` see along one axis. @inline */
function lightUp(back: i32, forth: i32, axis: i32, tile: i32, eyes: u64): u64 {
  const dark = load<u64>(tile + axis);
  const lit = shine(back, eyes & dark, dark) | shine(forth, eyes & dark, dark);
  store<u64>(tile + axis, dark ^ lit);
  return lit;
}

/** Follows the shots that leave a tile one way, up to their walls. @inline */
function beam(way: i32, axis: i32, step: i32, tile: i32, lit: u64, springs: i32, top: i32): i32 {
  for (let entering: u64; (entering = crossed(way, lit)) != 0;) {
    tile += step;
    const dark = load<u64>(tile + axis);
    lit = shine(way, entering & dark, dark);
    store<u64>(tile + axis, dark ^ lit);
    top = claim(UNSEEN_WALLS, tile, entering | stepped(way, lit), springs, top);
  }
  return top;
}

/** Moves those of `cells` that are in a tile's `word` to its springs. @inline */
function claim(word: i32, tile: i32, cells: u64, springs: i32, top: i32): i32 {
  const claimed = cells & load<u64>(tile + word);
  const before = load<u64>(tile + springs);
  store<u64>(tile + word, load<u64>(tile + word) ^ claimed);
  store<u64>(tile + springs, before | claimed);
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
