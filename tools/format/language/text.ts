/** The iterations of a repeat, or the rows of a grid, as their text, which takes a small fraction of the memory. */
export interface Written {
  text: string;
}

const PIECE_LENGTH = 1 << 14;

/** Puts together very many texts. It joins short ones into pieces and links those, which copies nothing. */
export class Text {
  #whole = "";
  #piece: string[] = [];
  #length = 0;

  add(text: string): void {
    this.#length += text.length;
    if (this.#length <= PIECE_LENGTH) return void this.#piece.push(text);
    [this.#whole, this.#piece, this.#length] = [this.toString() + text, [], 0];
  }

  toString(): string {
    return this.#whole + this.#piece.join("");
  }
}

export function textOfRows(count: number, rowAt: (at: number) => string): string {
  const text = new Text();
  for (let at = 0; at < count; at++) text.add(rowAt(at));
  return text.toString();
}
