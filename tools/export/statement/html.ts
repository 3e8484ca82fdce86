/** One page that needs no other file, since DOMjudge imports it alone. */
import { Marked, type Token } from "marked";
import { escape } from "@gridproof/grid-core/internal";
import { type Picture, suitsBrowsers } from "./pictures.ts";
import { plainText } from "./tree.ts";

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

/** Entities are decoded by now, so our rules escape every ampersand, which marked's do not. */
const marked = new Marked({
  renderer: {
    text: (token) => "tokens" in token ? false : escape(token.text),
    code: ({ text }) => `<pre><code>${escape(text)}\n</code></pre>\n`,
    codespan: ({ text }) => `<code>${escape(text)}</code>`,
    link: ({ href, tokens }) => `<a href="${escape(href)}">${inline(tokens)}</a>`,
    // Only the title has the first level.
    heading: ({ depth, tokens }) => depth === 1 && `<h2>${inline(tokens)}</h2>\n`,
  },
  extensions: [
    { name: "formula", renderer: ({ mathml }) => mathml },
    { name: "picture", renderer: (token) => image(token as Picture) },
    { name: "styled", renderer: ({ tag, tokens }) => `<${tag}>${inline(tokens!)}</${tag}>` },
  ],
});

export function htmlPage(title: Token[], body: Token[]): string {
  return `<!doctype html>
<meta charset="utf-8">
<title>${escape(plainText(title))}</title>
<style>
${STYLE}
</style>
<h1>${inline(title)}</h1>
${marked.parser(body)}`;
}

function inline(tokens: Token[]): string {
  return marked.Parser.parseInline(tokens, marked.defaults);
}

function image({ path, file, alt, width }: Picture): string {
  if (file && !suitsBrowsers(file)) return escape(`[${alt || "picture"}: ${file.name}]`);
  const type = file?.kind.replace("jpg", "jpeg").replace("svg", "svg+xml");
  const source = file ? `data:image/${type};base64,${file.bytes.toString("base64")}` : escape(path);
  return `<img src="${source}" alt="${escape(alt)}"${width ? ` width="${width}"` : ""}>`;
}
