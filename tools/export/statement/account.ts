/** The account of the input and of the subtasks, in Markdown, made from the format. */
import {
  code,
  countedBy,
  isChoice,
  isRepeat,
  kindOf,
  mentioned,
} from "@gridproof/grid-core/internal";
import type { Format, Line, Repeat, Value } from "@gridproof/grid-core/kit";
import type { Problem } from "../../problem/problem.ts";

export function inputAccount(
  { format: { lines, values, rules = [] } }: Pick<Problem, "format">,
): string {
  const layout = (lines: readonly Line[], indent: string): string[] =>
    lines.flatMap((line) => {
      if (isChoice(line)) {
        return [`${indent}one of these lines:`, ...layout(line.oneOf, `${indent}  `)];
      }
      if (isRepeat(line)) {
        return [`${indent}${timesOf(line)}:`, ...layout(line.lines, `${indent}  `)];
      }
      if (values[line[0]].kind === "board") {
        return [];
      }
      return [indent + (line[0] === '""' ? "(a blank line)" : line.join(" "))];
    });
  const all = Object.values(values);
  const counted = new Set(
    all.flatMap((value) => kindOf(value).bounds(value)).flatMap(mentioned).filter(countedBy),
  );
  const sentences = [
    ...all.some((value) => value.kind === "literal" && value.text)
      ? ["A word in quotes stands as it is, without the quotes"]
      : [],
    ...limitsOf(values, rules),
    ...Array.from(
      counted,
      (name) => `${code(name)} is the number of ${code(countedBy(name)!)} lines so far`,
    ),
    ...all.flatMap((value) => kindOf(value).bounds(value)).concat(rules).some((bound) =>
        `${bound}`.includes("/")
      )
      ? ["Division rounds down"]
      : [],
  ];
  return `\`\`\`\n${layout(lines, "").join("\n")}\n\`\`\`\n\n${
    sentences.map((sentence) => `- ${sentence}.\n`).join("")
  }`;
}

export function subtaskAccount(
  { format: whole, subtasks }: Pick<Problem, "format" | "subtasks">,
): string {
  const items = subtasks.map(({ points, values, format, validator }, at) => {
    const limits = limitsOf(values, format.rules?.slice(whole.rules?.length) ?? []);
    if (validator) limits.push("a further condition holds");
    return `${at + 1}. ${points} points: ${limits.join("; ") || "no further limits"}.\n`;
  });
  return items.length > 1 ? items.join("") : "";
}

function timesOf({ repeat, least = 0, until }: Repeat): string {
  if (until === undefined) return `${repeat} times`;
  return `${least} to ${repeat} times, until ${until ? `the line "${until}"` : "the input ends"}`;
}

function limitsOf(values: Format["values"], rules: readonly string[]): string[] {
  return [
    ...Object.entries(values).flatMap(([name, value]) => describe(name, value)),
    ...rules.map((rule) =>
      code(rule) + (/\bsum\s*\(/.test(rule) ? ", where the sum is over all the repeated lines" : "")
    ),
  ];
}

function describe(name: string, value: Value): string[] {
  const clauses = kindOf(value).describe(value).filter(Boolean);
  return clauses.length > 0 ? [`${code(name)} is ${clauses.join("; ")}`] : [];
}
