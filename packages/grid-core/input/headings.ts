/** Tells the lines that come with a pasted input from the input itself. */

/** A row of symbols, or with no `columns` a word of them. */
export interface Start {
  columns?: number;
  symbols: string;
}

/** A line of Markdown that opens or closes a block of code. */
export function isFence(line: string): boolean {
  return /^(```|~~~)/.test(line);
}

/** Whether a line stands above the data, which begins with a number or else with a `board`. */
export function isHeading(line: string, board?: Start): boolean {
  const isWord = board && !board.columns;
  const cells = [...line.replace(isWord ? /\s.*/ : /\s/g, "")];
  if (board) {
    const isSymbol = (cell: string): boolean =>
      board.symbols.includes(cell) || board.symbols.includes(cell.toUpperCase());
    // A row with a typing error must be refused, not skipped.
    if (cells.every(isSymbol) || cells.length === board.columns && !isFence(line)) return false;
  }
  if (isFence(line) || /^(-{3,}|={3,})\s*$/.test(line)) return true;
  // Nothing tells a wrong word from a heading, so only the usual headings count.
  if (isWord) return /^\W*(sample|example|input)\b/i.test(line);
  if (/^[-+\u2212]?\p{Nd}/u.test(line) || line.includes("\0")) return false;
  // Past ASCII nothing is sure to be a letter: the file may be in any old encoding.
  return cells.some((cell) => /[a-z\P{ASCII}]/iu.test(cell));
}
