import { Random } from "@gridproof/grid-core/kit";
import { symbolsOf } from "../../language/bound.ts";
import { sum } from "../../language/formula.ts";
import { greater } from "../../language/integer.ts";
import type { Interval } from "../../language/interval.ts";
import { either, fromTo } from "../../language/phrases.ts";
import { fieldsOf } from "../../language/yaml.ts";
import { fillOf, halvings, squaresOf } from "../../shapes/rows.ts";
import type { Scope } from "../scope.ts";
import { type Kind, valueAt } from "../value.ts";

/** Letters with no space between them. Its name stands for its length. */
export const word: Kind = {
  takes: (keys) => keys.includes("letters") || keys.includes("length"),

  create(item, site) {
    const [{ name }, keys] = [site, fieldsOf(item, ["letters", "length"])];
    if (!keys.letters || !keys.length) {
      return item.fail(
        `${name} needs letters and a length, as in { letters: "UDLR", length: 1..100 }`,
      );
    }
    const [letters, range] = [symbolsOf(keys.letters), site.range(keys.length)];
    const isExact = range.min === range.max;
    // Nothing else would show where an empty word is.
    const shortest = site.isAlone && isExact ? 0 : 1;
    if (shortest > 0 && range.min === "0") {
      item.fail("a word may be empty only if it stands alone, and its length is a name");
    }
    const lengthsIn = (scope: Scope): Interval => {
      const [least, most] = scope.intervalIn(range, `the length of ${name}`);
      if (most < shortest) scope.impossible(`${name} would have ${most} letters`);
      return [greater(least, shortest), most];
    };
    return valueAt<string>(site, {
      kind: "word",
      layout: "words",
      range,
      dimensions: [["columns", isExact ? range.max : name]],
      needs: [[shortest, range.max]],
      bytes: () => sum(name, 1),

      read(reading) {
        // An exact length is layout, as a grid's width is, and so holds even where limits do not.
        const exact = isExact ? Number(reading.evaluate(range.max)) : undefined;
        const [least, most] = lengthsIn(reading).map(Number);
        return exact === 0 && shortest === 0
          ? ""
          : reading.reader.word(name, letters, exact ?? least, exact ?? most);
      },

      generate(generating) {
        const length = Number(generating.integer(name, { interval: lengthsIn(generating) }));
        generating.spend(length);
        return anyWord(letters, length, generating.random);
      },

      refit(old, refitting) {
        const length = refitting.integer(name, { interval: lengthsIn(refitting) }, old.length);
        return refitting.resizing.resized(old, Number(length), 1, fillOf(letters));
      },

      weight: 4,
      vary(text, random) {
        const at = random.between(0, text.length - 1);
        const letter = random.pick(letters).repeat(isExact ? 1 : random.pick([0, 1, 1, 2]));
        return text && text.slice(0, at) + letter + text.slice(at + 1);
      },

      /** Pieces go, and then become the first letter. */
      *simpler(text) {
        for (const length of isExact ? [] : halvings(text.length)) {
          for (let at = 0; at < text.length; at += length) {
            yield () => text.slice(0, at) + text.slice(at + length);
          }
        }
        for (const [, at, length] of squaresOf([text])) {
          const piece = text.slice(at, at + length);
          const cleared = letters[0].repeat(piece.length);
          if (piece !== cleared) yield () => text.slice(0, at) + cleared + text.slice(at + length);
        }
      },

      clauses: [
        `a word of ${fromTo(range).replace(/^from /, "")} letters, each ${either(letters)}`,
      ],
      python: { code: PYTHON, data: { range, letters, shortest } },
    });
  },
};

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

const PYTHON = `
def read_word(name, value):
    word, = take(1, name)
    need(len(word) >= value["shortest"], name)
    need(set(value["letters"]).issuperset(word), "only the letters of " + name)
    within(value["range"], [len(word)], "the length of " + name)
    return word
`;
