/** Parses Markdown whose pieces have been taken out, and puts them back. */
import { decodeHTMLStrict } from "entities/decode";
import { type Links, Marked, type MarkedToken, type Token, Tokenizer } from "marked";
import { escape, quote } from "@gridproof/grid-core/internal";
import { formulaOf } from "./formulas.ts";
import type { Picture, PictureSet } from "./pictures.ts";
import { type Image, isSafeAddress, literal, type Piece, PLACEHOLDER, type Tag } from "./pieces.ts";
import type { Node } from "./tree.ts";

interface Context {
  pieces: Piece[];
  pictureSet: PictureSet;
  definitions: Links;
  /** The addresses of the links so far. */
  linked: Set<string>;
  isInTable?: boolean;
}

const marked = new Marked({
  tokenizer: {
    html: () => undefined,
    tag: () => undefined,
    // Falling back on the usual rule takes `false`. A single tilde is a range, as in 2~3.
    del: (text) => text.startsWith("~~") ? false : undefined,
    // An address ends before a placeholder, or before Chinese, which has no spaces.
    url(text) {
      return Tokenizer.prototype.url.call(this, /^[!-~À-ӿ]*/.exec(text)![0]);
    },
  },
});

/** A piece's meaning can depend on its place, so parsing also settles what Hydro gets for it. */
export function parse(
  text: string,
  pieces: Piece[],
  pictureSet: PictureSet,
): { blocks: Token[]; markdown: string } {
  const tokens = marked.lexer(text);
  const linked = new Set<string>();
  const blocks = resolveAll(tokens, { pieces, pictureSet, definitions: tokens.links, linked });
  // Hydro gets no definition that only a picture needed.
  for (const token of tokens) {
    if (token.type === "def" && !linked.has(token.href)) text = text.replace(token.raw, "");
  }
  return { blocks, markdown: restored(text, pieces) };
}

function restored(text: string, pieces: Piece[]): string {
  return text.replace(PLACEHOLDER, (_, at) => pieces[at].raw);
}

/** A tag that finds no partner stays text, as in "a<b>c". */
function resolveAll(tokens: Token[], context: Context): Token[] {
  const nodes: Node[] = [];
  for (const node of tokens.flatMap((token) => resolve(token as MarkedToken, context))) {
    const start = "closes" in node
      ? nodes.findLastIndex((other) => "opens" in other && other.opens === node.closes)
      : -1;
    nodes.push(start < 0 ? node : element(nodes.splice(start), node as Tag));
  }
  return nodes;
}

function element([first, ...tokens]: Node[], closing: Tag): Node {
  const opening = first as Tag;
  for (const tag of [opening, closing]) tag.raw = tag.text;
  return opening.opens === "a"
    ? { type: "link", raw: "", text: "", href: opening.href!, tokens }
    : { type: "styled", raw: "", tag: opening.opens!, tokens };
}

function resolve(token: MarkedToken, context: Context): Node[] {
  switch (token.type) {
    case "space":
    case "def":
      return [];
    case "hr":
    case "br":
    case "escape":
      return [token];
    case "code":
      return [{ ...token, text: restored(token.text, context.pieces).replace(/\n+$/, "") }];
    case "list":
      for (const item of token.items) item.tokens = resolveAll(item.tokens, context);
      return [token];
    case "table":
      for (const cell of [token.header, ...token.rows].flat()) {
        cell.tokens = resolveAll(cell.tokens, { ...context, isInTable: true });
        cell.align ??= "left";
      }
      return [token];
    case "link":
      context.linked.add(token.href);
      token.href = decodeHTMLStrict(restored(token.href, context.pieces));
      if (!isSafeAddress(token.href)) return asText(token, context);
  }
  // Marked would show any picture, and we show only those that are pieces.
  if (token.type === "image" || !("tokens" in token)) return asText(token, context);
  return [{ ...token, tokens: resolveAll(token.tokens!, context) }];
}

function asText({ raw }: Token, context: Context): Node[] {
  return raw.split(PLACEHOLDER).map((part, at) =>
    at % 2 ? place(context.pieces[+part], context) : literal(decodeHTMLStrict(part))
  );
}

function place(piece: Piece, context: Context): Node {
  // A table's bars are escaped even in code and formulas, though a setter may forget to.
  if (context.isInTable) piece.raw = piece.raw.replace(/\\?\|/g, "\\|");
  if (piece.type === "picture") return pictureOf(piece, context);
  const isVerbatim = piece.type === "codespan" || piece.type === "formula";
  if (!context.isInTable || !isVerbatim || !piece.text.includes("\\|")) return piece;
  const text = piece.text.replaceAll("\\|", "|");
  return piece.type === "formula" ? formulaOf(text, piece.isDisplay) : { ...piece, text };
}

function pictureOf(piece: Image, { definitions, pictureSet }: Context): Node {
  const { label = "" } = piece;
  const path = piece.path ?? definitions[label.toLowerCase().replace(/\s+/g, " ")]?.href;
  if (path === undefined) {
    const isReference = piece.raw.endsWith(`][${label}]`) && label.length > 1;
    if (isReference) pictureSet.note(`the picture ${quote(label)} has no definition.`);
    return literal(piece.raw);
  }
  const picture = { ...piece, path, file: pictureSet.add(path) };
  piece.raw = pictureForHydro(picture);
  return picture;
}

export function pictureForHydro({ raw, path, file, alt, width }: Picture): string {
  const address = file ? `file://${file.name}` : path;
  const size = width ? ` width="${width}"` : "";
  const isTag = raw.startsWith("<");
  if (isTag || width) return `<img src="${escape(address)}" alt="${escape(alt)}"${size}>`;
  const target = /[\s()]/.test(address) ? `<${address}>` : address;
  return `![${literal(alt).raw.replaceAll("|", "\\|")}](${target})`;
}
