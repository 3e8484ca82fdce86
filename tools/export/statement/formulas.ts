/** Tells formulas from prices, and checks them. */
import { decodeHTMLStrict } from "entities/decode";
import temml from "temml";
import { InputError } from "@gridproof/grid-core";
import { printable, quote } from "@gridproof/grid-core/internal";

export interface Formula {
  type: "formula";
  raw: string;
  /** Its TeX on one line, without the delimiters. */
  text: string;
  isDisplay: boolean;
  mathml: string;
}

const TEX_SIGN = /\\[a-z{]|[\^_{=≤≥]/i;
const PROSE = /[a-z]{2}[,.]?\s+[a-z]{2}|\b(and|or|to|for|is)\b|\p{sc=Han}|^[\s|,]*$/u;

export function isProse(text: string): boolean {
  return !TEX_SIGN.test(text) && PROSE.test(text);
}

/** Whether two dollar signs enclose a formula, given the characters on either side of them. */
export function isFormula(before: string, inner: string, after: string): boolean {
  if (/\n[ \t>]*\n/.test(inner)) return false;
  const isPadded = /^\s|\s$/.test(inner);
  // "$5 and $6"
  if (/\d/.test(after) && (isPadded || /^\d/.test(inner))) return /^\s*\\[a-z]/i.test(inner);
  // The sign itself is quoted, as a cell of a grid may be.
  if (["''", '""', "()", "“”", "‘’"].includes(before + inner[0]) && inner.length > 1) return false;
  // "# or $. Each $ is a coin", and "$ for gold, ^ for a trap, and each $"
  if (/^[.,;:]\s|^\s[^\\]*\b[a-z]{2,},? [a-z]+,? [a-z]{2,}\b[^\\]*$/i.test(inner)) return false;
  if (TEX_SIGN.test(inner)) return true;
  // "5$, 6$"
  if (/\d/.test(before) && /^[\s,.;/)-]/.test(inner)) return false;
  // "$5, $x$", where the second sign opens a formula.
  if (/^\S.*[\s(]$|^ \|/s.test(inner) && /[a-z\\$]/i.test(after)) return false;
  if (/\n\s*([-*+] |\d+[.)] |\|)/.test(inner)) return false;
  return !(isProse(inner) && (isPadded || /^[\d)'",.;:]/.test(inner)));
}

export function formulaOf(written: string, isDisplay: boolean): Formula {
  const line = decodeHTMLStrict(written)
    // Only on several lines can "%" be meant as a comment; in "a % b" it is an operator.
    .replace(/(?<=\s)%.*\n/g, "\n")
    .replace(/\\[^]|%|#(?!\d|[\da-f]{3,6}\})/gi, (sign) => sign.length > 1 ? sign : `\\${sign}`)
    // Nothing can refer to an equation's number.
    .replace(/(\\(?:begin|end)\{(?:align|alignat|gather|equation|multline))\}/g, "$1*}")
    .replace(/\s+/g, " ").trim().replace(/(?<!\\)((?:\\\\)*)\\$/, "$1");
  // Lines break only in an environment.
  const outside = line.replace(/\\begin\{([\w*]+)\}.*\\end\{\1\}|\\substack.*/g, "");
  const tex = outside.includes("\\\\") ? `\\begin{gathered}${line}\\end{gathered}` : line;
  try {
    const mathml = temml.renderToString(tex, { displayMode: isDisplay, throwOnError: true });
    return { type: "formula", raw: written, text: tex, isDisplay, mathml };
  } catch (error) {
    const [reason] = (error as Error).message.trim().split(/ at (?:position|end of input)|\n/);
    throw new InputError(
      `the statement's formula ${quote(line)} does not parse: ${printable(reason)}; ` +
        "if a dollar sign is meant, write \\$",
    );
  }
}
