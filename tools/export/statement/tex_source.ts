/** A statement that is written in TeX: its comments are dropped, and its pictures are gathered. */
import { quote } from "@gridproof/grid-core/internal";
import { pictureForHydro } from "./markdown.ts";
import type { Reading } from "./outline.ts";
import { type Picture, type PictureSet, suitsTex } from "./pictures.ts";
import { literal } from "./pieces.ts";

/** What is copied untouched. It comes first in each pattern, so that nothing is found inside it. */
const VERBATIM = String
  .raw`\\begin\{(?<block>[vV]erbatim\*?|lstlisting|minted)\}[^]*?\\end\{\k<block>\}` +
  String.raw`|\\(?:verb\*?|lstinline)(?<edge>[^a-zA-Z{[]).*?\k<edge>` +
  String.raw`|\\(?:url|href|lstinline)\{[^}]*\}|\\[\\%]`;
const COMMENT =
  /^[ \t]*%.*\n|%.*|\\begin\{comment\}[^]*?\\end\{comment\}|\\iffalse\b(?:(?!\\else\b)[^])*?\\fi\b|<!--[^]*?-->/;
/** The second command is problemtools'. */
const PICTURE =
  /(?<command>\\includegraphics\*?\s*(?:\[[^\]]*\]\s*)*|\\illustration\s*\{[^}]*\}\s*)\{(?<argument>(?:\{[^}]*\}|[^{}])*)\}/;
const INCLUSION =
  /\\(?:input(?:minted)?|include|lstinputlisting|verbatiminput)\b\s*(?:(?:\[[^\]]*\]|\{[^}]*\})+|\S*)/;
const PLAIN_TITLE = /\\problemname\{([^\\{}$~]+)\}\s*/;

export function readTex(source: string, pictureSet: PictureSet): Reading {
  // A "%" that ends a line also joins it to the next, so TeX keeps the sign.
  const bare = replaceOutsideVerbatim(source, COMMENT, (found) => /^%.*$/.test(found) ? "%" : "");
  const [, folders = ""] = /\\graphicspath\s*\{((?:\s*\{[^}]*\})*)/.exec(bare) ?? [];
  const figures: Picture[] = [];
  const tex = replaceOutsideVerbatim(bare, PICTURE, (raw, { command, argument }) => {
    const path = argument.replace(/["{}]|%\n/g, "").trim();
    const file = pictureSet.add(path, folders.match(/[^{}]+/g) ?? []);
    figures.push({ type: "picture", raw, path, file, alt: file?.name ?? "" });
    if (file && suitsTex(file)) return `${command}{${file.name}}`;
    return `\\texttt{[\\detokenize{${file?.name ?? "picture"}}]}`;
  });
  replaceOutsideVerbatim(tex, INCLUSION, (command) => {
    pictureSet.note(`the file of ${quote(command)} is not carried.`);
    return command;
  });

  const title = PLAIN_TITLE.exec(tex)?.[1];
  const shown = replaceOutsideVerbatim(tex, /%/, () => "").replace(PLAIN_TITLE, "").trimEnd();
  const fence = "~".repeat(Math.max(3, ...shown.match(/~+/g)?.map((run) => run.length) ?? []) + 1);
  return {
    tex,
    title: title ? [literal(title)] : undefined,
    body: [
      { type: "code", raw: shown, text: shown },
      ...figures.map((figure) => ({ type: "paragraph", raw: figure.raw, tokens: [figure] })),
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
