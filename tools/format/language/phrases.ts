/** The Markdown that the values' descriptions share. */
import type { Range } from "./formula.ts";
import type { Repeat } from "./lines.ts";

export function code(text: string): string {
  return text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``;
}

export function either(symbols: string): string {
  return [...symbols].map(code).join(" or ");
}

export function fromTo({ min, max }: Range): string {
  return min === max ? code(min) : `from ${code(min)} to ${code(max)}`;
}

export function iterationsOf({ repeat, until }: Repeat): string {
  return until === undefined ? `the ${code(repeat)} times` : "the times of its repeat";
}
