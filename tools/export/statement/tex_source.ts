/** A statement that is written in TeX: its comments are dropped, and its pictures are gathered. */
import { quote } from "@gridproof/grid-core/internal";
import { pictureForHydro } from "./markdown.ts";
import type { Reading } from "./outline.ts";
import { type PictureSet, suitsTex } from "./pictures.ts";
import { unsuitedToTex } from "./tex.ts";
import type { Node, Of } from "./tree.ts";

/** What is copied untouched. It comes first in each pattern, so that nothing is found inside it. */
const VERBATIM = String
  .raw`\\begin\{(?<block>[vV]erbatim\*?|lstlisting|minted)\}[^]*?\\end\{\k<block>\}` +
  String.raw`|\\(?:verb\*?|lstinline)(?<edge>[^a-zA-Z{[]).*?\k<edge>` +
  String.raw`|\\(?:url|href|lstinline)\{[^}]*\}|\\[\\%]`;
const COMMENT =
  /^[ \t]*%.*\n|%.*|\\begin\{comment\}[^]*?\\end\{comment\}|\\iffalse\b(?:(?!\\else\b)[^])*?\\fi\b|<!--[^]*?-->/;
/** The second command is problemtools'. */
const PICTURE =
  /(?<command>\\includegraphics\*?\s*(?:\[[^\]]*\]\s*)*|\\illustration\s*\{[^}]*\}\s*)\{(?<path>(?:\{[^}]*\}|[^{}])*)\}/;
const PLAIN_TITLE = /\\problemname\{([^\\{}$~]+)\}\s*/;

export function readTex(source: string, pictureSet: PictureSet): Reading {
  // A "%" that ends a line also joins it to the next, so TeX keeps the sign.
  const bare = replaceOutsideVerbatim(source, COMMENT, (found) => /^%.*$/.test(found) ? "%" : "");
  const [, folders = ""] = /\\graphicspath\s*\{((?:\s*\{[^}]*\})*)/.exec(bare) ?? [];
  const figures: Of<"picture">[] = [];
  const texNotes: string[] = [];
  const tex = replaceOutsideVerbatim(bare, PICTURE, (_, { command, path }) => {
    const picture = pictureSet.add(
      path.replace(/["{}]|%\n/g, "").trim(),
      folders.match(/[^{}]+/g) ?? [],
    );
    figures.push({ kind: "picture", picture, alt: picture.file?.name ?? "" });
    if (picture.file && suitsTex(picture.file)) return `${command}{${picture.file.name}}`;
    if (picture.file) texNotes.push(unsuitedToTex(path));
    return `\\texttt{[\\detokenize{${picture.file?.name ?? "picture"}}]}`;
  });
  for (const [command] of tex.matchAll(/\\(?:input|include|lstinputlisting)\{[^}]*\}/g)) {
    pictureSet.note(`the file of ${quote(command)} is not carried.`);
  }

  const title = PLAIN_TITLE.exec(tex)?.[1];
  const shown = replaceOutsideVerbatim(tex, /%/, () => "").replace(PLAIN_TITLE, "").trimEnd();
  const fence = "~".repeat(Math.max(3, ...shown.match(/~+/g)?.map((run) => run.length) ?? []) + 1);
  return {
    tex,
    texNotes,
    title: title ? [{ kind: "text", text: title }] : undefined,
    body: [
      { kind: "listing", text: shown },
      ...figures.map((figure): Node => ({ kind: "paragraph", children: [figure] })),
    ],
    markdown: `${fence}tex\n${shown}\n${fence}\n` +
      figures.map((figure) => `\n${pictureForHydro(figure)}\n`).join(""),
  };
}

function replaceOutsideVerbatim(
  text: string,
  { source }: RegExp,
  replace: (found: string, groups: Record<string, string>) => string,
): string {
  return text.replace(new RegExp(`(?<kept>${VERBATIM})|${source}`, "gm"), (found, ...rest) => {
    const groups = rest.at(-1);
    return groups.kept ?? replace(found, groups);
  });
}
