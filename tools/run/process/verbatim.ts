import { basename, dirname, sep } from "node:path";

/**
 * Deno's `node:child_process` takes its own path in a command for Node's, and rewrites the
 * arguments after it, adding `-A`. The same path spelt with "/./" is run as it stands.
 */
export function verbatim(command: string[]): string[] {
  const deno = Deno.execPath();
  const respelt = [dirname(deno), ".", basename(deno)].join(sep);
  return command.map((word) => word.replaceAll(deno, () => respelt));
}
