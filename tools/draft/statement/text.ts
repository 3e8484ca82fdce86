/** Brings a saved page and pasted text into the form of Markdown with TeX. */
import { DomUtils, parseDocument } from "htmlparser2";

type Node = ReturnType<typeof parseDocument>["children"][number];

const HIDDEN_TAGS = /^(head|script|style|nav|footer|button|select|textarea)$/;
/** Buttons, and formulas as they are drawn. Their TeX stands beside them. */
const HIDDEN_CLASSES = /\b(btn-copy|input-output-copier|katex-html|MathJax(_\w+)?)\b/;
const BLOCKS = /^(p|div|li|ul|ol|section|tr|td|th|blockquote|center|br|hr)$/;
const AROUND: Record<string, string[]> = {
  var: ["$", "$"],
  code: ["`", "`"],
  sub: ["_{", "}"],
  sup: ["^{", "}"],
};
/** No formula has more symbols than this. */
const MAX_TWIN = 100;

export function fromPage(html: string): string {
  const { children } = parseDocument(html);
  // AtCoder's pages have both languages.
  const isEnglish = /class="lang-en"/.test(html);
  const textOf = (node: Node, isPre: boolean): string => {
    if (node.type === "text") return isPre ? node.data : node.data.replace(/\s+/g, " ");
    if (!("attribs" in node)) return "";
    const { name, attribs: { type = "", class: classes = "" } } = node;
    const tex = type.startsWith("math/tex")
      ? node
      : classes === "katex" && DomUtils.getElementsByTagName("annotation", node)[0];
    if (tex) return `$${DomUtils.textContent(tex).replace(/\s+/g, " ")}$`;
    if (HIDDEN_TAGS.test(name) || HIDDEN_CLASSES.test(classes)) return "";
    if (isEnglish && classes === "lang-ja") return "";
    const inner = node.children.map((child) => textOf(child, isPre || name === "pre")).join("");
    if (name === "pre") return `\n\`\`\`\n${inner.replace(/^\n|\n$/g, "")}\n\`\`\`\n`;
    if (/^h\d$/.test(name)) return `\n## ${inner.replaceAll("\n", " ").trim()}\n`;
    if (BLOCKS.test(name)) return isPre ? `${inner.replace(/\n$/, "")}\n` : `\n${inner}\n`;
    const [before = "", after = ""] = isPre && name === "code" ? [] : AROUND[name] ?? [];
    return inner.startsWith("$") && name === "var" ? inner : before + inner + after;
  };
  return children.map((node) => textOf(node, false)).join("");
}

/**
 * A browser copies each raised or lowered part of a formula to a line of its own. A zero-width space
 * follows those that are lowered. Before the formula may come its hidden twin, a symbol to a line.
 */
export function fromPaste(pasted: string): string {
  let text = pasted.replace(/\n[\ue020\u0338]\n=/g, "≠");
  for (let before = ""; before !== text;) {
    before = text;
    text = text.replace(/(?<=\S) \n(.*\S)\n\u200b\n /g, "_{$1}")
      .replace(/(?<=\S) \n(\S+)\n /g, "^{$1}")
      .replace(/(?<=∑) \n(.*\S)\n(.*\S)\n\u200b\n /g, "_{$1}^{$2}")
      .replace(/ \n(.*\S)\n(.*\S)\n\u200b\n /g, "\\frac{$2}{$1}");
  }
  const lines = text.split("\n"), kept: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    at += twinIn(lines.slice(at, at + MAX_TWIN));
    kept.push(lines[at]);
  }
  return kept.join("\n").replace(/(?<=[ 、（({はがとをの])\n(?=.)/g, "");
}

/** How many of the first lines are symbols with which the next line begins, in some order. */
function twinIn(lines: string[]): number {
  const symbolsOf = (text: string): string[] =>
    text.slice(0, 1000).normalize("NFKC").match(/(?!\\frac)(?<!\\\w*)[^\s_^{}\p{Cf}]/gu) ?? [];
  const end = lines.findIndex((line) => !/^(\d+|[a-z]+|.)$/iu.test(line));
  // A formula of one symbol looks like its twin.
  for (const count of [end, 1].filter((count) => count > 0 && count < lines.length && end !== 0)) {
    const twin = symbolsOf(lines.slice(0, count).join("")).sort();
    if (`${twin}` === `${symbolsOf(lines[count]).slice(0, twin.length).sort()}`) return count;
  }
  return 0;
}
