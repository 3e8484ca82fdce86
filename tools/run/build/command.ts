/** Splits a command at spaces outside quotes. No shell sees it. */
export function wordsOf(command: string): string[] {
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [""];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

/** Puts values in place of their `{names}`. One that is a list becomes a word for each item. */
export function filled(words: string[], values: Record<string, string | string[]>): string[] {
  const valueOf = (whole: string, name: string): string | string[] =>
    Object.hasOwn(values, name) ? values[name] : whole;
  return words.flatMap((word) =>
    /^\{\w+\}$/.test(word)
      ? valueOf(word, word.slice(1, -1))
      : word.replace(/\{(\w+)\}/g, (whole, name) => `${valueOf(whole, name)}`)
  );
}
