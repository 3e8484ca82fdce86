import type { Format } from "../format/format.ts";
import { keepFirst } from "../format/keep.ts";
import { readInput } from "../format/validate.ts";
import { InputError } from "../input/errors.ts";
import type { Reader } from "../input/reader.ts";
import { LF, type Source } from "../input/scanner.ts";
import { StrictReader } from "../input/strict_reader.ts";
import { chained, preview } from "./reading.ts";

/**
 * A reader that accepts only the statement's format. It gives the lines before the first fault and
 * then throws it, so that earlier boards are still answered.
 */
export function formatReader(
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
