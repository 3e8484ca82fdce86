import { keepFirst } from "../format/keep.ts";
import type { Format } from "../format/format.ts";
import { readInput } from "../format/validate.ts";
import { InputError } from "../input/errors.ts";
import { Reader } from "../input/reader.ts";
import { LF, type Source, sourceOf } from "../input/scanner.ts";
import { StrictReader } from "../input/strict_reader.ts";

/** Lets `look` read from a source, and gives all that it read. A fault of its own is its result. */
export function preview(source: Source, look: (source: Source) => void): [Uint8Array[], unknown] {
  const pieces: Uint8Array[] = [];
  try {
    look((into) => {
      const received = source(into);
      pieces.push(into.slice(0, received));
      return received;
    });
    return [pieces, undefined];
  } catch (error) {
    return [pieces, error];
  }
}

/** A source that gives `pieces`, letting go of each, and then `rest`. An empty piece is the end. */
export function chained(pieces: Uint8Array[], rest: Source): Source {
  let current: Source = () => 0;
  return (into) => {
    const given = current(into);
    if (given > 0) return given;
    return pieces.length > 0 ? (current = sourceOf(pieces.shift()!))(into) : rest(into);
  };
}

/**
 * A reader that accepts only the statement's format. It gives the lines before the first fault and
 * then throws it, so that earlier boards are still answered.
 */
function strictReader(
  format: Format | undefined,
  source: Source,
  note: (message: string) => void,
): Reader {
  if (!format) return new StrictReader(source, note);
  const [pieces, fault] = preview(
    source,
    (source) => readInput(format, new StrictReader(source, note), keepFirst(0)),
  );
  if (!fault) return new StrictReader(chained(pieces, source), note);
  if (!(fault instanceof InputError) || !fault.line) throw fault;
  let goodLines = fault.line - 1;
  const good = pieces.map((piece) => {
    let end = 0;
    for (; goodLines > 0 && end < piece.length; end++) goodLines -= +(piece[end] === LF);
    return piece.subarray(0, end);
  });
  return new StrictReader(
    chained(good.filter(({ length }) => length > 0), () => {
      throw fault;
    }),
    note,
  );
}

/** Opens a reader on a source, with a function that takes its notes. */
export type Opener = (source: Source, note: (message: string) => void) => Reader;

export function opener(format: Format | undefined, strict = false): Opener {
  return (source, note) => strict ? strictReader(format, source, note) : new Reader(source, note);
}
