/** Turns a formula that browsers take into one that LaTeX takes. */
import { quote } from "@gridproof/grid-core/internal";
import type { Formula } from "./formulas.ts";
import { escapeCode, escapeMath } from "./tex_characters.ts";
import { KNOWN_COMMANDS, KNOWN_ENVIRONMENTS } from "./tex_known.ts";

/** For the commonest commands of other packages, and of judges' web pages. */
const SUBSTITUTES = new Map(Object.entries({
  lt: "<",
  gt: ">",
  N: "{\\mathbb{N}}",
  Z: "{\\mathbb{Z}}",
  Q: "{\\mathbb{Q}}",
  R: "{\\mathbb{R}}",
  bm: "\\boldsymbol",
  bold: "\\mathbf",
  mathscr: "\\mathcal",
  coloneqq: ":=",
  infin: "\\infty",
  empty: "\\emptyset",
  isin: "\\in",
  larr: "\\leftarrow",
  rarr: "\\rightarrow",
  plusmn: "\\pm",
  argmax: "\\operatorname*{arg\\,max}",
  argmin: "\\operatorname*{arg\\,min}",
}));
const WHOLE_DISPLAY = /^\\begin\{(align|alignat|gather|equation|multline)\*\}.*\\end\{\1\*\}$/;

export function formulaInTex(
  formula: Formula,
  isBoxed: boolean,
  note: (message: string) => void,
): string {
  const uncoloured = formula.text.replace(/\\(text)?color\s*\{[^{}]*\}/g, "");
  if (uncoloured !== formula.text) note("the TeX shows formulas without their colours.");
  const tex = uncoloured.replaceAll("{dcases}", "{cases}")
    // LaTeX would take a row that starts with a bracket for an option.
    .replace(/(\\\\ |\\begin\{(?:aligned|gathered)\} ?)(?=\[(?![tbc]\]))/g, "$1{}")
    .replace(/\\([a-z]+|.)/gi, (command, name) => SUBSTITUTES.get(name) ?? command);
  const isWhole = WHOLE_DISPLAY.test(tex);
  const unknown = isWhole && isBoxed ? "such a display here" : unknownIn(tex);
  if (unknown) {
    note(`LaTeX lacks ${unknown}, so the TeX shows the formula ${quote(formula.text)} as typed.`);
    return `\\texttt{${escapeCode(formula.text)}}`;
  }
  const math = escapeMath(tex);
  if (isWhole) return math;
  if (!formula.isDisplay) return `$${math || "{}"}$`;
  return isBoxed ? `$\\displaystyle ${math}$` : `\\[${math}\\]`;
}

function unknownIn(tex: string): string | undefined {
  const definitions = tex.matchAll(/\\(?:def|(?:re)?newcommand)\{?\\([a-z]+)/gi);
  const defined = Array.from(definitions, ([, name]) => name);
  for (const [command, environment, name] of tex.matchAll(/\\begin\{(.*?)\}|\\([a-z]+)|\\./gi)) {
    if (environment && !KNOWN_ENVIRONMENTS.has(environment)) return command;
    if (name && !KNOWN_COMMANDS.has(name) && !defined.includes(name)) return command;
  }
}
