const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const BITS_A_PIXEL = 2;
const PALETTE_TYPE = 3;

/** A PNG as a data URL. It has up to four `palette` colours, written "#rrggbb". */
export async function pngUrl(
  width: number,
  height: number,
  palette: string[],
  colourAt: (x: number, y: number) => number,
): Promise<string> {
  // Each line starts with its filter, 0 for none.
  const lineBytes = 1 + Math.ceil(width / 4);
  const pixels = new Uint8Array(height * lineBytes);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      pixels[y * lineBytes + 1 + (x >> 2)] |= colourAt(x, y) << 6 - BITS_A_PIXEL * (x & 3);
    }
  }
  const deflated = new Blob([pixels]).stream().pipeThrough(new CompressionStream("deflate"));
  const file = [
    SIGNATURE,
    chunk("IHDR", [...bigEndian(width), ...bigEndian(height), BITS_A_PIXEL, PALETTE_TYPE, 0, 0, 0]),
    chunk("PLTE", palette.flatMap((colour) => bigEndian(parseInt(colour.slice(1), 16)).slice(1))),
    chunk("IDAT", new Uint8Array(await new Response(deflated).arrayBuffer())),
    chunk("IEND", []),
  ];
  const characters = file.flatMap((bytes) =>
    Array.from(bytes, (byte) => String.fromCharCode(byte))
  );
  return `data:image/png;base64,${btoa(characters.join(""))}`;
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const bytes = new Uint8Array(data.length + 12);
  bytes.set([...bigEndian(data.length), ...new TextEncoder().encode(type)]);
  bytes.set(data, 8);
  bytes.set(bigEndian(crc32(bytes.subarray(4, -4))), bytes.length - 4);
  return bytes;
}

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc >>> 1 ^ -(crc & 1) & 0xedb88320;
  }
  return ~crc;
}

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => value >>> shift & 0xff);
}
