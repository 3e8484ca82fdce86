/** A board as the part of a link after "#". Users keep links, so this format only ever gains versions. */

export interface Shared {
  problem: string;
  /** Which of the input's answers is shown, from 0. */
  question: number;
  text: string;
}

const MAX_TEXT_BYTES = 32 << 20;

/**
 * Version 1 has five parts, with dots between: "1", the problem, the question from 1, the length of
 * the text in bytes, and the text, deflated raw and in base64url.
 */
export async function toLink({ problem, question, text }: Shared): Promise<string> {
  const packed = await new Response(
    new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw")),
  ).arrayBuffer();
  const digits = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  );
  return [
    "1",
    problem,
    question + 1,
    new Blob([text]).size,
    digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""),
  ].join(".");
}

export async function fromLink(link: string): Promise<Shared> {
  const [, problem, question, bytes, digits] =
    /^1\.(\w+)\.([1-9]\d*)\.(\d+)\.([\w-]*)/.exec(link) ??
      [];
  if (parseInt(link) > 1) throw new Error("This link was made by a newer version of this page.");
  try {
    const packed = Uint8Array.from(
      atob(digits.replaceAll("-", "+").replaceAll("_", "/")),
      (digit) => digit.charCodeAt(0),
    );
    let length = 0;
    const limited = new TransformStream<Uint8Array, Uint8Array>({
      transform: (piece, next) =>
        (length += piece.length) > MAX_TEXT_BYTES ? next.error() : next.enqueue(piece),
    });
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate-raw"))
      .pipeThrough(limited);
    const text = await new Response(unpacked).text();
    if (length !== +bytes) throw new RangeError();
    return { problem, question: +question - 1, text };
  } catch {
    throw new Error("This link is damaged, or was cut short when it was copied.");
  }
}
