/** Lays a source and its helpers out for a build, so that the paths between them still lead right. */
import { dirname, extname, posix, relative, sep } from "node:path";
import { javaClasses, type Language } from "./languages.ts";

export interface Copies {
  /** The texts by path, with "/" between its parts. */
  texts: Map<string, string>;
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
  text: string,
  helpers: Map<string, string>,
): Copies {
  const folder = dirname(path);
  const from = (start: string, path: string): string => relative(start, path).replaceAll(sep, "/");
  let root = folder;
  while ([...helpers.keys()].some((helper) => from(root, helper).startsWith("../"))) {
    root = dirname(root);
  }
  const texts = new Map([...helpers].map(([helper, text]) => [from(root, helper), text]));
  const classes = extension === ".java" ? javaClasses(text) : { public: "", class: "" };
  let source = posix.join(from(root, folder), file.replace("{public}", () => classes.public));
  // A source may need another file of the name that its copy would get.
  while (texts.has(source) || new RegExp(`include\\s*"${RegExp.escape(source)}"`).test(text)) {
    source = source.replace(/(?=\.[^.]*$)/, "_");
  }
  const beside = [...texts.keys()].filter((name) =>
    posix.dirname(name) === posix.dirname(source) && extname(name) === extension
  );
  return {
    texts: new Map([[source, text], ...texts]),
    source,
    helpers: beside,
    class: classes.class,
  };
}
