// @ts-nocheck: AssemblyScript, which `deno task kernels` checks and compiles.
/**
 * The search of solve.ts, from both ends and 64 squares at a time.
 *
 * Only the start's colour is kept, turned by 45°: x = ⌊(row + column) / 2⌋ and y = x - row. There
 * the bishop is a rook, and a move shines light along the rows and columns of 8 × 8 tiles.
 *
 * Invariant: a square that a search has reached, and that is still dark along its row or column,
 * is in that search's front. So the two meet exactly when one lights a square in the other's front.
 */
import {
  answer,
  endLine,
  endsAfter,
  line,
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
  UP,
} from "../grid-core/kernel/tiles.ts";
import { EMPTY, MAX_SIZE, PAWN } from "./limits.ts";

export * from "../grid-core/kernel/exports.ts";

// The words of a tile. Dark squares are empty, and have not been swept along that axis.
const DARK_ROWS = 0;
const DARK_COLUMNS = 8;
/** Three fronts take turns as the mover's, the waiter's, and the one being made. */
const FRONTS = 16;
const TILE = 40;

const HEADER_LINES = 3;
/** V8 replaces slow code by optimised code only between calls, so a search returns this often. */
const TILES_A_CALL = 32;
const SQUARES_A_CALL = 4096;
const DIAGONAL: u64 = 0x8040201008040201;

// Rows and columns count from 0.
let size = 0;
let startRow = 0, startColumn = 0, goalRow = 0, goalColumn = 0;
/** The turned board is a diamond. These steps between tiles pack it with no empty corners. */
let rightward = 0, upward = 0;
let origin = 0;
/** After the tiles: for each front, a list of the tiles that hold some of it. */
let lists = 0, listBytes = 0;

/** Each search's front, and how many tiles it has. */
let mover = 0, moverTiles = 0, waiter = 0, waiterTiles = 0;
let moves = 0;
/** The squares of the waiting search's front that a move has lit. */
let met: u64 = 0;

export function feed(bytes: i32): i32 {
  return offerLines(bytes, takeLine);
}

export function recall(taken: i32): i32 {
  return rewrite(taken, writeLine);
}

function takeLine(): bool {
  if (line >= HEADER_LINES) return takeRow(line - HEADER_LINES);
  if (line == 0) {
    size = number(MAX_SIZE);
    return size > 0 && endLine();
  }
  const down = number(size) - 1, across = number(size) - 1;
  if (down < 0 || across < 0 || !endLine()) return false;
  if (line == 1) {
    startRow = down;
    startColumn = across;
  } else {
    goalRow = down;
    goalColumn = across;
    endsAfter(size);
    layOut();
  }
  return true;
}

function takeRow(down: i32): bool {
  const text = row(size, EMPTY, PAWN, PAWN);
  if (text == 0) return false;
  if (down == startRow && load<u8>(text + startColumn) != EMPTY) return false;
  if (down == goalRow && load<u8>(text + goalColumn) != EMPTY) return false;
  pack(text, down);
  if (down == size - 1) answer(fewestMoves());
  return true;
}

/** The other colour's squares cannot matter, and come back empty. */
function writeLine(taken: i32): void {
  if (taken == 0) writeNumber(size);
  else if (taken < HEADER_LINES) {
    writeNumber(1 + (taken == 1 ? startRow : goalRow));
    writeNumber(1 + (taken == 1 ? startColumn : goalColumn));
  } else {
    for (let down = taken - HEADER_LINES, across = 0; across < size; across++) {
      const isPawn = hasColour(down, across) &&
        (load<u64>(tileAt(down, across), DARK_ROWS) & bitAt(down, across)) == 0;
      writeSymbol(isPawn ? PAWN : EMPTY);
    }
  }
}

function layOut(): void {
  // The margins leave tiles of pawns all round.
  const width = (size >> 4) + 3;
  const tiles = (width + 1) * ((size >> 3) + 7);
  upward = width * TILE;
  rightward = upward + TILE;
  origin = WORK + 3 * rightward;
  lists = WORK + tiles * TILE;
  listBytes = 4 * tiles;
  reserve(lists + 3 * listBytes);
  memory.fill(WORK, 0, tiles * TILE);
}

/** Sixteen characters hold eight squares of our colour: a diagonal across two tiles. */
function pack(text: i32, down: i32): void {
  const colour = (startRow + startColumn) & 1;
  const firstX = (down + 1 - colour) >> 1, lastX = (down + size - 1 - colour) >> 1;
  const lowering = u64(8 * (-down & 7));
  const empties = i8x16.splat(i8(EMPTY));
  let tile = origin + (firstX >> 3) * TILE - (-down >> 3) * upward;
  // One byte early, since the mask is taken from each pair's second byte.
  text += 2 * (firstX & ~7) + colour - down - 1;
  let inRow = 0xff << (firstX & 7);
  for (let x = firstX & ~7; x <= lastX; x += 8, text += 16, tile += TILE, inRow = 0xff) {
    if (lastX - x < 7) inRow &= (2 << (lastX - x)) - 1;
    const empty = i16x8.bitmask(i8x16.eq(v128.load(text), empties)) & inRow;
    const squares = u64(empty) * EVERY_ROW & DIAGONAL;
    darken(tile, squares << lowering);
    darken(tile - upward, squares >> 8 >> (56 - lowering));
  }
}

/** Adds to both dark words at once. @inline */
function darken(tile: i32, squares: u64): void {
  v128.store(tile, v128.or(v128.load(tile), i64x2.splat(squares)));
}

function fewestMoves(): i32 {
  if (!hasColour(goalRow, goalColumn)) return -1;
  if (startRow == goalRow && startColumn == goalColumn) return 0;
  plant(mover = 0, startRow, startColumn);
  plant(waiter = 1, goalRow, goalColumn);
  moverTiles = waiterTiles = 1;
  moves = 0;
  met = 0;
  while (moverTiles > 0 && met == 0) {
    playSomeMoves();
    if (moverTiles == 1 && met == 0) followCorridor();
  }
  return met != 0 ? moves : -1;
}

function playSomeMoves(): void {
  for (let budget = TILES_A_CALL; budget > 0 && moverTiles > 0 && met == 0; moves++) {
    budget -= moverTiles;
    const next = 3 - mover - waiter;
    const made = advance(mover, moverTiles, waiter, next);
    // The smaller front moves next. Equal ones take turns, so the first two moves are one of each.
    if (made < waiterTiles) {
      mover = next;
      moverTiles = made;
    } else {
      mover = waiter;
      moverTiles = waiterTiles;
      waiter = next;
      waiterTiles = made;
    }
  }
}

/**
 * Plays a front of one square for as long as its only move is to a neighbour. The squares on the
 * way stay dark, against the invariant, but nothing else leads to them.
 */
function followCorridor(): void {
  const list = lists + mover * listBytes, front = FRONTS + 8 * mover;
  const eyes = load<u64>(load<i32>(list) + front);
  if (popcnt(eyes) > 1) return;
  // Here a square is the address of its bit.
  const first = 8 * load<i32>(list) + i32(ctz(eyes));
  const rowJump = 8 * rightward, columnJump = -8 * upward;
  let square = first, previous = first, isAlongRow = has(DARK_ROWS, first), played = 0;
  for (; played < SQUARES_A_CALL; played++, isAlongRow = !isAlongRow) {
    const next = isAlongRow
      ? partner(DARK_ROWS, 1, rowJump, square)
      : partner(DARK_COLUMNS, 8, columnJump, square);
    if (next == 0) break;
    previous = square;
    square = next;
  }
  if (played == 0) return;
  flip(front, first);
  flip(front, square);
  // Lighting the last run shuts the corridor.
  const lastAxis = isAlongRow ? DARK_COLUMNS : DARK_ROWS;
  flip(lastAxis, previous);
  flip(lastAxis, square);
  store<i32>(list, square >> 6 << 3);
  // The other front has moved, so its squares are lit along one axis, and end a corridor.
  met = u64(has(FRONTS + 8 * waiter, square));
  moves += played;
}

/** The other square of a dark run of exactly two, or else 0. @inline */
function partner(axis: i32, stride: i32, jump: i32, square: i32): i32 {
  const ahead = after(stride, jump, square), behind = before(stride, jump, square);
  if (has(axis, ahead)) {
    return has(axis, behind) || has(axis, after(stride, jump, ahead)) ? 0 : ahead;
  }
  return !has(axis, behind) || has(axis, before(stride, jump, behind)) ? 0 : behind;
}

/** The next square in a tile's row or column, by `stride`, or else in the tile `jump` on. @inline */
function after(stride: i32, jump: i32, square: i32): i32 {
  return (~square & 7 * stride) != 0 ? square + stride : square + jump - 7 * stride;
}

/** @inline */
function before(stride: i32, jump: i32, square: i32): i32 {
  return (square & 7 * stride) != 0 ? square - stride : square - jump + 7 * stride;
}

/** @inline */
function has(word: i32, square: i32): bool {
  return (load<u64>((square >> 6 << 3) + word) >> u64(square) & 1) != 0;
}

/** @inline */
function flip(word: i32, square: i32): void {
  const address = (square >> 6 << 3) + word;
  store<u64>(address, load<u64>(address) ^ u64(1) << u64(square));
}

function plant(front: i32, down: i32, across: i32): void {
  store<u64>(tileAt(down, across) + 8 * front, bitAt(down, across), FRONTS);
  store<i32>(lists + front * listBytes, tileAt(down, across));
}

/** Makes one move from all of a front, which it empties. Gives how many tiles `next` has. @inline */
function advance(front: i32, tiles: i32, other: i32, next: i32): i32 {
  const first = lists + next * listBytes;
  let end = first;
  let entry = lists + front * listBytes;
  front *= 8;
  other *= 8;
  next *= 8;
  do {
    const tile = load<i32>(entry);
    const eyes = load<u64>(tile + front, FRONTS);
    store<u64>(tile + front, 0, FRONTS);
    end = sweep(LEFT, RIGHT, DARK_ROWS, rightward, tile, eyes, other, next, end);
    end = sweep(DOWN, UP, DARK_COLUMNS, upward, tile, eyes, other, next, end);
    entry += 4;
  } while (--tiles > 0);
  return (end - first) >> 2;
}

/** Lights the runs through `eyes` along one axis. Gives the new end of the list. @inline */
function sweep(
  back: i32,
  forth: i32,
  axis: i32,
  step: i32,
  tile: i32,
  eyes: u64,
  other: i32,
  next: i32,
  end: i32,
): i32 {
  const dark = load<u64>(tile + axis);
  eyes &= dark;
  if (eyes == 0) return end;
  const lit = shine(back, eyes, dark) | shine(forth, eyes, dark);
  end = light(axis, tile, lit, other, next, end);
  end = beam(back, axis, -step, tile, lit, other, next, end);
  return beam(forth, axis, step, tile, lit, other, next, end);
}

/** Follows the light that leaves a tile one way. @inline */
function beam(
  way: i32,
  axis: i32,
  step: i32,
  tile: i32,
  lit: u64,
  other: i32,
  next: i32,
  end: i32,
): i32 {
  while ((lit = crossed(way, lit) & load<u64>((tile += step) + axis)) != 0) {
    lit = shine(way, lit, load<u64>(tile + axis));
    end = light(axis, tile, lit, other, next, end);
  }
  return end;
}

/** Squares that are still dark along their other axis join the next front. @inline */
function light(axis: i32, tile: i32, lit: u64, other: i32, next: i32, end: i32): i32 {
  store<u64>(tile + axis, load<u64>(tile + axis) ^ lit);
  met |= lit & load<u64>(tile + other, FRONTS);
  const fresh = lit & load<u64>(tile + (DARK_ROWS + DARK_COLUMNS - axis));
  const before = load<u64>(tile + next, FRONTS);
  store<u64>(tile + next, before | fresh, FRONTS);
  // No branch: on a random board the processor would guess wrong half of the time.
  store<i32>(end, tile);
  return end + 4 * (i32(before == 0) & i32(fresh != 0));
}

function hasColour(down: i32, across: i32): bool {
  return ((down + across + startRow + startColumn) & 1) == 0;
}

function tileAt(down: i32, across: i32): i32 {
  const x = (down + across) >> 1;
  return origin + (x >> 3) * rightward - ((x - down) >> 3) * upward;
}

function bitAt(down: i32, across: i32): u64 {
  const x = (down + across) >> 1;
  return bitOf(x - down, x);
}
