/** A statement in Markdown, TeX and HTML. Its account of the input is made from the format. */
import { Marked, type Token, type Tokens } from "marked";
import { decode, escape, isRepeat } from "@gridproof/grid-core/internal";
import type { Line, Value } from "@gridproof/grid-core/kit";
import { read } from "../../files.ts";
import type { Answered } from "../../judge/suite.ts";
import type { AnyProblem } from "../../input.ts";
import type { Material } from "../package.ts";

/** Where a statement wants that account. */
const INPUT_MARK = "<!-- input -->";
const MAX_SAMPLE_BYTES = 2000;
const MATH = /^\$\$[^]+?\$\$|^\$[^\s$][^$\n]*\$(?!\d)/;

const marked = new Marked({
  renderer: { html: ({ text }) => escape(text) },
  extensions: [{
    name: "math",
    level: "inline",
    start: (text) => text.indexOf("$"),
    tokenizer: (text) => MATH.test(text) ? { type: "math", raw: MATH.exec(text)![0] } : undefined,
    renderer: ({ raw }) => escape(raw),
  }],
});

/** The statement's own samples, or else a few small cases with different answers. */
export function samplesOf(suite: Answered[]): Answered[] {
  const given = suite.filter(({ group }) => group === "samples");
  if (given.length > 0) return given;
  const small = suite.filter(({ input }) => input.length <= MAX_SAMPLE_BYTES);
  return small.filter((one) => small.find(({ expected }) => expected === one.expected) === one)
    .slice(0, Math.min(2, suite.length >> 2));
}

export function statementOf(
  { setting: { problem, statement }, note }: Material,
  hasSubtasks: boolean,
): Record<"markdown" | "tex" | "html", string> & { pictures: Record<string, Uint8Array> } {
  if (!statement) {
    note("the problem file names no statement, so the package's describes only the input.");
  }
  const text = statement
    ? `${decode(read(statement)).replace(/\r\n?/g, "\n").trimEnd()}\n`
    : `${INPUT_MARK}\n`;
  const isTex = /\.tex$/i.test(statement ?? "");
  if (isTex) {
    note("the statement is TeX; where a judge wants another form, it is shown as it is written.");
  }
  const markdown = isTex
    ? `~~~~tex\n${text}~~~~\n`
    : text.replace(/^# .*\n+/, "").replace(INPUT_MARK, () => inputSection(problem)) +
      (hasSubtasks ? subtaskSection(problem) : "");
  const body = isTex
    ? text
    : toTex(marked.lexer(markdown)).replace(/\n{3,}/g, "\n\n").trim() + "\n";
  // TeX stops at a script that the judge's fonts lack.
  const title = escapeTex(problem.name.replace(/[^ -~À-ÖØ-öø-ÿ]+/g, "?"));
  if (/[^\0-ÿ‘’“”–—…]/.test(body)) {
    note("the statement has characters that the judge's TeX may lack.");
  }
  return {
    markdown,
    pictures: {},
    tex: body.includes("\\problemname") ? body : `\\problemname{${title}}\n\n${body}`,
    html: `<!doctype html>\n<meta charset="utf-8">\n<title>${escape(problem.name)}</title>\n<h1>${
      escape(problem.name)
    }</h1>\n${marked.parse(markdown)}`,
  };
}

function inputSection({ format: { lines, values } }: AnyProblem): string {
  const layout = (lines: readonly Line[], indent: string): string[] =>
    lines.flatMap((line) =>
      isRepeat(line)
        ? [`${indent}${line.repeat} times:`, ...layout(line.lines, `${indent}  `)]
        : [indent + line.join(" ")]
    );
  const items = Object.entries(values).map(([name, value]) => `- ${describe(name, value)}.\n`);
  return `## Input\n\n\`\`\`\n${layout(lines, "").join("\n")}\n\`\`\`\n\n${items.join("")}`;
}

function subtaskSection({ subtasks = [] }: AnyProblem): string {
  const items = subtasks.map(({ points, values }, at) =>
    `${at + 1}. ${points} points: ${
      Object.entries(values).map(([name, value]) => describe(name, value)).join("; ") ||
      "no further limits"
    }.\n`
  );
  return items.length > 1 ? `\n## Subtasks\n\n${items.join("")}` : "";
}

function describe(name: string, value: Value): string {
  const code = (text: string | number): string =>
    `${text}`.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``;
  const either = (symbols: string): string => [...symbols].map(code).join(" or ");
  const range = "min" in value &&
    (value.min === value.max ? code(value.min) : `from ${code(value.min)} to ${code(value.max)}`);
  if (value.kind === "integer") return `${code(name)} is ${range}`;
  if (value.kind === "cell") {
    return [
      `${code(name)} is a ${value.columnFirst ? "column and a row" : "row and a column"} of ${
        code(value.grid)
      }, counted from ${value.from ?? 1} at the top left`,
      value.on && `it holds ${either(value.on)}`,
      value.not?.length && `it differs from ${value.not.map(code).join(" and ")}`,
    ].filter(Boolean).join("; ");
  }
  const lines = `${code(name)} is ${code(value.rows)} lines of ${code(value.columns)}`;
  if (value.kind === "numbers") return `${lines} numbers, each ${range}`;
  return [
    `${lines} symbols${value.spaced ? " with spaces between them" : ""}, each ${
      either(value.cells)
    }`,
    ...[...value.once ?? ""].map((symbol) => `one cell holds ${code(symbol)} instead`),
    value.border && `its outer ring holds ${code(value.border)}`,
    ...value.fixed?.map(({ row, column, symbol }) =>
      `row ${code(row)}, column ${code(column)} holds ${code(symbol)}`
    ) ?? [],
  ].filter(Boolean).join("; ");
}

function escapeTex(text: string): string {
  const named: Record<string, string> = {
    "\\": "textbackslash",
    "^": "textasciicircum",
    "~": "textasciitilde",
    "<": "textless",
    ">": "textgreater",
    "|": "textbar",
  };
  const math: Record<string, string> = { "≤": "le", "≥": "ge", "≠": "ne", "×": "times" };
  return text.replace(
    /[\\^~<>|#$%&_{}≤≥≠×]/g,
    (symbol) =>
      named[symbol] ? `\\${named[symbol]}{}` : math[symbol] ? `$\\${math[symbol]}$` : `\\${symbol}`,
  );
}

function toTex(tokens: Token[] = []): string {
  return tokens.map((token): string => {
    const inner = (): string =>
      "tokens" in token && token.tokens
        ? toTex(token.tokens)
        : escapeTex("text" in token ? token.text : "");
    switch (token.type) {
      case "heading":
        return `\\${token.depth > 2 ? "sub" : ""}section*{${inner()}}\n\n`;
      case "paragraph":
      case "blockquote":
        return `${inner()}\n\n`;
      case "code":
      case "table":
        return `\\begin{verbatim}\n${
          (token.type === "code" ? token.text : token.raw).trimEnd()
        }\n\\end{verbatim}\n\n`;
      case "list": {
        const kind = token.ordered ? "enumerate" : "itemize";
        const items = (token as Tokens.List).items.map((item) =>
          `\\item{} ${toTex(item.tokens).trim()}\n`
        );
        return `\n\\begin{${kind}}\n${items.join("")}\\end{${kind}}\n\n`;
      }
      case "strong":
      case "em":
      case "codespan":
        return `\\${
          { strong: "textbf", em: "emph", codespan: "texttt" }[token.type as "em"]
        }{${inner()}}`;
      case "math":
        return token.raw;
      case "br":
        return "\n";
      default:
        return inner();
    }
  }).join("");
}
