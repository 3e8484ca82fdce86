/** Reads a sample by a layout. */
import type { Ending, Field, Grid, Item, Line, Repeat, Size } from "./layout.ts";
import { FORMULAS } from "./layout.ts";
import { isNumber, isReal, type Row, type Sample } from "./samples.ts";

/** What was read in one iteration of a repeat, or outside all repeats. */
export class Scope {
  /** A field's word, a grid's rows, or a repeat's number of iterations. */
  readonly values = new Map<Field | Item, unknown>();

  constructor(readonly outer?: Scope) {}

  get(field: Field): string;
  get(grid: Grid): ArrayLike<string>[];
  get(repeat: Repeat): number;
  get(owner: Field | Item): unknown {
    return this.values.get(owner) ?? this.outer?.get(owner as Field);
  }

  sizeOf({ formula, x }: Size): number {
    return x ? FORMULAS[formula](+this.get(x)) : +formula;
  }
}

/** For each item, every scope in which it was read. */
export type Readings = Map<Item, Scope[]>;

/** The symbols or numbers of a row, if a grid of this kind can have it. */
export function contentsOf(kind: Grid["kind"], row?: Row): ArrayLike<string> | undefined {
  // An empty list is a blank line, which nobody can see at the end of a sample.
  if (!row?.words.length) return kind === "numbers" ? [] : undefined;
  if (!row.isPlain) return undefined;
  if (kind === "symbols") return row.words.length === 1 ? row.words[0] : undefined;
  return (kind === "numbers" ? row.isNumbers : row.isSpaced) ? row.words : undefined;
}

/** Zeros may lead, as where only a later test shows that digits are a word. */
const isDigits = (word: string): boolean => /^-?\d+$/.test(word);
const FITS = { integer: isDigits, decimal: isNumber, word: Boolean };

/** How far a sample has been read. */
export class Cursor {
  at = 0;
  scope = new Scope();

  constructor(readonly sample: Sample, readonly readings?: Readings) {}

  get row(): Row | undefined {
    return this.sample.rows[this.at];
  }

  /** A cursor that reads on from here, and leaves this one as it is. */
  fork(): Cursor {
    return Object.assign(new Cursor(this.sample), { at: this.at, scope: new Scope(this.scope) });
  }

  /** Reads an item and moves on. Says whether it fits; if not, the cursor is where that showed. */
  read(item: Item): boolean {
    if (item.kind === "choice") return item.items.some((line) => this.read(line));
    const fits = item.kind === "line"
      ? this.#readLine(item)
      : item.kind === "repeat"
      ? this.#readRepeat(item)
      : this.#readGrid(item);
    if (fits) this.readings?.getOrInsert(item, []).push(this.scope);
    return fits;
  }

  /** Whether a repeat ends here, after some iterations. */
  isAtEnd(ending: Ending, iterations: number): boolean {
    if (typeof ending !== "string") return iterations === this.scope.sizeOf(ending);
    return ending ? this.row?.words.join(" ") === ending : !this.row;
  }

  #readLine({ keyword, fields, list }: Line): boolean {
    const { row, scope } = this;
    // Nobody can see whether a sample ends with a blank line.
    if (!row) return !keyword && fields.length === 0;
    if (keyword && row.words[0] !== keyword) return false;
    const words = row.words.slice(keyword ? 1 : 0);
    if (!row.isPlain || !fields.every(({ kind }, at) => FITS[kind](words[at]))) return false;
    fields.forEach((field, at) => scope.values.set(field, words[at]));
    const rest = words.slice(fields.length);
    if (rest.length !== (list ? scope.sizeOf(list.columns) : 0) || !rest.every(isNumber)) {
      return false;
    }
    if (list) {
      scope.values.set(list, [rest]);
      this.readings?.getOrInsert(list, []).push(scope);
    }
    this.at++;
    return true;
  }

  #readGrid(grid: Grid): boolean {
    const { sample, scope, at: first } = this;
    const [height, width] = [scope.sizeOf(grid.rows), scope.sizeOf(grid.columns)];
    if (width === 0 && height !== 1) return false;
    for (; this.at < first + height; this.at++) {
      if (contentsOf(grid.kind, this.row)?.length !== width) return false;
    }
    const rows = Array.from({ length: height }, (_, at) => sample.rows[first + at]);
    scope.values.set(grid, rows.map((row) => contentsOf(grid.kind, row)));
    return height > 0 && (grid.kind === "numbers" || rows.some(({ words }) => !isReal(words[0])));
  }

  #readRepeat(repeat: Repeat): boolean {
    const { scope } = this;
    let iterations = 0;
    for (; !this.isAtEnd(repeat.ending, iterations); iterations++) {
      const { at } = this;
      this.scope = new Scope(scope);
      if (!repeat.items.every((item) => this.read(item)) || this.at === at) return false;
      this.scope = scope;
    }
    scope.values.set(repeat, iterations);
    if (typeof repeat.ending === "string" && repeat.ending) this.at++;
    return true;
  }
}
