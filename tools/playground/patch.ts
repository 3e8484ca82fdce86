/** Carries an edit over to a user's own text. */

/**
 * `before` is `text` as the format writes it, and `after` is that with an edit. Only the stretch of
 * `text` from the first changed word to the last is replaced, so its headings, its spacing and all
 * that the parser did not read stay as they are.
 */
export function patched(text: string, before: string, after: string): string {
  const [old, fresh] = [before, after].map((written) => [...written.matchAll(/\S+/g)]);
  const first = old.findIndex(([word], at) => word !== fresh[at]?.[0]);
  if (first < 0) return text;
  let last = -1;
  const isShared = (at: number): boolean =>
    Math.min(old.length, fresh.length) + at > first && old.at(at)![0] === fresh.at(at)![0];
  while (isShared(last)) last--;

  const spans = spansOf(text, old.map(([word]) => word));
  const { index, 0: word } = fresh.at(last)!;
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  return text.slice(0, spans[first][0]) +
    after.slice(fresh[first].index, index + word.length).replaceAll("\n", lineEnd) +
    text.slice(spans.at(last)![1]);
}

/** Where each word stands. A number may have leading zeros, and a row may have spaces in it. */
function spansOf(text: string, words: string[]): [start: number, end: number][] {
  const [number, row] = [/\d+/g, /[^\s\u200b][^\r\n]*/g];
  // No heading starts with a digit, and these inputs all do.
  let end = text.search(/^[\s\u200b]*\d/m);
  return words.map((word) => {
    const pattern = /\d/.test(word) ? number : row;
    pattern.lastIndex = end;
    const { index } = pattern.exec(text)!;
    return [index, end = pattern.lastIndex];
  });
}
