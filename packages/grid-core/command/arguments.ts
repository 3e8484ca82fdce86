import { InputError, printable, quote } from "../input/errors.ts";
import manifest from "../deno.json" with { type: "json" };

export const VERSION: string = manifest.version;

/** `value` is the help's word for a flag's value, if it takes one. `read` checks and converts it. */
export type Flags = Record<string, { help: string; value?: string; short?: string; read?: Read }>;
type Read = (text: string, flag: string) => unknown;
export type Values<Known extends Flags> = {
  [Name in keyof Known]?: Known[Name] extends { read(...args: never): infer Value } ? Value
    : (Known[Name] extends { value: string } ? string : boolean);
};

/** Splits a command line into flags and words. A fault is thrown as an {@linkcode InputError}. */
export function parseArguments<Known extends Flags>(
  args: string[],
  known: Known,
): { flags: Values<Known>; words: string[] } {
  // An import would be hoisted by the bundler, and delay the runs that have no arguments.
  const { parseArgs } = process.getBuiltinModule("node:util");
  const options: Record<string, { type: "string" | "boolean" }> = {};
  for (const [name, flag] of Object.entries(known)) {
    options[name] = { ...flag, type: flag.value ? "string" : "boolean" };
  }
  const parsed = parseArgs({ args, options, strict: false, allowPositionals: true, tokens: true });
  for (const token of parsed.tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(known, name)) throw usageError(`unknown flag ${quote(rawName)}`);
    if (!known[name].value) {
      if (value !== undefined) throw usageError(`${rawName} takes no value, found ${quote(value)}`);
    } else if (!value || !inlineValue && value.startsWith("--")) {
      throw usageError(`${rawName} needs a value`);
    }
  }
  const values = Object.entries(parsed.values)
    .map(([name, given]) => [name, known[name].read?.(`${given}`, `--${name}`) ?? given]);
  return { flags: Object.fromEntries(values), words: parsed.positionals };
}

export function flagsHelp(known: Flags): string {
  const rows = Object.entries(known).map(([name, { short, value = "", help }]) => {
    return { head: `  ${short ? `-${short}, ` : ""}--${name} ${value}`.trimEnd(), help };
  });
  const width = Math.max(...rows.map(({ head }) => head.length));
  return rows.map(({ head, help }) => `${head.padEnd(width)}  ${help}`).join("\n");
}

export function usageError(fault: string): InputError {
  return new InputError(`${fault}; see --help`);
}

/** The system's reason for a failed file operation, without the call and path that Deno adds. */
export function reasonOf(error: unknown): string {
  return printable((error as Error).message.replace(/ \(os error \d+\).*/s, ""));
}
