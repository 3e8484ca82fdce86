// @ts-nocheck: AssemblyScript, which `deno task kernels` checks and compiles.
/**
 * How every kernel takes its input: a clean line at a time, from a window that the host fills.
 * host.ts has the other side. A kernel reports no fault. It declines a line that is not clean or
 * that breaks a rule, and the parser takes over.
 */
import { DECLINED, FINISHED, MAX_ANSWERS, WANTS_MORE, WINDOW_BYTES } from "./protocol.ts";

// Regions of memory. A vector may be loaded from just outside the window.
const WINDOW = 1024;
const ANSWERS = WINDOW + WINDOW_BYTES + 64;
/** From here on, memory is the problem's own. */
export const WORK = ANSWERS + 4 * MAX_ANSWERS;

const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;
const ZERO = 0x30;

/** The number of the line that is being taken, from 0. */
export let line = 0;
/** The next byte to read or write. */
export let cursor = WINDOW;
let textEnd = WINDOW;
let lastLine = i32.MAX_VALUE;
let answered = 0;

export function begin(): void {
  line = 0;
  textEnd = WINDOW;
  lastLine = i32.MAX_VALUE;
}

export function windowAddress(): i32 {
  return WINDOW;
}

export function heldBytes(): i32 {
  return textEnd - WINDOW;
}

export function answersAddress(): i32 {
  return ANSWERS;
}

export function answerCount(): i32 {
  return answered;
}

export function linesTaken(): i32 {
  return line;
}

export function isComplete(): bool {
  return line > lastLine;
}

/** Offers `takeLine` each whole line, now that `bytes` more have come. None means the end. */
export function offerLines(bytes: i32, takeLine: () => bool): i32 {
  answered = 0;
  textEnd += bytes;
  let linesEnd = textEnd;
  if (bytes == 0 && line == lastLine) store<u8>(linesEnd++, LF);
  while (linesEnd > WINDOW && load<u8>(linesEnd - 1) != LF) linesEnd--;

  let taken = WINDOW;
  for (cursor = WINDOW; cursor < linesEnd && (isComplete() ? endLine() : takeLine()); line++) {
    taken = cursor;
  }
  const held = max(0, textEnd - taken);
  memory.copy(WINDOW, taken, held);
  textEnd = WINDOW + held;
  if (taken < linesEnd || held == WINDOW_BYTES) return DECLINED;
  return bytes > 0 ? WANTS_MORE : isComplete() && held == 0 ? FINISHED : DECLINED;
}

/** Says that the input ends `count` lines after this one. */
export function endsAfter(count: i32): void {
  lastLine = line + count;
}

export function answer(value: i32): void {
  store<i32>(ANSWERS + 4 * answered++, value);
}

/** Passes a number from 1 to `most`, with the spaces after it. Anything else gives 0. */
export function number(most: i32): i32 {
  let value = 0;
  for (; u32(load<u8>(cursor) - ZERO) <= 9 && value <= most; cursor++) {
    value = 10 * value + load<u8>(cursor) - ZERO;
  }
  while (load<u8>(cursor) == SPACE) cursor++;
  return value <= most ? value : 0;
}

export function endLine(): bool {
  while (load<u8>(cursor) == SPACE) cursor++;
  if (load<u8>(cursor) == CR) cursor++;
  return load<u8>(cursor++) == LF;
}

/** Passes a line of `length` cells, each one of three symbols. Gives its address, or else 0. */
export function row(length: i32, first: i32, second: i32, third: i32): i32 {
  const start = cursor;
  const end = start + length;
  const firsts = i8x16.splat(i8(first)),
    seconds = i8x16.splat(i8(second)),
    thirds = i8x16.splat(i8(third));
  let known = 0xffff;
  let at = start;
  for (; at < end && known == 0xffff; at += 16) {
    const text = v128.load(at);
    known = i8x16.bitmask(
      v128.or(v128.or(i8x16.eq(text, firsts), i8x16.eq(text, seconds)), i8x16.eq(text, thirds)),
    );
  }
  if (at - 16 + ctz(~known) < end) return 0;
  cursor = end;
  return endLine() ? start : 0;
}

/** A bit for each of the 16 characters at `address` that is `symbol`. @inline */
export function matches(address: i32, symbol: i32): i32 {
  return i8x16.bitmask(i8x16.eq(v128.load(address), i8x16.splat(i8(symbol))));
}

/** Makes memory reach up to `end`. */
export function reserve(end: i32): void {
  const missing = ((end + 0xffff) >> 16) - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) unreachable();
}

/** Lets `writeLine` put a line that was taken back into the window, and gives its length. */
export function rewrite(taken: i32, writeLine: (taken: i32) => void): i32 {
  cursor = WINDOW;
  if (!isComplete()) writeLine(taken);
  writeSymbol(LF);
  return cursor - WINDOW;
}

export function writeSymbol(symbol: i32): void {
  store<u8>(cursor++, symbol);
}

export function writeNumber(value: i32): void {
  if (cursor > WINDOW) writeSymbol(SPACE);
  let place = 1;
  while (10 * place <= value) place *= 10;
  for (; place > 0; place /= 10) writeSymbol(ZERO + value / place % 10);
}
