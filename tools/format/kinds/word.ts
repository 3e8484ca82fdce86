import type { Random } from "@gridproof/grid-core/kit";
import type { Span } from "../bounds.ts";
import type { WordValue } from "../format.ts";
import type { Walk } from "../walk.ts";
import { greater } from "../whole.ts";
import type { Kind } from "./kind.ts";
import { either, fromTo } from "./phrases.ts";
import { fillOf, halvings, squaresOf } from "./rows.ts";

export const word: Kind<WordValue, string> = {
  bounds: ({ min, max }) => [min, max],
  needs: ({ max, mayBeEmpty }) => [[mayBeEmpty ? 0 : 1, max]],
  bytes: (_, name) => `${name}+1`,

  read(value, name, reading) {
    // An exact length is layout, as a grid's width is, and so holds even where limits do not.
    const exact = value.min === value.max ? Number(reading.number(value.max)) : undefined;
    const [least, most] = lengthsOf(value, name, reading).map(Number);
    return exact === 0 && value.mayBeEmpty
      ? ""
      : reading.reader.word(name, value.letters, exact ?? least, exact ?? most);
  },

  write: (_, text) => text,

  make(value, name, making) {
    const length = Number(making.integer(name, lengthsOf(value, name, making)));
    making.spend(length);
    return anyWord(value.letters, length, making.random);
  },

  refit(value, name, old, refitting) {
    const length = Number(refitting.integer(name, lengthsOf(value, name, refitting), old.length));
    return refitting.resized(name, [old], [1, length], fillOf(value.letters))[0];
  },

  weight: 4,
  vary({ letters, min, max }, text, random) {
    const at = random.between(0, text.length - 1);
    const others = min === max ? [1] : [0, 1, 1, 2];
    const letter = random.pick(letters).repeat(random.pick(others));
    return text && text.slice(0, at) + letter + text.slice(at + 1);
  },

  /** Pieces go, and then become the first letter. */
  *simpler({ letters: [plain], min, max }, text) {
    for (const length of min === max ? [] : halvings(text.length)) {
      for (let at = 0; at < text.length; at += length) {
        yield () => text.slice(0, at) + text.slice(at + length);
      }
    }
    for (const [, at, length] of squaresOf([text])) {
      const piece = text.slice(at, at + length);
      const cleared = plain.repeat(piece.length);
      if (piece !== cleared) yield () => text.slice(0, at) + cleared + text.slice(at + length);
    }
  },

  specials: () => [],
  turn: (_value, _name, text) => text,
  describe: (
    value,
  ) => [`a word of ${fromTo(value).replace(/^from /, "")} letters, each ${either(value.letters)}`],
};

function lengthsOf({ min, max, mayBeEmpty }: WordValue, name: string, walk: Walk): Span {
  const [least, most] = walk.endsOf({ min, max }, `the length of ${name}`);
  const shortest = greater(least, mayBeEmpty ? 0 : 1);
  return shortest <= most
    ? [shortest, most]
    : walk.impossible(`${name} would have ${most} letters`);
}

function anyWord(letters: string, length: number, random: Random): string {
  const some = (count: number, bag = letters): string =>
    Array.from({ length: count }, () => random.pick(bag)).join("");
  const inRuns = (): string => {
    const longest = Math.ceil(length / random.pick([2, 4, Math.sqrt(length)]));
    let text = "";
    while (text.length < length) text += some(1).repeat(random.between(1, longest));
    return text.slice(0, length);
  };
  const atRandom = (): string => some(length);
  const ofFewLetters = (): string => some(length, some(random.between(2, 3)));
  const periodic = (): string => "".padEnd(length, some(random.pick([1, 2, 3, 4])));
  return random.pick([atRandom, atRandom, atRandom, ofFewLetters, inRuns, periodic])();
}
