/** Finds a Markdown statement's title, and fits the generated sections among its own. */
import type { Token, Tokens } from "marked";
import { inputAccount } from "../../format/mod.ts";
import { subtaskAccount } from "../../problem/account.ts";
import type { Problem } from "../../problem/problem.ts";
import { parse } from "./markdown.ts";
import type { PictureSet } from "./pictures.ts";
import { INPUT_MARK, type Piece, takePieces } from "./pieces.ts";
import { contains, plainText } from "./tree.ts";

export interface Reading {
  /** Absent where the statement has none of its own. */
  title?: Token[];
  body: Token[];
  markdown: string;
  /** Present where it is written in TeX. */
  tex?: string;
}

const INPUT =
  /^((the|standard) )?(input( (format|data|specification|description|file))?|(输入|輸入)(格式|描述)?|入力|входные данные|vstup)$/;
const OUTPUT = /^(output|输出|輸出|出力|выходные данные|výstup)/;
const OTHER_SECTION =
  /^((problem|task) ?)?(statement|description|background|legend|story|constraints|limits|notes?|(题目|問題)(描述|背景|文)|描述|制約|условие)?$/;

export function readMarkdown(
  source: string,
  problem: Problem,
  hasSubtasks: boolean,
  pictureSet: PictureSet,
): Reading {
  const pieces: Piece[] = [];
  let text = takePieces(source, pieces, pictureSet.note);
  const { blocks } = parse(text, pieces, pictureSet);
  const headings = blocks.filter((block): block is Tokens.Heading => block.type === "heading");
  const [first, ...others] = headings;
  const isTitle = first && !contains(first.tokens, "picture") && (
    wordsOf(first) === simplified(problem.name) ||
    first === blocks[0] && !isSection(first) &&
      (first.depth === 1 || others.every(({ depth }) => depth > first.depth))
  );
  if (isTitle) text = text.replace(first.raw, "");
  const sections = isTitle ? others : headings;

  const above = blocks[blocks.findIndex(({ raw }) => raw.includes(INPUT_MARK)) - 1];
  // A heading right above the mark may be "Input" in any language, and a bold line may be a heading.
  const hasInputHeading = sections.some((heading) => heading === above && !isSection(heading)) ||
    [...sections, ...blocks.filter(({ type }) => type === "paragraph")]
      .some((block) => INPUT.test(wordsOf(block)));
  const level = "#".repeat(sections.find((heading) => OUTPUT.test(wordsOf(heading)))?.depth ?? 2);
  const input = `${hasInputHeading ? "" : `${level} Input\n\n`}${inputAccount(problem)}`;
  const subtasks = hasSubtasks ? subtaskAccount(problem) : "";

  const [opening, ...rest] = text.split(INPUT_MARK);
  const parts = [
    opening,
    rest.length > 0 ? takePieces(input, pieces, pictureSet.note) : "",
    ...rest,
    subtasks && takePieces(`${level} Subtasks\n\n${subtasks}`, pieces, pictureSet.note),
  ];
  text = parts.map((part) => part.replace(/^\s*\n/, "").trimEnd()).filter(Boolean).join("\n\n");
  const { blocks: body, markdown } = parse(text, pieces, pictureSet);
  return { title: isTitle ? first.tokens : undefined, body, markdown: `${markdown.trimEnd()}\n` };
}

function isSection(heading: Token): boolean {
  return [INPUT, OUTPUT, OTHER_SECTION].some((names) => names.test(wordsOf(heading)));
}

function wordsOf(block: Token): string {
  return simplified(plainText([block]));
}

/** Without case, punctuation, or a section's number. */
function simplified(heading: string): string {
  return heading.toLowerCase().replace(/^\d+\. /, "").replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}
