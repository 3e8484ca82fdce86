/** Reads Markdown whose pieces have been taken out. */
import { decodeHTMLStrict } from "entities/decode";
import { Marked, type MarkedToken, type Token, Tokenizer, type TokensList } from "marked";
import { escape, quote } from "@gridproof/grid-core/internal";
import { formulaOf } from "./formulas.ts";
import type { PictureSet } from "./pictures.ts";
import { isSafeAddress, literal, type Piece, PLACEHOLDER } from "./pieces.ts";
import type { Node, Of } from "./tree.ts";

type Tag = Extract<Piece, { kind: "tag" }>;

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

export function lex(text: string): TokensList {
  return marked.lexer(text);
}

/** A piece's meaning can depend on its place, so reading also settles what Hydro gets for it. */
export class MarkdownReader {
  #links: TokensList["links"];
  #isInTable = false;

  constructor(text: string, private pieces: Piece[], private pictureSet: PictureSet) {
    this.#links = lex(text).links;
  }

  nodesOf(tokens: Token[] = []): Node[] {
    const nodes: (Node | Tag)[] = [];
    for (const node of tokens.flatMap((token) => this.#read(token as MarkedToken))) {
      const opensIt = (other: Node | Tag): boolean =>
        node.kind === "tag" && node.isClosing &&
        other.kind === "tag" && !other.isClosing && other.name === node.name;
      const start = nodes.findLastIndex(opensIt);
      if (start < 0) nodes.push(node);
      else nodes.push(element(nodes.splice(start), node as Tag));
    }
    return nodes.map(unpairedAsText);
  }

  /** The text with its pieces put back, and with no definition that only a picture needed. */
  markdownOf(text: string): string {
    const tokens = lex(text);
    const linked = new Set<string>();
    marked.walkTokens(tokens, (token) => void (token.type === "link" && linked.add(token.href)));
    for (const token of tokens) {
      if (token.type === "def" && !linked.has(token.href)) text = text.replace(token.raw, "");
    }
    return this.#restored(text);
  }

  #restored(text: string): string {
    return text.replace(PLACEHOLDER, (_, at) => this.pieces[at].markdown);
  }

  #read(token: MarkedToken): (Node | Tag)[] {
    const children = (): Node[] => this.nodesOf("tokens" in token ? token.tokens : []);
    switch (token.type) {
      case "space":
      case "def":
        return [];
      case "heading":
        return [{ kind: "heading", depth: token.depth, children: children() }];
      case "paragraph":
        return [{ kind: "paragraph", children: children() }];
      case "blockquote":
        return [{ kind: "quote", children: children() }];
      case "code":
        return [{ kind: "listing", text: this.#restored(token.text).replace(/\n+$/, "") }];
      case "hr":
        return [{ kind: "rule" }];
      case "br":
        return [{ kind: "break" }];
      case "list": {
        const items = token.items.map(({ tokens }) => this.nodesOf(tokens));
        return [{ kind: "list", start: token.ordered ? Number(token.start) : undefined, items }];
      }
      case "table": {
        this.#isInTable = true;
        const rows = [token.header, ...token.rows].map((row) =>
          row.map(({ tokens }) => this.nodesOf(tokens))
        );
        this.#isInTable = false;
        return [{ kind: "table", alignments: token.align.map((side) => side ?? "left"), rows }];
      }
      case "strong":
      case "em":
      case "del":
        return [{ kind: "styled", tag: token.type, children: children() }];
      case "link": {
        const address = decodeHTMLStrict(this.#restored(token.href));
        if (isSafeAddress(address)) return [{ kind: "link", address, children: children() }];
        break;
      }
      case "escape":
        return [{ kind: "text", text: token.text }];
      case "text":
        if (token.tokens) return children();
    }
    return token.raw.split(PLACEHOLDER).map((part, at) =>
      at % 2 ? this.#place(this.pieces[+part]) : { kind: "text", text: decodeHTMLStrict(part) }
    );
  }

  #place(piece: Piece): Node | Tag {
    // A table's bars are escaped even in code and formulas, though a setter may forget to.
    const unescaped = (text: string): string =>
      this.#isInTable ? text.replaceAll("\\|", "|") : text;
    if (this.#isInTable) piece.markdown = piece.markdown.replace(/\\?\|/g, "\\|");
    switch (piece.kind) {
      case "code":
        return {
          kind: "styled",
          tag: "code",
          children: [{ kind: "text", text: unescaped(piece.text) }],
        };
      case "formula": {
        const { tex, isDisplay } = piece.formula;
        if (unescaped(tex) === tex) return piece;
        return { kind: "formula", formula: formulaOf(unescaped(tex), isDisplay) };
      }
      case "picture": {
        const { alt, width, label = "" } = piece;
        const path = piece.path ?? this.#links[label.toLowerCase().replace(/\s+/g, " ")]?.href;
        if (path === undefined) {
          const isReference = piece.markdown.endsWith(`][${label}]`) && label.length > 1;
          if (isReference) this.pictureSet.note(`the picture ${quote(label)} has no definition.`);
          return { kind: "text", text: piece.markdown };
        }
        const node: Node = { kind: "picture", picture: this.pictureSet.add(path), alt, width };
        piece.markdown = pictureForHydro(node, piece.markdown.startsWith("<"));
        return node;
      }
      default:
        return piece as Node | Tag;
    }
  }
}

export function pictureForHydro({ picture, alt, width }: Of<"picture">, isTag = false): string {
  const address = picture.file ? `file://${picture.file.name}` : picture.path;
  const size = width ? ` width="${width}"` : "";
  if (isTag || width) return `<img src="${escape(address)}" alt="${escape(alt)}"${size}>`;
  const target = /[\s()]/.test(address) ? `<${address}>` : address;
  return `![${literal(alt).markdown.replaceAll("|", "\\|")}](${target})`;
}

function element([first, ...inner]: (Node | Tag)[], closing: Tag): Node {
  const opening = first as Tag;
  for (const tag of [opening, closing]) tag.markdown = tag.written;
  const children = inner.map(unpairedAsText);
  return opening.name === "a"
    ? { kind: "link", address: opening.address!, children }
    : { kind: "styled", tag: opening.name, children };
}

/** In "a<b>c" there is no tag. */
function unpairedAsText(node: Node | Tag): Node {
  return node.kind === "tag" ? { kind: "text", text: node.written } : node;
}
