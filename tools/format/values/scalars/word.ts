import { quote } from "@gridproof/grid-core/internal";
import { symbolsOf } from "../../language/bound.ts";
import { mentioned, sum } from "../../language/formula.ts";
import { clamp, greater, MAX_MAGNITUDE, power, times } from "../../language/integer.ts";
import type { Interval } from "../../language/interval.ts";
import { innermostRepeat } from "../../language/lines.ts";
import { memoized } from "../../language/memoized.ts";
import { either, fromTo } from "../../language/phrases.ts";
import { fieldsOf, type Item } from "../../language/yaml.ts";
import { nthNumber } from "../../shapes/numbers.ts";
import { fillOf, halvings, squaresOf } from "../../shapes/rows.ts";
import { lengthDesigns, WORD_DESIGNS } from "../../shapes/word_designs.ts";
import { Author, Dictionary } from "../../shapes/words.ts";
import { distinctScalar } from "../properties/distinct.ts";
import type { Allowed, Generating, Loop, Scope } from "../scope.ts";
import type { Site } from "../site.ts";
import { type Value, valueAt } from "../value.ts";

/** A shorter word costs no time, whatever it holds, unless it comes many times. */
const LONG = 100;

const authorOf = memoized(({ random }: Generating) => new Author(random));

/** Letters with no space between them. Its name stands for its length. */
export function word(item: Item, site: Site): Value<string> {
  const [{ name }, keys] = [site, fieldsOf(item, ["letters", "length", "distinct"])];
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
  // Words of all lengths are fewer than twice the longest ones, unless they have only one letter.
  const longest = site.extremes(range.max)[1];
  const spellings = power(letters.length, Number(clamp(longest, 0, 99)));
  const words = letters[1] ? times(isExact ? 1 : 2, spellings) : longest;
  const properties = distinctScalar(keys, site, clamp(words, 1, MAX_MAGNITUDE));
  const usedIn = memoized((_: Loop) => new Dictionary(letters));
  const used = ({ loop }: Scope): Dictionary | undefined => properties[0] && usedIn(loop!);
  const allowedIn = (scope: Scope): Allowed => ({
    interval: lengthsIn(scope),
    taken: used(scope)?.fullLengths,
  });
  const claimed = (text: string, scope: Scope): string =>
    used(scope) ? used(scope)!.claim(text) ?? scope.impossible(`${name} has no word left`) : text;
  const isLong = longest > LONG || longest > 2 && !!innermostRepeat(site.position);
  const [size] = !isLong ? [] : isExact ? mentioned(range.max) : [name];
  return valueAt<string>(site, {
    kind: "word",
    layout: "words",
    ...{ range, letters, properties },
    designs: longest <= 2 ? [] : [...WORD_DESIGNS, ...size ? lengthDesigns(size) : []],
    dimensions: [["columns", isExact ? range.max : name]],
    needs: [[shortest, range.max]],
    bytes: () => sum(name, 1),

    read(reading) {
      // An exact length is layout, as a grid's width is, and so holds even where limits do not.
      const exact = isExact ? Number(reading.evaluate(range.max)) : undefined;
      const [least, most] = lengthsIn(reading).map(Number);
      const text = exact === 0 && shortest === 0
        ? ""
        : reading.reader.word(name, letters, exact ?? least, exact ?? most);
      if (!used(reading) || used(reading)!.claim(text) === text) return text;
      const found = quote(text.slice(0, 40));
      return reading.reader.fail(`${name} to differ from its earlier times`, found);
    },

    generate(generating) {
      const length = Number(generating.integer(name, allowedIn(generating)));
      generating.spend(length);
      const [{ style, random }, own] = [generating, generating.ownStyle(name)];
      const letterAt = (_: unknown, at: number): string =>
        letters[Number(nthNumber(own!, [0, letters.length - 1], [at, length], random))];
      const text = own
        ? Array.from({ length }, letterAt).join("")
        : authorOf(generating).word(length, letters, style.words);
      return claimed(text, generating);
    },

    refit(old, refitting) {
      const length = refitting.integer(name, allowedIn(refitting), old.length);
      const text = refitting.resizing.resized(old, Number(length), 1, fillOf(letters));
      return claimed(text, refitting);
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
      `a string of length ${fromTo(range)}, with each character ${either(letters)}`,
    ],
    python: { code: PYTHON, data: { range, letters, shortest } },
  });
}

const PYTHON = `
def read_word(name, value):
    word, = take(1, name)
    need(len(word) >= value["shortest"], name)
    need(set(value["letters"]).issuperset(word), "only the letters of " + name)
    within(value["range"], [len(word)], "the length of " + name)
    return word
`;
