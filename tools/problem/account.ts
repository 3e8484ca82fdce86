/** The account of the input and of the subtasks, in Markdown, made from the format. */
import {
  type Block,
  code,
  countedBy,
  innermostRepeat,
  isChoice,
  isRepeat,
  kindOf,
  mentioned,
  ruleOf,
  spotsOf,
} from "@gridproof/grid-core/internal";
import type { Format, Line, Repeat, Value } from "@gridproof/grid-core/kit";
import type { Problem, Subtask } from "./problem.ts";

export function inputAccount(
  { format, format: { lines, values, rules = [] } }: Pick<Problem, "format">,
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
    ...limitsOf(format),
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

export function subtaskAccount(problem: Pick<Problem, "format" | "subtasks">): string {
  const items = problem.subtasks.map((subtask, at) =>
    `${at + 1}. ${subtask.points} points: ${subtaskLimits(problem.format, subtask)}.\n`
  );
  return items.length > 1 ? items.join("") : "";
}

/** What a subtask adds to the limits of the `whole` problem. */
export function subtaskLimits(whole: Format, { values, format, validator }: Subtask): string {
  const limits = limitsOf(format, values, format.rules?.slice(whole.rules?.length) ?? []);
  if (validator) limits.push("a further condition holds");
  return limits.join("; ") || "no further limits";
}

function timesOf({ repeat, least = 0, until }: Repeat): string {
  if (until === undefined) return `${repeat} times`;
  return `${least} to ${repeat} times, until ${until ? `the line "${until}"` : "the input ends"}`;
}

/** A sentence, with no full stop, for each value and rule. */
export function limitsOf(
  format: Format,
  values = format.values,
  rules = format.rules ?? [],
): string[] {
  const over = ({ line }: Block): string[] =>
    isRepeat(line)
      ? [line.until === undefined ? `the ${code(line.repeat)} times` : "the times of its repeat"]
      : [];
  const describe = ([name, value]: [string, Value]): string[] => {
    const clauses = kindOf(value).describe(value).filter(Boolean);
    if ((value.kind === "integer" || value.kind === "cell") && value.distinct) {
      clauses.push(`it differs in each of ${over(innermostRepeat(spotsOf(format).get(name)!)!)}`);
    }
    return clauses.length > 0 ? [`${code(name)} is ${clauses.join("; ")}`] : [];
  };
  const explain = (rule: string): string =>
    code(rule) +
    ruleOf(format, rule).totals.map(({ label, blocks }) =>
      `, where ${code(label)} adds over ${blocks.flatMap(over).join(" and ")}`
    ).join("");
  return [...Object.entries(values).flatMap(describe), ...rules.map(explain)];
}
