/** The account of the input and of the subtasks, in Markdown, made from the format. */
import { code, isRepeat, kindOf } from "@gridproof/grid-core/internal";
import type { Line, Value } from "@gridproof/grid-core/kit";
import type { Problem } from "../../problem/problem.ts";

export function inputAccount({ format: { lines, values } }: Problem): string {
  const layout = (lines: readonly Line[], indent: string): string[] =>
    lines.flatMap((line) =>
      isRepeat(line)
        ? [`${indent}${line.repeat} times:`, ...layout(line.lines, `${indent}  `)]
        : [indent + line.join(" ")]
    );
  const items = Object.entries(values).map(([name, value]) => `- ${describe(name, value)}.\n`);
  return `\`\`\`\n${layout(lines, "").join("\n")}\n\`\`\`\n\n${items.join("")}`;
}

export function subtaskAccount({ subtasks = [] }: Problem): string {
  const items = subtasks.map(({ points, values }, at) =>
    `${at + 1}. ${points} points: ${
      Object.entries(values).map(([name, value]) => describe(name, value)).join("; ") ||
      "no further limits"
    }.\n`
  );
  return items.length > 1 ? items.join("") : "";
}

function describe(name: string, value: Value): string {
  return `${code(name)} is ${kindOf(value).describe(value).filter(Boolean).join("; ")}`;
}
