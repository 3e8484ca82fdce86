import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core.js";
import type { Files } from "./package.ts";

/** With one date, read by the local clock as a zip wants, the bytes are the same everywhere. */
export async function zipOf(files: Files): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    lastModDate: new Date(2020, 0, 1, 12),
    extendedTimestamp: false,
    dataDescriptor: false,
    useWebWorkers: false,
    // Deno's and Node's own compressors give different bytes.
    useCompressionStream: false,
    level: 3,
  });
  const folders = new Set<string>();
  for (const [name, content] of Object.entries(files)) {
    // DOMjudge skips a submission that is a folder, unless the folder has an entry of its own.
    for (const { index } of name.matchAll(/\//g)) {
      const folder = name.slice(0, index + 1);
      if (!folders.has(folder)) await writer.add(folder);
      folders.add(folder);
    }
    const isText = typeof content === "string";
    const reader = new Uint8ArrayReader(isText ? new TextEncoder().encode(content) : content);
    await writer.add(name, reader, { executable: isText && content.startsWith("#!") });
  }
  return writer.close();
}
