import { quote } from "@gridproof/grid-core/internal";
import { VISIBLE } from "../../language/bound.ts";
import type { Interval } from "../../language/interval.ts";
import { code, listed } from "../../language/phrases.ts";
import { fieldsOf, type Item } from "../../language/yaml.ts";
import { distinctScalar } from "../properties/distinct.ts";
import { allowedBy, faultBy } from "../property.ts";
import type { Scope } from "../scope.ts";
import type { Site } from "../site.ts";
import { type Value, valueAt } from "../value.ts";

const MAX_LENGTH = 100;

/** One of some given words. Its key is its place among them. */
export function keyword(item: Item, site: Site): Value<string> {
  const [{ name }, keys] = [site, fieldsOf(item, ["words", "distinct"])];
  const words = keys.words!.list().map((one, at, all) => {
    const text = one.text("a word");
    if (all.findIndex((other) => other.text("a word") === text) < at) {
      one.fail(`${quote(text)} stands twice in words`);
    }
    return /^[!-~]+$/.test(text) && text.length <= MAX_LENGTH
      ? text
      : one.fail("expected a list of ASCII words for words, as in [N, NE, E]");
  });
  if (words.length === 0) item.fail(`${name} needs some words`);
  const interval: Interval = [0, words.length - 1];
  const properties = distinctScalar(keys, site, words.length);

  /** The first word from `wanted` on, round the list, that may come. */
  const claimed = (wanted: number, scope: Scope): string => {
    const { taken } = allowedBy(properties, interval, scope);
    const free = [wanted, 0].map((from) => Number(taken?.firstFree(from, 1) ?? from))
      .find((key) => key < words.length) ?? scope.impossible(`${name} has no word left`);
    faultBy(properties, free, scope.loop);
    return words[free];
  };
  return valueAt<string>(site, {
    kind: "keyword",
    layout: "words",
    properties,
    bytes: () => 1 + Math.max(...words.map(({ length }) => length)),

    read({ reader, loop }) {
      const word = reader.word(name, VISIBLE, 1, MAX_LENGTH), key = words.indexOf(word);
      const expected = key < 0
        ? `(one of ${words.map(quote).join(" ")})`
        : faultBy(properties, key, loop);
      return expected ? reader.fail(`${name} ${expected}`, quote(word)) : word;
    },

    generate(generating) {
      const { style: { numbers }, random } = generating;
      const ends: Record<string, number> = { least: 0, equal: words.length - 1 };
      return claimed(ends[numbers] ?? random.between(0, words.length - 1), generating);
    },

    refit: (old, refitting) => claimed(Math.max(0, words.indexOf(old)), refitting),
    weight: 2,
    vary: (_, random) => random.pick(words),
    simpler: (word) => words.slice(0, words.indexOf(word)).map((earlier) => () => earlier),
    clauses: [listed(words.map(code))],
    python: { code: PYTHON, data: { words } },
  });
}

const PYTHON = `
def read_keyword(name, value):
    word, = take(1, name)
    need(word in value["words"], name + " to be one of its words")
    return word
`;
