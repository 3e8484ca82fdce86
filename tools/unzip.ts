/** Unpacks other people's zips. */
import { isUtf8 } from "node:buffer";
import { mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { quote, reasonOf } from "@gridproof/grid-core/internal";
import type { Entry, FileEntry } from "@zip.js/zip.js";
import { read, tryTo } from "./files.ts";

/** What zips may hold, once they are unpacked. */
export interface Room {
  mebibytes: number;
  entries: number;
}

/** For a download with all the zips inside it, and for all of one student's. */
export const ROOM = {
  download: { mebibytes: 512, entries: 50_000 },
  student: { mebibytes: 100, entries: 10_000 },
};

export interface Unpacked {
  folder: string;
  /** The entries that were not unpacked, each with the reason. */
  skipped: [name: string, why: string][];
  /** Whether some name is in an encoding that the zip does not give. */
  hasLegacyNames: boolean;
}

export class BadZip extends InputError {
  constructor(zip: string, readonly why: string) {
    super(`cannot unpack ${quote(zip)}: ${why}`);
  }
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

export class Unzipper {
  readonly #left: Room;
  #folders = 0;

  /** `encoding` is that of names which are not marked as UTF-8. */
  constructor(private scratch: string, private encoding?: string, room: Room = ROOM.download) {
    this.#left = { ...room };
  }

  /** A new, empty folder within the scratch folder. */
  newFolder(): string {
    const folder = join(this.scratch, `${++this.#folders}`);
    tryTo("write", folder, () => mkdirSync(folder));
    return folder;
  }

  /** Nothing is written unless all that the zip lists has room. It uses up the download's room, and the student's `own`. */
  async unpack(path: string, own?: Room): Promise<Unpacked> {
    const entries = await this.#entriesOf(path, own);
    const folder = this.newFolder();
    const skipped: Unpacked["skipped"] = [];
    for (const entry of entries) {
      const why = await unpackInto(folder, entry).catch((error) => refuseDamaged(path, error));
      if (why) skipped.push([entry.filename, why]);
    }
    const hasLegacyNames = !this.encoding &&
      entries.some(({ rawFilename, filenameUTF8 }) => !filenameUTF8 && !isUtf8(rawFilename));
    return { folder, skipped, hasLegacyNames };
  }

  async #entriesOf(path: string, own?: Room): Promise<Entry[]> {
    const used: Room = { mebibytes: 0, entries: 0 };
    const rooms = own ? [own, this.#left] : [this.#left];
    const refusePast = ({ mebibytes, entries }: Room): void => {
      const full = rooms.find((room) => mebibytes > room.mebibytes || entries > room.entries);
      if (!full) return;
      const [what, most] = full === own
        ? ["a student's zips", ROOM.student]
        : ["a download", ROOM.download];
      throw new BadZip(path, `${what} may hold at most ${inWords(most)}`);
    };
    refusePast({ mebibytes: tryTo("read", path, () => statSync(path).size) / 2 ** 20, entries: 0 });
    // Only a zip needs this library.
    const { Uint8ArrayReader, ZipReader } = await import("@zip.js/zip.js/lib/zip-core-custom.js");
    const reader = new ZipReader(new Uint8ArrayReader(read(path)), {
      filenameEncoding: this.encoding,
      // One bad name must not cost the other files, so `unpackInto` checks them.
      filenameValidation: "tolerant",
      checkCrc32: true,
      useWebWorkers: false,
    });
    const entries: Entry[] = [];
    try {
      for await (const entry of reader.getEntriesGenerator()) {
        used.entries = entries.push(entry);
        // The library stops an entry that turns out longer than it says.
        used.mebibytes += Math.max(entry.uncompressedSize, entry.compressedSize) / 2 ** 20;
        refusePast(used);
      }
    } catch (error) {
      if (error instanceof BadZip) throw error;
      refuseDamaged(path, error);
    }
    if (entries.some(({ encrypted }) => encrypted)) throw new BadZip(path, "it needs a password");
    for (const room of rooms) {
      room.entries -= used.entries;
      room.mebibytes -= used.mebibytes;
    }
    return entries;
  }
}

/** Says why not, if it does not. No link is ever made, so a path without ".." stays in the folder. */
async function unpackInto(folder: string, entry: Entry): Promise<string | undefined> {
  const parts = entry.filename.normalize().split(/[\\/]/);
  if (/^([a-z]:)?$/i.test(parts[0]) || parts.some((part) => /^\.\.[. ]*$/.test(part))) {
    return "its name leads out of the zip";
  }
  if (entry.symlink) return "it is a link";
  const path = join(folder, ...parts);
  const isFolder = entry.directory || parts.at(-1) === "";
  let file: Deno.FsFile;
  try {
    mkdirSync(isFolder ? path : dirname(path), { recursive: true });
    if (isFolder) return undefined;
    file = Deno.openSync(path, { write: true, createNew: true });
  } catch (error) {
    return error instanceof Deno.errors.AlreadyExists
      ? "its name stands twice in the zip"
      : "no file can have its name here";
  }
  await (entry as FileEntry).getData(file.writable);
}

function refuseDamaged(path: string, error: unknown): never {
  throw new BadZip(path, `it is damaged, or is no zip that can be read here (${reasonOf(error)})`);
}

function inWords({ mebibytes, entries }: Room): string {
  return `${mebibytes} MiB and ${entries.toLocaleString("en")} files`;
}
