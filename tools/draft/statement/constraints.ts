/** Takes a statement's constraints into a draft, one by one, and keeps those that it cannot. */
import { InputError } from "@gridproof/grid-core";
import { uncheckedIn } from "../../format/description.ts";
import { type Format, keepFirst, parseYaml } from "../../format/mod.ts";
import { inputOf, orFault, unlessInvalid } from "../../problem/input.ts";
import type { Sample } from "../samples.ts";
import { type Sheet, yamlOf } from "../sheet.ts";
import { passagesOf } from "./passages.ts";
import { parsed } from "./phrases.ts";
import type { Statement } from "./sections.ts";

/** A piece of the statement that the user must deal with. */
export interface Unread {
  text: string;
  why?: string;
  /** Whether it was understood, and a sample breaks it. */
  isBroken?: boolean;
}

export function constrained(
  draft: Sheet,
  statement: Statement,
  samples: Sample[],
): { sheet: Sheet; unread: Unread[] } {
  const story = [...statement.story, ...statement.constraints, ...statement.input].join(" ");
  const constraints = passagesOf(statement).map((one) => ({ ...one, ...parsed(one.plain, draft) }));
  const inputs = samples.map((
    { name, rows },
  ): [string, string] => [name, rows.map(({ words }) => `${words.join(" ")}\n`).join("")]);
  const unread = new Map<string, Unread>();
  let sheet = draft;
  for (
    const { text, apply } of constraints.toSorted((one, other) => one.turn - other.turn)
  ) {
    const next = structuredClone(sheet);
    const format = unlessInvalid(() => (apply(next, story), formatOf(next)));
    const why = format && faultIn(format, inputs);
    if (format && !why) sheet = next;
    else unread.set(text, { text, why, isBroken: !!why });
  }
  for (const { kind, low } of sheet.values) if (kind === "word" && low.length === 0) low.push("1");
  const texts = new Set(constraints.map(({ text }) => text));
  return { sheet, unread: [...texts].flatMap((text) => unread.get(text) ?? []) };
}

function formatOf(sheet: Sheet): Format {
  return uncheckedIn(parseYaml(yamlOf(sheet, true), () => {})).format;
}

function faultIn(format: Format, inputs: [name: string, text: string][]): string | undefined {
  for (const [name, text] of inputs) {
    const fault = orFault(() => inputOf({ format }, text, keepFirst(0), { ignoresLimits: false }));
    if (fault instanceof InputError) {
      return `${name} breaks it, if the layout is right: ${fault.message}`;
    }
  }
}
