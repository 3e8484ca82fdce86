import { printable } from "./usage.ts";

const MAX_SHOWN_TOKEN = 40;

/** Answers as a solver prints them. */
export function lines(answers: readonly (number | string)[]): string {
  return answers.map((answer) => `${answer}\n`).join("");
}

/** The first `limit` words that a program printed. As for any judge, only ASCII blanks part them. */
export function tokensOf(output: Uint8Array, limit = Infinity): string[] {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(output);
  return text.matchAll(/[^\t-\r ]+/g).take(limit).map(([word]) => word).toArray();
}

/** The words of a file of answers, however it was saved. */
export function savedTokensOf(file: Uint8Array): string[] {
  const mark = file[0] << 8 | file[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(file).match(/\S+/g) ?? [];
}

/** Says where `actual` first differs from `expected`, if it does. */
export function difference(
  expected: readonly (number | string)[],
  actual: readonly (number | string)[] | Uint8Array,
): string | undefined {
  const tokens = actual instanceof Uint8Array ? tokensOf(actual, expected.length + 1) : actual;
  const show = (token: number | string | undefined): string =>
    token === undefined ? "nothing" : printable(String(token).slice(0, MAX_SHOWN_TOKEN));
  for (let at = 0; at < Math.max(expected.length, tokens.length); at++) {
    if (expected[at]?.toString() === tokens[at]?.toString()) continue;
    return `answer ${at + 1}: expected ${show(expected[at])}, got ${show(tokens[at])}`;
  }
}
