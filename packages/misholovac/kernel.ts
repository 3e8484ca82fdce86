// @ts-nocheck: AssemblyScript, which `deno task kernels` checks and compiles.
/**
 * The backward search of solve.ts, for 128 places of the cat at a time.
 *
 * Each cell of the mouse has a bitboard of doomed cats: those that lose although it is their turn.
 * All are doomed at the cheese. A mouse to move beats the cats that are doomed at a neighbour, and
 * a cat is doomed if it can only move to where it is beaten. Sweeps apply this until nothing grows.
 *
 * A cat two steps further from the cheese than the mouse is doomed from the start. All cells at one
 * distance share that bitboard until their own grows, and on many mazes few ever do.
 *
 * Invariant: every doomed cat does lose, and a bitboard is up to date with its neighbours' outside
 * its stale span. So when no span is left, any other cat can stay unbeaten for ever.
 * No bound on the number of sweeps is proved; it grows with how often a winning mouse turns back.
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
import { CHEESE, FREE, MAX_PAIRS, MAX_SIZE, WALL } from "./limits.ts";

export * from "../grid-core/kernel/exports.ts";

// The record of a cell. A cell's number is also its bit in a bitboard: stride × row + column.
/** The address of its doomed cats: `nobody`, until a sweep comes near. */
const DOOMED = 0;
/** The span of bytes in which a neighbour's doomed cats have grown. Empty if STALE_TO is 0. */
const STALE_FROM = 4;
const STALE_TO = 6;
const DISTANCE = 8;
const HAS_OWN_BOARD = 10;
const RECORD = 12;

/** As a distance, or as the start of an empty span. */
const NONE = 0xffff;
/** Empty bytes round `unbeaten`, more than a row and a vector. */
const MARGIN = 64;

let rows = 0, columns = 0, pairCount = 0;
/** Whole bytes, with bit 0 left clear to part one row from the next. */
let stride = 0;
let boardBytes = 0;
let cheese = 0;

// Regions of memory, in order. The first four are bitboards.
const floor = WORK;
let nobody = 0, grown = 0, unbeaten = 0;
let records = 0;
/** The cells with a way to the cheese, nearest first, 16 bits each. */
let mice = 0;
/** The mouse's and the cat's cell for each pair, 16 bits each. */
let pairs = 0;
/** Where the next bitboard of doomed cats will go. */
let unused = 0;

let mouseCount = 0;
/** The bitboard that was shared last; how many mice have one, and how many cells it leaves out. */
let shared = 0, served = 0, leftOut = 0;

export function feed(bytes: i32): i32 {
  return offerLines(bytes, takeLine);
}

export function recall(taken: i32): i32 {
  return rewrite(taken, writeLine);
}

function takeLine(): bool {
  if (line == 0) {
    rows = number(MAX_SIZE);
    columns = number(MAX_SIZE);
    layOut();
    return rows > 0 && columns > 0 && endLine();
  }
  if (line <= rows) return takeRow();
  if (line > rows + 1) return takePair(line - rows - 2);
  pairCount = number(MAX_PAIRS);
  if (pairCount == 0 || cheese == 0 || !endLine()) return false;
  endsAfter(pairCount);
  reserve(unused = (pairs + 4 * pairCount + 15) & ~15);
  return true;
}

function takeRow(): bool {
  const text = row(columns, FREE, WALL, CHEESE);
  if (text == 0) return false;
  for (let across = 0; across < columns; across++) {
    const symbol = load<u8>(text + across), cell = line * stride + across + 1;
    if (symbol == FREE) add(floor, cell);
    if (symbol != CHEESE) continue;
    if (cheese != 0) return false;
    cheese = cell;
  }
  return true;
}

function takePair(pair: i32): bool {
  const mouse = takeCell(), cat = takeCell();
  if (mouse != cheese && !has(floor, mouse) || !has(floor, cat) || !endLine()) return false;
  store<u16>(pairs + 4 * pair, mouse);
  store<u16>(pairs + 4 * pair + 2, cat);
  if (pair == pairCount - 1) answerAll();
  return true;
}

/** Gives cell 0, a wall, for a bad number. */
function takeCell(): i32 {
  const down = number(rows), across = number(columns);
  return down > 0 && across > 0 ? down * stride + across : 0;
}

function writeLine(taken: i32): void {
  if (taken == 0) {
    writeNumber(rows);
    writeNumber(columns);
  } else if (taken <= rows) {
    for (let cell = taken * stride + 1; cell <= taken * stride + columns; cell++) {
      writeSymbol(cell == cheese ? CHEESE : has(floor, cell) ? FREE : WALL);
    }
  } else if (taken == rows + 1) writeNumber(pairCount);
  else {
    for (let animal = 0; animal < 2; animal++) {
      const cell = i32(load<u16>(pairs + 4 * (taken - rows - 2) + 2 * animal));
      writeNumber(cell / stride);
      writeNumber(cell % stride);
    }
  }
}

function layOut(): void {
  cheese = 0;
  stride = (columns + 8) & ~7;
  boardBytes = ((rows + 2) * (stride >> 3) + 16) & ~15;
  nobody = floor + boardBytes;
  grown = nobody + boardBytes;
  unbeaten = grown + boardBytes + MARGIN;
  records = unbeaten + boardBytes + MARGIN;
  mice = records + RECORD * 8 * boardBytes;
  pairs = mice + 2 * 8 * boardBytes;
  reserve(pairs);
  memory.fill(WORK, 0, records - WORK);
}

function answerAll(): void {
  listMice();
  reserve(unused + 2 * mouseCount * boardBytes);
  served = leftOut = 0;
  store<i32>(recordOf(cheese), shared = floor, DOOMED);
  makeNeighboursStale(recordOf(cheese), 0, boardBytes);
  for (let settled = 0, outwards = true;; outwards = !outwards) {
    while (settled < pairCount && (isHopeless(settled) || isWon(settled))) settled++;
    if (settled == pairCount || !sweep(outwards)) break;
  }
  for (let pair = 0; pair < pairCount; pair++) answer(i32(isWon(pair)));
}

/** A breadth-first search from the cheese. */
function listMice(): void {
  for (let record = records; record < mice; record += RECORD) {
    store<i32>(record, nobody, DOOMED);
    store<u32>(record, NONE, STALE_FROM);
    store<u32>(record, NONE, DISTANCE);
  }
  store<u16>(recordOf(cheese), 0, DISTANCE);
  mouseCount = 0;
  for (let head = 0, cell = cheese;; cell = mouseAt(head++)) {
    for (let middle = cell - stride; middle <= cell + stride; middle += stride) {
      for (let next = middle - 1; next <= middle + 1; next++) {
        if (distanceOf(next) != NONE || !has(floor, next)) continue;
        store<u16>(recordOf(next), distanceOf(cell) + 1, DISTANCE);
        store<u16>(mice + 2 * mouseCount++, next);
      }
    }
    if (head == mouseCount) break;
  }
}

/** False if no mouse was stale. */
function sweep(outwards: bool): bool {
  let worked = false;
  for (let turn = 0; turn < mouseCount; turn++) {
    const mouse = mouseAt(outwards ? turn : mouseCount - 1 - turn);
    if (load<u16>(recordOf(mouse), STALE_TO) == 0) continue;
    shareUpTo(distanceOf(mouse) + 1);
    update(mouse);
    worked = true;
  }
  return worked;
}

/** Gives the mice within a distance the cats that distance alone dooms. */
function shareUpTo(distance: i32): void {
  while (served < mouseCount && distanceOf(mouseAt(served)) <= distance) {
    const ring = distanceOf(mouseAt(served));
    shared = copyOf(shared);
    for (; leftOut < mouseCount && distanceOf(mouseAt(leftOut)) <= ring + 1; leftOut++) {
      remove(shared, mouseAt(leftOut));
    }
    for (; served < mouseCount && distanceOf(mouseAt(served)) == ring; served++) {
      store<i32>(recordOf(mouseAt(served)), shared, DOOMED);
    }
  }
}

function update(mouse: i32): void {
  const record = recordOf(mouse);
  const from = i32(load<u16>(record, STALE_FROM)), to = i32(load<u16>(record, STALE_TO));
  store<u32>(record, NONE, STALE_FROM);
  // How far a cat's step can carry a change, in whole vectors.
  const reach = ((stride >> 3) + 16) & ~15;
  findUnbeaten(record, max(0, from - 2 * reach), min(boardBytes, to + 2 * reach));
  add(unbeaten, mouse);
  findDoomed(record, max(0, from - reach), min(boardBytes, to + reach));
}

function findUnbeaten(record: i32, from: i32, to: i32): void {
  const above = record - RECORD * stride, below = record + RECORD * stride;
  const northWest = load<i32>(above - RECORD), southWest = load<i32>(below - RECORD);
  const northEast = load<i32>(above + RECORD), southEast = load<i32>(below + RECORD);
  const north = load<i32>(above), south = load<i32>(below);
  const west = load<i32>(record - RECORD), east = load<i32>(record + RECORD);
  for (let at = from; at < to; at += 16) {
    const beaten = v128.or(
      v128.or(anyOf(northWest + at, north + at, northEast + at), v128.load(west + at)),
      v128.or(anyOf(southWest + at, south + at, southEast + at), v128.load(east + at)),
    );
    v128.store(unbeaten + at, v128.andnot(v128.load(at, floor), beaten));
  }
}

/** Dooms the cats with no unbeaten cell within a step, and tells the neighbours where that grew. */
function findDoomed(record: i32, from: i32, to: i32): void {
  const before = load<i32>(record, DOOMED);
  const rowBytes = stride >> 3;
  let first = NONE, end = 0;
  for (let at = from; at < to; at += 16) {
    const middle = unbeaten + at, above = middle - rowBytes, below = middle + rowBytes;
    const upright = anyOf(above, middle, below);
    // A shift stays within a 64-bit lane, so the carries come from the lanes on either side.
    const carries = v128.or(
      i64x2.shr_u(anyOf(above - 8, middle - 8, below - 8), 63),
      i64x2.shl(anyOf(above + 8, middle + 8, below + 8), 63),
    );
    const sideways = v128.or(i64x2.shl(upright, 1), i64x2.shr_u(upright, 1));
    const cats = v128.andnot(v128.load(at, floor), v128.or(v128.or(upright, sideways), carries));
    if (v128.any_true(v128.xor(cats, v128.load(before + at)))) {
      first = min(first, at);
      end = at + 16;
    }
    v128.store(grown + at, cats);
  }
  if (end == 0) return;
  if (!load<bool>(record, HAS_OWN_BOARD)) store<i32>(record, copyOf(before), DOOMED);
  store<bool>(record, true, HAS_OWN_BOARD);
  memory.copy(load<i32>(record, DOOMED) + first, grown + first, end - first);
  makeNeighboursStale(record, first, end);
}

function makeNeighboursStale(record: i32, first: i32, end: i32): void {
  const above = record - RECORD * stride, below = record + RECORD * stride;
  for (let middle = above; middle <= below; middle += RECORD * stride) {
    makeStale(middle - RECORD, first, end);
    if (middle != record) makeStale(middle, first, end);
    makeStale(middle + RECORD, first, end);
  }
}

/** @inline */
function makeStale(record: i32, from: i32, to: i32): void {
  store<u16>(record, min(from, i32(load<u16>(record, STALE_FROM))), STALE_FROM);
  store<u16>(record, max(to, i32(load<u16>(record, STALE_TO))), STALE_TO);
}

/** Whether the mouse is caught at once, or has no way to the cheese. */
function isHopeless(pair: i32): bool {
  const mouse = load<u16>(pairs + 4 * pair), cat = load<u16>(pairs + 4 * pair + 2);
  return mouse == cat || distanceOf(mouse) == NONE;
}

/** Whether the win is known by now. */
function isWon(pair: i32): bool {
  if (isHopeless(pair)) return false;
  const mouse = i32(load<u16>(pairs + 4 * pair)), cat = i32(load<u16>(pairs + 4 * pair + 2));
  if (distanceOf(mouse) < distanceOf(cat)) return true;
  for (let middle = mouse - stride; middle <= mouse + stride; middle += stride) {
    for (let next = middle - 1; next <= middle + 1; next++) {
      if (has(load<i32>(recordOf(next), DOOMED), cat)) return true;
    }
  }
  return false;
}

function copyOf(board: i32): i32 {
  memory.copy(unused, board, boardBytes);
  return (unused += boardBytes) - boardBytes;
}

/** @inline */
function mouseAt(rank: i32): i32 {
  return load<u16>(mice + 2 * rank);
}

/** @inline */
function recordOf(cell: i32): i32 {
  return records + RECORD * cell;
}

/** @inline */
function distanceOf(cell: i32): i32 {
  return load<u16>(recordOf(cell), DISTANCE);
}

/** @inline */
function anyOf(first: i32, second: i32, third: i32): v128 {
  return v128.or(v128.or(v128.load(first), v128.load(second)), v128.load(third));
}

/** @inline */
function has(board: i32, cell: i32): bool {
  return (i32(load<u8>(board + (cell >> 3))) >> (cell & 7) & 1) != 0;
}

/** @inline */
function add(board: i32, cell: i32): void {
  store<u8>(board + (cell >> 3), i32(load<u8>(board + (cell >> 3))) | 1 << (cell & 7));
}

/** @inline */
function remove(board: i32, cell: i32): void {
  store<u8>(board + (cell >> 3), i32(load<u8>(board + (cell >> 3))) & ~(1 << (cell & 7)));
}
