import { type Zippable, zipSync } from "fflate";
import type { Files } from "./package.ts";

const UNIX = 3;
const MODES = { file: 0o100644, program: 0o100755, folder: 0o40755 };

/** With one date, read by the local clock as a zip wants, the bytes are the same everywhere. */
export function zipOf(files: Files): Uint8Array {
  const entries: Zippable = {};
  const add = (name: string, content: string | Uint8Array, mode: number): void => {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    entries[name] = [bytes, { os: UNIX, attrs: mode << 16 }];
  };
  for (const [name, content] of Object.entries(files)) {
    // DOMjudge skips a submission that is a folder, unless the folder has an entry of its own.
    for (const { index } of name.matchAll(/\//g)) add(name.slice(0, index + 1), "", MODES.folder);
    const isProgram = typeof content === "string" && content.startsWith("#!");
    add(name, content, isProgram ? MODES.program : MODES.file);
  }
  return zipSync(entries, { level: 3, mtime: new Date(2020, 0, 1, 12) });
}
