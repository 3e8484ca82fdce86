/** A board as the part of a link after "#". Users keep links, so this format only ever gains versions. */

export interface Shared {
  problem: string;
  /** Which of the input's answers is shown, from 0. */
  question: number;
  text: string;
}

const MAX_TEXT_BYTES = 32 << 20;
/** These make 100,000 characters. Chats and mail cut longer links. */
const MAX_PACKED_BYTES = 75_000;

/**
 * Makes version 2, 2.PROBLEM.QUESTION.CHECKSUM.DATA, or nothing if the link would be too long.
 * Version 1 has the text's length in bytes in place of the checksum.
 */
export async function toLink({ problem, question, text }: Shared): Promise<string | undefined> {
  const packed = await through(new CompressionStream("deflate-raw"), text, MAX_PACKED_BYTES)
    .catch(() => undefined);
  if (!packed) return undefined;
  const data = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const head = `${problem}.${question + 1}`;
  return `2.${head}.${checksum(`${head}.${data}`)}.${data}`;
}

export async function fromLink(link: string): Promise<Shared> {
  if (parseInt(link) > 2) {
    throw new Error("This link is damaged, or was made by a newer version of this page.");
  }
  const [, version, problem, question, check, data] =
    /^([12])\.(\w+)\.([1-9]\d*)\.(\w+)\.([\w-]*)/.exec(link) ?? [];
  try {
    const characters = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = Uint8Array.from(characters, (character) => character.charCodeAt(0));
    const bytes = await through(new DecompressionStream("deflate-raw"), packed, MAX_TEXT_BYTES);
    const due = version === "1" ? `${bytes.length}` : checksum(`${problem}.${question}.${data}`);
    if (check !== due) throw new RangeError();
    return { problem, question: +question - 1, text: new TextDecoder().decode(bytes) };
  } catch {
    throw new Error("This link is damaged, or was cut short when it was copied.");
  }
}

/** The CRC-32 of an ASCII text, as eight hexadecimal digits. Browsers have none to call. */
export function checksum(text: string): string {
  let crc = -1;
  for (let at = 0; at < text.length; at++) {
    crc ^= text.charCodeAt(at);
    for (let bit = 0; bit < 8; bit++) crc = crc >>> 1 ^ (crc & 1) * 0xedb88320;
  }
  return (~crc >>> 0).toString(16).padStart(8, "0");
}

/** Fails as soon as more than `most` bytes have come out. */
async function through(
  stream: CompressionStream | DecompressionStream,
  input: BlobPart,
  most: number,
): Promise<Uint8Array> {
  let length = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform: (piece, next) =>
      (length += piece.length) > most ? next.error() : next.enqueue(piece),
  });
  const output = new Blob([input]).stream().pipeThrough(stream).pipeThrough(limited);
  return new Uint8Array(await new Response(output).arrayBuffer());
}
