import { denoStreams, printable, writeAll } from "@gridproof/grid-core/internal";

/** Writes a line to standard output, with none of the formatting that `console.log` adds. */
export function print(line = ""): void {
  writeAll(denoStreams().write, `${line}\n`);
}

/** JSON leaves some characters as they are that a terminal would obey, or that hide. */
export function printJson(value: object): void {
  const escaped = (text: string): string =>
    text.split("").map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`).join("");
  print(JSON.stringify(value).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, escaped));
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

/** Of the countdowns that run at once, the oldest is shown. */
const countdowns = new Set<object>();
/** Larger cases come later, so the estimate goes by the last few seconds. Off a terminal, a line is written now and then. */
const COUNTDOWN_MS = { toEstimate: 3000, toLog: 30_000 };

/** Shows how many of some cases are done, and the time that is left. */
export function countdown(label: string, total: number): Disposable & { show(done: number): void } {
  let last = { at: performance.now(), done: 0 };
  let [loggedAt, estimate] = [last.at, ""];
  const show = (done: number): void => {
    const at = performance.now();
    if (at > last.at + COUNTDOWN_MS.toEstimate && done > last.done) {
      const left = Math.ceil((at - last.at) * (total - done) / (done - last.done) / 1000);
      estimate = `, about ${left < 100 ? `${left} s` : `${Math.round(left / 60)} min`} left`;
      last = { at, done };
    }
    if (countdowns.values().next().value !== show) return;
    const text = `${label}: ${done} of ${total} cases${estimate}`;
    if (Deno.stderr.isTerminal() || at < loggedAt + COUNTDOWN_MS.toLog) return showProgress(text);
    loggedAt = at;
    warn(text);
  };
  countdowns.add(show);
  return { show, [Symbol.dispose]: () => countdowns.delete(show) };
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

/** The first lines of a text, or with a negative `limit` the last, safe for a terminal. */
export function excerpt(text: string, limit: number, columns = 100): string[] {
  const all = text === "" ? ["(nothing)"] : text.replace(/\r?\n$/, "").split(/\r?\n/);
  const shown = (limit < 0 ? all.slice(limit) : all.slice(0, limit)).map((line) =>
    printable(line.slice(0, columns).replaceAll("\t", "    ")) +
    (line.length > columns ? " ..." : "")
  );
  return limit > 0 && all.length > limit ? [...shown, "..."] : shown;
}

/** The first lines of a text, indented under a title. */
export function shown(title: string, text: string, limit: number): string[] {
  return [title, ...excerpt(text.slice(0, 4000), limit).map((line) => `  ${line}`)];
}

/** A fault whose message has more to it than one line. */
export class Fault extends Error {
  constructor(message: string, readonly details: string[]) {
    super(message);
  }
}

export function warnOf(error: unknown): void {
  const details = error instanceof Fault ? error.details.map((line) => `\n  ${line}`).join("") : "";
  warn(`error: ${printable((error as Error).message)}${details}`);
}
