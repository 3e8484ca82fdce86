/**
 * Takes out of Markdown what its parser would spoil or cannot locate: comments are dropped, and code,
 * formulas, pictures and tags become placeholders. The rest stays as written, which Hydro gets.
 */
import { decodeHTMLStrict } from "entities/decode";
import { Lexer, type Token, type Tokens } from "marked";
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { type Formula, formulaOf, isFormula, isProse } from "./formulas.ts";
import type { Picture } from "./pictures.ts";
import { STYLES } from "./tree.ts";

/** A tag is text until it is paired. */
export type Tag = Tokens.Text & { opens?: string; closes?: string; href?: string };
/** It may have the label of a definition in place of a path. */
export type Image = Omit<Picture, "path"> & { path?: string; label?: string };
/** Its `raw` is what Hydro gets. */
export type Piece = Tokens.Text | Tokens.Codespan | Tokens.Br | Formula | Image | Tag;

// Unicode keeps these three characters for a program's own use.
export const PLACEHOLDER = /\ufdd0(\d+)\ufdd1/g;
export const INPUT_MARK = "\ufdd2";

const COMMENT = /<!--(?:-?>|(?:(?!--!?>)[^])*--!?>)/g;
const NEW_BLOCK = /\n[ \t>]*(?:\n|#+ |```|~~~|<!--|[-*+] |\d+[.)] |\|)/;
/** One step through a formula. A comment, or text within it, may hold a dollar sign. */
const STEP = String
  .raw`(?:${COMMENT.source}|\\text\{[^{}\n]*\}|\\(?!text\{[^{}\n]*\})[^]|(?!<!--|\n#+ )[^\\$\x60])`;
const TAG = /<(\/?)([a-z][a-z\d]*)((?:\s+[\w-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))*)\s*\/?>/gi;
const LAYOUT_TAG = /^(pre|hr|h\d|[uo]l|li|table|t[rdh]|thead|tbody|details|summary)$/;
const WRAPPERS = ["p", "div", "span", "center", "font", "section"];

interface Context {
  /** All the text so far, the line so far, and all that follows the match. */
  done: string;
  before: string;
  after: string;
  hold(piece: Piece): string;
  note(message: string): void;
}

/** A sticky pattern, and what replaces its match. With no replacement, the next rule is tried. */
type Rule = [RegExp, (match: string[], context: Context) => string | undefined];

const asWritten = ([written]: string[]): string => written;

const RULES: Rule[] = [
  [/.+/y, codeLine],
  [/<!--\s*input\s*-->/iy, () => `\n\n${INPUT_MARK}\n\n`],
  // With its line, lest a blank one cut a table or a paragraph in two.
  [new RegExp(`(?:${COMMENT.source}[ \t]*)+?\n`, "y"), commentLine],
  [
    new RegExp(`${COMMENT.source}([ \t]*)`, "y"),
    ([, gap], { before }) => /\S$/.test(before) ? gap : "",
  ],
  [/<!--.{0,40}/y, ([start]) => {
    throw new InputError(`the statement's comment ${quote(start)} is never closed with -->`);
  }],
  [/\[[^\]\n]*\]: *(?:#|<>) +["'(].*\n/y, commentLine],
  [
    /(\[[^\]\n]+\]: *)(?:<([^!<>\n]+)>|([^<\n]+?\.(?:png|jpe?g|gif|svg|webp|bmp|pdf)))(?= *(?:["'(<]|\n))/iy,
    ([, label, bracketed, bare], { before }) =>
      before.trim() ? undefined : `${label}<${bracketed ?? bare}>`,
  ],
  [/(`+)(?!`)([^]*?[^`])\1(?!`)/y, codeSpan],
  [/<(code|tt|kbd)>((?:(?!\n\n)[^])*?)<\/\1>/iy, codeElement],
  // AtCoder writes TeX in this element.
  formula("inline", /<var>(?!\\\()([^<$]*[\\^_][^<$]*)<\/var>/iy),
  // Codeforces triples its dollar signs.
  formula("display", between("\\${6}")),
  formula("inline", between("\\${3}")),
  formula("display", between("\\${2}"), (inner) => !isProse(inner) || !/^\s.*\s$|\n\n/.test(inner)),
  formula("inline", between("\\$"), (inner, { before, after }) => {
    return isFormula(before.slice(-1), inner.replace(COMMENT, ""), after.slice(0, 1));
  }),
  formula("inline", between("\\\\\\(", "\\\\\\)"), (inner) => !isProse(inner)),
  formula("display", between("\\\\\\[", "\\\\\\]"), (inner, { before }) => {
    // Markdown also escapes brackets so, as in a\[i\] and \[1\].
    const isBracket = /[\w\]]$/.test(before) || /^[\d, ]+$/.test(inner);
    return !isBracket && !isProse(inner);
  }),
  formula("display", /(\\begin\{((?:align|gather|equation|multline)\*?)\}[^]*?\\end\{\2\})/y),
  [/\$+|\\[(\[](?=[^\n]*?\\[a-z]{2})/y, ([sign], { after, hold, note }) => {
    const [rest] = /^[^\n$<`]*/.exec(after)!;
    if (/\\[a-z]{2}|[\^_]\{/i.test(rest)) {
      note(`${quote(sign + rest)} is shown as text; if it is a formula, it is not closed.`);
    }
    return sign.startsWith("$") ? hold(literal(sign)) : sign;
  }],
  [
    /!\[((?:\\.|\[[^\]]*\]|[^\[\]\\])*)\](?:\(((?:"[^"\n]*"|\([^()\n]*\)|[^()\n"])*)\)|\[([^\]]*)\])?/y,
    image,
  ],
  [/\\[!-~]|\]\((?:<[^!<>\n]*>|[^\s<>()]*(?=[ )]))|https?:\/\/[\w./?=&%#~+:@$-]*/y, asWritten],
  [/<(?:(?:https?|ftp|mailto):[^\s<>]*|[\w.+-]+@[\w.-]+)>/y, asWritten],
  [new RegExp(TAG, "iy"), tag],
  // Markdown would read 2*3*4 as 234 with a slanted 3, and 2**3**4 with a bold one.
  [
    /\*\*(?=\d)|\*(?=[a-z\d(])/iy,
    ([sign], { before, hold }) => /[a-z\d)]$/i.test(before) ? hold(literal(sign)) : undefined,
  ],
  // What opened no code and no tag here must not do so for the parser or for Hydro.
  [/`+|<(?=[a-z/!?])/iy, ([text], { hold }) => hold(literal(text))],
  [/./y, asWritten],
];

/** Gives the text with placeholders, whose numbers are places in `pieces`. */
export function takePieces(source: string, pieces: Piece[], note: Context["note"]): string {
  const hold = (piece: Piece): string => `\ufdd0${pieces.push(piece) - 1}\ufdd1`;
  let rest = source.replace(/[\ufdd0-\ufdd2]/g, "")
    // GitHub's form of a display.
    .replace(/^```math\n([^]*?)^```$/gm, (_, tex) => `$$\n${tex}$$`);
  let done = "";
  for (let at; (at = rest.search(/[<`$\\[*]|!\[|\]\(|https?:/)) >= 0;) {
    done += rest.slice(0, at);
    const before = done.slice(done.lastIndexOf("\n") + 1);
    for (const [pattern, replace] of RULES) {
      pattern.lastIndex = at;
      const match = pattern.exec(rest);
      const after = rest.slice(pattern.lastIndex);
      const replacement = match && replace(match, { done, before, after, hold, note });
      if (typeof replacement !== "string") continue;
      const dropsLine = replacement === "" && match![0].endsWith("\n");
      done = dropsLine ? done.slice(0, done.length - before.length) : done + replacement;
      rest = after;
      break;
    }
  }
  return done + rest;
}

function codeLine([line]: string[], { done }: Context): string | undefined {
  const code = lastCode(new Lexer().blockTokens(done + line));
  // A private note may be indented by chance, but hardly fenced.
  const isComment = code?.codeBlockStyle === "indented" && line.startsWith("<!--");
  if (code && !isComment) return line;
}

/** Whether a line is code depends on the lists and quotes around it, so the parser is asked. */
function lastCode(tokens: Token[]): Tokens.Code | undefined {
  const last = tokens.at(-1);
  if (last?.type === "list") return lastCode(last.items.at(-1).tokens);
  if (last?.type === "blockquote") return lastCode(last.tokens!);
  return last?.type === "code" ? last as Tokens.Code : undefined;
}

function between(open: string, close = open): RegExp {
  return new RegExp(`${open}(${STEP}+?)${close}`, "y");
}

export function literal(text: string, written = text): Tokens.Text {
  const raw = written.replace(/[\\`*_$~[\]]/g, "\\$&").replaceAll("<", "&lt;");
  return { type: "text", raw, text };
}

function commentLine([written]: string[], { before, after }: Context): string | undefined {
  // Such a line would make a heading of the paragraph above.
  if (/^(-+|=+) *\n/.test(after)) return;
  if (/^[\s>]*$/.test(before) && !/<!--\s*input\s*-->/i.test(written)) return "";
}

/** Without the marks that continue a quotation. */
function unquoted(text: string, before: string): string {
  return /^\s*>/.test(before) ? text.replace(/\n[ \t]*>[> ]*/g, "\n") : text;
}

function codeSpan([raw, , inner]: string[], { before, hold }: Context): string | undefined {
  if (NEW_BLOCK.test(inner)) return;
  const text = unquoted(inner, before).replace(/\n\s*/g, " ").replace(/^ (.*\S.*) $/, "$1");
  return hold({ type: "codespan", raw, text });
}

/** Tags and entities count in it, but no Markdown does. */
function codeElement([written]: string[], context: Context): string {
  return written.replace(COMMENT, "").replace(
    new RegExp(`${TAG.source}|[^<]+|<`, "gi"),
    (...match) =>
      match[2] && tag(match, context) ||
      context.hold(literal(decodeHTMLStrict(match[0]), match[0])),
  );
}

/** The rule for one notation. The pattern's first group is the TeX. */
function formula(
  style: "inline" | "display",
  pattern: RegExp,
  accepts: (inner: string, context: Context) => boolean = () => true,
): Rule {
  const isDisplay = style === "display";
  const sign = isDisplay ? "$$" : "$";
  return [pattern, ([written, inner], context) => {
    if (!accepts(inner, context)) return;
    const piece = formulaOf(unquoted(inner, context.before).replace(COMMENT, ""), isDisplay);
    // Hydro knows only dollar signs, and no space inside single ones.
    const isReady = written === `$$${inner}$$` && inner.replace(/\s+/g, " ").trim() === piece.text;
    // Nor does it end a formula right before a digit or another formula.
    const gap = !isDisplay && /^[\d$]/.test(context.after) ? "&ZeroWidthSpace;" : "";
    const raw = isReady ? written : sign + piece.text + sign + gap;
    return piece.text && context.hold({ ...piece, raw });
  }];
}

function image([written, alt, target, label]: string[], { hold }: Context): string | undefined {
  if (NEW_BLOCK.test(written)) return;
  const [, path, width] = /^<?(.*?)>?(?:\s+["'].*["'])?(?:\s+=(\d+%?)?x\S*)?$/
    .exec(target?.replace(COMMENT, "").trim() ?? "")!;
  const clean = (text: string): string =>
    decodeHTMLStrict(text.replace(COMMENT, "").replace(/\\([!-/:-@[-`{-~])/g, "$1"));
  return hold({
    type: "picture",
    raw: written.replace(COMMENT, ""),
    alt: clean(alt),
    ...target === undefined ? { label: label || alt } : { path: clean(path), width },
  });
}

function tag(
  [written, slash, given, rest]: string[],
  { before, after, hold, note }: Context,
): string | undefined {
  const name = given.toLowerCase();
  const attributes: Record<string, string> = {};
  for (const [, key, ...values] of rest.matchAll(/([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))/g)) {
    attributes[key.toLowerCase()] = decodeHTMLStrict(values.join(""));
  }
  if (Object.keys(attributes).some((key) => key.startsWith("on")) || /<!--|script:/i.test(rest)) {
    return;
  }
  const { src, alt = "", href, style = "" } = attributes;
  if (name === "br") return hold({ type: "br", raw: "<br>" });
  if (name === "img" && src !== undefined) {
    const size = attributes.width ?? /(?<!-)width:([^;]*)/.exec(style)?.[1] ?? "";
    const width = /^(\d+%?)(px)?$/.exec(size.trim())?.[1];
    return hold({ type: "picture", raw: written, alt, path: src, width });
  }
  if (STYLES.includes(name) || name === "a" && (slash || href && isSafeAddress(href))) {
    return hold({ ...literal(written), ...slash ? { closes: name } : { opens: name, href } });
  }
  if (WRAPPERS.includes(name) && (slash || after.toLowerCase().includes(`</${name}>`))) {
    const endsParagraph = slash && name === "p" && !before.includes("|");
    return hold({ type: "text", raw: written, text: "" }) + (endsParagraph ? "\n\n" : "");
  }
  if (LAYOUT_TAG.test(name)) {
    note(`the statement's <${name}> is shown as text, except by Hydro.`);
    return hold({ type: "text", raw: written, text: written });
  }
}

export function isSafeAddress(address: string): boolean {
  return /^(https?:|ftp:|mailto:|[^:]*$)/i.test(address);
}
