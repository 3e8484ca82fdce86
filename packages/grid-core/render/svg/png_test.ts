import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { crc32, inflateSync } from "node:zlib";
import { pngUrl } from "./png.ts";

Deno.test("a PNG has sound chunks and the pixels that it was given", async () => {
  const url = await pngUrl(
    5,
    2,
    ["#000000", "#0102ff", "#808080", "#ffffff"],
    (x, y) => (x + y) % 4,
  );
  const file = Buffer.from(url.replace("data:image/png;base64,", ""), "base64");
  assert.equal(file.toString("latin1", 0, 8), "\x89PNG\r\n\x1a\n");
  const chunks: Record<string, Buffer> = {};
  for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at)) {
    const end = at + 8 + file.readUInt32BE(at);
    assert.equal(file.readUInt32BE(end), crc32(file.subarray(at + 4, end)));
    chunks[file.toString("latin1", at + 4, at + 8)] = file.subarray(at + 8, end);
  }
  assert.deepEqual(Object.keys(chunks), ["IHDR", "PLTE", "IDAT", "IEND"]);
  assert.equal(chunks.IHDR.toString("hex"), "00000005000000020203000000");
  assert.equal(chunks.PLTE.toString("hex"), "0000000102ff808080ffffff");
  assert.deepEqual([...inflateSync(chunks.IDAT)], [0, 0b00011011, 0, 0, 0b01101100, 0b01000000]);
});
