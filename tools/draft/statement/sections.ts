/** Cuts a statement into its sections and its samples. */
import { decodeHTML } from "entities";
import { InputError } from "@gridproof/grid-core";
import { fromPage, fromPaste } from "./text.ts";

type Prose = "story" | "constraints" | "input" | "output" | "notes";
type Role = Prose | "examples" | "sample" | "answer";

interface Section {
  role: Role;
  text: string;
  /** How many # its heading has. */
  depth: number;
  /** A sample or its answer, if that is fenced. */
  block?: string;
}

/** The lines of each section. What is in no other is in `notes`. */
export interface Statement extends Record<Prose, string[]> {
  /** A sample has no answer if the text does not show where that ends. */
  samples: { input: string; answer?: string }[];
}

const HEADINGS: [Role, RegExp][] = [
  [
    "sample",
    /^(sample input|example input|入力例|样例输入|输入样例|输入(?= ?#)|input(?=\d))[ #\d]*$/i,
  ],
  [
    "answer",
    /^(sample output|example output|出力例|样例输出|输出样例|输出(?= ?#)|output(?=\d))[ #\d]*$/i,
  ],
  ["examples", /^(examples?|samples?|(输入输出)?样例)[ #\d]*$/i],
  ["constraints", /^((\w+ )?constraints?|limits|制約|数据(范围|规模)(与约定)?)$/i],
  ["input", /^(inputs?( format| and output)?|入力|入出力|输入(格式)?)$/i],
  ["output", /^(outputs?( format)?|出力|输出(格式)?)$/i],
  ["story", /^(problem statement|問題文|题目描述)$/i],
  ["notes", /^(notes?|partial scores?|部分点|注記|注意|说明\/提示|提示|interaction)$/i],
];
/** Past these the patterns would take more than a moment. */
const MAX = { line: 5000, lines: 500 };
const COPY = /(Copy|复制)\s*$/;
const BULLET = /^\s*(([-*>] |>$|\d+[.)] |[•・])\s*)*/;
const BLOCK_TAG = /<\/?(br|p|div|ul|ol|li|center)( [^<>]*)?\/?>/g;
const INLINE_TAG = /<\/?(span|font|b|i|strong|em|var|img)( [^<>]*)?\/?>/g;

export function statementOf(source: string): Statement {
  const isPage = /^\s*</.test(source) && (/<\/html>/i.test(source) || !/^```/m.test(source));
  const text = source.replace(/\r\n?/g, "\n");
  const sections = sectionsOf(isPage ? fromPage(text) : text);
  const isMarkdown = /[$`]/.test(source);
  const tidied = (text: string): string => {
    if (isPage) return text;
    return isMarkdown
      ? decodeHTML(text.replace(BLOCK_TAG, "\n").replace(INLINE_TAG, ""))
      : fromPaste(text);
  };
  const linesOf = (...roles: Role[]): string[] =>
    sections.filter(({ role }) => roles.includes(role))
      .flatMap(({ text }) => tidied(text).split("\n"))
      .map((line) => line.replace(/\s+/g, " ").replace(BULLET, "").trim()).filter(Boolean);
  const output = linesOf("output");
  const samples = sections.flatMap(({ role, text, block }, at) => {
    const input = block ?? `${text.replace(/^\n+/, "").trimEnd()}\n`, next = sections[at + 1];
    if (role !== "sample" || !input.trim()) return [];
    if (next?.role !== "answer") return [{ input }];
    return [{ input, answer: next.block ?? answerIn(next.text, input + output.join("\n")) }];
  });
  const [story, constraints, input] = [linesOf("story"), linesOf("constraints"), linesOf("input")];
  const longest = [...story, ...constraints, ...input, ...output].find(({ length }) =>
    length > MAX.line
  );
  if (longest || constraints.length + input.length > MAX.lines) {
    throw new InputError(
      `a statement has at most ${MAX.line} characters in a line, and ${MAX.lines} lines on its input`,
    );
  }
  return {
    story,
    constraints,
    input,
    output,
    notes: linesOf("notes", "examples", "answer"),
    samples,
  };
}

function sectionsOf(markdown: string): Section[] {
  const sections: Section[] = [{ role: "story", text: "", depth: 0 }];
  // Kattis has two headings side by side, and then their two blocks.
  const waiting: Section[] = [];
  let hasExamples = false;
  const begins = (title: string, depth = 0): boolean => {
    const last = sections.at(-1)!;
    // A heading that we do not know goes on with the constraints or the input, if it is under them.
    const isUnder = depth > last.depth && last.depth > 0 && /constraints|input/.test(last.role);
    const otherwise = isUnder ? last.role : depth > 0 ? "notes" : undefined;
    let role = HEADINGS.find(([, pattern]) => pattern.test(title))?.[0] ?? otherwise;
    hasExamples ||= role === "examples";
    if (hasExamples) role = role === "input" ? "sample" : role === "output" ? "answer" : role;
    if (role) {
      sections.push({ role, text: "", depth: isUnder && role === last.role ? last.depth : depth });
    }
    if (role === "sample" || role === "answer") waiting.push(sections.at(-1)!);
    return !!role;
  };
  const pieces = markdown.split(/^ *```+(.*)\n([^]*?)^ *```+ *$/m);
  for (let at = 0; at < pieces.length; at += 3) {
    const [text, language = "", block = ""] = pieces.slice(at, at + 3);
    for (const line of text.split("\n").filter((line) => line.replace(COPY, "") || !line)) {
      const title = line.slice(0, 200).replace(COPY, "").replace(/^ *#+ |[*【】:：]/g, "").trim();
      const isHeading = begins(title, /^#+(?= .*\p{L}{2})/u.exec(line)?.[0].length);
      if (!isHeading) sections.at(-1)!.text += `${line}\n`;
    }
    if (waiting.length === 0) begins(language.trim().split("|")[0]);
    if (waiting.length > 0 && at + 1 < pieces.length) waiting.shift()!.block = block;
    else sections.at(-1)!.text += block;
  }
  return sections;
}

/** In pasted text an answer runs into its explanation, so it ends at a word that is not `known`. */
function answerIn(text: string, known: string): string | undefined {
  const lines = text.replace(/^\n+/, "").replaceAll("\xa0", " ").split("\n");
  const isProse = (line: string, at: number): boolean =>
    /\p{L}[,.:]$|^[(,=]$/u.test(line) ||
    at > 0 && !!line.match(/\p{L}{2,}/gu)?.some((word) => !known.includes(word));
  const end = lines.findIndex((line, at) => !/^[ -~]*[!-~]$/.test(line) || isProse(line, at));
  // An explanation that begins with a formula may have passed for more of the answer.
  const isClear = /^$|^[A-Z][a-z]*,? [a-z]*( |$)|^\p{Lo}/u.test(lines[end]);
  return end > 0 && isClear ? `${lines.slice(0, end).join("\n")}\n` : undefined;
}
