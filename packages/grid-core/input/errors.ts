/** Input that is malformed, breaks the rules or is past a limit. */
export class InputError extends Error {
  /** Always `"InputError"`. */
  override name = "InputError";
  /** The message without its position. */
  readonly reason: string;
  /** The line of the fault, from 1, if it has one. */
  readonly line: number | undefined;
  /** The character in that line, from 1, where that helps. */
  readonly column: number | undefined;

  /** Makes an error whose message starts with as much of the position as is given. */
  constructor(reason: string, line?: number, column?: number) {
    super(line ? `line ${line}${column ? `, column ${column}` : ""}: ${reason}` : reason);
    this.reason = reason;
    this.line = line;
    this.column = column;
  }
}

/** Escapes every character that is invisible or that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[^ -~]/gu, (character: string): string => {
    if (!/[\p{C}\p{Z}]/u.test(character)) return character;
    const hex = character.codePointAt(0)!.toString(16).padStart(2, "0");
    return hex.length === 2 ? `\\x${hex}` : `\\u{${hex}}`;
  });
}

/** Users' text as it should stand in a message. */
export function quote(text: string): string {
  return `"${printable(text)}"`;
}

/** The same, with the code point of a character that may only look like an ASCII one. */
export function spell(text: string): string {
  return quote(text) + codePointIn(text);
}

export function codePointIn(text: string): string {
  const code = /[^ -~]/u.exec(printable(text))?.[0].codePointAt(0);
  return code ? ` (U+${code.toString(16).toUpperCase().padStart(4, "0")})` : "";
}
