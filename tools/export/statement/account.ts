/** The account of the input and of the subtasks, in Markdown, made from the format. */
import { isRepeat } from "@gridproof/grid-core/internal";
import type { Line, Value } from "@gridproof/grid-core/kit";
import type { AnyProblem } from "../../input.ts";

export function inputAccount({ format: { lines, values } }: AnyProblem): string {
  const layout = (lines: readonly Line[], indent: string): string[] =>
    lines.flatMap((line) =>
      isRepeat(line)
        ? [`${indent}${line.repeat} times:`, ...layout(line.lines, `${indent}  `)]
        : [indent + line.join(" ")]
    );
  const items = Object.entries(values).map(([name, value]) => `- ${describe(name, value)}.\n`);
  return `\`\`\`\n${layout(lines, "").join("\n")}\n\`\`\`\n\n${items.join("")}`;
}

export function subtaskAccount({ subtasks = [] }: AnyProblem): string {
  const items = subtasks.map(({ points, values }, at) =>
    `${at + 1}. ${points} points: ${
      Object.entries(values).map(([name, value]) => describe(name, value)).join("; ") ||
      "no further limits"
    }.\n`
  );
  return items.length > 1 ? items.join("") : "";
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
