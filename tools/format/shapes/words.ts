/** What words are made of. Programs on strings fail where words repeat themselves, or each other. */
import type { Random } from "@gridproof/grid-core/kit";
import { shuffle } from "./rows.ts";
import { Taken } from "./taken.ts";

/** Makes a word of some letters. */
type Texture = (length: number, letters: string, random: Random) => string;

export interface WordStyle {
  texture: keyof typeof TEXTURES;
  /** How many of its letters a word may use. All words of an input use the same ones. */
  letters: number;
  /** How a word follows the one before, if it does. */
  echo: keyof typeof ECHOES;
}

const atRandom: Texture = (length, letters, random) =>
  Array.from({ length }, () => random.pick(letters)).join("");

const TEXTURES = {
  random: atRandom,
  runs(length, letters, random) {
    const longest = Math.ceil(length / random.pick([2, 4, Math.sqrt(length)]));
    let text = "";
    while (text.length < length) text += random.pick(letters).repeat(random.between(1, longest));
    return text.slice(0, length);
  },
  periodic: (length, letters, random) =>
    "".padEnd(length, letters.slice(0, 2) + atRandom(random.between(0, 2), letters, random)),
  aab: (length, [first, second = first]) => second.padStart(length, first).slice(0, length),
  fibonacci(length, [first, second = first]) {
    let [before, text] = [second, first];
    while (text.length < length) [before, text] = [text, text + before];
    return text.slice(0, length);
  },
  /** All such words of one length have the same polynomial hash modulo 2⁶⁴, for any odd base. */
  thueMorse(length, [one, other = one], random) {
    while (2 * one.length <= Math.min(length, 1024)) [one, other] = [one + other, other + one];
    const block = (): string => random.pick([one, other]);
    return Array.from({ length: length / one.length }, block).join("").padEnd(length, one);
  },
  palindrome(length, letters, random) {
    const half = atRandom(Math.ceil(length / 2), letters, random);
    return half + [...half].reverse().join("").slice(length % 2);
  },
} satisfies Record<string, Texture>;

const ANY_TEXTURE = [...Object.keys(TEXTURES), "random", "random"] as WordStyle["texture"][];

/** Makes the beginning of a word from the word before. */
type Echo = (last: string, length: number, random: Random, letters: string) => string;

const movedBy = (steps: number, letters: string) => (letter: string): string =>
  letters[(letters.indexOf(letter) + steps) % letters.length];

const ECHOES = {
  none: () => "",
  cut: cutFrom,
  prefix: (last, length) => last.slice(0, Math.max(0, length - 1)),
  altered: (last, length, _random, letters) =>
    last.slice(0, length).replace(/.$/, movedBy(1, letters)),
  anagram: (last, _length, random) => shuffle([...last], random).join(""),
  shifted: (last, _length, random, letters) =>
    last.replace(/./g, movedBy(random.between(1, letters.length - 1 || 1), letters)),
} satisfies Record<string, Echo>;

const ANY_ECHO = [
  ...Object.keys(ECHOES),
  "none",
  "none",
  "none",
  "cut",
  "cut",
] as WordStyle["echo"][];

/** Makes the words of one input. */
export class Author {
  readonly #letters: number;
  readonly #alphabets = new Map<string, string>();
  #last = "";

  constructor(readonly random: Random) {
    this.#letters = random.pick([2, 2, 2, 3, Infinity, Infinity]);
  }

  word(length: number, all: string, style: Partial<WordStyle> = {}): string {
    const { random } = this;
    const {
      texture = random.pick(ANY_TEXTURE),
      letters = this.#letters,
      echo = random.pick(ANY_ECHO),
    } = style;
    // The letters at the ends of an alphabet are the likeliest to be mishandled.
    const alphabet = this.#alphabets.getOrInsertComputed(all, () => {
      const turn = random.pick([0, 0, all.length - 1, random.between(0, all.length - 1)]);
      return all.slice(turn) + all.slice(0, turn);
    }).slice(0, letters);
    const start = this.#last && ECHOES[echo](this.#last, length, random, alphabet).slice(0, length)
      .replace(/./g, (letter) => all.includes(letter) ? letter : alphabet[0]);
    return this.#last = start + TEXTURES[texture](length - start.length, alphabet, random);
  }
}

/** A piece of a word. A longer one is made of the word's beginnings, so that it has many near misses. */
function cutFrom(word: string, length: number, random: Random): string {
  let text = "";
  while (text.length < length && word.length < length) {
    text += word.slice(0, random.pick([word.length, random.between(1, word.length)]));
  }
  const from = random.between(0, (text ||= word).length - length);
  return text.slice(from, from + length);
}

/** The words that have been used, where none may come twice. */
export class Dictionary {
  /** The lengths at which all words are used. */
  readonly fullLengths: Taken = new Taken();
  readonly #words = new Set<string>();
  /** By length, how many words are used, and how many endings have been tried. */
  readonly #counts: number[] = [];
  readonly #endings: number[] = [];

  constructor(readonly letters: string) {}

  /** Takes a word, or if that is used one with another ending. Nothing if its length is full. */
  claim(wanted: string): string | undefined {
    const [{ letters }, { length }] = [this, wanted];
    if (this.fullLengths.has(length)) return undefined;
    let word = wanted;
    while (this.#words.has(word)) {
      let ending = "";
      let rest = this.#endings[length] = (this.#endings[length] ?? 0) + 1;
      for (; rest > 0 && ending.length < length; rest = Math.floor(rest / letters.length)) {
        ending = letters[rest % letters.length] + ending;
      }
      word = wanted.slice(0, length - ending.length) + ending;
    }
    this.#words.add(word);
    this.#counts[length] = (this.#counts[length] ?? 0) + 1;
    if (this.#counts[length] === letters.length ** length) this.fullLengths.add(length);
    return word;
  }
}
