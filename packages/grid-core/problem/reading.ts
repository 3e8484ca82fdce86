import type { Reader } from "../input/reader.ts";
import { type Source, sourceOf } from "../input/scanner.ts";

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

/** Opens a reader on a source, with a function that takes its notes. */
export type Opener = (source: Source, note: (message: string) => void) => Reader;
