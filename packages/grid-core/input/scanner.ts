import { InputError } from "./errors.ts";

/** Fills the start of `into` and returns how many bytes it gave: 0 only at the end. */
export type Source = (into: Uint8Array) => number;

/** A source that may know how many bytes it has in all. */
type SizedSource = Source & { size?: number };

/** What {@linkcode Scanner.peek} gives at the end of the input. */
export const END = -1;
export const LF = 0x0a;
export const CR = 0x0d;
export const SPACE = 0x20;
export const MINUS = 0x2d;
export const ZERO = 0x30;
const CTRL_Z = 0x1a;

const MAX_INPUT_MIB = 512;
const WINDOW_BYTES = 1 << 16;
const LOOK_AHEAD_BYTES = 1 << 12;
/** A `number` holds any whole number of so many digits. */
const EXACT_DIGITS = 15;
const UTF8 = new TextDecoder();

/** Turns a stream of bytes into characters with positions, holding only a window of it. */
export class Scanner {
  private readonly window: Uint8Array;
  /** The unread bytes are `window[at]` up to, not including, `window[#end]`. */
  private at = 0;
  line = 1;
  readonly hadByteOrderMark: boolean = false;
  #end = 0;
  #ended = false;
  #source: Source;
  /** Where the line would start in the window if each of its characters were one byte. */
  #lineStart = 0;
  #lineBreak = LF;
  #peekedBytes = 0;

  constructor(source: SizedSource) {
    this.#source = withByteLimit(source);
    // A whole window costs more than reading a small input. UTF-16 may grow by half as it is read.
    const window = this.window = new Uint8Array(
      Math.min(WINDOW_BYTES, 2 * (source.size ?? Infinity) + 4),
    );
    const encoding = this.have(2) && wideEncodingOf(window);
    if (encoding) {
      this.#source = chained(transcoded(encoding, window.slice(0, this.#end), this.#source));
      this.#end = 0;
      this.hadByteOrderMark = true;
    } else if (window[0] === 0xef && this.have(3) && window[1] === 0xbb && window[2] === 0xbf) {
      this.at = this.#lineStart = 3;
      this.hadByteOrderMark = true;
    }
  }

  get column(): number {
    return this.at - this.#lineStart + 1;
  }

  /** Reads on until `count` unread bytes are in the window; false if the input ends first. */
  have(count: number): boolean {
    while (this.#end - this.at < count) {
      if (this.#ended) return false;
      this.window.copyWithin(0, this.at, this.#end);
      this.#end -= this.at;
      this.#lineStart -= this.at;
      this.at = 0;
      const received = this.#source(this.window.subarray(this.#end));
      this.#end += received;
      this.#ended = received === 0;
    }
    return true;
  }

  /** The next code point, or {@linkcode END}. */
  peek(): number {
    this.#peekedBytes = 1;
    if (this.at === this.#end && !this.have(1)) return END;
    const byte = this.window[this.at];
    if (byte >= 0x80) return this.#decode(byte);
    return byte === CTRL_Z && this.#isLastInFile() ? END : byte;
  }

  /** The start of what is left of this line, which stays unread. */
  lookAhead(): string {
    let length = 0;
    while (length < LOOK_AHEAD_BYTES && this.have(length + 1)) {
      const byte = this.window[this.at + length];
      if (byte === LF || byte === CR) break;
      length++;
    }
    return UTF8.decode(this.window.subarray(this.at, this.at + length));
  }

  /** Takes a number in one piece if it is in range and plainly written; otherwise consumes nothing. */
  plainInteger(min: number | bigint, max: number | bigint): number | undefined {
    const { window } = this;
    const isNegative = window[this.at] === MINUS;
    const first = this.at + +isNegative;
    let at = first, size = 0;
    for (; at < this.#end && isDigit(window[at]); at++) size = 10 * size + window[at] - ZERO;
    const isPlain = at > first && at - first <= EXACT_DIGITS && at < this.#end &&
      (window[at] === SPACE || window[at] === LF) && (window[first] !== ZERO || at === this.at + 1);
    const value = isNegative ? -size : size;
    if (!isPlain || value < min || value > max) return undefined;
    this.at = at;
    return value;
  }

  /** Copies up to `most` symbols that are plainly written and already read, and counts them. */
  plainSymbols(meanings: Uint8Array, into: Uint8Array, first: number, most: number): number {
    const { window, at } = this;
    const end = Math.min(most, this.#end - at);
    let length = 0;
    for (; length < end; length++) {
      const byte = window[at + length];
      if (byte === 0 || meanings[byte] !== byte) break;
      into[first + length] = byte;
    }
    this.at += length;
    return length;
  }

  /** Passes the character that was just peeked. */
  skip(): void {
    const byte = this.window[this.at];
    if (byte === LF || byte === CR) {
      if (byte === CR || this.#lineBreak === LF || this.at !== this.#lineStart) this.line++;
      this.#lineBreak = byte;
      this.#lineStart = this.at + 1;
    }
    this.at += this.#peekedBytes;
    this.#lineStart += this.#peekedBytes - 1;
  }

  /** A byte that is not UTF-8 is read as Latin-1, which keeps old files' letters and spaces. */
  #decode(lead: number): number {
    const length = Math.clz32(~lead << 24);
    if (lead < 0xc2 || lead > 0xf4 || !this.have(length)) return lead;
    let code = lead & (0x7f >> length);
    for (let offset = 1; offset < length; offset++) {
      const byte = this.window[this.at + offset];
      if (byte >> 6 !== 0b10) return lead;
      code = code << 6 | byte & 0x3f;
    }
    if (code < 1 << (5 * length - 4) && length > 2 || code > 0x10ffff) return lead;
    this.#peekedBytes = length;
    return code;
  }

  /** Whether at most a line break follows the next byte. */
  #isLastInFile(): boolean {
    return !this.have(4) &&
      this.window.subarray(this.at + 1, this.#end).every((byte) => byte === CR || byte === LF);
  }
}

export function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

/** A source that gives `pieces`, and then `rest`. It asks for a piece once the last is used up. */
export function chained(pieces: Iterator<Uint8Array>, rest: Source = () => 0): Source {
  let piece: Uint8Array = new Uint8Array();
  return (into) => {
    while (piece.length === 0) {
      const next = pieces.next();
      if (next.done) return rest(into);
      piece = next.value;
    }
    const given = piece.subarray(0, into.length);
    into.set(given);
    piece = piece.subarray(given.length);
    return given.length;
  };
}

/** A source that gives `bytes`. */
export function sourceOf(bytes: Uint8Array): Source {
  return Object.assign(chained([bytes].values()), { size: bytes.length });
}

/** Lets `look` read from a source. Gives all that it read, and what it threw if it did. */
export function preview(source: Source, look: (source: Source) => void): [Uint8Array[], unknown] {
  const pieces: Uint8Array[] = [];
  try {
    look((into) => {
      const received = source(into);
      pieces.push(into.slice(0, received));
      return received;
    });
    return [pieces, undefined];
  } catch (error) {
    return [pieces, error];
  }
}

/** A file as text, however it was saved. */
export function decode(file: Uint8Array): string {
  return new TextDecoder(wideEncodingOf(file)).decode(file);
}

function wideEncodingOf([first, second]: Uint8Array): string | undefined {
  const mark = first << 8 | second;
  return mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : undefined;
}

/** Refuses input past the limit, of which `total` bytes have been read already. */
export function withByteLimit(source: Source, total = 0): Source {
  return (into: Uint8Array): number => {
    const received = source(into);
    total += received;
    if (total > MAX_INPUT_MIB << 20) {
      throw new InputError(`the input is longer than the limit of ${MAX_INPUT_MIB} MiB`);
    }
    return received;
  };
}

/** Gives `head`, then `rest`, as UTF-8. */
function* transcoded(encoding: string, head: Uint8Array, rest: Source): Generator<Uint8Array> {
  const decoder = new TextDecoder(encoding);
  const raw = new Uint8Array(WINDOW_BYTES);
  for (let piece = head; piece.length > 0; piece = raw.subarray(0, rest(raw))) {
    yield new TextEncoder().encode(decoder.decode(piece, { stream: true }));
  }
}
