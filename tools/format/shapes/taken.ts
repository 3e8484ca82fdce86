import { divided, type Integer, minus, plus, times } from "../language/integer.ts";

/** Up or down. */
export type Step = 1 | -1;

const WORD_BITS = 32;
const FULL = ~0;

/** The numbers that have been used, where none may come twice. */
export class Taken {
  /** A bit for each number, so that a million cells fit in the processor's cache. */
  readonly #words = new Map<Integer, number>();
  /** The words with no bit free, which a search jumps over. */
  #fullWords: Taken | undefined;

  has(number: Integer): boolean {
    const word = divided(number, WORD_BITS);
    return (this.#bitsOf(word) & 1 << bitOf(number, word)) !== 0;
  }

  /** Says whether it was free. */
  add(number: Integer): boolean {
    const word = divided(number, WORD_BITS);
    const before = this.#bitsOf(word), after = before | 1 << bitOf(number, word);
    this.#words.set(word, after);
    if (after === FULL) (this.#fullWords ??= new Taken()).add(word);
    return after !== before;
  }

  /** The first number from `start` on that is not taken. O(log n). */
  firstFree(start: Integer, step: Step): Integer {
    let word = divided(start, WORD_BITS);
    const bit = bitOf(start, word);
    let free = ~this.#bitsOf(word) & (step > 0 ? FULL << bit : ~(FULL << bit << 1));
    if (free === 0) {
      word = this.#fullWords?.firstFree(plus(word, step), step) ?? plus(word, step);
      free = ~this.#bitsOf(word);
    }
    // Going up it is the lowest bit, and going down the highest.
    return plus(times(word, WORD_BITS), 31 - Math.clz32(step > 0 ? free & -free : free));
  }

  #bitsOf(word: Integer): number {
    return this.#words.get(word) ?? 0;
  }
}

function bitOf(number: Integer, word: Integer): number {
  return Number(minus(number, times(word, WORD_BITS)));
}
