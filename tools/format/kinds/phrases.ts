/** The Markdown that the kinds' descriptions share. */
import type { Bound, Range } from "../format.ts";

export function code(text: Bound): string {
  return `${text}`.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``;
}

export function either(symbols: string): string {
  return [...symbols].map(code).join(" or ");
}

export function fromTo({ min, max }: Range): string {
  return min === max ? code(min) : `from ${code(min)} to ${code(max)}`;
}
