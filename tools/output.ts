import { denoStreams, writeAll } from "../packages/grid-core/command/streams.ts";

export { textOptions } from "../packages/grid-core/command/show.ts";

/** Writes a line to standard output, with none of the formatting that `console.log` adds. */
export function print(line = ""): void {
  writeAll(denoStreams().write, `${line}\n`);
}

export function warn(message: string): void {
  writeError(`${Deno.stderr.isTerminal() ? CLEAR_LINE : ""}gridproof: ${message}\n`);
}

const CLEAR_LINE = "\r\x1b[K";

/** Rewrites one line of a terminal. Off a terminal it shows nothing. */
export function showProgress(text: string): void {
  if (!Deno.stderr.isTerminal()) return;
  writeError(CLEAR_LINE + text.slice(0, (Deno.consoleSize().columns || 80) - 1));
}

/** Lines of a table. Columns of numbers are aligned right. */
export function table(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const numeric = rows[0].map((_, column) => rows.some((row) => /^[\d.]+$/.test(row[column])));
  return rows.map((row) =>
    row.map((cell, column) => cell[numeric[column] ? "padStart" : "padEnd"](widths[column])).join(
      "  ",
    ).trimEnd()
  );
}

function writeError(text: string): void {
  writeAll(denoStreams().writeError, text);
}
