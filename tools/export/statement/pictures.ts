/** Gathers the pictures that a statement names, and refuses any other file. */
import { Buffer } from "node:buffer";
import { parse, resolve } from "node:path";
import { unescape } from "node:querystring";
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { isFile, read } from "../../files.ts";

export interface Picture {
  type: "picture";
  raw: string;
  alt: string;
  /** In pixels, or it ends with "%". */
  width?: string;
  /** As the statement has it. */
  path: string;
  /** A remote picture has none. */
  file?: PictureFile;
}

export interface PictureFile {
  name: string;
  kind: string;
  bytes: Buffer;
}

/** How each kind of file begins. A name can lie, and pdflatex trusts it. */
const SIGNATURES: Record<string, RegExp> = {
  png: /^\x89PNG\r\n/,
  jpg: /^\xff\xd8\xff/,
  pdf: /^%PDF-/,
  gif: /^GIF8[79]a/,
  webp: /^RIFF.{4}WEBP/s,
  bmp: /^BM.{4}\0{4}/s,
  eps: /^%!PS-Adobe-\S+ EPSF/,
  svg:
    /^(\xef\xbb\xbf)?(\s|<\?[^>]*>|<!--([^-]|-(?!->))*-->|<!DOCTYPE svg[^>[]*(\[[^\]]*\])?>)*<svg[\s>]/,
};
const EXTENSIONS = ["jpeg", ...Object.keys(SIGNATURES)].map((kind) => `.${kind}`);

export class PictureSet {
  #files: PictureFile[] = [];

  constructor(private folder: string, readonly note: (message: string) => void) {}

  get files(): Record<string, Uint8Array> {
    return Object.fromEntries(this.#files.map(({ name, bytes }) => [name, new Uint8Array(bytes)]));
  }

  /** `prefixes` are folders to try as well. */
  add(path: string, prefixes: string[] = []): PictureFile | undefined {
    if (/^(https?:|ftp:)?\/\//i.test(path)) {
      this.note(`the picture ${quote(path)} is not carried; save it beside the statement.`);
      return;
    }
    const [, encoded] = /^data:image\/[^,]*;base64,(.*)/s.exec(path) ?? [];
    if (encoded) return this.#keep(path.slice(0, 30), "picture", Buffer.from(encoded, "base64"));
    const found = this.#find(path, prefixes);
    const { name, ext } = parse(found);
    if (!EXTENSIONS.includes(ext.toLowerCase())) refuse(path);
    return this.#keep(path, name, Buffer.from(read(found)));
  }

  #find(path: string, prefixes: string[]): string {
    const local = path.replace(/^file:\/\//, "").replaceAll("\\", "/");
    const candidates = ["", ...prefixes].flatMap((prefix) =>
      [local, unescape(local.replace(/[?#].*/, ""))].flatMap((name) =>
        // TeX lets the extension be left out.
        [...parse(name).ext ? [""] : [], ".png", ".jpg", ".jpeg", ".pdf", ".eps", ""]
          .map((extension) => resolve(this.folder, prefix, name + extension))
      )
    );
    const found = candidates.find(isFile);
    if (found) return found;
    throw new InputError(`there is no picture ${quote(path)} in ${quote(this.folder)}`);
  }

  #keep(path: string, stem: string, bytes: Buffer): PictureFile {
    const known = this.#files.find((file) => file.bytes.equals(bytes));
    if (known) return known;
    const start = bytes.toString("latin1", 0, 4096);
    const kind = Object.keys(SIGNATURES).find((kind) => SIGNATURES[kind].test(start)) ??
      refuse(path);
    const base = stem.normalize("NFKD").toLowerCase().match(/[a-z0-9]+/g)?.join("-").slice(0, 40) ??
      "picture";
    // DOMjudge would take problem.pdf for the statement.
    const taken = ["problem.pdf", ...this.#files.map(({ name }) => name)];
    let name = `${base}.${kind}`;
    for (let copy = 2; taken.includes(name); copy++) name = `${base}-${copy}.${kind}`;
    const file = { name, kind, bytes };
    this.#files.push(file);
    if (!suitsBrowsers(file)) this.note(`a web page cannot show ${quote(path)}; make it a PNG.`);
    return file;
  }
}

function refuse(path: string): never {
  const kinds = Object.keys(SIGNATURES).join(", ");
  throw new InputError(`the statement's ${quote(path)} is not a picture (${kinds})`);
}

export function suitsTex({ kind }: PictureFile): boolean {
  return ["png", "jpg", "pdf"].includes(kind);
}

export function suitsBrowsers({ kind }: PictureFile): boolean {
  return !["pdf", "eps"].includes(kind);
}

export function pixelsAcross({ kind, bytes }: PictureFile): number | undefined {
  if (kind === "png" && bytes.length >= 20) return bytes.readUInt32BE(16);
  if (kind !== "jpg") return;
  // Each segment gives its length, and the one that starts the frame gives the size.
  for (let at = 2; at + 9 <= bytes.length; at += 2 + bytes.readUInt16BE(at + 2)) {
    if ([0xc0, 0xc1, 0xc2].includes(bytes[at + 1])) return bytes.readUInt16BE(at + 7);
  }
}
