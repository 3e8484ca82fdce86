/** The files that a program may read and write in place of its standard streams. */
import {
  chmodSync,
  cpSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  symlinkSync,
} from "node:fs";
import { join, resolve, sep } from "node:path";
import type { NamedFiles, Run } from "./runner.ts";

/** Some file systems take no heed of case. */
function isNamed(name: string, files: NamedFiles | undefined): boolean {
  return [files?.input.toLowerCase(), files?.output.toLowerCase()].includes(name.toLowerCase());
}

/**
 * Lets a command that belongs in `folder` run in `fresh`, where the named files are its own: all
 * else in `folder` is linked there. Returns the command as it must be written there.
 */
export function moved(
  command: string[],
  folder: string,
  fresh: string,
  files: NamedFiles,
): string[] {
  for (const name of readdirSync(folder).filter((name) => !isNamed(name, files))) {
    const [target, link] = [resolve(folder, name), join(fresh, name)];
    // Windows lets few users link to a file.
    if (Deno.build.os === "windows" && lstatSync(target).isFile()) cpSync(target, link);
    else symlinkSync(target, link, "junction");
  }
  return command.map((word, at) => {
    const path = resolve(folder) + sep + word;
    // The program itself may have one of the names, as ./a.out has.
    const isUnlinked = /^(\.[\\/])?\.\.([\\/]|$)/.test(word) ||
      at === 0 && /^\.[\\/]/.test(word) && isNamed(word.slice(2), files);
    return isUnlinked && existsSync(path) ? path : word;
  });
}

/** The size of a file. Anything but a plain file counts as empty, since reading it might never end. */
export function bytesIn(path: string | undefined): number {
  try {
    const found = path === undefined ? undefined : lstatSync(path);
    return found?.isFile() ? found.size : 0;
  } catch {
    return 0;
  }
}

/** A run's answer is its output file, unless that is empty. One that is too long counts as a stop. */
export function answerIn(
  outputPath: string | undefined,
  stdout: Uint8Array,
  stopped: Run["stopped"],
  maxBytes: number,
): Pick<Run, "stdout" | "stopped"> {
  const bytes = bytesIn(outputPath);
  if (bytes === 0) return { stdout, stopped };
  if (bytes > maxBytes) return { stdout, stopped: stopped ?? "output" };
  // C's `open` may make a file with any mode at all.
  chmodSync(outputPath!, 0o600);
  return { stdout: readFileSync(outputPath!), stopped };
}

/** Some other file than the named ones that was written in a folder. */
export function fileWritten(folder: string, since: number, files?: NamedFiles): string | undefined {
  try {
    // A file's clock is a few milliseconds behind.
    return [...Deno.readDirSync(folder)].find(({ name, isFile }) =>
      isFile && !isNamed(name, files) &&
      Deno.statSync(join(folder, name)).mtime!.getTime() >= since - 10
    )?.name;
  } catch {
    return undefined; // It is only for a hint.
  }
}
