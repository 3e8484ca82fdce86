/** A sample's input as lines of words. */
import { isFence, isHeading } from "@gridproof/grid-core/internal";

export interface Row {
  /** Its line in the file, from 1. */
  line: number;
  words: string[];
  isNumbers: boolean;
  /** Whether each word is a single symbol. */
  isSpaced: boolean;
  /** A problem file can describe only visible ASCII. */
  isPlain: boolean;
}

export interface Sample {
  name: string;
  rows: Row[];
}

export function isInteger(word: string): boolean {
  return /^(0|-?[1-9]\d{0,29})$/.test(word);
}

export function isReal(word: string): boolean {
  return /^-?\d+\.\d+$/.test(word);
}

export function isNumber(word: string): boolean {
  return isInteger(word) || isReal(word);
}

/** It drops what the judge's reader would: a pasted heading, a fence, and stray white space. */
export function sampleOf(name: string, text: string): Sample {
  const lines = text.split(/\r*\n|\r/);
  const rows = lines.map((text, at): Row => {
    const words = text.split(/[\s\u200b\cZ]+/).filter(Boolean);
    const isPlain = words.every((word) => /^[!-~]+$/.test(word));
    const isSpaced = words.every((word) => word.length === 1);
    return { line: at + 1, words, isNumbers: words.every(isNumber), isSpaced, isPlain };
  });
  // A row of dashes may be the top of a grid.
  const first = rows.findIndex(({ words }, at) =>
    words.length > 0 && !isHeading(lines[at], { symbols: "-=~" })
  );
  const isFenced = lines.slice(0, first).some(isFence);
  const last = rows.findLastIndex(({ words }, at) =>
    words.length > 0 && !(isFenced && isFence(lines[at]))
  );
  const kept = first < 0 ? [] : rows.slice(first, last + 1);
  // Some sites' copy buttons put a blank line after every line.
  const isDoubled = kept.every(({ words }, at) => words.length > 0 === (at % 2 === 0));
  return { name, rows: isDoubled ? kept.filter(({ words }) => words.length > 0) : kept };
}
