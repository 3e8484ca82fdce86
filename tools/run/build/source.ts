/** Reads a source file for its compiler. */
import { Buffer } from "node:buffer";
import { decode } from "@gridproof/grid-core/internal";
import { read } from "../../files.ts";

const BYTE_ORDER_MARK = /^(efbbbf|fffe|feff)/;
/** Python's way to name a source's encoding. */
const CODING = /^((?:.*\r?\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/;
/** Unless it is told another encoding, one of these refuses any byte that is not UTF-8, even in a comment. */
const NEEDS_UTF8 = /\.(py|java|rs|go|[cm]?[jt]s)$/i;

/** Its own bytes. Only where a compiler would refuse those, it is the UTF-8 that pasting it into a judge's page gives. */
export function sourceBytes(path: string): Buffer {
  const file = Buffer.from(read(path));
  const text = decode(file);
  const isRefused = BYTE_ORDER_MARK.test(file.toString("hex", 0, 3)) ||
    NEEDS_UTF8.test(path) && !CODING.test(text);
  return isRefused ? Buffer.from(text.replace(CODING, "$1utf-8")) : file;
}

/** For reading only, since bytes that are not UTF-8 are lost. */
export function sourceText(path: string): string {
  return sourceBytes(path).toString();
}

/** Changes a source's ASCII and leaves its other bytes alone: `edit` gets a character for each byte. */
export function edited(source: Buffer, edit: (text: string) => string): Buffer {
  return Buffer.from(edit(source.toString("latin1")), "latin1");
}
