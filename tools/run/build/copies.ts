/** Lays a source and its helpers out for a build, so that the paths between them still lead right. */
import type { Buffer } from "node:buffer";
import { dirname, extname, posix, relative, sep } from "node:path";
import { javaClasses, type Language } from "./languages.ts";
import { sourceBytes } from "./source.ts";

export interface Copies {
  /** By path, with "/" between its parts. */
  files: Map<string, Buffer>;
  /** The path of the source's own copy. */
  source: string;
  /** Those of the helpers beside it that are in its language. */
  helpers: string[];
  /** The class to start, in Java. */
  class: string;
}

export function copiesOf(
  { extensions: [extension], file = `main${extension}` }: Language,
  path: string,
  bytes: Buffer,
  helpers: string[],
): Copies {
  const [folder, text] = [dirname(path), bytes.toString()];
  const from = (start: string, path: string): string => relative(start, path).replaceAll(sep, "/");
  let root = folder;
  while (helpers.some((helper) => from(root, helper).startsWith("../"))) root = dirname(root);
  const files = new Map(helpers.map((helper) => [from(root, helper), sourceBytes(helper)]));
  const classes = extension === ".java" ? javaClasses(text) : { public: "", class: "" };
  let source = posix.join(from(root, folder), file.replace("{public}", () => classes.public));
  // A source may need another file of the name that its copy would get.
  while (files.has(source) || new RegExp(`include\\s*"${RegExp.escape(source)}"`).test(text)) {
    source = source.replace(/(?=\.[^.]*$)/, "_");
  }
  const beside = [...files.keys()].filter((name) =>
    posix.dirname(name) === posix.dirname(source) && extname(name) === extension
  );
  const all = new Map([[source, bytes], ...files]);
  return { files: all, source, helpers: beside, class: classes.class };
}
