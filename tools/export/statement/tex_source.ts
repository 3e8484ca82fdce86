/** A statement that is written in TeX: its comments are dropped, and its parts and pictures are gathered. */
import { resolve } from "node:path";
import { InputError } from "@gridproof/grid-core";
import { decode, quote } from "@gridproof/grid-core/internal";
import { isFile, read } from "../../files.ts";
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
  /\\(?<command>input|include|lstinputlisting)\s*(?<options>\[[^\]]*\])?\{(?<name>[^}]*)\}/;
const PLAIN_TITLE = /\\problemname\{([^\\{}$~]+)\}\s*/;

export function readTex(source: string, pictureSet: PictureSet): Reading {
  const bare = expanded(source, pictureSet.folder);
  const [, folders = ""] = /\\graphicspath\s*\{((?:\s*\{[^}]*\})*)/.exec(bare) ?? [];
  const figures: Picture[] = [];
  const tex = replaceOutsideVerbatim(bare, PICTURE, (raw, { command, argument }) => {
    const path = argument.replace(/["{}]|%\n/g, "").trim();
    const file = pictureSet.add(path, folders.match(/[^{}]+/g) ?? []);
    figures.push({ type: "picture", raw, path, file, alt: file?.name ?? "" });
    if (file && suitsTex(file)) return `${command}{${file.name}}`;
    return `\\texttt{[\\detokenize{${file?.name ?? "picture"}}]}`;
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

/** Without its comments, and with the files that it includes written into it. */
function expanded(source: string, folder: string, within: string[] = []): string {
  // A "%" that ends a line also joins it to the next, so TeX keeps the sign.
  const bare = replaceOutsideVerbatim(source, COMMENT, (found) => /^%.*$/.test(found) ? "%" : "");
  return replaceOutsideVerbatim(bare, INCLUSION, (raw, { command, options = "", name }) => {
    const path = [`${name}.tex`, name].map((name) => resolve(folder, name)).find(isFile);
    if (!path) throw new InputError(`there is no file for ${quote(raw)} in ${quote(folder)}`);
    if (within.includes(path)) throw new InputError(`${quote(path)} includes itself`);
    const text = textOf(path);
    return command === "lstinputlisting"
      ? `\\begin{lstlisting}${options}\n${text}\\end{lstlisting}`
      : expanded(text, folder, [...within, path]);
  });
}

/** A file of a statement, in TeX or not. */
export function textOf(path: string): string {
  const lines = decode(read(path)).trimEnd().split(/\r\n?|\n/);
  const at = lines.findIndex((line) => /[\0\ufffd]/.test(line));
  if (at < 0) return `${lines.join("\n")}\n`;
  const where = `line ${at + 1} of the statement ${quote(path)}`;
  throw new InputError(`${where} is not UTF-8 text; save it as that`);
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
