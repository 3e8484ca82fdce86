import { codePointIn, InputError, quote } from "./errors.ts";
import { Grid } from "../structures/grid.ts";
import { isFence, isHeading, type Start } from "./headings.ts";
import { CR, END, isDigit, LF, MINUS, Scanner, type Source, SPACE, ZERO } from "./scanner.ts";

/** A whole number. It is a `bigint` only where a `number` could not hold it exactly. */
export type Whole = number | bigint;

const MAX_ROW_LENGTH = 1 << 26;
const MAX_HEADING_LINES = 100;
const EXCERPT_LENGTH = 24;
const ANY_SYMBOL = String.fromCharCode(...Array(0x7f).keys());
const ASCII = new TextDecoder();

/**
 * Reads numbers and boards as people save them. A parser also says where the statement's lines end,
 * which only the strict subclass holds the input to. Faults are thrown as {@linkcode InputError}.
 */
export class Reader {
  /** Whether the parser should hold the input to its statement's limits. */
  readonly strict: boolean = false;
  /** Takes remarks about input that was accepted. */
  readonly note: (message: string) => void;
  /** @internal */
  protected readonly scanner: Scanner;
  #line = 0;
  #column = 0;
  #part = "";
  #partNumber = 0;
  #complete = false;
  #isFenced = false;
  #lastGrid: Grid | undefined;

  /** Starts reading `source`. */
  constructor(source: Source, note: (message: string) => void) {
    this.scanner = new Scanner(source);
    this.note = note;
  }

  /** The line on which the last number, cell or row began. */
  get line(): number {
    return this.#line;
  }

  /** The character in that line at which it began, from 1. */
  get column(): number {
    return this.#column;
  }

  /** Names what is read from here on, as in "map 3", for error messages. */
  enter(part: string, number: number): void {
    this.#part = part;
    this.#partNumber = number;
  }

  /** Reads a whole number from `min` to `max`. */
  integer(field: string, min: number, max: number): number {
    return Number(this.#integer(field, "", min, max));
  }

  /** The same for numbers of any size. */
  whole(field: string, min: Whole, max: Whole): Whole {
    return this.#integer(field, "", min, max);
  }

  /** Reads a row and a column on `grid`, and returns that cell's index. */
  cell(owner: string, grid: Grid): number {
    const row = this.#integer(owner, "'s row", 1, grid.rows) as number;
    const line = this.#line;
    const column = this.#column;
    const index = grid.index(row, this.#integer(owner, "'s column", 1, grid.columns) as number);
    this.#line = line;
    this.#column = column;
    return index;
  }

  /**
   * Reads a board, a row a line. The first of `symbols` is the wall that frames it.
   * The next board of the same size overwrites this one: fresh memory costs more than reading.
   */
  grid(
    rows: number,
    columns: number,
    symbols: string,
    afterRow?: (grid: Grid, row: number) => void,
  ): Grid {
    const grid = this.#gridOf(rows, columns, symbols);
    for (let row = 1; row <= rows; row++) {
      this.#fillRow(grid, row, row, symbols, false);
      afterRow?.(grid, row);
      this.endLine();
    }
    return grid;
  }

  /** Reads one row of a board, up to the end of its line. @internal */
  row(number: number, columns: number, symbols: string, spaced: boolean): string {
    if (columns === 0) return "";
    if (columns > MAX_ROW_LENGTH) {
      this.fail(`rows of at most ${MAX_ROW_LENGTH} cells`, `${columns}`);
    }
    const grid = this.#gridOf(1, columns, symbols);
    this.#fillRow(grid, 1, number, symbols, spaced);
    if (columns === 1) return String.fromCharCode(grid.cells[grid.index(1, 1)]);
    return ASCII.decode(grid.cells.subarray(grid.index(1, 1), grid.index(1, columns + 1)));
  }

  /** Reads a word of `min` to `max` of some letters. @internal */
  word(field: string, letters: string, min: number, max: number): string {
    const { scanner } = this;
    this.#startItem({ symbols: letters });
    let word = "";
    for (let next; !endsWord(next = scanner.peek()) && word.length <= max; scanner.skip()) {
      const letter = String.fromCodePoint(next);
      if (!letters.includes(letter)) {
        this.refuseNext(`one of ${[...letters].map(quote).join(" ")} in ${field}`, quote(letter));
      }
      word += letter;
    }
    if (word.length >= Math.max(1, min) && word.length <= max) return word;
    const found = word.length > max ? "more" : word ? `only ${word.length}` : this.#found();
    return this.fail(`${field} (${min === max ? min : `${min} to ${max}`} letters)`, found);
  }

  /** Reads this very word. @internal */
  literal(word: string): void {
    const { scanner } = this;
    this.#startItem({ symbols: word });
    let length = 0;
    for (; length < word.length && scanner.peek() === word.charCodeAt(length); length++) {
      scanner.skip();
    }
    if (length === word.length && endsWord(scanner.peek())) return;
    const found = length > 0 ? this.#excerpt(word.slice(0, length), endsWord) : this.#found();
    this.fail(quote(word), found);
  }

  /** The first words of the next line, which stay unread, or nothing at the end of the input. @internal */
  nextWords(symbols: string = ANY_SYMBOL): string[] | undefined {
    this.skipSeparator({ symbols });
    const line = this.scanner.lookAhead();
    if (this.scanner.peek() === END || this.#isFenced && isFence(line)) return undefined;
    return line.split(/[\s\u200b\cZ]+/).filter(Boolean);
  }

  /** Refuses what comes next, and describes it unless `found` does. @internal */
  refuseNext(expected: string, found?: string): never {
    const { line, column } = this.scanner;
    this.fail(expected, found ?? this.#found(), line, column);
  }

  /** Says that the statement's format ends a line here. */
  endLine(): void {}

  /** Says that the statement's format ends here. */
  endInput(): void {
    this.#complete = true;
  }

  /** Warns of data after {@linkcode endInput}. Waits for more input, so answer first. */
  noteLeftovers(): void {
    if (!this.#complete) return;
    this.#startItem();
    if (this.#isFenced && isFence(this.scanner.lookAhead())) {
      this.#excerptLine();
      this.#startItem();
    }
    if (this.scanner.peek() === END) return;
    this.note(`warning: line ${this.#line}: ignored data after the expected end: ${this.#found()}`);
  }

  /** Refuses the number or cell that was read last, or else the given place. */
  fail(expected: string, found: string, line?: number, column?: number): never {
    const part = this.#part && ` in ${this.#part} ${this.#partNumber}`;
    const guess = found.startsWith('"PK\\x03') ? "a zip" : "UTF-16 without a byte-order mark";
    const hint = found.includes("\\x00") ? `; is this ${guess}?` : "";
    throw new InputError(
      `expected ${expected}${part}, found ${found}${codePointIn(found)}${hint}`,
      line ?? this.#line,
      line ? column : this.#column,
    );
  }

  /** Moves to the next number, or to a row of `board`. @internal */
  protected skipSeparator(board?: { columns?: number; symbols: string }): void {
    const { scanner } = this;
    for (let headings = 0, noted = false;; headings++) {
      while (isBlank(scanner.peek())) scanner.skip();
      if (this.#line > 0 || this.#complete || headings === MAX_HEADING_LINES) return;
      // A digit is ruled out first: compiling the patterns would delay every clean run.
      if (!board && isDigit(scanner.peek())) return;
      const [{ line }, text] = [scanner, scanner.lookAhead()];
      if (!isHeading(text, board)) return;
      const heading = this.#excerptLine();
      if (isFence(text)) this.#isFenced = true;
      else if (!noted) this.note(`note: line ${line}: skipped the heading ${heading}`);
      noted ||= !isFence(text);
    }
  }

  /** Consumes and describes what stands where something else should. */
  #found(): string {
    const next = this.scanner.peek();
    if (next === END) return "the end of the input";
    if (next === LF) return "the end of the line";
    if (next === CR) return "a carriage return (CRLF or CR line ends)";
    if (next === SPACE) return "a space";
    return isBlank(next) ? quote(String.fromCodePoint(next)) : this.#excerpt("", endsWord);
  }

  #startItem(board?: Start): void {
    this.skipSeparator(board);
    this.#line = this.scanner.line;
    this.#column = this.scanner.column;
  }

  // The field's name comes in two parts so that it is only joined for an error.
  #integer(field: string, suffix: string, min: Whole, max: Whole): Whole {
    const { scanner } = this;
    this.#startItem();
    const plain = scanner.plainInteger(min, max);
    if (plain !== undefined) return plain;
    const sign = scanner.peek() === MINUS && min < 0 ? "-" : "";
    if (sign) scanner.skip();
    const most = sign ? -min : max;
    let size: Whole = 0;
    let digits = 0;
    let next = scanner.peek();
    for (; isDigit(next) && size <= most; next = scanner.peek()) {
      size = size < 1e14
        ? 10 * (size as number) + next - ZERO
        : 10n * BigInt(size) + BigInt(next - ZERO);
      digits++;
      scanner.skip();
    }
    const value = narrowed(sign && size ? -size : size);
    const padded = this.strict && (digits > String(size).length || sign !== "" && size === 0);
    if (digits > 0 && endsWord(next) && value >= min && value <= max && !padded) return value;
    const taken = digits === 0 ? "" : String(size).padStart(Math.min(digits, EXCERPT_LENGTH), "0");
    this.fail(
      `${field}${suffix} (a whole number from ${min} to ${max}${padded ? ", no leading 0" : ""})`,
      sign + taken === "" ? this.#found() : this.#excerpt(sign + taken, endsWord),
    );
  }

  #gridOf(rows: number, columns: number, symbols: string): Grid {
    const wall = symbols.charCodeAt(0);
    const last = this.#lastGrid;
    const fits = last?.rows === rows && last.columns === columns && last.cells[0] === wall;
    return this.#lastGrid = fits ? last : new Grid(rows, columns, wall);
  }

  /** Messages call the row by its `number`. */
  #fillRow(grid: Grid, row: number, number: number, symbols: string, spaced: boolean): void {
    this.#startItem(this.#line === 0 ? { columns: grid.columns, symbols } : undefined);
    const { scanner, strict } = this;
    const meanings = meaningsOf(symbols);
    const first = grid.index(row, 0);
    let length = spaced ? 0 : scanner.plainSymbols(meanings, grid.cells, first + 1, grid.columns);
    for (let next = scanner.peek(); !endsLine(next); next = scanner.peek()) {
      const symbol = next < meanings.length ? meanings[next] : 0;
      if (spaced && strict && scanner.column % 2 === 0 && length < grid.columns) {
        if (next !== SPACE) {
          this.fail(`a space in row ${number}`, this.#found(), this.#line, 2 * length);
        }
      } else if (symbol !== 0 && (symbol === next || !strict)) {
        if (++length > grid.columns) break;
        grid.cells[first + length] = symbol;
      } else if (strict || !isBlank(next)) {
        const expected = length < grid.columns
          ? `one of ${[...symbols].map(quote).join(" ")} for row ${number}`
          : `the end of row ${number} after ${length} cells`;
        this.refuseNext(expected, quote(String.fromCodePoint(next)));
      }
      scanner.skip();
    }
    if (length === grid.columns) return;
    const found = length > grid.columns ? "more" : length > 0 ? `only ${length}` : undefined;
    this.refuseNext(`${grid.columns} cells for row ${number}`, found);
  }

  /** Passes the rest of the line, and quotes its start. */
  #excerptLine(): string {
    const excerpt = this.#excerpt("", endsLine);
    while (!endsLine(this.scanner.peek())) this.scanner.skip();
    return excerpt;
  }

  #excerpt(text: string, isPast: (code: number) => boolean): string {
    for (; !isPast(this.scanner.peek()); this.scanner.skip()) {
      if (text.length >= EXCERPT_LENGTH) return `${quote(text)}...`;
      text += String.fromCodePoint(this.scanner.peek());
    }
    return quote(text);
  }
}

export function narrowed(value: Whole): Whole {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

let lastAlphabet: { symbols: string; meanings: Uint8Array } | undefined;

/** For each ASCII character, the symbol it stands for, or 0. A free small letter is its capital. */
function meaningsOf(symbols: string): Uint8Array {
  if (lastAlphabet?.symbols === symbols) return lastAlphabet.meanings;
  const meanings = new Uint8Array(0x80);
  for (const symbol of symbols) {
    const code = symbol.charCodeAt(0);
    meanings[code] = code;
    meanings[symbol.toLowerCase().charCodeAt(0)] ||= code;
  }
  lastAlphabet = { symbols, meanings };
  return meanings;
}

function endsLine(code: number): boolean {
  return code === LF || code === CR || code === END;
}

function endsWord(code: number): boolean {
  return code === END || isBlank(code);
}

function isBlank(code: number): boolean {
  if (code < 0x80) return code === SPACE || code >= 0x09 && code <= CR;
  return /[\s\u200b]/.test(String.fromCodePoint(code));
}
