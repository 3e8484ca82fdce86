/** The Markdown that the values' descriptions share. */
import { VISIBLE } from "./bound.ts";
import type { Range } from "./formula.ts";
import type { Repeat } from "./lines.ts";

const RUN = /\d+|[a-z]+|[A-Z]+|./g;
const RUNS: Record<string, string> = {
  "0-9": "a digit",
  "a-z": "a lowercase English letter",
  "A-Z": "an uppercase English letter",
};

export function code(text: string): string {
  return text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``;
}

/** A bound or a rule, with 2e5 as statements write it. */
export function formula(text: string): string {
  const written = (_: string, units: string, exponent: string): string =>
    +exponent < 5
      ? `${+`${units}e${exponent}`}`
      : `${units === "1" ? "" : `${units}*`}10^${exponent}`;
  // Beside a "/", a "%" or a "^", a product would be read in another way.
  return code(
    text.replace(/(?<![/%^][\s-]*|[\p{L}\p{N}_".])(\d+(?:\.\d+)?)e\+?(\d+)(?![\d^])/giu, written),
  );
}

/** As in "a, b or c". */
export function listed(items: string[], conjunction = "or"): string {
  return [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(` ${conjunction} `);
}

/** Four or more digits or letters that follow each other are named together. */
export function either(symbols: string): string {
  const runs = VISIBLE.replace(/./g, (one) => symbols.includes(one) ? one : " ").match(RUN)!
    .filter((run) => run.length > 3);
  const rest = [...symbols].filter((symbol) => !runs.join("").includes(symbol)).map(code);
  const named = runs.map((run) =>
    RUNS[`${run[0]}-${run.at(-1)}`] ?? `one of ${code(run[0])} to ${code(run.at(-1)!)}`
  );
  return listed([...named, ...rest]);
}

export function fromTo({ min, max }: Range): string {
  return min === max ? formula(min) : `from ${formula(min)} to ${formula(max)}`;
}

export function iterationsOf({ repeat, until }: Repeat): string {
  return until === undefined ? `the ${formula(repeat)} times` : "the times of its repeat";
}
