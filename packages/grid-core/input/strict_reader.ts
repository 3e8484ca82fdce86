import { InputError } from "./errors.ts";
import { Reader } from "./reader.ts";
import { END, LF, SPACE } from "./scanner.ts";

/** A validator's reader: single spaces, LF after every line, and nothing else. */
export class StrictReader extends Reader {
  override readonly strict = true;

  override endLine(): void {
    this.#expect(LF, "the end of the line (LF)");
  }

  override endInput(): void {
    this.enter("", 0);
    this.#expect(END, "the end of the input");
  }

  protected override skipSeparator(): void {
    if (this.scanner.hadByteOrderMark) {
      throw new InputError("expected plain ASCII, found a byte-order mark", 1, 1);
    }
    if (this.scanner.column > 1) this.#expect(SPACE, "a space and another number");
  }

  #expect(code: number, expected: string): void {
    const { scanner } = this;
    const next = scanner.peek();
    if (next === END && scanner.have(1)) this.refuseNext(expected, "Ctrl-Z");
    const isBlankLine = next === LF && scanner.column === 1;
    if (next !== code) this.refuseNext(expected, isBlankLine ? "a blank line" : undefined);
    if (next !== END) scanner.skip();
  }
}
