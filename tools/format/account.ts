/** The account of an input for a statement, in Markdown. */
import { countedBy, INDEX, mentioned } from "./language/formula.ts";
import { isChoice, isRepeat, type Line, type Repeat } from "./language/lines.ts";
import { code, formula, iterationsOf } from "./language/phrases.ts";
import type { Format } from "./values/value.ts";
import { rulesOf } from "./walk/rules.ts";

export function inputAccount({ format }: { format: Format }): string {
  const { lines, values, rules, bounds } = format;
  const layout = (lines: readonly Line[], indent: string): string[] =>
    lines.flatMap((line) => {
      const deeper = `${indent}  `;
      if (isChoice(line)) return [`${indent}one of these lines:`, ...layout(line.oneOf, deeper)];
      if (isRepeat(line)) return [`${indent}${headOf(line)}:`, ...layout(line.lines, deeper)];
      if (values[line[0]].layout === "none") return [];
      return [indent + (line[0] === '""' ? "(a blank line)" : line.join(" "))];
    });
  const counts = [...new Set(bounds.flatMap(mentioned).filter(countedBy))];
  const sentences = [
    Object.keys(values).some((name) => /^".+"$/.test(name)) &&
    "A word in quotes stands as it is, without the quotes",
    ...describeLimits(format),
    ...counts.map((name) =>
      `${code(name)} is the number of ${code(countedBy(name)!)} lines so far`
    ),
    bounds.flatMap(mentioned).includes(INDEX) && !values[INDEX] &&
    `${
      code(INDEX)
    } counts from 1: the elements of a list in their range, or else the times of a repeat`,
    [...bounds, ...rules].some((bound) => bound.includes("/")) && "Division rounds down",
  ];
  const list = sentences.filter(Boolean).map((sentence) => `- ${sentence}.\n`).join("");
  return `\`\`\`\n${layout(lines, "").join("\n")}\n\`\`\`\n\n${list}`;
}

function headOf({ repeat, least, until }: Repeat): string {
  if (until === undefined) return `${repeat} times`;
  return `${least} to ${repeat} times, until ${until ? `the line "${until}"` : "the input ends"}`;
}

/** A sentence, with no full stop, for each value and rule. */
export function describeLimits(format: Format): string[] {
  const ofValues = Object.values(format.values).flatMap((value) => {
    const clauses = [value, ...value.properties].flatMap((one) => one.clauses);
    return clauses.length > 0 ? [`${code(value.name)} is ${clauses.join("; ")}`] : [];
  });
  const ofRules = rulesOf(format).map(({ text, totals }) =>
    formula(text) + totals.map(({ label, blocks }) => {
      const repeats = blocks.map(({ line }) => line).filter(isRepeat);
      return `, where ${code(label)} ${countedBy(label) ? "counts such lines" : "adds"} over ${
        repeats.map(iterationsOf).join(" and ")
      }`;
    }).join("")
  );
  return [...ofValues, ...ofRules];
}
