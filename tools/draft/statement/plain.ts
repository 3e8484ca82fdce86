/** One spelling for formulas, whether they came as TeX or as pasted symbols. */

const SPELLINGS: [RegExp, string][] = [
  [
    /\\(hspace|phantom|color)\{[^{}]*\}|\\(left|right|[bB]igg?[lr]?|displaystyle|rm|q?quad)(?![a-z])/g,
    " ",
  ],
  [/\\(math\w+|text\w*|operatorname) *\{([^{}]*)\}/g, "$2"],
  [/\\(leqslant|leqq?|le)(?![a-z])|<=|[≦⩽]/g, "≤"],
  [/\\(geqslant|geqq?|ge)(?![a-z])|>=|[≧⩾]/g, "≥"],
  [/\\(neq?(?![a-z])|not *=)|!=|[\ue020\u0338]=/g, "≠"],
  [/\\lt(?![a-z])/g, "<"],
  [/\\gt(?![a-z])/g, ">"],
  [/\\[lcv]?dots[bc]?|\.{2,}|[⋯⋮]|(・ *){3}/g, "…"],
  [/\\(times|cdot)|[×·⋅]/g, "*"],
  [/\\([lr]?vert|mid)|∣/g, "|"],
  [/\\(lbrace|\{)/g, "{"],
  [/\\(rbrace|\})/g, "}"],
  [/\\(Rightarrow|implies|rightarrow)|[⟹→]/g, "⇒"],
  [/\\in(?![a-z])/g, "∈"],
  [/\\sum(\\limits)?/g, "∑"],
  [/\\(min|max|%)/g, "$1"],
  [/\\[ ,;:!()]|[~\u2061]/g, " "],
  // A comma between two formulas ends a chain, and does not go on with a list.
  [/(?<=[<≤>≥][^$]*)\$+ *, *(?=\$)/g, ";"],
  [/\$|\*\*/g, ""],
  [/[−–]/g, "-"],
  [/\^\{?(′|\\prime)\}?|′/g, "'"],
  [/(?<=\b\d{1,3})(,| +|\{,\})(?=0\d\d\b|\d{3}\b(?! *[≤<]))/g, ""],
  [/ *\^ *(?:\{ *(-?) *(\d+) *\}|(\d+))/g, "^$1$2$3"],
  [/ *_ *(\w)/g, "_{$1}"],
  // A subscript goes in square brackets, and one within it keeps its underscore.
  [/(?<=_ *\{(?:[^{}]|\{\w+\})*)_\{(\w+)\}/g, "_$1"],
  [/ *_ *\{([^{}]*)\}/g, "[$1]"],
  [/\]\[|,(?=[^[\]]*\])/g, ";"],
  [/ (?=[^[\]]*\])|\u200b/g, ""],
  [/\\[dt]?frac *(\{[^{}]*\}|\w) *(\{[^{}]*\}|\w)/g, "$1/$2"],
];

/** It loses a sentence's full stop. Symbols in code marks or quotes stay as they are. */
export function plainOf(text: string): string {
  return text.replace(/(?<=\S)[.。．]$|(?<=\$) \.$/, "").split(
    /['"“‘]?`([^`]*)`['"”’]?|(?<=\s)['"“‘](\S)['"”’]/,
  )
    .map((piece = "", at) => at % 3 > 0 ? piece && ` ${piece} ` : respelt(piece)).join("").trim();
}

function respelt(text: string): string {
  const raised = text.replace(/[～〜]/g, "から").replace(/[⁻⁰¹²³⁴-⁹]+/g, "^$&").replace(
    /[₀-₉ᵢⱼₙₘ]+/g,
    "_{$&}",
  )
    // These two come from copies that keep a formula on one line.
    .replace(/(?<=(?<![a-z])[a-z])[\w,+−]+(?=\u200b)/gi, "_{$&}")
    .replace(/(?<=[𝐴-𝑧ℎ])(\d+|[𝑖𝑗]|(?<=…,?.)[𝐴-𝑧])/gu, "_{$&}");
  return SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), raised.normalize("NFKC"));
}

export function sentencesOf(lines: string[]): string[] {
  return lines.flatMap((line) => line.split(/(?<=[^\s.]\.) +(?=[A-Z])|(?<=[。．])(?![)）]) */));
}
