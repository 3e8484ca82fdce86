/** The account of the input, in Markdown, made from the format. */
import type { Format, Line, Repeat, Value } from "./format.ts";
import { code } from "./kinds/phrases.ts";
import { kindOf } from "./kinds/table.ts";
import { type Block, innermostRepeat, isChoice, isRepeat, spotsOf } from "./lines.ts";
import { ruleOf } from "./rules.ts";
import { countedBy, mentioned } from "./terms.ts";

export function inputAccount(
  { format, format: { lines, values, rules = [] } }: { format: Format },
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
    ...describeLimits(format),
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

function timesOf({ repeat, least = 0, until }: Repeat): string {
  if (until === undefined) return `${repeat} times`;
  return `${least} to ${repeat} times, until ${until ? `the line "${until}"` : "the input ends"}`;
}

/** A sentence, with no full stop, for each value and rule. */
export function describeLimits(format: Format): string[] {
  const { values, rules = [] } = format;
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
