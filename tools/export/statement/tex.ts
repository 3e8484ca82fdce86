/** Writes TeX that needs only LaTeX's core, amsmath, amssymb and graphicx. */
import type { Token, Tokens } from "marked";
import { quote } from "@gridproof/grid-core/internal";
import { type Picture, pixelsAcross, suitsTex } from "./pictures.ts";
import { escapeCode, escapeText } from "./tex_characters.ts";
import { formulaInTex } from "./tex_formulas.ts";
import { contains, type Node, plainText } from "./tree.ts";

interface Place {
  note(message: string): void;
  /** Whether it is a heading, a cell or the like, where nothing can be displayed. */
  isBoxed?: boolean;
  isCode?: boolean;
  isStruck?: boolean;
  /** How many lists and quotations are around it. */
  depth?: number;
  /** The part of the page's width that it has. */
  share?: number;
}

const COMMANDS: Record<string, string> = {
  b: "textbf",
  strong: "textbf",
  i: "textit",
  var: "textit",
  em: "emph",
  code: "texttt",
  tt: "texttt",
  kbd: "texttt",
  sup: "textsuperscript",
  sub: "textsubscript",
  u: "underline",
};
const ALIGNMENTS = { left: "\\raggedright", center: "\\centering", right: "\\raggedleft" };
/** The narrowest likely page. */
const PAGE = { points: 345, characters: 70, tableRows: 30 };
const POINTS_PER_PIXEL = 0.75;
/** LaTeX stops at a fifth list. */
const MAX_DEPTH = 4;

export function texOf(tokens: Token[], place: Place): string {
  return tokens.map((token) => written(token as Node, place)).join("");
}

function written(node: Node, place: Place): string {
  const children = "tokens" in node && node.tokens || [];
  const inner = (change: Partial<Place> = {}): string => texOf(children, { ...place, ...change });
  const { depth = 0 } = place;
  switch (node.type) {
    case "escape":
    case "text": {
      if ("tokens" in node) return inner();
      const escape = place.isCode ? escapeCode : escapeText;
      // Word by word, so that lines can still break.
      if (!place.isStruck) return escape(node.text);
      return node.text.split(/(?<=\s)/).map((word) => struck(escape(word))).join("\\allowbreak{}");
    }
    case "formula": {
      const tex = formulaInTex(node, place.isBoxed ?? false, place.note);
      return place.isStruck ? struck(tex) : tex;
    }
    case "code":
      return listing(node.text);
    case "br":
      // A line must have begun, and the braces keep a following "[" or "*" from being an argument.
      return "\\leavevmode\\\\{}";
    case "hr":
      return "\n\n\\noindent\\hrulefill\n\n";
    case "picture":
      return graphic(node, place);
    case "codespan":
      return `\\texttt{${written({ ...node, type: "text" }, { ...place, isCode: true })}}`;
    case "strong":
    case "em":
    case "del":
    case "styled": {
      const command = COMMANDS[node.type === "styled" ? node.tag : node.type];
      if (!command) return inner({ isStruck: true, isBoxed: true });
      const isCode = place.isCode || command === "texttt";
      return `\\${command}{${inner({ isBoxed: true, isCode })}}`;
    }
    case "link": {
      const isBare = node.href.replace(/^mailto:|^http:\/\/(?=www)/, "") === plainText(children);
      return isBare ? address(plainText(children)) : `${inner()} (${address(node.href)})`;
    }
    case "heading":
      return `\\${node.depth > 2 ? "sub" : ""}section*{${inner({ isBoxed: true })}}\n\n`;
    case "paragraph": {
      const isFigure = contains(children, "picture") && !plainText(children).trim();
      return isFigure ? environment("center", inner()) : `${inner().trim()}\n\n`;
    }
    case "blockquote":
      return depth < MAX_DEPTH ? environment("quote", inner({ depth: depth + 1 })) : inner();
    case "list": {
      const items = node.items.map((item, at) => {
        const label = node.ordered ? `${Number(node.start) + at}.` : "";
        const text = texOf(item.tokens, { ...place, depth: depth + 1 }).trim();
        if (depth >= MAX_DEPTH) return `\n\n${label || "\\textbullet{}"} ${text}\n\n`;
        return `\\item${label ? `[${label}]` : "{}"} ${text}\n`;
      }).join("");
      if (depth >= MAX_DEPTH) return items;
      return environment(node.ordered ? "enumerate" : "itemize", items);
    }
    case "table":
      return table(node, place);
    default:
      throw new Error(`no TeX for a token of type ${node.type}`);
  }
}

function environment(name: string, content: string): string {
  return `\n\\begin{${name}}\n${content.trimEnd()}\n\\end{${name}}\n\n`;
}

function struck(tex: string): string {
  return `\\mbox{\\sbox0{${tex}}\\makebox[0pt][l]{\\rule[0.5ex]{\\wd0}{0.4pt}}\\usebox0}`;
}

function address(text: string): string {
  return `\\texttt{${escapeCode(text).replace(/\/(?!\/)/g, "/\\allowbreak{}")}}`;
}

function listing(text: string): string {
  const lines = text.split("\n").map((line) =>
    line.replace(/([^\t]*)\t/g, (_, before) => before + " ".repeat(4 - before.length % 4))
  );
  // Verbatim curls quotes, knows no symbols, and cannot hold its own end.
  const isPlain = !lines.some((line) => /[^ -~]|['`]|\\end *\{verbatim\}/.test(line));
  if (isPlain) return environment("verbatim", lines.join("\n"));
  const boxes = lines.map((line) => `\\mbox{\\texttt{${escapeCode(line)}}}`);
  return environment("flushleft", boxes.join("\\\\\n"));
}

function graphic({ path, file, alt, width }: Picture, place: Place): string {
  if (!file || !suitsTex(file)) {
    const advice = "so the TeX only names it; make it a PNG or a JPEG.";
    if (file) place.note(`pdflatex cannot include ${quote(path)}, ${advice}`);
    return `[${escapeText(alt || "picture")}: ${address(file?.name ?? path)}]`;
  }
  const room = PAGE.points * (place.share ?? 1);
  const points = POINTS_PER_PIXEL * (Number(width) || pixelsAcross(file) || 400);
  const size = width?.endsWith("%")
    ? `${Math.min(1, parseInt(width) / 100)}\\linewidth`
    : points < 0.9 * room
    ? `${points}pt`
    : "0.9\\linewidth";
  return `\\includegraphics[width=${size},height=0.6\\textheight,keepaspectratio]{${file.name}}`;
}

function table(token: Tokens.Table, place: Place): string {
  const rows = [token.header, ...token.rows].map((row) => row.map(({ tokens }) => tokens));
  const alignments = token.header.map(({ align }) => align!);
  const lengthOf = (cell: Token[]): number =>
    contains(cell, "picture") ? 20 : plainText(cell).replace(/\\[a-z]+/gi, "x").length;
  const lengths = alignments.map((_, at) => 3 + Math.max(...rows.map((row) => lengthOf(row[at]))));
  // A plain column cannot break its lines, and would run off the page.
  const wraps = Math.sumPrecise(lengths) > PAGE.characters ||
    rows.flat().some((cell) => contains(cell, "br") || contains(cell, "picture"));
  const weights = lengths.map((length) => Math.min(length, PAGE.characters / 2));
  const [header, ...body] = rows.map((row) => {
    const cells = row.map((cell, at) => {
      const share = weights[at] / Math.max(Math.sumPrecise(weights), PAGE.characters * 0.8);
      const text = texOf(cell, { ...place, isBoxed: true, share });
      if (!wraps) return text;
      const width = `\\dimexpr${(0.98 * share).toFixed(3)}\\linewidth-2\\tabcolsep\\relax`;
      return `\\parbox[t]{${width}}{${ALIGNMENTS[alignments[at]]}\\strut ${text}\\strut}`;
    });
    return `${cells.join(" & ")} \\\\ \\hline\n`;
  });
  const columns = `|${alignments.map(([letter]) => letter).join("|")}|`;
  // Nor can a table break across pages.
  const parts: string[] = [];
  do {
    const lines = header + body.splice(0, PAGE.tableRows).join("");
    parts.push(`\\begin{tabular}{${columns}}\n\\hline\n${lines}\\end{tabular}`);
  } while (body.length > 0);
  return parts.map((part) => environment("center", part)).join("");
}
