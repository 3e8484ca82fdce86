/** One page that needs no other file, since DOMjudge imports it alone. */
import { escape } from "@gridproof/grid-core/internal";
import { suitsBrowsers } from "./pictures.ts";
import { type Node, type Of, plainText } from "./tree.ts";

/** The classes are Temml's, for what Chromium's MathML does not draw by itself. */
const STYLE = `img { max-width: 100% }
table { border-collapse: collapse; margin: 1em 0 }
th, td { border: 1px solid #888; padding: 0.2em 0.6em }
code { white-space: pre-wrap }
li > p { margin: 0.4em 0 }
math.tml-display { margin: 0.6em 0 }
.tml-overline { border-top: 0.065em solid; padding-top: 0.1em }
.tml-underline { border-bottom: 0.065em solid; padding-bottom: 0.1em }
menclose[notation*=strike] { background: linear-gradient(to top left, #0000 46%, #000, #0000 54%) }
.tml-left { text-align: left; text-align: -webkit-left }
.tml-right { text-align: right; text-align: -webkit-right }`;

export function htmlPage(title: Node[], body: Node[]): string {
  return `<!doctype html>
<meta charset="utf-8">
<title>${escape(plainText(title))}</title>
<style>
${STYLE}
</style>
<h1>${htmlOf(title)}</h1>
${htmlOf(body)}`;
}

function htmlOf(nodes: Node[]): string {
  return nodes.map((node): string => {
    const inner = "children" in node ? htmlOf(node.children) : "";
    switch (node.kind) {
      case "text":
        return escape(node.text);
      case "listing":
        return `<pre><code>${escape(node.text)}\n</code></pre>\n`;
      case "break":
        return "<br>";
      case "rule":
        return "<hr>\n";
      case "formula":
        return node.formula.mathml;
      case "picture":
        return image(node);
      case "styled":
        return `<${node.tag}>${inner}</${node.tag}>`;
      case "link":
        return `<a href="${escape(node.address)}">${inner}</a>`;
      case "heading": {
        const tag = `h${Math.max(2, node.depth)}`;
        return `<${tag}>${inner}</${tag}>\n`;
      }
      case "paragraph":
        return `<p>${inner}</p>\n`;
      case "quote":
        return `<blockquote>\n${inner}</blockquote>\n`;
      case "list": {
        const items = node.items.map((item) => `<li>${htmlOf(item)}</li>\n`).join("");
        if (node.start === undefined) return `<ul>\n${items}</ul>\n`;
        return `<ol${node.start === 1 ? "" : ` start="${node.start}"`}>\n${items}</ol>\n`;
      }
      case "table": {
        const rows = node.rows.map((cells, row) => {
          const tag = row === 0 ? "th" : "td";
          const written = cells.map((cell, column) =>
            `<${tag} align="${node.alignments[column]}">${htmlOf(cell)}</${tag}>`
          );
          return `<tr>${written.join("")}</tr>\n`;
        });
        return `<table>\n${rows.join("")}</table>\n`;
      }
    }
  }).join("");
}

function image({ picture: { path, file }, alt, width }: Of<"picture">): string {
  if (file && !suitsBrowsers(file)) return escape(`[${alt || "picture"}: ${file.name}]`);
  const type = file?.kind.replace("jpg", "jpeg").replace("svg", "svg+xml");
  const source = file ? `data:image/${type};base64,${file.bytes.toString("base64")}` : escape(path);
  return `<img src="${source}" alt="${escape(alt)}"${width ? ` width="${width}"` : ""}>`;
}
