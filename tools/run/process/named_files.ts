/** The files that a program may read and write in place of its standard streams. */
import { cpSync, existsSync, lstatSync, readdirSync, symlinkSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import type { NamedFiles } from "./runner.ts";

/** Some file systems take no heed of case. */
export function isNamed(name: string, files: NamedFiles | undefined): boolean {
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
