/** Edits one question of an input. It knows only the format. */
import type { Cell } from "@gridproof/grid-core";
import {
  type Fields,
  find,
  isRepeat,
  namesIn,
  nearest,
  partsOf,
  put,
  write,
} from "@gridproof/grid-core/internal";
import {
  type Format,
  type Input,
  libraryOf,
  type Repeat,
  sameCell,
  type SymbolsValue,
} from "@gridproof/grid-core/kit";
import type { AnyGridProblem } from "../problem/input.ts";

/** The repeat that has a part for each answer, if there is one. */
export function questionsOf({ lines }: Format): Repeat | undefined {
  return lines.find(isRepeat);
}

export class Sketch {
  readonly board: SymbolsValue;
  readonly #problem: AnyGridProblem;
  readonly #input: Fields;
  readonly #rows: string[];
  /** The cells on this board, each with whether it belongs to the question shown. */
  readonly #cells: { fields: Fields; name: string; isShown: boolean }[];

  constructor(problem: AnyGridProblem, input: Input, question: number) {
    const { lines, values } = problem.format;
    this.#problem = problem;
    this.#input = structuredClone(input) as Fields;
    const parts = [...partsOf(lines, this.#input)];
    const fields = parts.flatMap(({ fields, lines }, at) =>
      namesIn(lines).map((name) => ({ fields, name, isShown: at === 0 || at === question + 1 }))
    );
    const grid = fields.find(({ name, isShown }) => isShown && values[name].kind === "symbols")!;
    this.board = values[grid.name] as SymbolsValue;
    this.#rows = grid.fields[grid.name] as string[];
    this.#cells = fields.filter(({ name, isShown }) =>
      values[name].kind === "cell" && (isShown || grid.fields === this.#input)
    );
  }

  get size(): Cell {
    return [this.#rows.length, this.#rows[0].length];
  }

  /** The input as text. Throws the parser's error if the edits have broken a rule. */
  toText(): string {
    libraryOf(this.#problem).use(this.#input, () => {});
    return write(this.#problem.format, this.#input);
  }

  symbolAt([row, column]: Cell): string | undefined {
    return this.#rows[row - 1]?.[column - 1];
  }

  hasPiece(cell: Cell): boolean {
    return !!this.#shownAt(cell) || this.#isOnce(cell);
  }

  paint(cell: Cell, symbol: string): void {
    if (this.symbolAt(cell) && !this.hasPiece(cell)) put(this.#rows, cell, symbol);
  }

  move(from: Cell, to: Cell): void {
    if (!this.symbolAt(to)) return;
    const piece = this.#shownAt(from);
    if (piece) return void (piece.fields[piece.name] = to);
    const symbol = this.symbolAt(from)!;
    put(this.#rows, from, this.board.cells[0]);
    put(this.#rows, to, symbol);
  }

  /** Adds floor or takes cells away, at the bottom and the right. Pieces stay on the board. */
  resize(size: Cell): void {
    const { cells: [floor], once = "" } = this.board;
    const rows = this.#rows;
    const singles = [...once].map((symbol) => [symbol, find(rows, symbol)!] as const);
    rows.splice(
      0,
      Infinity,
      ...Array.from(
        { length: size[0] },
        (_, at) => (rows[at] ?? "").padEnd(size[1], floor).slice(0, size[1]),
      ),
    );
    const placeFor = (cell: Cell, symbol: string): Cell => {
      if (this.symbolAt(cell)) return cell;
      const isVacant = (cell: Cell): boolean =>
        !this.#isOnce(cell) &&
        !this.#cells.some(({ fields, name }) => sameCell(fields[name] as Cell, cell));
      const place = nearest(size, cell, isVacant) ??
        nearest(size, cell, (cell) => !this.#isOnce(cell)) ??
        size;
      put(rows, place, symbol);
      return place;
    };
    for (const [symbol, cell] of singles) placeFor(cell, symbol);
    for (const { fields, name } of this.#cells) {
      fields[name] = placeFor(fields[name] as Cell, floor);
    }
  }

  #shownAt(cell: Cell): { fields: Fields; name: string } | undefined {
    return this.#cells.find(({ fields, name, isShown }) =>
      isShown && sameCell(fields[name] as Cell, cell)
    );
  }

  #isOnce(cell: Cell): boolean {
    return !!this.board.once?.includes(this.symbolAt(cell) ?? " ");
  }
}
