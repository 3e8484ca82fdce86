/** The families that a format gains by having a word. */
import { ALL_LARGE, anySize, type Design, fullSize } from "./design.ts";
import type { WordStyle } from "./words.ts";

const ALL = { letters: Infinity };

function big(name: string, about: string, own: Partial<WordStyle>): Design {
  const words: WordStyle = { texture: "random", letters: 2, echo: "none", ...own };
  return fullSize(name, about, { words }, ALL_LARGE);
}

export const WORD_DESIGNS: Design[] = [
  anySize("echoes", "words cut from each other", { words: { letters: 2, echo: "cut" } }),
  big("big-letters", "words of all letters, at random", ALL),
  big("big-one-letter", "words of one letter", { letters: 1 }),
  big("big-periodic", "words with a short period", { texture: "periodic", echo: "cut" }),
  big("big-palindromes", "palindromes", { texture: "palindrome" }),
  big("big-prefix", "words that differ only at their ends", { ...ALL, echo: "prefix" }),
  big("big-near-miss", "aaa...ab and aaa...aa in turn", { texture: "aab", echo: "altered" }),
  big("big-thue-morse", "words with one hash modulo 2^64", { texture: "thueMorse" }),
  big("big-anagrams", "words with the same letters in another order", { ...ALL, echo: "anagram" }),
  big("big-shifted", "words moved along the alphabet", { ...ALL, echo: "shifted" }),
];

/** A search does the most work for a pattern that is half as long as its text. `size` sets a word's length. */
export function lengthDesigns(size: string): Design[] {
  const design = (
    at: "half" | "least",
    end: string,
    about: string,
    own: Partial<WordStyle>,
  ): Design => ({
    ...big(
      `${at}-${size}${end}`,
      `${size} at ${at === "half" ? "half" : "its least"}, and ${about}`,
      own,
    ),
    places: { [size]: at },
  });
  const many = design("least", "-one-letter", "very many words of one letter", { letters: 1 });
  return [
    { ...many, style: { ...many.style, repeats: "most" } },
    design("half", "", "words such as aaa...ab", { texture: "aab" }),
    design("half", "-one-letter", "words of one letter", { letters: 1 }),
    design("half", "-fibonacci", "Fibonacci words", { texture: "fibonacci" }),
    design("least", "", "words cut from each other", { echo: "cut" }),
  ];
}
