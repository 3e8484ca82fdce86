/** Edits one question of an input, by its format. */
import type { Cell } from "@gridproof/grid-core";
import { libraryOf, place, sameCell } from "@gridproof/grid-core/kit";
import { namesIn, partsOf } from "../format/language/lines.ts";
import { type Fields, write } from "../format/mod.ts";
import { nearest } from "../format/shapes/places.ts";
import { put } from "../format/shapes/rows.ts";
import type { Symbols } from "../format/values/collections/symbols.ts";
import { remeasure } from "../format/walk/write.ts";
import { inputOf, unlessInvalid } from "../problem/input.ts";
import type { Shared } from "./link.ts";
import { patched } from "./patch.ts";
import { FIXED_PIECES, PLAYABLE, type Playable } from "./problems.ts";

export const MAX_PAINTED_SIDE = 60;
const MAX_PAINTED_TEXT = 100_000;

/** What stands on a cell, and keeps walls off it. */
export interface Piece {
  /** As in "the cat of pair 2". */
  label: string;
  cell: Cell;
  /** Only for a piece of another question, which the picture leaves out. As in "C2". */
  tag?: string;
  /** Where the rules put it on a board of some size, if the input has no say. */
  fixedAt?(size: Cell): Cell;
  /** The symbol that it is, if it is written in the rows. */
  symbol?: string;
  /** Writes a new place into the input. */
  put?(cell: Cell): void;
}

/** Nothing if the text is bad, or too large to paint on. */
export function sketchIfPossible(shared: Shared): Sketch | undefined {
  if (shared.text.length > MAX_PAINTED_TEXT) return undefined;
  const sketch = unlessInvalid(() => new Sketch(shared));
  return sketch && Math.max(...sketch.size) <= MAX_PAINTED_SIDE ? sketch : undefined;
}

/** An edit that cannot be made throws an error that says why. */
export class Sketch {
  readonly grid: Symbols;
  /** Those of the question shown come first. */
  readonly pieces: Piece[];
  readonly #problem: Playable;
  readonly #input: Fields;
  readonly #rows: string[];
  readonly #text: string;
  readonly #written: string;

  constructor({ problem: name, question, text }: Shared) {
    this.#problem = PLAYABLE.get(name)!;
    const { format, format: { lines, values }, grid, repeat, solver: { labels } } = this.#problem;
    this.#input = inputOf(this.#problem, text) as Fields;
    [this.#text, this.#written] = [text, write(format, this.#input)];

    const parts = [...partsOf(lines, this.#input)];
    const shown = Math.min(question + 1, parts.length - 1);
    const fields = parts.flatMap(({ fields, lines }, at) =>
      namesIn(lines).map((name) => ({ fields, name, at, isShown: at === 0 || at === shown }))
    );
    const holder = fields.find(({ name, isShown }) => isShown && name === grid.name)!.fields;
    [this.grid, this.#rows] = [grid, holder[grid.name] as string[]];
    const specials = grid.specials(this.#rows);
    const fixed = Object.entries(FIXED_PIECES[name] ?? {});
    const cells = fields.filter(({ name }) => values[name].host);
    this.pieces = [
      ...specials.map(({ symbol, cell }): Piece => ({ label: labels[symbol!], cell, symbol })),
      ...fixed.map(([label, fixedAt]): Piece => ({ label, cell: fixedAt(this.size), fixedAt })),
      ...cells.map(({ fields, name, at, isShown }): Piece => ({
        label: `${labels[name]}${isShown ? "" : ` of ${labels[repeat!.as]} ${at}`}`,
        cell: fields[name] as Cell,
        tag: isShown ? undefined : `${name[0].toUpperCase()}${at}`,
        put: (cell) => fields[name] = cell,
      })),
    ].sort((one, other) => +!!one.tag - +!!other.tag);
  }

  get size(): Cell {
    return [this.#rows.length, this.#rows[0].length];
  }

  /** All that a game depends on: the cells, and where this question's pieces stand. */
  get position(): string {
    return `${this.#rows} ${this.pieces.filter(({ tag }) => !tag).map(({ cell }) => cell)}`;
  }

  /** The user's text with the edits. Throws the parser's error if they have broken a rule. */
  toText(): string {
    remeasure(this.#problem.format, this.#input);
    const text = patched(this.#text, this.#written, write(this.#problem.format, this.#input));
    libraryOf(this.#problem.solver).parse(text);
    return text;
  }

  /** Nothing for a cell of the wall around the board. */
  symbolAt([row, column]: Cell): string | undefined {
    return this.#rows[row - 1]?.[column - 1];
  }

  labelOf(symbol: string): string {
    return this.#problem.solver.labels[symbol];
  }

  pieceAt(cell: Cell): Piece | undefined {
    return this.pieces.find((piece) => sameCell(piece.cell, cell));
  }

  canMove(cell: Cell): boolean {
    const piece = this.pieceAt(cell);
    return !!piece && !piece.tag && !piece.fixedAt;
  }

  paint(cell: Cell, symbol: string): void {
    if (!this.symbolAt(cell)) throw new Error("the outer wall is always there");
    const piece = this.pieceAt(cell);
    if (piece && (piece.symbol || symbol !== this.grid.cells[0])) throw inTheWay(piece);
    put(this.#rows, cell, symbol);
  }

  /** A piece goes only to an empty cell, so that moving it never destroys or hides anything. */
  move(from: Cell, to: Cell): void {
    const [piece, other, symbol] = [this.pieceAt(from)!, this.pieceAt(to), this.symbolAt(to)!];
    if (other === piece) return;
    if (other && (piece.symbol || !other.tag)) throw inTheWay(other);
    if (symbol !== this.grid.cells[0]) {
      throw new Error(`${place(to)} is ${this.labelOf(symbol)}`);
    }
    if (piece.symbol) put(this.#rows, from, symbol);
    this.#place(piece, to);
  }

  /** Adds floor or takes cells away, at the bottom and the right. Pieces stay on the board. */
  resize(size: Cell): void {
    const rows = Array.from(
      { length: size[0] },
      (_, at) => (this.#rows[at] ?? "").padEnd(size[1], this.grid.cells[0]).slice(0, size[1]),
    );
    this.#rows.splice(0, Infinity, ...rows);
    const taken = new Set(this.pieces.map(({ cell }) => `${cell}`));
    for (const piece of this.pieces.filter(({ cell }) => !this.symbolAt(cell))) {
      const cell = piece.fixedAt?.(size) ??
        nearest(size, piece.cell, (cell) => !taken.has(`${cell}`)) ??
        nearest(size, piece.cell, (cell) => !this.pieceAt(cell)?.symbol);
      if (!cell) throw new Error(`that leaves no room for ${piece.label}`);
      this.#place(piece, cell);
      taken.add(`${cell}`);
    }
  }

  #place(piece: Piece, cell: Cell): void {
    put(this.#rows, piece.cell = cell, piece.symbol ?? this.grid.cells[0]);
    piece.put?.(cell);
  }
}

function inTheWay({ label, cell, fixedAt }: Piece): Error {
  return new Error(`${label} is ${fixedAt ? "always " : ""}at ${place(cell)}`);
}
