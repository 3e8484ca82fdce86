/** Writes TeX that needs only LaTeX's core, amsmath, amssymb and graphicx. */
import { quote } from "@gridproof/grid-core/internal";
import { pixelsAcross, suitsTex } from "./pictures.ts";
import { escapeCode, escapeText } from "./tex_characters.ts";
import { formulaInTex } from "./tex_formulas.ts";
import { contains, type Node, type Of, plainText } from "./tree.ts";

export interface Place {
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

export function texOf(nodes: Node[], place: Place): string {
  return nodes.map((node) => written(node, place)).join("");
}

function written(node: Node, place: Place): string {
  const inner = (change: Partial<Place> = {}): string =>
    texOf("children" in node ? node.children : [], { ...place, ...change });
  const { depth = 0 } = place;
  switch (node.kind) {
    case "text": {
      const escape = place.isCode ? escapeCode : escapeText;
      // Word by word, so that lines can still break.
      if (!place.isStruck) return escape(node.text);
      return node.text.split(/(?<=\s)/).map((word) => struck(escape(word))).join("\\allowbreak{}");
    }
    case "formula": {
      const tex = formulaInTex(node.formula, place.isBoxed ?? false, place.note);
      return place.isStruck ? struck(tex) : tex;
    }
    case "listing":
      return listing(node.text);
    case "break":
      // A line must have begun, and the braces keep a following "[" or "*" from being an argument.
      return "\\leavevmode\\\\{}";
    case "rule":
      return "\n\n\\noindent\\hrulefill\n\n";
    case "picture":
      return graphic(node, place);
    case "styled": {
      const command = COMMANDS[node.tag];
      if (!command) return inner({ isStruck: true, isBoxed: true });
      return `\\${command}{${
        inner({ isBoxed: true, isCode: place.isCode || command === "texttt" })
      }}`;
    }
    case "link": {
      const isBare = node.address.replace(/^mailto:|^http:\/\/(?=www)/, "") ===
        plainText(node.children);
      return isBare ? address(plainText(node.children)) : `${inner()} (${address(node.address)})`;
    }
    case "heading":
      return `\\${node.depth > 2 ? "sub" : ""}section*{${inner({ isBoxed: true })}}\n\n`;
    case "paragraph": {
      const isFigure = contains(node.children, "picture") && !plainText(node.children).trim();
      return isFigure ? environment("center", inner()) : `${inner().trim()}\n\n`;
    }
    case "quote":
      return depth < MAX_DEPTH ? environment("quote", inner({ depth: depth + 1 })) : inner();
    case "list": {
      const { start } = node;
      const items = node.items.map((item, at) => {
        const label = start === undefined ? "" : `${start + at}.`;
        const text = texOf(item, { ...place, depth: depth + 1 }).trim();
        if (depth >= MAX_DEPTH) return `\n\n${label || "\\textbullet{}"} ${text}\n\n`;
        return `\\item${label ? `[${label}]` : "{}"} ${text}\n`;
      }).join("");
      if (depth >= MAX_DEPTH) return items;
      return environment(start === undefined ? "itemize" : "enumerate", items);
    }
    case "table":
      return table(node, place);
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

function graphic({ picture: { path, file }, alt, width }: Of<"picture">, place: Place): string {
  if (!file || !suitsTex(file)) {
    if (file) place.note(unsuitedToTex(path));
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

export function unsuitedToTex(path: string): string {
  return `pdflatex cannot include ${
    quote(path)
  }, so the TeX only names it; make it a PNG or a JPEG.`;
}

function table({ alignments, rows }: Of<"table">, place: Place): string {
  const lengthOf = (cell: Node[]): number =>
    contains(cell, "picture") ? 20 : plainText(cell).replace(/\\[a-z]+/gi, "x").length;
  const lengths = alignments.map((_, at) => 3 + Math.max(...rows.map((row) => lengthOf(row[at]))));
  // A plain column cannot break its lines, and would run off the page.
  const wraps = sum(lengths) > PAGE.characters ||
    rows.flat().some((cell) => contains(cell, "break") || contains(cell, "picture"));
  const weights = lengths.map((length) => Math.min(length, PAGE.characters / 2));
  const [header, ...body] = rows.map((row) => {
    const cells = row.map((cell, at) => {
      const share = weights[at] / Math.max(sum(weights), PAGE.characters * 0.8);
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

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
