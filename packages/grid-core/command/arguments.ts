import { InputError, printable, quote } from "../input/errors.ts";
import manifest from "../deno.json" with { type: "json" };

export const VERSION: string = manifest.version;

type Flags = Record<string, { type: "boolean" | "string"; short?: string }>;
type Values<Known extends Flags> = {
  [Name in keyof Known]?: Known[Name]["type"] extends "string" ? string : boolean;
};

/** Splits a command line into flags and words. A fault is thrown as an {@linkcode InputError}. */
export function parseArguments<const Known extends Flags>(
  args: string[],
  known: Known,
): { flags: Values<Known>; words: string[] } {
  // An import would be hoisted by the bundler, and delay the runs that have no arguments.
  const { parseArgs } = process.getBuiltinModule("node:util");
  const options: Flags = known;
  const parsed = parseArgs({ args, options, strict: false, allowPositionals: true, tokens: true });
  for (const token of parsed.tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(known, name)) throw usageError(`unknown flag ${quote(rawName)}`);
    if (known[name].type === "boolean") {
      if (value !== undefined) throw usageError(`${rawName} takes no value, found ${quote(value)}`);
    } else if (!value || !inlineValue && value.startsWith("--")) {
      throw usageError(`${rawName} needs a value`);
    }
  }
  return { flags: parsed.values as Values<Known>, words: parsed.positionals };
}

export function usageError(fault: string): InputError {
  return new InputError(`${fault}; see --help`);
}

/** The system's reason for a failed file operation, without the call and path that Deno adds. */
export function reasonOf(error: unknown): string {
  return printable((error as Error).message.replace(/ \(os error \d+\).*/s, ""));
}
